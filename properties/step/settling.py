"""The induction step: one pass of the shipped `settle`, from any table."""

from collections.abc import Iterator
from typing import Any

from gowrules.kernel import agenda, handlers
from gowrules.kernel.errors import EndlessChain
from gowrules.kernel.table import Log
from properties.step import meaning
from properties.step.any_game import (
    Scope,
    State,
    Table,
    any_game,
    any_table,
    copy_of,
    require_alike,
)
from properties.step.loops import kernel_frame, require_a_plain_loop
from properties.step.paths import Unknown, require, whether
from properties.step.shadowing import shadowed
from properties.step.unknowns import Opaque, length


class _OnePass:
    """Takes the place of the loop's range, and so has control as each pass begins.

    The loop must start with no locals but the table and the game's fixed parts, and keep those. Its
    other locals are unbound on this pass, which starts from any table, so no pass reads an old one.
    """

    def __init__(self, game: Any, table: Table) -> None:
        self._table, self._given = table, copy_of(table)
        self._fixed = {id(it) for it in (table, game, game.handlers, game.after_task)}
        self.next_began_with: Table | None = None

    def __len__(self) -> int:
        return 1

    def __iter__(self) -> Iterator[Opaque]:
        require_a_plain_loop()
        return self._passes()

    def _passes(self) -> Iterator[Opaque]:
        require_alike(self._table, self._given, "before the first pass, the table")
        frame, log = kernel_frame(), self._table.log
        first = dict(frame.f_locals)
        yield Opaque("the count of passes")
        for name, value in first.items():
            if id(value) not in self._fixed or frame.f_locals[name] is not value:
                raise Unknown(f"the loop carries `{name}` from one pass to the next")
        require(type(self._table) is Table, "the table is frozen too soon")
        require(self._table.log is log, "the log is lost on the way")
        self.next_began_with = copy_of(self._table)


def one_pass(scope: Scope) -> None:
    """A pass does what is meant, and then freezes a state at rest or begins the next pass.

    The next pass begins on a table like any that this one starts from, so the proof ends there: the
    range is spent, which must raise `EndlessChain`.
    """
    game, table = any_game("after_task"), any_table(scope)
    expected = copy_of(table)
    stops = meaning.one_pass(expected, after_task=game.after_task is not None)
    log = table.log = Log() if whether("it is traced") else None
    passes = _OnePass(game, table)
    try:
        with shadowed(agenda, _TASKS_A_STEP=passes), shadowed(handlers, len=length):
            state = agenda.settle(game, table)
    except EndlessChain:
        require(passes.next_began_with is not None, "it gives up early")
        require_alike(passes.next_began_with, expected, "as the next pass begins, the table")
        require(not stops, "it goes on where it should stop")
    else:
        require_alike(state, expected, "the new state")
        require(stops and passes.next_began_with is None, "it stops where it should go on")
        require(type(state) is State, "the new state is not frozen")
        require(meaning.is_at_rest(state), "the new state is not at rest")
    require(log is None or len(log.events) == len(expected.calls), "a call is not logged once")
