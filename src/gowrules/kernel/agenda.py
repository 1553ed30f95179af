"""The loop that runs a table's tasks until someone must decide."""

from typing import Protocol

from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import EndlessChain
from gowrules.kernel.game import A, E, Game, S, V
from gowrules.kernel.handlers import T
from gowrules.kernel.records import BaseAction, BaseTask, tag_of
from gowrules.kernel.table import AnyTable

_TASKS_A_STEP = range(100_000)


def settle(game: Game[T, S, V, A, E], table: T) -> S:
    """Run tasks until one needs an answer or the game ends, and freeze the table into a state."""
    handlers, after_task = game.editions[table.content.edition], game.after_task
    for _ in _TASKS_A_STEP:
        if after_task is not None and table.outcome is None:
            after_task(table)
        if table.outcome is not None:
            table.agenda = table.queued = table.offered = ()
            break
        agenda = table.queued + table.agenda
        task = agenda[0]
        table.queued = ()
        table.agenda = agenda[1:]
        if offered := handlers[type(task)].run(table, task):
            table.agenda = agenda
            table.offered = offered
            break
    else:
        raise EndlessChain(
            f"{len(_TASKS_A_STEP):,} tasks ran without a decision, the last being "
            f"{tag_of(type(task))}: the content has a loop of effects."
        )
    table.log = None
    table.__class__ = game.state_class  # type: ignore[assignment]
    return table  # type: ignore[return-value]


def taken_up(state: AnyTable, task: BaseTask) -> AnyTable:
    """The table on which an open task is answered. A task that holds several stays on top."""
    table = state._game.thaw(state)
    if task is state.agenda[0]:
        table.agenda = state.agenda[1:]
    return table


class Watcher(Protocol):
    """Stands in for every handler of a game."""

    def run(self, table: AnyTable, task: BaseTask, /) -> tuple[BaseAction, ...] | None:
        """As the task's own handler."""


def settle_watched(table: AnyTable, watcher: Watcher) -> None:
    """As `settle`, with each task given to a watcher in place of its handler."""
    game = table._game
    watched = {table.content.edition: dict.fromkeys(game.handlers, watcher)}
    settle(evolve(game, editions=watched), table)  # type: ignore[call-arg]
