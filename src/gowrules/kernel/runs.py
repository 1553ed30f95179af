"""A step, taken apart into the runs of its tasks."""

from collections.abc import Callable, Mapping

from gowrules.kernel.agenda import settle
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import IllegalAction, Refusal
from gowrules.kernel.handlers import Handler
from gowrules.kernel.invariants import Run
from gowrules.kernel.legality import judge
from gowrules.kernel.records import BaseAction, BaseTask
from gowrules.kernel.table import AnyTable, Log

Offered = tuple[BaseAction, ...] | None


def runs_of(state: AnyTable, action: BaseAction) -> list[Run]:
    """Each task that an action sets going, in order, beginning with the one that it answers.

    Raises:
        IllegalAction: The action is not legal.
    """
    verdict = judge(state, action, None)
    if isinstance(verdict, Refusal):
        raise IllegalAction(verdict)
    task, question = verdict
    game = state._game
    table = game.thaw(state)
    if task is state.agenda[0]:
        table.agenda = state.agenda[1:]
    watch = Watch(state.handlers)
    watch.note(lambda *_: question.accept(table, task, action), table, task)
    watched = {state.content.edition: dict.fromkeys(game.handlers, watch)}
    settle(evolve(game, editions=watched), table)  # type: ignore[call-arg]
    return watch.runs


class Watch:
    """Stands in for every handler of a game, and keeps a record of what each task does."""

    def __init__(self, handlers: Mapping[type[BaseTask], Handler]) -> None:
        self._handlers = handlers
        self.runs: list[Run] = []

    def run(self, table: AnyTable, task: BaseTask) -> Offered:
        """As the task's own handler."""
        return self.note(self._handlers[type(task)].run, table, task)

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
