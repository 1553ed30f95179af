"""Invariants: plain predicates on a state or on a step, written once for tests and proofs."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from attrs import frozen

from gowrules.kernel.records import BaseTask

T = TypeVar("T")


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
    holds: Callable[[T, T, Callable[[], Sequence[Any]]], bool]
