"""Invariants of the two shared tracks."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import Prize
from gowrules.games.board_game.events import Track
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened, Run


def menace_is_on_its_track(table: Table) -> bool:
    """BG-INV-1."""
    return 0 <= table.menace <= table.content.menace.final


def menace_never_falls(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-1."""
    return after.menace >= before.menace


def final_menace_loses(table: Table) -> bool:
    """BG-INV-1: this is what keeps Menace on its track."""
    return table.menace < table.content.menace.final or table.outcome is not None


def activations_are_two_or_three(table: Table) -> bool:
    """BG-INV-14: an Enemy Phase has 2 or 3 activations, besides an effect's extra one."""
    return 2 <= table.activations <= 3


def synergy_is_on_its_track(table: Table) -> bool:
    """BG-INV-2."""
    return 0 <= table.synergy <= 20


def synergy_never_falls(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-2."""
    return after.synergy >= before.synergy


def milestones_fire_once(run: Run[Table]) -> bool:
    """BG-INV-2: a milestone fires only as its track first comes to it, and tracks never fall."""
    before, after, fired = run.before, run.after, run.tells(events.MilestoneReached)
    return len(fired) < 2 and all(
        before.menace < event.space == after.menace
        if event.track is Track.MENACE
        else before.synergy < event.space == after.synergy and _is_marked(after, event.space)
        for event in fired
    )


def _is_marked(table: Table, space: int) -> bool:
    return space == 18 or any(m.space == space for m in table.content.synergy.milestones)


def tracks_rise_singly(run: Run[Table]) -> bool:
    """BG-INV-21: each point is one space, so no milestone is jumped, and no point is lost."""
    before, after, task = run.before, run.after, run.task
    if task is None:
        return True
    is_menace = isinstance(task, tasks.AdvanceMenace)
    is_synergy = isinstance(task, tasks.AdvanceSynergy) and before.synergy < 20
    if (after.menace - before.menace, after.synergy - before.synergy) != (is_menace, is_synergy):
        return False
    if not isinstance(task, tasks.AdvanceMenace | tasks.AdvanceSynergy) or after.outcome:
        return True
    rest = [more.amount for more in run.queues(type(task))]
    return rest == ([task.amount - 1] if task.amount > 1 else [])


def menace_gives_what_is_printed(run: Run[Table]) -> bool:
    """BG-INV-21: the activations, the third activation and, at 14, the Boss and its rage."""
    track, space = run.after.content.menace, run.after.menace
    rages = run.queues(tasks.EnrageBoss)
    if not isinstance(run.task, tasks.AdvanceMenace) or run.after.outcome is not None:
        return not rages
    given = run.queues(tasks.ActivateGroup)
    thirds = [task.permanent for task in run.queues(tasks.AddActivation)]
    printed = [milestone.group for milestone in track.milestones if milestone.space == space]
    return (
        thirds == ([True] if space == track.third_activation else [])
        and len(rages) == len(run.queues(tasks.SpawnBoss)) == (space == 14)
        and len(given) == len(printed)
        and all(any(task.group is group for task in given) for group in printed)
    )


def the_third_activation_is_for_good(run: Run[Table]) -> bool:
    """BG-INV-21: only that milestone changes the number of activations."""
    before, task = run.before, run.task
    is_third = isinstance(task, tasks.AddActivation) and task.permanent
    is_due = is_third and before.menace >= before.content.menace.third_activation
    return task is None or run.after.activations == (3 if is_due else before.activations)


def synergy_gives_what_is_printed(run: Run[Table]) -> bool:
    """BG-INV-21: a card or a cube for each prize and, at 18, four cards to split."""
    space, splits = run.after.synergy, run.queues(tasks.SplitCards)
    if space == run.before.synergy or run.task is None:
        gives = isinstance(run.task, tasks.AdvanceSynergy) and run.queues(
            tasks.GrantCube, tasks.StackUpgraded
        )
        return not gives and (not splits or isinstance(run.task, tasks.SplitCards))
    marks = run.after.content.synergy.milestones
    cubes, cards = run.queues(tasks.GrantCube), run.queues(tasks.StackUpgraded)
    turned = [task.amount for task in run.queues(tasks.DrawForSplit)]
    return (
        (len(splits), turned) == ((1, [4]) if space == 18 else (0, []))
        and sum(task.amount for task in cards)
        == sum(m.space == space and m.prize is Prize.CARD for m in marks) + 4 * len(splits)
        and all(
            sum(task.prize is prize for task in cubes)
            == sum(m.space == space and m.prize is prize for m in marks)
            for prize in (Prize.UPGRADE, Prize.HAND_LIMIT)
        )
    )
