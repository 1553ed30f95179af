"""The mutable copy of a state that handlers work on during one step.

A game declares its fields once, on a subclass of `BaseTable`. At run time its `State` is the frozen
subclass of that, so a function that only reads a table also reads a state. The two share a memory
layout, so freezing changes the object's class and copies nothing.
"""

from collections.abc import Callable
from types import new_class
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    ParamSpec,
    TypeAlias,
    cast,
    dataclass_transform,
)

import attrs
from attrs import define, field, frozen
from typing_extensions import TypeVar

from gowrules.kernel.chance import Counter
from gowrules.kernel.content import BaseContent
from gowrules.kernel.pickling import growing
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome

if TYPE_CHECKING:
    from gowrules.kernel.game import Game, Handlers

ContentT = TypeVar("ContentT", bound=BaseContent, default=BaseContent)
TaskT = TypeVar("TaskT", bound=BaseTask, default=BaseTask)
EventT = TypeVar("EventT", bound=BaseEvent, default=BaseEvent)
StateT = TypeVar("StateT")
Fields = ParamSpec("Fields")


@define
class Log(Generic[EventT]):
    """What a traced step has done so far.

    Attributes:
        picked: The outcomes that the seed chose.
        revealed: Whether chance or a secret came out.
        surprised: Whether a secret came out that the player who acted did not know.
    """

    events: list[EventT] = field(factory=list)
    picked: list[BaseAction] = field(factory=list)
    revealed: bool = False
    surprised: bool = False


@define(eq=False, weakref_slot=False)
class BaseTable(Generic[ContentT, TaskT, EventT]):
    """What every game's state has. `rng` is `None` under manual chance; `agenda` is top first."""

    if TYPE_CHECKING:
        _game: ClassVar["Game"]

    content: ContentT = field(repr=False)
    rng: Counter | None
    agenda: tuple[TaskT, ...]
    outcome: Outcome | None

    # Not part of the position, so never compared or saved. `offered` is a state's memory of its
    # legal actions.
    queued: tuple[TaskT, ...] = field(default=(), init=False, eq=False, repr=False)
    log: Log[EventT] | None = field(default=None, init=False, eq=False, repr=False)
    offered: tuple[BaseAction, ...] | None = field(default=None, init=False, eq=False, repr=False)

    @property
    def players(self) -> tuple[str, ...]:
        """The IDs that `player=` takes, in seat order. Each game says what they are."""
        raise NotImplementedError  # pragma: no cover

    @property
    def handlers(self) -> "Handlers[BaseTable]":
        """The rules of the edition under which this game began."""
        return self._game.editions[self.content.edition]

    def queue(self, *tasks: TaskT) -> None:
        """Do these next, after what this handler has already queued, before the rest."""
        self.queued += tasks

    def tell(
        self, event: Callable[Fields, EventT], /, *args: Fields.args, **kwargs: Fields.kwargs
    ) -> None:
        """Report an event, given as its class and fields: it is built only for a traced step."""
        if self.log is not None:
            self.log.events.append(event(*args, **kwargs))

    def reveal(self, *, known: bool = False) -> None:
        """Note that a secret came out. Previews stop short of it, unless it is `known`.

        It is known if it is the secret of the player who acts. The kernel notes chance itself.
        """
        if self.log is not None:
            self.log.revealed = True
            self.log.surprised |= not known


AnyTable: TypeAlias = BaseTable[Any, Any, Any]
"""The table, or the state, of whichever game."""


@dataclass_transform(frozen_default=True, kw_only_default=True)
def frozen_form_of(table: type) -> Callable[[type[StateT]], type[StateT]]:
    """Make a game's `State` the frozen subclass of its table.

    The decorated class only declares what is public. A type checker sees that much, read-only, and
    neither the table's other fields nor its methods.
    """

    def build(declared: type[StateT]) -> type[StateT]:
        if strays := [name for name in declared.__annotations__ if not hasattr(table, name)]:
            raise TypeError(f"{declared.__name__} declares {strays[0]}, which its table lacks")
        kept = {name: getattr(declared, name) for name in ("__module__", "__doc__")}
        bases = (table, *vars(declared).get("__orig_bases__", declared.__bases__))
        cls = new_class(declared.__name__, bases, exec_body=lambda body: body.update(kept))
        cls = growing(frozen(cls, field_transformer=_by_keyword, weakref_slot=False))
        return cast(type[StateT], cls)

    return build


def _by_keyword(
    cls: type, fields: "list[attrs.Attribute[object]]"
) -> "list[attrs.Attribute[object]]":
    return [inherited.evolve(kw_only=True) for inherited in fields]
