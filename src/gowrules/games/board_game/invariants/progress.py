"""That a task which queues itself again comes to an end."""

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.keywords import EnemyDeck, Group
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run
from gowrules.kernel.records import BaseTask

# These go on only after a player's answer.
_ASKING = (
    tasks.Turn,
    tasks.Walk,
    tasks.Defend,
    tasks.PlaceCards,
    tasks.PayForAbility,
    tasks.DiscardBeforeRefill,
    tasks.FinishBoss,
    tasks.ApplyByHand,
    tasks.AgreeToPay,
)


def repeats_run_down(run: Run[Table]) -> bool:
    """BG-INV-14: a task that repeats with nobody asked does so once, with less left to do.

    `Resolve` is left out: whether effects run out is a matter of the pack (BG-INV-16).
    """
    task = run.task
    if task is None or isinstance(task, (*_ASKING, tasks.Resolve)):
        return True
    again = run.queues(type(task))
    if not again:
        return True
    left, rest = _left_in(task), _left_in(again[0])
    # Where what is left is read off the table, no other task may come between.
    if left is None and len(run.queues(BaseTask)) == 1:
        left, rest = _left_on(run.before, task), _left_on(run.after, again[0])
    return len(again) == 1 and left is not None and rest is not None and 0 <= rest < left


def _left_in(task: BaseTask) -> int | None:
    match task:
        case tasks.AdvanceMenace() | tasks.AdvanceSynergy():
            return task.amount
        case tasks.StackUpgraded() | tasks.RemoveMarks():
            return task.amount
        case tasks.PickCardToMove() | tasks.DrawCardToMove():
            return task.left
        case tasks.ChangeMarkers():
            return max(task.amount, -task.amount)
        case tasks.Shove() | tasks.Approach():
            return task.steps
        case tasks.NextActivation():
            return max(task.planned, 3) + 1 - task.done
        case tasks.SpawnMonsters():
            return len(task.zones)
        case tasks.PickFigure():
            return len(task.figures)
        case tasks.ResolveFallen():
            return len(task.fallen)
        case tasks.ActivateGroup():
            # The Monsters stand in for a fallen Boss, and nobody stands in for them.
            return 0 if task.group is Group.MONSTERS else 1
    return None


def _left_on(table: Table, task: BaseTask) -> int | None:
    """A draw is two steps at most: a reshuffle, and the card."""
    match task:
        case tasks.Refill():
            hero = table.heroes[task.seat]
            return 2 * (hero.hand_limit - len(hero.hand)) + _is_out(table)
        case tasks.DrawExtra() | tasks.DrawForSplit():
            return 2 * max(task.amount, 1) + _is_out(table)
        case tasks.RevealBehavior():
            return len(table.behaviors.discard)
        case tasks.RevealModifier():
            return len(table.modifiers.discard)
        case tasks.LookAt():
            cards = table.behaviors if task.deck is EnemyDeck.BEHAVIOR else table.modifiers
            return 2 * max(task.amount, 1) + (len(cards.discard) > 0)
        case tasks.PutCardsBack():
            cards = table.behaviors if task.effect.deck is EnemyDeck.BEHAVIOR else table.modifiers
            return 0 if cards.seen is None else len(cards.seen.held)
        case tasks.Unload():
            return len(table.heroes[task.seat].placed)
        case tasks.SplitCards():
            return len(table.splitting) - task.left
    return None


def _is_out(table: Table) -> bool:
    return len(table.deck) + len(table.deck_top) == 0
