"""Invariants: plain predicates on a state, a step or a task, written once for tests and proofs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Generic, TypeAlias, TypeVar

from attrs import frozen

from gowrules.kernel.handlers import Choice, T
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask
from gowrules.kernel.table import BaseTable

TaskT = TypeVar("TaskT", bound=BaseTask)
ActionT = TypeVar("ActionT", bound=BaseAction)
EventT = TypeVar("EventT", bound=BaseEvent)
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


@frozen
class Run(Generic[T]):
    """What one task did. With no task, it is a change that no action explains."""

    before: T
    task: BaseTask | None
    after: T
    _queued: Sequence[BaseTask] = ()
    _events: Sequence[BaseEvent] = ()

    def offers(self, *kinds: type[ActionT]) -> Sequence[ActionT]:
        """The actions of some classes that it listed, if it is a player's decision."""
        handler = None if self.task is None else self.before.handlers[type(self.task)]
        options = handler.options(self.before, self.task) if isinstance(handler, Choice) else ()
        return [action for action in options if isinstance(action, kinds)]

    def queues(self, *kinds: type[TaskT]) -> Sequence[TaskT]:
        """The tasks of some classes that it queued, in order."""
        return [it for it in self._queued if isinstance(it, kinds)] if self._queued else []

    def tells(self, *kinds: type[EventT]) -> Sequence[EventT]:
        """The events of some classes that it told, in order."""
        return [it for it in self._events if isinstance(it, kinds)] if self._events else []


@frozen(kw_only=True)
class TaskInvariant(Generic[T]):
    """A claim about every task that runs within a step."""

    rule: str
    claim: str
    holds: Callable[[Run[T]], bool]


AnyInvariant: TypeAlias = Invariant[T] | StepInvariant[T] | TaskInvariant[T]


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


def broken_by(
    before: BaseTable, after: BaseTable, runs: Callable[[], Sequence[Run]]
) -> Iterator[Violation]:
    """The invariants on steps and on tasks that one step breaks, given a way to get its runs."""
    runs = cache(runs)

    def happened() -> Sequence[BaseEvent]:
        return [event for run in runs() for event in run.tells(BaseEvent)]

    for invariant in after._game.invariants:
        # A `match` takes three times as long, and every checked step comes through here.
        if isinstance(invariant, TaskInvariant):
            if not all(map(invariant.holds, runs())):
                yield Violation(rule=invariant.rule, message=invariant.claim)
        elif isinstance(invariant, StepInvariant) and not invariant.holds(before, after, happened):
            yield Violation(rule=invariant.rule, message=invariant.claim)
