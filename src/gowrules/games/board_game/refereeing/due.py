"""What follows from some changes, by the game's own tasks, and how a finished game goes on.

A number that has reached its limit is put back by one, and the task that adds one is run.
"""

from gowrules.games.board_game import changes, events, tasks
from gowrules.games.board_game.content.keywords import BOSS_SPACE, HEROES
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import Boss, Marks, Seen, Stage, evolve_hero
from gowrules.games.board_game.mechanics import enemies, goals
from gowrules.games.board_game.refereeing import figures, heroes
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile, replaced
from gowrules.kernel.refereeing import cannot, run_now
from gowrules.kernel.saying import say

_RULE = "BG-FIX-2"


def reopen(table: Table) -> None:
    """BG-FIX-3: what was under way is dropped. Play goes on with a turn, or with the next round."""
    table.discard = pile(table.discard + table.resolving)
    table.deck_top = table.splitting + table.deck_top
    table.resolving = table.splitting = table.blocks = table.dice = ()
    table.attack, table.last_breath_due = None, False
    table.behaviors = evolve(table.behaviors, seen=_put_back(table.behaviors.seen))
    table.modifiers = evolve(table.modifiers, seen=_put_back(table.modifiers.seen))
    if table.behaviors.revealed or table.modifiers.revealed:
        run_now(table, tasks.EndActivation())
    playing = [seat for seat, hero in enumerate(table.heroes) if not hero.passed]
    if table.phase is not Phase.HERO:
        table.agenda = (tasks.Sweep("BG-DECK-4"), tasks.BeginRound())
    else:
        table.agenda = (tasks.Turn(playing[0]) if len(playing) == 1 else tasks.PickFirstToAct(),)


def _put_back(seen: Seen | None) -> Seen | None:
    return seen and Seen(seen.held + seen.top, seen.bottom)


def resolve(table: Table, before: Table) -> None:
    """BG-FIX-2: a loss comes first, then the fallen, the quests and the Boss."""
    heroes.check_upgrades(table)
    _hand_on_the_turn(table)
    _hold_back_the_boss(table, before)
    _clear_markers(table, before)
    _lose(table)
    _fell(table, before)
    _complete_quests(table, before)
    if table.outcome is None:
        goals.check_for_win(table)
    _call_the_boss(table)
    if tasks.FinishSetup() in table.agenda and (table.queued or table.boss != before.boss):
        raise cannot("setting_up", _RULE, "That has consequences, so finish setting up first.")


def _hand_on_the_turn(table: Table) -> None:
    """BG-HERO-7: a Hero who has passed takes no more turns."""
    turn = table.agenda[-1]
    if isinstance(turn, tasks.Turn) and table.heroes[turn.seat].passed:
        if table.heroes[turn.seat - 1].passed:
            raise cannot(
                "last_to_pass", "BG-HERO-7", "The last Hero to pass does so on their turn."
            )
        table.agenda = (*table.agenda[:-1], tasks.Turn(1 - turn.seat))


def _is_boss_due(table: Table) -> bool:
    return table.menace >= BOSS_SPACE or goals.objective_is_complete(table)


def _hold_back_the_boss(table: Table, before: Table) -> None:
    """BG-INV-11: a Boss that came by mistake waits again, and below 14 none is enraged."""
    if table.menace < BOSS_SPACE:
        table.boss = evolve(table.boss, enraged=False)
    if table.boss.stage is Stage.WAITING or _is_boss_due(table):
        return
    if not (table.boss.stage is before.boss.stage is Stage.ACTIVE):
        template = (
            "The Boss cannot be {stage} while Menace is below {space} and the objective is open. "
            "Change those together."
        )
        said = say(template, stage=table.boss.stage.value, space=BOSS_SPACE)
        raise cannot("boss_not_due", "BG-INV-11", said)
    change = changes.SetBossStage(Stage.WAITING.value)
    table.tell(events.Adjusted, change=change, rule=_RULE)
    figures.set_boss_stage(table, change)


def _clear_markers(table: Table, before: Table) -> None:
    """BG-INV-22: a figure that a change took off loses its markers. One that fell has a task to."""
    standing = {None, *table.players, *(enemy.id for enemy in enemies.standing(table))}
    is_pending = any(
        isinstance(it, tasks.ResolveFallen | tasks.ClearMarkers) for it in table.agenda
    )
    stood = {enemy.id for enemy in enemies.standing(before)}
    table.markers = tuple(
        it
        for it in table.markers
        if it.figure in standing or (is_pending and it.figure not in stood)
    )


def _lose(table: Table) -> None:
    """BG-END-3, BG-END-4."""
    for seat, hero in enumerate(table.heroes):
        if table.outcome is None and hero.wounds >= hero.health:
            table.put(seat, evolve_hero(hero, wounds=hero.wounds - 1))
            run_now(table, tasks.WoundHero(seat, 1, _RULE))
    if table.outcome is None and table.menace >= table.content.menace.final:
        table.menace -= 1
        run_now(table, tasks.AdvanceMenace(1, _RULE))


def _fell(table: Table, before: Table) -> None:
    """BG-ATTACK-12, BG-BOSS-7: the blow is that of the Hero whose marks have risen most."""
    for enemy in enemies.standing(table):
        if enemy.marks.total < enemies.card_of(table, enemy).health:
            continue
        old = before.boss if isinstance(enemy, Boss) else enemies.find_monster(before, enemy.id)
        had = Marks() if old is None else old.marks
        risen = [enemy.marks[hero] - had[hero] for hero in HEROES]
        if max(risen) <= 0:
            said = "A Boss that stands again needs fewer marks. Set those, and it stands."
            raise cannot("no_health_left", "BG-INV-12", said)
        dealer = risen.index(max(risen))
        enemies.put(table, enemy, evolve(enemy, marks=enemy.marks.plus(dealer, -1)))
        run_now(table, tasks.DamageEnemies((enemy.id,), 1, dealer, _RULE))


def _complete_quests(table: Table, before: Table) -> None:
    """BG-END-2: each gives its reward, and only the last completes the objective."""
    reached = [
        (at, quest)
        for at, quest in enumerate(table.content.quests)
        if table.outcome is None and before.quests[at] < quest.goal <= table.quests[at]
    ]
    for at, quest in reached:
        table.quests = replaced(table.quests, at, quest.goal - 1)
    for _, quest in reached:
        run_now(table, tasks.ProgressQuest(quest.id, 1, Source(_RULE)))


def _call_the_boss(table: Table) -> None:
    """BG-MENACE-3, BG-MENACE-4, BG-BOSS-1: unless a task that is waiting will do so."""
    boss, waiting = table.boss, {type(task) for task in table.queued + table.agenda}
    is_calm = table.menace >= BOSS_SPACE and not boss.enraged and boss.stage is not Stage.DEFEATED
    will_enrage = is_calm and tasks.EnrageBoss not in waiting
    is_late = boss.stage is Stage.WAITING and _is_boss_due(table)
    if is_late and (will_enrage or tasks.SpawnBoss not in waiting):
        table.queue(tasks.SpawnBoss("BG-MENACE-3" if table.menace >= BOSS_SPACE else "BG-BOSS-1"))
    if will_enrage:
        table.queue(tasks.EnrageBoss())
