"""A step, taken apart into the runs of its tasks."""

from collections.abc import Callable

from gowrules.kernel.agenda import settle_watched, taken_up
from gowrules.kernel.invariants import Run
from gowrules.kernel.legality import answered_by
from gowrules.kernel.records import BaseAction, BaseTask
from gowrules.kernel.table import AnyTable, Log

Offered = tuple[BaseAction, ...] | None


def runs_of(state: AnyTable, action: BaseAction) -> list[Run]:
    """Each task that an action sets going, in order, beginning with the one that it answers.

    Raises:
        IllegalAction: The action is not legal.
    """
    return step_with_runs(state, action)[1]


def step_with_runs(state: AnyTable, action: BaseAction) -> tuple[AnyTable, list[Run]]:
    """The next state too, for a caller who would otherwise take the step twice."""
    task, question = answered_by(state, action, None)
    table, watch = taken_up(state, task), Watch()
    watch.note(lambda *_: question.accept(table, task, action), table, task)
    settle_watched(table, watch)
    return table, watch.runs


class Watch:
    """A `Watcher` that keeps a record of what each task does."""

    def __init__(self) -> None:
        self.runs: list[Run] = []

    def run(self, table: AnyTable, task: BaseTask) -> Offered:
        """As the task's own handler."""
        return self.note(table.handlers[type(task)].run, table, task)

    def note(
        self, work: Callable[[AnyTable, BaseTask], Offered], table: AnyTable, task: BaseTask
    ) -> Offered:
        """Do a task's work, and keep its run unless it only waits for an answer."""
        before, table.log = table._game.thaw(table), Log()
        offered = work(table, task)
        if not offered:
            after = table._game.thaw(table)
            self.runs.append(Run(before, task, after, after.queued, tuple(table.log.events)))
        return offered
