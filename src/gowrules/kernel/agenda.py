"""The loop that runs a table's tasks until someone must decide."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from gowrules.kernel.chance import pick
from gowrules.kernel.errors import EndlessChain
from gowrules.kernel.game import Game
from gowrules.kernel.handlers import Automatic, Chance, Choice, Question, Several
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction, BaseTask, tag_of
from gowrules.kernel.table import BaseTable

AnyTable: TypeAlias = BaseTable[Any, Any, Any]

_TASKS_A_STEP = range(100_000)


def settle(game: Game[Any], table: AnyTable) -> Any:
    """Run tasks until one needs an answer or the game ends, and give the frozen state."""
    handlers, after_task = game.handlers, game.after_task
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
        handler: Any = handlers[type(task)]
        kind = type(handler)
        if kind is Automatic:
            handler.run(table, task)
            continue
        if kind is Choice:
            offered = _choose(table, task, handler)
        elif kind is Chance:
            offered = _draw(table, task, handler)
        else:
            offered = _attend(game, table, task, handler)
        if offered:
            table.agenda = agenda
            table.offered = offered
            break
    else:
        raise EndlessChain(
            f"{len(_TASKS_A_STEP):,} tasks ran without a decision, the last being "
            f"{tag_of(type(task))}: the content has a loop of effects."
        )
    table.log = None
    return game.freeze(table)


def _choose(table: AnyTable, task: BaseTask, handler: Choice[Any, Any, Any]) -> tuple[Any, ...]:
    """The options to ask, or none if the task resolved itself."""
    options = handler.options(table, task)
    if not options:
        if handler.otherwise is not None:
            handler.otherwise(table, task)
    elif handler.always or len(options) > 1 or handler.forms is not None:
        return options
    else:
        handler.answer(table, task, options[0])
    return ()


def _draw(table: AnyTable, task: BaseTask, handler: Chance[Any, Any, Any]) -> tuple[Any, ...]:
    """The outcomes to ask under manual chance, or none if the task resolved itself."""
    urn = handler.urn(table, task)
    if not urn:
        if handler.otherwise is not None:
            handler.otherwise(table, task)
    elif table.rng is None:
        return options_of(table, task, handler)
    else:
        index, table.rng = pick(table.rng, len(urn))
        if table.log is not None:
            table.log.revealed = True
            table.log.picked.append(handler.outcome(task, urn[index]))
        handler.answer(table, task, urn[index])
    return ()


def _attend(game: Game[Any], table: AnyTable, task: BaseTask, several: Any) -> tuple[Any, ...]:
    """Everything that the open tasks ask, or none if one of them resolved itself."""
    offered: tuple[Any, ...] = ()
    for inner in several.open(table, task):
        handler = game.handlers[type(inner)]
        asked: tuple[Any, ...] = ()
        if isinstance(handler, Choice):
            asked = _choose(table, inner, handler)
        elif isinstance(handler, Chance):
            asked = _draw(table, inner, handler)
        else:
            assert isinstance(handler, Automatic), "Several does not nest"
            handler.run(table, inner)
        if not asked:
            table.queue(task)
            return ()
        offered += asked
    return offered


def questions(game: Game[Any], table: AnyTable) -> Iterator[tuple[BaseTask, Question[Any]]]:
    """The tasks that wait for an answer in a settled position, each with its handler."""
    for top in table.agenda[:1]:
        holder = game.handlers[type(top)]
        for task in holder.open(table, top) if isinstance(holder, Several) else (top,):
            handler = game.handlers[type(task)]
            if isinstance(handler, Choice | Chance):
                yield task, handler


def options_of(table: AnyTable, task: BaseTask, handler: Question[Any]) -> tuple[Any, ...]:
    """The actions that answer one task."""
    if table.offered is not None and task is table.agenda[0]:
        return table.offered
    if isinstance(handler, Choice):
        return handler.options(table, task)
    return tuple(handler.outcome(task, item) for item in distinct(handler.urn(table, task)))


def players_of(table: AnyTable, task: BaseTask, handler: Question[Any]) -> tuple[str, ...]:
    """Who may answer one task: no player answers for chance."""
    return handler.who(table, task) if isinstance(handler, Choice) else ()


def answer(
    game: Game[Any], table: AnyTable, task: BaseTask, handler: Question[Any], action: BaseAction
) -> Any:
    """Carry out an action that is known to answer an open task, and settle."""
    if task is table.agenda[0]:
        table.agenda = table.agenda[1:]
    if type(handler) is Choice:
        handler.answer(table, task, action)
    else:
        assert isinstance(handler, Chance)
        table.reveal()
        urn = handler.urn(table, task)
        handler.answer(table, task, next(it for it in urn if handler.outcome(task, it) == action))
    return settle(game, table)
