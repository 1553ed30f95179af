"""The mutable copy of a state that handlers work on during one step.

A game declares its fields once, on a subclass of `BaseTable`. Its `State` is the frozen subclass
of that, with no fields of its own, so a function that only reads a table also reads a state.
The two share a memory layout, so freezing changes the object's class and copies nothing.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Generic, ParamSpec, TypeVar

import attrs
from attrs import define, field

from gowrules.kernel.chance import Counter
from gowrules.kernel.content import BaseContent
from gowrules.kernel.records import BaseEvent, BaseTask, Outcome

ContentT = TypeVar("ContentT", bound=BaseContent)
TaskT = TypeVar("TaskT", bound=BaseTask)
EventT = TypeVar("EventT", bound=BaseEvent)
Draft = TypeVar("Draft", bound=attrs.AttrsInstance)
Frozen = TypeVar("Frozen")
Fields = ParamSpec("Fields")


@define
class Log(Generic[EventT]):
    """What a traced step has done so far."""

    events: list[EventT] = field(factory=list)
    picked: list[Any] = field(factory=list)
    revealed: bool = False


@define(eq=False, weakref_slot=False)
class BaseTable(Generic[ContentT, TaskT, EventT]):
    """What every game's state has. `rng` is `None` under manual chance; `agenda` is top first."""

    content: ContentT = field(repr=False)
    rng: Counter | None
    agenda: tuple[TaskT, ...]
    outcome: Outcome | None

    # Not part of the position: never compared, saved or copied.
    queued: tuple[TaskT, ...] = field(default=(), init=False, eq=False, repr=False)
    log: Log[EventT] | None = field(default=None, init=False, eq=False, repr=False)
    offered: tuple[Any, ...] | None = field(default=None, init=False, eq=False, repr=False)

    def queue(self, *tasks: TaskT) -> None:
        """Do these next, after what this handler has already queued, before the rest."""
        self.queued += tasks

    def tell(
        self, event: Callable[Fields, EventT], /, *args: Fields.args, **kwargs: Fields.kwargs
    ) -> None:
        """Report an event, given as its class and fields: it is built only for a traced step."""
        if self.log is not None:
            self.log.events.append(event(*args, **kwargs))

    def reveal(self) -> None:
        """Note that a secret came out. The kernel does so itself for chance."""
        if self.log is not None:
            self.log.revealed = True


def keyword_only(cls: type, fields: "list[attrs.Attribute[Any]]") -> "list[attrs.Attribute[Any]]":
    """The `field_transformer` of a frozen subclass: its inherited fields become keyword-only."""
    return [inherited.evolve(kw_only=True) for inherited in fields]


def copier(draft: type[Draft]) -> Callable[[Draft], Draft]:
    """A function that gives a mutable, shallow copy of a `draft` or of its frozen subclass."""
    read = attrgetter(*(f.name for f in attrs.fields(draft) if f.init))

    def copy(record: Draft) -> Draft:
        return draft(*read(record))

    return copy


def freeze(draft: object, cls: type[Frozen]) -> Frozen:
    """Turn a draft, in place, into its frozen subclass."""
    draft.__class__ = cls
    return draft  # type: ignore[return-value]
