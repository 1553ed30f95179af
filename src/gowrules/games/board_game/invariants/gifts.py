"""That what a Synergy milestone gives gets to the players."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import Prize
from gowrules.games.board_game.invariants.heroes import changed_heroes
from gowrules.games.board_game.invariants.pieces import upgraded_left
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run


def upgraded_cards_reach_the_deck(run: Run[Table]) -> bool:
    """BG-INV-21: one at a time, while the upgraded deck has any."""
    before, task = run.before, run.task
    if not isinstance(task, tasks.StackUpgraded):
        return True
    moves = upgraded_left(before) > 0
    rest = [more.amount for more in run.queues(tasks.StackUpgraded)]
    return upgraded_left(before) - upgraded_left(run.after) == moves and rest == (
        [task.amount - 1] if moves and task.amount > 1 else []
    )


def four_cards_are_turned_up(run: Run[Table]) -> bool:
    """BG-INV-21: Synergy 18 turns up each of its cards, while the deck or the discard has one."""
    before, task = run.before, run.task
    if not isinstance(task, tasks.DrawForSplit):
        return True
    turned = len(run.after.splitting) - len(before.splitting)
    rest = [more.amount for more in run.queues(tasks.DrawForSplit)]
    if len(before.deck) + len(before.deck_top) > 0:
        return turned == 1 and rest == ([task.amount - 1] if task.amount > 1 else [])
    return turned == 0 and rest == ([task.amount] if before.discard else [])


def each_hero_takes_two(run: Run[Table]) -> bool:
    """BG-INV-21: of those cards, and no fewer while there are enough."""
    before, task, following = run.before, run.task, run.queues(tasks.SplitCards)
    if not isinstance(task, tasks.SplitCards):
        return all(it.taken == (0, 0) and it.left == 0 for it in following)
    pairs = zip(before.heroes, run.after.heroes, strict=True)
    gained = [len(new.hand) - len(old.hand) for old, new in pairs]
    owed = [2 - task.taken[seat] for seat in range(len(gained))]
    waiting = len(before.splitting) - task.left
    if len(following) != 1:
        return not following and not any(gained) and (waiting <= 0 or max(owed) <= 0)
    return (sum(gained) == 1 or (sum(gained) == 0 and waiting > sum(owed))) and all(
        following[0].taken[seat] == task.taken[seat] + more and (not more or more <= owed[seat])
        for seat, more in enumerate(gained)
    )


def a_cube_is_what_was_granted(run: Run[Table]) -> bool:
    """BG-INV-21: any Hero may be picked for a milestone's cube, and gets the kind printed."""
    before, task = run.before, run.task
    if isinstance(task, tasks.AdvanceSynergy):
        everyone = (0,) if before.content.solo else (0, 1)
        return all(grant.seats == everyone for grant in run.queues(tasks.GrantCube))
    if isinstance(task, tasks.GrantCube):
        awards = run.queues(tasks.AwardCube)
        return [(it.prize, it.seats) for it in awards] == [(task.prize, task.seats)]
    if not isinstance(task, tasks.AwardCube):
        return True
    changed = changed_heroes(before, run.after)
    placed = sum([new.hand_limit_cubes - old.hand_limit_cubes for old, new in changed])
    is_taken = not run.tells(events.CubeLost)
    taken_as = (is_taken, 0) if task.prize is Prize.HAND_LIMIT else (0, is_taken)
    return (placed, len(run.queues(tasks.SpendUpgrade))) == taken_as
