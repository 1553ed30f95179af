"""The Menace track."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import BOSS_SPACE, Aim, Trigger
from gowrules.games.board_game.events import Track
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Automatic

_BASIC = fx.Activate().steps
_BY_MILESTONE = Source("BG-MENACE-1")
_REACHED = tasks.Announce(Trigger.MENACE_MILESTONE, Source("BG-R-24"))


def advance(table: Table, task: tasks.AdvanceMenace) -> None:
    """BG-R-1, BG-R-24: Menace only rises, singly, with each milestone resolved before the next.

    BG-END-4: all lose when it reaches its final space.
    """
    table.menace += 1
    if table.log is not None:
        table.tell(
            events.TrackAdvanced,
            track=Track.MENACE,
            space=table.menace,
            rule=task.rule,
            cause=task.cause,
        )
    if table.menace >= table.content.menace.final:
        table.end(won=False, reason="menace", rule="BG-END-4")
        return
    _milestones(table, table.menace)
    if task.amount > 1:
        table.queue(tasks.AdvanceMenace(task.amount - 1, task.rule, task.cause))


def _milestones(table: Table, space: int) -> None:
    """BG-MENACE-1: a milestone activates the kind shown. BG-MENACE-2: one adds an activation.

    BG-MENACE-3, BG-MENACE-4, BG-R-26: at 14 the Boss spawns if it is waiting, and is then enraged.
    """
    track = table.content.menace
    due: tuple[tasks.Task, ...] = tuple(
        tasks.ActivateGroup(milestone.group, Aim.NEAREST, _BASIC, _BY_MILESTONE)
        for milestone in track.milestones
        if milestone.space == space
    )
    if space == track.third_activation:
        due += (tasks.AddActivation(True, "BG-MENACE-2"),)
    if space == BOSS_SPACE:
        due += (tasks.SpawnBoss("BG-MENACE-3"), tasks.EnrageBoss())
    if due:
        table.tell(events.MilestoneReached, track=Track.MENACE, space=space, rule="BG-R-24")
        table.queue(*due, _REACHED)


HANDLERS = (Automatic(tasks.AdvanceMenace, advance),)
