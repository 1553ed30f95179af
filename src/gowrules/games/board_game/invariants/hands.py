"""Invariants of the Hand Limit and the refill."""

from gowrules.games.board_game import tasks
from gowrules.games.board_game.content.keywords import Pile
from gowrules.games.board_game.figures import Hero
from gowrules.games.board_game.invariants import printed
from gowrules.games.board_game.invariants.heroes import changed_heroes
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened, Run
from gowrules.kernel.records import BaseTask


def hand_limit_is_start_plus_cubes(table: Table) -> bool:
    """BG-INV-4."""
    boards = [printed.dashboard(table.content, seat) for seat in range(len(table.heroes))]
    return all(
        hero.hand_limit == board.hand_limit + hero.hand_limit_cubes
        and 0 <= hero.hand_limit_cubes <= board.hand_limit_slots
        for hero, board in zip(table.heroes, boards, strict=True)
    )


def hand_limit_never_falls(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-4."""
    return all(new.hand_limit >= old.hand_limit for old, new in changed_heroes(before, after))


def only_named_draws_exceed_the_limit(run: Run[Table]) -> bool:
    """BG-INV-5: past its limit, a hand grows only by one card of an effect or of Synergy 18."""
    before, task = run.before, run.task
    for old, new in changed_heroes(before, run.after):
        is_named = _is_given_a_card(before, task, old)
        if len(new.hand) > len(old.hand) + is_named and len(new.hand) > new.hand_limit:
            return False
    return True


def _is_given_a_card(table: Table, task: BaseTask | None, hero: Hero) -> bool:
    if isinstance(task, tasks.DrawExtra):
        return hero is table.heroes[task.seat]
    if not isinstance(task, tasks.PickCardToMove | tasks.DrawCardToMove):
        return isinstance(task, tasks.SplitCards)
    if task.effect.into is Pile.PARTNER:
        return table.content.solo or hero is table.heroes[1 - task.seat]
    return task.effect.into is Pile.HAND and hero is table.heroes[task.seat]


def extra_draws_come_from_effects(run: Run[Table]) -> bool:
    """BG-INV-5: only an effect starts such a draw, and it draws no more than its amount."""
    task = run.task
    if not isinstance(task, tasks.DrawExtra):
        is_effect = isinstance(task, tasks.Resolve | tasks.PickAffectedHero)
        return is_effect or not run.queues(tasks.DrawExtra)
    draws, before, after = run.queues(tasks.DrawExtra), run.before, run.after
    drawn = sum(len(new.hand) - len(old.hand) for old, new in changed_heroes(before, after))
    return len(draws) < 2 and all(
        rest.seat == task.seat
        and rest.amount == task.amount - drawn
        and (not drawn or rest.amount > 0)
        for rest in draws
    )


def a_refill_reaches_the_limit(run: Run[Table]) -> bool:
    """BG-INV-5: it draws or reshuffles just while the hand is short and a card is left."""
    before, after, task = run.before, run.after, run.task
    if not isinstance(task, tasks.Refill):
        return True
    hero, again = before.heroes[task.seat], [rest.seat for rest in run.queues(tasks.Refill)]
    drawn = len(after.heroes[task.seat].hand) - len(hero.hand)
    if len(hero.hand) >= hero.hand_limit or not (_can_draw(before) or before.discard):
        return drawn == 0 and not again
    return again == [task.seat] and (
        drawn == 1 if _can_draw(before) else drawn == 0 and _can_draw(after)
    )


def _can_draw(table: Table) -> bool:
    return len(table.deck) + len(table.deck_top) > 0


def every_hero_refills_before_the_first_turn(run: Run[Table]) -> bool:
    """BG-INV-20: a round queues the refills, then the first turn. Nothing else starts either."""
    task = run.task
    opening = [type(it) for it in run.queues(tasks.PickFirstToRefill, tasks.PickFirstToAct)]
    refills = [refill.seat for refill in run.queues(tasks.Refill)]
    if isinstance(task, tasks.BeginRound):
        is_in_order = opening == [tasks.PickFirstToRefill, tasks.PickFirstToAct]
    else:
        is_in_order = not opening and run.after.round == run.before.round
    if isinstance(task, tasks.PickFirstToRefill):
        each_once = refills in ([[0]] if run.before.content.solo else [[0, 1], [1, 0]])
    else:
        each_once = not refills or isinstance(task, tasks.Refill)
    may_give_a_turn = isinstance(task, tasks.PickFirstToAct | tasks.Turn)
    return task is None or (
        is_in_order and each_once and (may_give_a_turn or not run.queues(tasks.Turn))
    )
