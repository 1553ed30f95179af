"""Changes to the figures on the map."""

from gowrules.games.board_game import actions, changes, tasks
from gowrules.games.board_game.chapters.activation import Spawning
from gowrules.games.board_game.chapters.boss import rebuild_decks
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Group
from gowrules.games.board_game.figures import (
    MONSTER_GROUPS,
    Enemy,
    Marks,
    Seen,
    Slot,
    Stage,
    evolve_hero,
)
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.refereeing import ground
from gowrules.games.board_game.state import Behaviors, Table
from gowrules.games.board_game.text.names import named, named_group
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile, replaced, without
from gowrules.kernel.refereeing import cannot, check_range
from gowrules.kernel.saying import Phrase, say


def _enemy(table: Table, figure: str) -> Enemy:
    return enemies.find_monster(table, figure) or table.boss


def set_status(table: Table, change: changes.SetStatus) -> None:
    """BG-R-29: a downed Boss is never stunned. BG-HERO-7: only a Hero passes, among the turns."""
    if change.figure in HEROES:
        seat = HEROES.index(change.figure)
        if change.status == "stunned":
            table.put(seat, evolve_hero(table.heroes[seat], stunned=change.on))
        elif isinstance(table.agenda[-1], tasks.Turn):
            table.put(seat, evolve_hero(table.heroes[seat], passed=change.on))
        else:
            raise cannot("no_turn", "BG-HERO-7", "The Heroes are not taking turns now.")
    elif change.status == "passed":
        raise cannot("not_a_hero", "BG-HERO-7", "Only a Hero passes.")
    elif (enemy := enemies.find(table, change.figure)) is None:
        raise cannot("boss_downed", "BG-R-29", "A downed Boss is never stunned.")
    else:
        enemies.put(table, enemy, evolve(enemy, stunned=change.on))


def set_marks(table: Table, change: changes.SetMarks) -> None:
    """BG-ATTACK-11: marks never pass health. BG-BOSS-7: with fewer, a downed Boss stands again."""
    enemy = _enemy(table, change.enemy)
    health, own = enemies.card_of(table, enemy).health, enemy.marks[change.hero]
    words = f"{named(table, change.hero).words}'s marks on {named(table, enemy.id).words}"
    room = health - enemy.marks.total + own
    check_range(Phrase((change.hero, enemy.id), words), change.marks, 0, room, "BG-ATTACK-11")
    marks = enemy.marks.plus(HEROES.index(change.hero), change.marks - own)
    enemies.put(table, enemy, evolve(enemy, marks=marks))
    if enemy.id == BOSS and marks.total < health <= enemy.marks.total:
        set_boss_stage(table, changes.SetBossStage(Stage.ACTIVE))


def place_figure(table: Table, change: changes.PlaceFigure) -> None:
    """BG-INV-13: Heroes stay on the map. BG-INV-7: a Monster is on it, or in the supply."""
    figure, zone = change.figure, change.zone
    if figure in table.content.token:
        ground.place_token(table, figure, zone)
    elif zone is None:
        _take_off(table, figure)
    elif figure in HEROES:
        seat = HEROES.index(figure)
        table.put(seat, evolve_hero(table.heroes[seat], zone=zone))
    elif figure in MONSTER_GROUPS:
        group = Group(figure)
        if not table.supply[MONSTER_GROUPS.index(group)]:
            said = say("Every Monster {group} is on the map already.", group=named_group(group))
            raise cannot("no_supply", "BG-R-22", said)
        task = tasks.SpawnMonsters(group, (zone,), "BG-FIX-1")
        due = table.queued
        Spawning().answer(table, task, actions.PickZone(zone=zone))
        table.queued = due
    else:
        enemy = _enemy(table, figure)
        enemies.put(table, enemy, evolve(enemy, zone=zone))


def _take_off(table: Table, figure: str) -> None:
    monster = enemies.find_monster(table, figure)
    if monster is None:
        said = "Only a Monster on the map can be taken off it. For the Boss, set its stage."
        raise cannot("not_a_monster", "BG-INV-13", said)
    at = table.kinds.index(monster.kind)
    table.monsters = without(table.monsters, monster)
    table.supply = replaced(table.supply, at, table.supply[at] + 1)


def set_boss_stage(table: Table, change: changes.SetBossStage) -> None:
    """BG-INV-13: it is on the map while active or downed. BG-INV-10: only then slots hold cards.

    BG-INV-7: its Behavior cards are in play unless it waits.
    """
    boss, stage = table.boss, Stage(change.stage)
    if stage is boss.stage:
        return
    if boss.kind is None:
        raise cannot("setting_up", "BG-SETUP-7", "The Boss has not been drawn yet.")
    if boss.stage is Stage.WAITING:
        rebuild_decks(table)
    elif stage is Stage.WAITING:
        _set_its_cards_aside(table)
        boss = evolve(boss, marks=Marks(), enraged=False)
    is_on_the_map = stage in (Stage.ACTIVE, Stage.DOWNED)
    table.discard = pile((*table.discard, *(it.card for it in boss.slots if it.card is not None)))
    table.last_breath_due = False
    table.boss = evolve(
        boss,
        stage=stage,
        zone=(boss.zone or table.content.scenario.boss_spawn) if is_on_the_map else None,
        stunned=False,
        slots=tuple(Slot(needs=slot.needs) for slot in boss.slots),
    )


def _set_its_cards_aside(table: Table) -> None:
    """The cards that its arrival removed go back in the deck."""
    cards, its = table.behaviors, table.content.behaviors_of(table.boss.kind)

    def others(stack: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(card for card in stack if card not in its)

    seen = cards.seen
    table.behaviors = Behaviors(
        pile(others(cards.deck + cards.removed)),
        others(cards.discard),
        None if cards.revealed in its else cards.revealed,
        seen=seen and Seen(others(seen.top), others(seen.bottom), others(seen.held)),
    )
