"""The loop that runs a table's tasks until someone must decide."""

from gowrules.kernel.errors import EndlessChain
from gowrules.kernel.game import A, E, Game, S, V
from gowrules.kernel.handlers import T
from gowrules.kernel.records import tag_of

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
