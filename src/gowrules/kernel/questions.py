"""What a settled position is waiting for."""

from typing import Any, TypeAlias

from gowrules.kernel.decisions import Decision
from gowrules.kernel.handlers import Choice, Question, Several
from gowrules.kernel.records import BaseAction, BaseTask
from gowrules.kernel.table import AnyTable

Open: TypeAlias = tuple[BaseTask, Question]
"""A task that waits for an answer, and its handler."""


def open_to(table: AnyTable, player: str | None) -> list[Open]:
    """The waiting tasks that a player may answer: all of them for `None`."""
    if not table.agenda:
        return []
    handlers, top = table.handlers, table.agenda[0]
    holder = handlers[type(top)]
    return [
        (task, handler)
        for task in (holder.open(table, top) if isinstance(holder, Several) else [top])
        if isinstance(handler := handlers[type(task)], Question)
        and (player is None or player in handler.who(table, task))
    ]


def standing_to(table: AnyTable, player: str | None) -> list[Open]:
    """The choices that a player (`None`: anyone) may make unasked, through their forms."""
    if not table.agenda or not isinstance(holder := table.handlers[type(table.agenda[0])], Several):
        return []
    return [
        (task, handler)
        for task in holder.standing(table, table.agenda[0])
        if isinstance(handler := table.handlers[type(task)], Choice)
        and handler.unasked
        and (player is None or player in handler.who(table, task))
    ]


def options_of(table: AnyTable, task: BaseTask, question: Question) -> tuple[BaseAction, ...]:
    """The actions that answer one waiting task."""
    if table.offered is not None and task is table.agenda[0]:
        return table.offered
    return question.options(table, task)


def open_decision(table: AnyTable, player: str | None) -> Decision[Any] | None:
    """The first open decision that a player may answer: the first of all for `None`."""
    for task, question in open_to(table, player):
        return question.decision(table, task, options_of(table, task, question))
    return None


def decision_in_view(table: AnyTable, player: str | None) -> Decision[Any] | None:
    """The decision that belongs in a player's view: a spectator has none."""
    return None if player is None else open_decision(table, player)


def waiting_for(table: AnyTable) -> tuple[str, ...]:
    """Every player who may answer now, in seat order."""
    return tuple(player for player in table.players if open_to(table, player))


def is_settled(table: AnyTable) -> bool:
    """Whether a running game waits on a decision with an option, or a finished one on nothing."""
    if table.outcome is not None:
        return not table.agenda
    waiting = open_to(table, None)
    return bool(waiting) and all(
        options_of(table, task, question) and (table.rng is None or isinstance(question, Choice))
        for task, question in waiting
    )
