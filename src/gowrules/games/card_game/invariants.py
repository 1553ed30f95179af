"""What holds of every position and every step that play can reach."""

from collections import Counter

from gowrules.games.card_game import tasks
from gowrules.games.card_game.content.cards import Dashboard, Form
from gowrules.games.card_game.content.effects import GainRage
from gowrules.games.card_game.content.packs import Content
from gowrules.games.card_game.content.scenes import SceneCard
from gowrules.games.card_game.events import (
    ArmorBroken,
    CardMoved,
    CardTurned,
    EnemyDamageChanged,
    Phase,
    PhaseBegan,
    Place,
    PowerUsed,
    StandeeMoved,
)
from gowrules.games.card_game.pieces import Hero
from gowrules.games.card_game.state import OFF, Table
from gowrules.kernel.invariants import (
    AnyInvariant,
    Happened,
    Invariant,
    Run,
    StepInvariant,
    TaskInvariant,
)
from gowrules.kernel.questions import is_settled

EFFECT_RULES = (
    "CG-CARD-7",
    "CG-DEFEND-3",
    "CG-FLIP-9",
    "CG-H-6",
    "CG-H-8",
    "CG-HERO-7",
    "CG-QUEST-6",
    "CG-QUEST-8",
    "CG-RAGE-4",
    "CG-SCENE-3",
    "CG-SCENE-6",
    "CG-SOLO-4",
)
"""The rules under which a printed effect is carried out."""

_BEFORE_HINDRANCES = (Phase.QUEST_CHOICE, Phase.PLACEMENT)


def _dashboards(content: Content) -> list[Dashboard]:
    """CG-SOLO-1: a lone hero's dashboard is turned to its solo side."""
    is_alone = len(content.heroes) == 1
    return [it.solo if is_alone and it.solo is not None else it.dashboard for it in content.heroes]


def _supply_cards(content: Content) -> dict[str, int]:
    supplies = content.supplies
    return {it.card: it.count for it in (supplies.stun, supplies.poison, supplies.crystal)}


def _scene(table: Table) -> list[SceneCard]:
    """The scene's cards in reading order."""
    cards = () if table.quest is None else table.content.quest[table.quest].scene
    return sorted(
        cards, key=lambda card: (card.id.startswith("bottom"), int(card.id.split("_")[1]))
    )


def cards_are_conserved(table: Table) -> bool:
    """CG-INV-1: the cards in all the places are exactly the cards of the content."""
    content = table.content
    expected = [card.id for card in content.cards if card.rune for _ in range(card.copies)]
    expected += Counter(_supply_cards(content)).elements()
    found = [*table.upgrade_deck, *table.under, *table.display, *table.supply, *table.banished]
    for sheet, hero in zip(content.heroes, table.heroes, strict=True):
        expected += sheet.deck
        found += _owned(hero)
    laid_out = table.quests + table.bosses
    return (
        sorted(found) == sorted(expected)
        and all(laid_out.count(quest) == 1 for quest in laid_out)
        and len(table.backs) == len(table.tokens) == len(_scene(table))
    )


def _owned(hero: Hero) -> tuple[str, ...]:
    return hero.top + hero.deck + hero.hand + hero.played + hero.discard


def columns_are_sound(table: Table) -> bool:
    """CG-INV-2: no two standees share a slot, and nobody is behind an empty front."""
    slots = table.slots
    return all(slot == OFF or _is_soundly_held(slots, slot) for slot in slots)


def _is_soundly_held(slots: tuple[int, ...], slot: int) -> bool:
    return slot >= 0 and slots.count(slot) <= 1 and (slot % 2 == 0 or slot - 1 in slots)


def columns_are_the_scenes(table: Table) -> bool:
    """CG-INV-2: no standee is beyond the scene's last column."""
    return all(slot < len(table.backs) for slot in table.slots)


def standing_heroes_are_placed(table: Table) -> bool:
    """CG-INV-3: a standee is on the scene exactly when its hero stands, once all are placed."""
    standees = {Form.SINGLE: 1, Form.PAIR: 2, Form.CARRIED: 0}
    owners = [n for n, it in enumerate(table.content.heroes) for _ in range(standees[it.form])]
    for slot, seat in zip(table.slots, owners, strict=True):
        if table.heroes[seat].down or table.phase is Phase.QUEST_CHOICE:
            if slot != OFF:
                return False
        elif slot == OFF and table.phase is not Phase.PLACEMENT:
            return False
    return True


def damage_is_bounded(table: Table) -> bool:
    """CG-INV-4: damage is from 0 to health, and equals health exactly for a hero who is down."""
    seated = zip(table.heroes, _dashboards(table.content), strict=True)
    return all(_damage_fits(hero, dashboard.health) for hero, dashboard in seated)


def _damage_fits(hero: Hero, health: int | None) -> bool:
    if health is None:
        return hero.damage == 0 and not hero.down
    return 0 <= hero.damage <= health and hero.down == (hero.damage == health)


def rage_is_bounded(table: Table) -> bool:
    """CG-INV-5: rage is from 0 to the hero's maximum."""
    for hero, dashboard in zip(table.heroes, _dashboards(table.content), strict=True):
        if not 0 <= hero.rage <= dashboard.rage:
            return False
    return True


def rage_falls_for_a_reason(run: Run[Table]) -> bool:
    """CG-INV-5: rage falls only by the ability, cleanup or an effect."""
    before, after = run.before, run.after
    if after.heroes is before.heroes or isinstance(run.task, tasks.CleanUp):
        return True
    pairs = zip(before.heroes, after.heroes, strict=True)
    return all(new.rage >= old.rage or _may_fall(run, old, new) for old, new in pairs)


def _may_fall(run: Run[Table], old: Hero, new: Hero) -> bool:
    """An effect takes no more than it says. The ability empties the track of the hero who acts."""
    task = run.task
    if isinstance(task, tasks.Resolve | tasks.PickHero | tasks.AffectHero):
        return isinstance(task.effect, GainRage) and new.rage >= old.rage + task.effect.amount
    return (
        isinstance(task, tasks.HeroChoice | tasks.Respond)
        and old is run.before.heroes[task.seat]
        and new.rage == 0
        and any(used.ability is None for used in run.tells(PowerUsed))
    )


def hands_are_clean(table: Table) -> bool:
    """CG-INV-6: no hand holds a stun or a poison."""
    stun, poison = table.content.supplies.stun.card, table.content.supplies.poison.card
    return not any(stun in hero.hand or poison in hero.hand for hero in table.heroes)


def display_is_full(before: Table, after: Table, happened: Happened) -> bool:
    """CG-INV-7: an upgrade phase starts with N + 1 cards, if the upgrade deck had as many."""
    if after.phase is not Phase.UPGRADE or before.phase is Phase.UPGRADE:
        return True
    wanted = len(after.heroes) + 1
    left = len(after.upgrade_deck) + len(after.under) + len(after.display)
    return len(after.display) == wanted or left < wanted


def enemy_damage_is_lawful(before: Table, after: Table, happened: Happened) -> bool:
    """CG-INV-8: enemy damage never rises behind armor, and falls only by an effect or a flag."""
    if before.quest != after.quest or before.tokens == after.tokens:
        return True
    for at, (old, new) in enumerate(zip(before.tokens, after.tokens, strict=True)):
        if new.damage < old.damage + _lawful_fall(before, after, at, happened):
            return False
    armored, gained = set(), Counter[str | None]()
    for at, card in enumerate(_scene(before)):
        sides = (card.front, card.back or card.front)
        face, other = sides[::-1] if before.backs[at] else sides
        if len(face.armor) > len(before.tokens[at].broken):
            armored.add(face.enemy)
        bearer = face.enemy or face.tracks or other.enemy or other.tracks
        gained[bearer] += after.tokens[at].damage - before.tokens[at].damage
    return not any(gained[enemy] > 0 for enemy in armored) or any(
        isinstance(event, ArmorBroken | CardTurned) for event in happened()
    )


def _lawful_fall(before: Table, after: Table, at: int, happened: Happened) -> int:
    if after.tokens[at].damage >= before.tokens[at].damage:
        return 0
    return sum(
        min(0, event.amount)
        for event in happened()
        if isinstance(event, EnemyDamageChanged)
        and event.position == _scene(before)[at].id
        and (event.rule == "CG-R-21" or event.rule in EFFECT_RULES)
    )


def one_move_a_turn(table: Table) -> bool:
    """CG-INV-9: at most one move has been spent this turn."""
    return 0 <= table.moves <= 1


def moves_are_counted(run: Run[Table]) -> bool:
    """CG-INV-9: a spent move is counted, and the count lasts until the next turn."""
    before, task, after = run.before, run.task, run.after
    if isinstance(task, tasks.HeroChoice):
        is_idle = after.moves == before.moves and after.slots == before.slots
        return is_idle or after.moves == before.moves + 1
    if isinstance(task, tasks.BeginTurn) and run.tells(PhaseBegan):
        return after.moves == 0
    if after.phase is not Phase.HERO_STEP:
        return True
    return before.phase is Phase.HERO_STEP and after.moves == before.moves


def counted_moves_are_told(run: Run[Table]) -> bool:
    """CG-INV-9: a move is told as the turn's own just when the count rises."""
    is_told = any(moved.rule in ("CG-HERO-3", "CG-HERO-6") for moved in run.tells(StandeeMoved))
    return run.task is None or is_told == (run.after.moves > run.before.moves)


def decks_change_for_a_reason(before: Table, after: Table, happened: Happened) -> bool:
    """CG-INV-10: only a pick or a banishment changes how many ordinary cards a player owns."""
    supplied = _supply_cards(after.content)
    for old, new in zip(before.heroes, after.heroes, strict=True):
        if old is new:
            continue
        change = sum(card not in supplied for card in _owned(new))
        change -= sum(card not in supplied for card in _owned(old))
        if change and change != sum(
            (event.source is Place.DISPLAY) - (event.target is Place.BANISHED)
            for event in happened()
            if isinstance(event, CardMoved) and event.player == new.id
        ):
            return False
    return True


def heroes_are_rested(table: Table) -> bool:
    """CG-INV-11: from cleanup until a scene's rules and hindrances, nobody carries anything."""
    if table.phase not in _BEFORE_HINDRANCES:
        return True
    supplied = _supply_cards(table.content)
    return not any(
        hero.damage or hero.rage or any(card in supplied for card in _owned(hero))
        for hero in table.heroes
    )


def victory_needs_three_wins(table: Table) -> bool:
    """CG-INV-12: the game is won exactly when both quests and the boss are."""
    victory = table.outcome is not None and len(table.outcome.winners) > 0
    return len(table.won) <= 3 and victory == (len(table.won) == 3)


def wins_are_in_order(table: Table) -> bool:
    """CG-INV-12: what is won, then what is being played, is quest 1, a candidate, a boss."""
    played = table.won
    if table.quest is not None and table.quest not in played:
        played += (table.quest,)
    stages = (table.quests[:1], table.quests[1:], table.bosses)
    return len(played) <= 3 and all(q in stage for q, stage in zip(played, stages, strict=False))


def stage_only_advances(before: Table, after: Table, happened: Happened) -> bool:
    """CG-INV-12: no win is ever taken back."""
    return after.won[: len(before.won)] == before.won


INVARIANTS: tuple[AnyInvariant[Table], ...] = (
    Invariant(rule="CG-INV-1", claim="Each card is in one place.", holds=cards_are_conserved),
    Invariant(
        rule="CG-INV-2",
        claim="A column holds at most two standees, and its front is filled first.",
        holds=columns_are_sound,
    ),
    Invariant(
        rule="CG-INV-2",
        claim="Every standee's column is one of the scene's.",
        holds=columns_are_the_scenes,
    ),
    Invariant(
        rule="CG-INV-3",
        claim="A hero is on the scene exactly when standing.",
        holds=standing_heroes_are_placed,
    ),
    Invariant(
        rule="CG-INV-4",
        claim="Damage is from 0 to health, and reaches health exactly when the hero is down.",
        holds=damage_is_bounded,
    ),
    Invariant(rule="CG-INV-5", claim="Rage is from 0 to its maximum.", holds=rage_is_bounded),
    TaskInvariant(
        rule="CG-INV-5",
        claim="Rage falls only by the ability, cleanup or an effect.",
        holds=rage_falls_for_a_reason,
    ),
    Invariant(rule="CG-INV-6", claim="No hand holds a stun or a poison.", holds=hands_are_clean),
    StepInvariant(
        rule="CG-INV-7",
        claim="An upgrade phase starts with one more card on display than there are players.",
        holds=display_is_full,
    ),
    StepInvariant(
        rule="CG-INV-8",
        claim="Enemy damage never rises behind armor, and falls only by an effect or a flag.",
        holds=enemy_damage_is_lawful,
    ),
    Invariant(rule="CG-INV-9", claim="A turn has at most one move.", holds=one_move_a_turn),
    TaskInvariant(rule="CG-INV-9", claim="Every spent move is counted.", holds=moves_are_counted),
    TaskInvariant(
        rule="CG-INV-9",
        claim="The counted moves are those told as a turn's own.",
        holds=counted_moves_are_told,
    ),
    StepInvariant(
        rule="CG-INV-10",
        claim="A player's ordinary cards change in number only by a pick or a banishment.",
        holds=decks_change_for_a_reason,
    ),
    Invariant(
        rule="CG-INV-11",
        claim="After cleanup nobody has damage, rage or a supply card.",
        holds=heroes_are_rested,
    ),
    Invariant(
        rule="CG-INV-12",
        claim="The game is won exactly when both quests and the boss are.",
        holds=victory_needs_three_wins,
    ),
    Invariant(
        rule="CG-INV-12",
        claim="The first quest, a candidate and a boss are played in that order.",
        holds=wins_are_in_order,
    ),
    StepInvariant(rule="CG-INV-12", claim="The stage only advances.", holds=stage_only_advances),
    Invariant(
        rule="CG-INV-13",
        claim="An unfinished game offers an action, and a finished one offers none.",
        holds=is_settled,
    ),
)
