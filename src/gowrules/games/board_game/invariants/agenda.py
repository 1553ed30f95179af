"""Invariants of what is still to do: most let a damaged save be refused when it is opened."""

from gowrules.games.board_game import actions, tasks
from gowrules.games.board_game.content.keywords import BOSS, HEROES
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import MONSTER_GROUPS
from gowrules.games.board_game.invariants import ground, printed
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run

_CARRY_ON = (tasks.BeginRound, tasks.PickFirstToAct, tasks.Turn, tasks.BeginEnemyPhase)


def play_carries_on(table: Table) -> bool:
    """BG-INV-14: the last task of a running game queues the next part of the round."""
    return table.outcome is not None or (
        bool(table.agenda) and isinstance(table.agenda[-1], _CARRY_ON)
    )


def the_round_is_handed_on(run: Run[Table]) -> bool:
    """BG-INV-14: no waiting task is dropped, and one that carries the round on queues another."""
    if run.task is None or run.after.outcome is not None:
        return True
    return run.after.agenda == run.before.agenda and (
        not isinstance(run.task, _CARRY_ON) or bool(run.queues(*_CARRY_ON))
    )


def a_turn_offers_pass(run: Run[Table]) -> bool:
    """BG-INV-14."""
    return not isinstance(run.task, tasks.Turn) or bool(run.offers(actions.Pass))


def tasks_fit_the_game(table: Table) -> bool:
    """BG-INV-14: every waiting task is about Heroes, figures and rules that this game can have."""
    later = () if table.attack is None else table.attack.deferred
    return all(task_fits(table, task) for task in (*table.agenda, *later)) and all(
        dice.seat < len(table.heroes) for dice in table.dice
    )


def nothing_is_left_lying(table: Table) -> bool:
    """BG-INV-14: each roll that lies will be taken, and each card in hand will be put back."""
    if table.outcome is not None:
        return True
    looks = [it.effect.deck for it in table.agenda if isinstance(it, tasks.PutCardsBack)]
    return len(table.dice) == table.agenda.count(tasks.TakeDice()) and all(
        cards.seen is None or not cards.seen.held or deck in looks
        for deck, cards in (("behavior", table.behaviors), ("modifier", table.modifiers))
    )


def task_fits(table: Table, task: tasks.Task) -> bool:
    """Whether one task names only what this game can have."""
    source = getattr(task, "source", Source(""))
    seats = [getattr(task, "seat", None), getattr(task, "victim", None), source.hero, source.victim]
    if any(s is not None and s >= len(table.heroes) for s in (*seats, *getattr(task, "seats", ()))):
        return False
    match task:
        case tasks.SpawnMonsters():
            return task.group in MONSTER_GROUPS[: len(table.kinds)]
        case tasks.FireRule():
            return task.index < _rules_printed(table, task.owner)
        case tasks.FinishBoss():
            return all(slot < len(table.boss.slots) for slot in task.filled)
        case tasks.Stun() | tasks.Shove():
            return task.figure in printed.players(table.content) or task.figure not in HEROES
        case tasks.ChangeMarkers():
            return ground.lies_somewhere(table, task.laid)
        case tasks.Defer():
            return task_fits(table, task.later)
        case tasks.ResolveFallen():
            return all(
                fallen.enemy[:1] in MONSTER_GROUPS or fallen.enemy == BOSS for fallen in task.fallen
            )
    return source.enemy is None or source.enemy[:1] in MONSTER_GROUPS


def _rules_printed(table: Table, owner: str) -> int:
    content = table.content
    for entries in (content.monster, content.marker, content.card, content.attack):
        if owner in entries:
            return len(entries[owner].rules)
    if owner in content.boss:
        return len(content.boss[owner].rules + content.boss[owner].enraged.rules)
    return len(content.scenarios[0].rules + content.scenarios[0].solo_rules * content.solo)


def table_is_laid_out(table: Table) -> bool:
    """BG-INV-14: piles are sorted, and after set-up there are two Monster kinds and a Boss."""
    content, boss = table.content, table.boss
    piles = (
        table.deck,
        table.discard,
        table.resolving,
        table.used,
        table.aside,
        *(h.hand for h in table.heroes),
        *(it.seen.held for it in (table.behaviors, table.modifiers) if it.seen is not None),
    )
    needs = () if boss.kind is None else content.boss[boss.kind].slots
    return (
        all([*cards] == sorted(cards) for cards in piles)
        and all([*pairs] == sorted({*pairs}) for pairs in (table.altered, table.moved))
        and len(table.quests) == len(content.quests)
        and tuple(slot.needs for slot in boss.slots) == needs
        and (table.phase is Phase.SETUP or (len(table.kinds) == 2 and boss.kind is not None))
    )
