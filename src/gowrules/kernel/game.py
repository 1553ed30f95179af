"""What a game hands to the kernel, and the base classes of its states and views."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from attrs import field, frozen

from gowrules.kernel.content import Pack
from gowrules.kernel.handlers import Handler
from gowrules.kernel.invariants import Invariant, StepInvariant
from gowrules.kernel.records import BaseAction, BaseEvent, Outcome

T = TypeVar("T")
ActionT = TypeVar("ActionT", bound=BaseAction)
EventT = TypeVar("EventT", bound=BaseEvent)
ViewT = TypeVar("ViewT", bound="GameView")


class GameView:
    """What one player may know of any game. It prints readably, and shows in notebooks."""

    __slots__ = ()
    _game: ClassVar["Game[Any]"]

    def __str__(self) -> str:
        return self._game.summary(self)

    def _repr_svg_(self) -> str:
        return self._game.picture(self)


class GameState(Generic[ActionT, EventT, ViewT]):
    """A position of any game: the type for code that serves them all.

    Attributes:
        outcome: `None` until the game is over.
        players: The IDs that `player=` takes.
    """

    __slots__ = ()
    _game: ClassVar["Game[Any]"]

    if TYPE_CHECKING:

        @property
        def outcome(self) -> Outcome | None: ...

        @property
        def players(self) -> tuple[str, ...]: ...

        def _types(self, action: ActionT, /) -> tuple[Self, ActionT, EventT, ViewT]:
            """Never called: it is how the type checker reads a game's types off its state."""

    @property
    def manual_chance(self) -> bool:
        """Whether the game stops at every draw and roll."""
        return cast(Any, self).rng is None

    def __str__(self) -> str:
        return self._game.summary(self._game.view(self, None))

    def _repr_svg_(self) -> str:
        return self._game.picture(self._game.view(self, None))

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _by_task(handlers: Iterable[Handler[Any]]) -> Mapping[type, Handler[Any]]:
    table: dict[type, Handler[Any]] = {}
    for handler in handlers:
        if table.setdefault(handler.task, handler) is not handler:
            raise TypeError(f"{handler.task.__name__} has two handlers")
    return table


@frozen(kw_only=True, eq=False)
class Game(Generic[T]):
    """One rule set. Building it binds the state and view classes to it.

    Attributes:
        name: The package's name, as files and flags spell it.
        action: The union of the game's actions; `event` likewise.
        handlers: The table of tasks.
        thaw: Gives a mutable copy of a state; `freeze` turns that copy into a state.
        after_task: Runs after every task, for a game that tests for its end in one place.
        end_rule: The rule to cite when an action comes after the end.
        prompt: The question that a task asks. Whoever may answer sees it.
        describe: One line for an action, event or card ID, given a state or a view.
        summary: A view as plain text; `picture` gives it as SVG.
        redact: An event as one player may see it (`None`: not at all), given the new state.
        redraw: Deals again, from `table.rng`, whatever one player cannot see.
    """

    name: str
    title: str
    state_class: type[GameState[Any, Any, Any]]
    view_class: type[GameView]
    pack_class: type[Pack]
    action: Any
    event: Any
    handlers: Mapping[type, Handler[T]] = field(converter=_by_task)
    invariants: tuple[Invariant[T] | StepInvariant[T], ...]
    thaw: Callable[[T], T]
    freeze: Callable[[T], Any]
    after_task: Callable[[T], None] | None = None
    end_rule: str
    prompt: Callable[[T, Any], str]
    describe: Callable[[Any, Any], str]
    view: Callable[[Any, str | None], Any]
    summary: Callable[[Any], str]
    picture: Callable[..., str]
    redact: Callable[[T, Any, str | None], BaseEvent | None] | None = None
    redraw: Callable[[T, str], None] | None = None

    def __attrs_post_init__(self) -> None:
        self.state_class._game = self.view_class._game = self
        GAMES[self.name] = self


GAMES: dict[str, Game[Any]] = {}
"""The rule sets that have been imported, by name."""
