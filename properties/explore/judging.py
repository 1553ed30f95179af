"""A game's invariants, each judged once for the same values of the fields that it could read.

A state of a search shares most of its fields with earlier ones. Each value gets a number, so that
a table is a row of numbers. What a predicate could read is its footprint, as in the proofs.
"""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter, is_not, itemgetter
from typing import Any, Generic, TypeVar

from gowrules.kernel.game import Game
from gowrules.kernel.invariants import AnyInvariant, Invariant, Run, StepInvariant, TaskInvariant
from gowrules.kernel.records import BaseEvent
from gowrules.kernel.shapes import field_shapes
from gowrules.kernel.table import BaseTable
from gowrules.proofs.footprints import footprint
from gowrules.verify.findings import Broken

Claim = TypeVar("Claim", bound=AnyInvariant[Any])

# A claim that names one of these is judged every time. An agenda is seldom met twice.
_UNNUMBERED = {"agenda", "offered", "offers", "queued", "log"}
_DEED = {"task", "queues", "tells"}
_PENDING = {"the tasks that suspend a claim"}


def _suspenders(claim: object) -> tuple[type, ...]:
    return claim.suspended_by if isinstance(claim, Invariant) else ()


class _Claims(Generic[Claim]):
    """The claims of one kind, in groups that read the same columns of a row.

    Args:
        columns: For each, the names by which a predicate can read it.
    """

    def __init__(self, game: Game, kind: type[Claim], columns: Sequence[set[str]]) -> None:
        package = game.table_class.__module__.rpartition(".")[0]
        groups: dict[tuple[int, ...], list[Claim]] = {}
        self._always: list[Claim] = []
        for claim in game.invariants:
            if isinstance(claim, kind):
                could = footprint(package, claim.holds)
                named = could.names | (_PENDING if _suspenders(claim) else set())
                read = tuple(at for at, names in enumerate(columns) if names & named)
                if could.reflects or could.names & _UNNUMBERED or not read:
                    self._always.append(claim)
                else:
                    groups.setdefault(read, []).append(claim)
        self._groups: list[tuple[itemgetter[Any], set[object], list[Claim]]] = [
            (itemgetter(*read), set(), claims) for read, claims in groups.items()
        ]

    def due(self, row: list[int]) -> list[Claim]:
        """Those that have not been given for a row with the same numbers in their columns."""
        due = [*self._always]
        for key_of, met, claims in self._groups:
            if (key := key_of(row)) not in met:
                met.add(key)
                due += claims
        return due

    def never_spare(self, claim: Claim) -> None:
        """Judge a claim every time from now on: a row alone did not settle it."""
        if id(claim) not in map(id, self._always):
            self._always.append(claim)
            for _, _, claims in self._groups:
                claims[:] = [it for it in claims if it is not claim]


class Judge:
    """Checks states and steps that all have one content. After a failure it is of no more use."""

    def __init__(self, game: Game) -> None:
        table_class: type = game.table_class
        fields = [it for it in field_shapes(table_class) if it not in ("agenda", "content")]
        columns = [{field} for field in fields]
        self._states = _Claims(game, Invariant, [*columns, _PENDING])
        self._steps = _Claims(game, StepInvariant, 2 * columns)
        self._tasks = _Claims(game, TaskInvariant, [*columns, *columns, _DEED])
        self._suspending = frozenset[type]().union(*map(_suspenders, game.invariants))
        self._numbers: dict[object, int] = {}
        self._values_of = attrgetter(*fields)
        self._last_values, self._last_row = len(fields) * (object(),), len(fields) * [0]

    def _row(self, table: BaseTable) -> list[int]:
        """It is the last table's row, altered: copy it before asking for another."""
        values, row, numbers = self._values_of(table), self._last_row, self._numbers
        for at in compress(count(), map(is_not, values, self._last_values)):
            row[at] = numbers.setdefault(values[at], len(numbers))
        self._last_values = values
        return row

    def check_state(self, state: BaseTable) -> None:
        """Every invariant of a state that is not suspended."""
        pending = self._suspending.intersection(map(type, state.agenda))
        row = [*self._row(state), self._numbers.setdefault(pending, len(self._numbers))]
        for claim in self._states.due(row):
            if pending.isdisjoint(claim.suspended_by) and not claim.holds(state):
                raise Broken(claim.rule, claim.claim)

    def check_step(self, before: BaseTable, after: BaseTable, runs: Sequence[Run]) -> None:
        """Every invariant of a step, and of the tasks in it."""
        row, numbers = self._row, self._numbers

        def happened() -> Sequence[BaseEvent]:
            self._steps.never_spare(on_step)
            return [event for run in runs for event in run.tells(BaseEvent)]

        for on_step in self._steps.due([*row(before), *row(after)]):
            if not on_step.holds(before, after, happened):
                raise Broken(on_step.rule, on_step.claim)
        for run in runs:
            deed = numbers.setdefault((run.task, run._queued, run._events), len(numbers))
            for on_task in self._tasks.due([*row(run.before), *row(run.after), deed]):
                if not on_task.holds(run):
                    raise Broken(on_task.rule, on_task.claim)
