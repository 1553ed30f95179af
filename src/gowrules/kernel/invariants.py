"""Invariants: plain predicates on a state or on a step, written once for tests and proofs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeAlias

from attrs import frozen

from gowrules.kernel.handlers import T
from gowrules.kernel.records import BaseEvent, BaseTask
from gowrules.kernel.table import BaseTable

Happened: TypeAlias = Callable[[], Sequence[BaseEvent]]
"""Gives what happened in a step."""


@frozen(kw_only=True)
class Violation:
    """A broken invariant.

    Attributes:
        rule: The invariant's ID.
        message: What should have held.
    """

    rule: str
    message: str


@frozen(kw_only=True)
class Invariant(Generic[T]):
    """A claim about every state, except while a task in `suspended_by` is on the agenda."""

    rule: str
    claim: str
    holds: Callable[[T], bool]
    suspended_by: tuple[type[BaseTask], ...] = ()


@frozen(kw_only=True)
class StepInvariant(Generic[T]):
    """A claim about every step: `holds(before, after, events)`.

    `events()` gives what happened in between. It replays the step, so call it only when the two
    states alone do not settle the claim.
    """

    rule: str
    claim: str
    holds: Callable[[T, T, Happened], bool]


def broken_in(state: BaseTable) -> Iterator[Violation]:
    """The invariants on states that one breaks."""
    pending = {type(task) for task in state.agenda}
    for invariant in state._game.invariants:
        if (
            isinstance(invariant, Invariant)
            and pending.isdisjoint(invariant.suspended_by)
            and not invariant.holds(state)
        ):
            yield Violation(rule=invariant.rule, message=invariant.claim)


def broken_by(before: BaseTable, after: BaseTable, events: Happened) -> Iterator[Violation]:
    """The invariants on steps that one breaks."""
    for invariant in after._game.invariants:
        if isinstance(invariant, StepInvariant) and not invariant.holds(before, after, events):
            yield Violation(rule=invariant.rule, message=invariant.claim)
