"""What a step is meant to be. The kernel is proved to do exactly this.

Nothing here looks at the log, or at which object an action is. So `step` agrees with `trace`, and
the short cut with the long way.
"""

from typing import Any

from gowrules.kernel.chance import pick
from properties.step.any_game import (
    DRAWN,
    FITTING,
    HANDLERS,
    Acts,
    AlwaysChooses,
    Chooses,
    Draws,
    Holds,
    Move,
    Table,
    Task,
    copy_of,
    held_by,
    standing_by,
    write,
)
from properties.step.paths import assume
from properties.step.unknowns import Row, length


def _opened(table: Table, task: Task) -> tuple[Task, ...]:
    return held_by(table, task) if isinstance(task, Holds) else (task,)


def _options(table: Table, task: Task) -> Any:
    return HANDLERS[type(task)].options(table, task)


def offer(table: Table) -> Any:
    """The options of the top task, or of all that it holds open."""
    return sum((_options(table, task) for task in _opened(table, table.agenda[0])), Row())


def is_at_rest(state: Table) -> bool:
    """What every step leaves, and all that the next assumes, apart from `offered`."""
    if state.queued or state.log is not None:
        return False
    if state.outcome is not None:
        return not state.agenda
    waiting = _opened(state, state.agenda[0]) if state.agenda else ()
    return bool(waiting) and all(
        (isinstance(task, Chooses) or (isinstance(task, Draws) and state.rng is None))
        and _options(state, task)
        for task in waiting
    )


def one_pass(table: Table, *, after_task: bool) -> bool:
    """Take the next task, if the game is not over. Gives whether the step stops here."""
    if after_task and table.outcome is None:
        write(table, "after_task")
    if table.outcome is not None:
        table.agenda, table.queued, table.offered = (), (), ()
        return True
    pending = table.queued + table.agenda
    assume(pending)
    top, table.queued, table.agenda = pending[0], (), pending[1:]
    assume(isinstance(top, Holds) == bool(table.content.held))
    opened = _opened(table, top)
    for task in opened:
        if _resolves_itself(table, task):
            if task is not top:
                table.queued += (top,)
            return False
    if opened:
        table.agenda = pending
        table.offered = offer(table)
    return bool(opened)


def _resolves_itself(table: Table, task: Task) -> bool:
    """Run a task, unless it must wait for an answer."""
    if isinstance(task, Acts):
        write(table, "run", task)
        return True
    is_draw = isinstance(task, Draws)
    listed = HANDLERS[Draws].urn(table, task) if is_draw else _options(table, task)
    if not listed:
        write(table, "otherwise", task)
    elif is_draw and table.rng is not None:
        index, table.rng = pick(table.rng, length(listed))
        write(table, "answer", task, listed[index])
    elif is_draw or isinstance(task, AlwaysChooses) or listed[1:]:
        return False
    else:
        write(table, "answer", task, listed[0])
    return True


def thawed(state: Table) -> Table:
    """A state's copy, with no memory of its legal actions."""
    table = copy_of(state)
    table.offered = None
    return table


def answered(state: Table, action: object, player: object) -> Table | None:
    """The table that an action hands to the loop, or `None` if it must be refused."""
    if state.outcome is not None or type(action) is not Move or type(action.value) is not int:
        return None
    top = state.agenda[0]
    mine = _open_to(state, _opened(state, top), player)
    task = next((task for task in mine if action in _options(state, task)), None)
    if task is None and (player is None or player in state.players):
        mine += _open_to(state, standing_by(state, top) if isinstance(top, Holds) else (), player)
        task = next((task for task in mine if _allows_by_form(state, task, action)), None)
    if task is None:
        return None
    table = thawed(state)
    if task is top:
        table.agenda = state.agenda[1:]
    write(table, "answer", task, DRAWN if isinstance(task, Draws) else action)
    return table


def _open_to(state: Table, tasks: tuple[Task, ...], player: object) -> list[Task]:
    return [it for it in tasks if player is None or player in HANDLERS[type(it)].who(state, it)]


def _allows_by_form(state: Table, task: Task, action: Move) -> bool:
    question = HANDLERS[type(task)]
    return FITTING in question.forms(state, task) and question.explain(state, task, action) is None
