"""What a game hands to the kernel, and the base classes of its states and views."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, cast

from attrs import field, frozen
from typing_extensions import TypeForm, TypeVar

from gowrules.kernel.content import Pack
from gowrules.kernel.copying import copier
from gowrules.kernel.decisions import Decision
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Handler, T
from gowrules.kernel.invariants import AnyInvariant
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.refereeing import Referee
from gowrules.kernel.shapes import members
from gowrules.kernel.table import AnyTable, BaseTable
from gowrules.kernel.words import uncapitalised

if TYPE_CHECKING:
    from gowrules.kernel.impasses import Impasse
    from gowrules.kernel.reentry import OldEntry

# A user may write the public classes bare, and then means any game's.
ActionT = TypeVar("ActionT", bound=BaseAction, default=Any)
EventT = TypeVar("EventT", bound=BaseEvent, default=Any)
ViewT = TypeVar("ViewT", bound="GameView", default=Any)


@frozen(kw_only=True)
class GameView(Generic[ActionT]):
    """What one player may know of any game. It prints readably, and shows in notebooks.

    Attributes:
        player: Whose view it is: `None` for a spectator.
        outcome: `None` until the game is over.
        decision: The first decision that this player may answer now, if any.
        waiting_for: The players who may answer now. Empty for chance, and at the end.
    """

    if TYPE_CHECKING:
        _game: ClassVar["Game"]

    player: str | None
    outcome: Outcome | None
    decision: Decision[ActionT] | None
    waiting_for: tuple[str, ...]

    def __str__(self) -> str:
        return self._game.summary(self)

    def _repr_svg_(self) -> str:
        return self._game.picture(self, ())


class GameState(Generic[ActionT, EventT, ViewT]):
    """A position of any game: the type for code that serves them all.

    Attributes:
        outcome: `None` until the game is over.
        players: The IDs that `player=` takes.
    """

    __slots__ = ()

    if TYPE_CHECKING:
        _game: ClassVar["Game"]

        @property
        def outcome(self) -> Outcome | None: ...

        @property
        def players(self) -> tuple[str, ...]: ...

        def _types(self, action: ActionT, /) -> tuple[Self, ActionT, EventT, ViewT]:
            """Never called: it is how the type checker reads a game's types off its state."""

    @property
    def manual_chance(self) -> bool:
        """Whether the game stops at every draw and roll."""
        return self._game.read(self).rng is None

    def __str__(self) -> str:
        return str(self._game.view(self._game.read(self), None))

    def _repr_svg_(self) -> str:
        return self._game.view(self._game.read(self), None)._repr_svg_()

    def __deepcopy__(self, memo: object) -> Self:
        return self


S = TypeVar("S", bound=GameState, default=GameState)
V = TypeVar("V", bound=GameView, default=GameView)
A = TypeVar("A", bound=BaseAction, default=BaseAction)
E = TypeVar("E", bound=BaseEvent, default=BaseEvent)
Handlers: TypeAlias = Mapping[type[BaseTask], Handler[T]]
Needs: TypeAlias = Iterable[tuple[str, str, bool]]
"""For each thing that the rules count on: a field, what it must do, and whether it does."""


def by_task(*handlers: Handler[T]) -> Handlers[T]:
    """Some handlers, by the task that each is for."""
    table: dict[type[BaseTask], Handler[T]] = {}
    for handler in handlers:
        if handler.task in table:
            raise TypeError(f"{handler.task.__name__} has two handlers")
        table[handler.task] = handler
    return table


def ids_in(actions: Iterable[BaseAction]) -> list[str]:
    """The fields of some actions that are plain text, and so IDs."""
    values = (getattr(action, it.name) for action in actions for it in action.__attrs_attrs__)  # type: ignore[attr-defined]
    return [value for value in values if type(value) is str]


def piece_by_piece(actions: Sequence[BaseAction], states: Sequence[AnyTable]) -> str:
    """The words for each of some actions, given the state in which it is played."""
    pieces = zip(actions, states, strict=True)
    first, *rest = (state._game.describe(action, state).rstrip(".") for action, state in pieces)
    return ", then ".join([first, *map(uncapitalised, rest)])


def stretches(
    pieces: Sequence[A], states: Sequence[T]
) -> Iterator[tuple[Sequence[A], Sequence[T]]]:
    """Each run of pieces of one class, with the states in which they are played."""
    start = 0
    for _, run in groupby(pieces, type):
        end = start + len([*run])
        yield pieces[start:end], states[start:end]
        start = end


@frozen(kw_only=True)
class Gestures(Generic[T, A]):
    """What the search for plans asks of a game as a whole. Each `Choice` tells it the rest.

    Attributes:
        label: A gesture in one line, given its pieces and the state before each.
        involved: The IDs that it involves, likewise.
        may_involve: False if no gesture that begins so can come to involve an ID that it does not
            yet. It only shortens the search.
        likeness: A value that is equal for two positions that play on alike, though cards may
            lie in another order.
        terser: Ever shorter wordings of a label, for when it does not fit on a button.
        things: The names of all that a gesture could involve, by ID, in a mapping for each kind.
            The kinds are in the order in which a gesture takes them up. It holds no secret.
        obstacle: The rule that keeps one of those out of every plan, if one is to blame.
    """

    label: Callable[[Sequence[A], Sequence[T]], str] = piece_by_piece
    involved: Callable[[Sequence[A], Sequence[T]], Sequence[str]] = lambda pieces, _: ids_in(pieces)
    may_involve: Callable[[Sequence[A], Sequence[T], str], bool] = lambda *_: True
    likeness: Callable[[T], Hashable] = lambda state: state
    terser: Callable[[Sequence[A], Sequence[T]], Iterable[str]] = lambda *_: ()
    things: Callable[[T], Sequence[Mapping[str, str]]] = lambda table: ()
    obstacle: "Callable[[Impasse[T, A]], Refusal | None]" = lambda it: it.in_place_of_kin()


@frozen(kw_only=True, eq=False)
class Game(Generic[T, S, V, A, E]):
    """One rule set. Building it binds the table, state and view classes to it.

    The kernel and the tools know it as a bare `Game`, whose types are the base classes.

    Attributes:
        name: The package's name, as files and flags spell it.
        action: The union of the game's actions; `event` and `task` likewise.
        handlers: One for each task, in the latest edition of the rules.
        superseded: For each earlier edition, from the first, the handlers in which it differs.
        editions: By edition, all its handlers.
        needs: What a saved position must satisfy, beyond the invariants, for play to go on.
        after_task: Runs after every task, for a game that tests for its end in one place.
        end_rule: The rule to cite when an action comes after the end.
        describe: One line for an action, event or card ID, given a state or a view.
        player_name: What a sentence calls a player. By default, their ID.
        whose: Who may ever play an action (nobody, for chance), if the action itself says so.
        view: What a player, or a spectator, may know.
        summary: A view as plain text. `picture` gives it as SVG, with some IDs emphasised.
        map_picture: Its map alone, likewise, within a width and a height in pixels.
        redact: An event as one player may see it (`None`: not at all), given the new state.
        redraw: Deals again, from `table.rng`, whatever one player cannot see.
        referee: How its positions are mended by hand, if they can be.
        readmit: What to enter for an old entry of an amended history, or why it is dropped.
        arguments: What `new_game` was given, beside the pack, that shaped a table's content.
        restock: Brings the piles of a table that has just got mended content in line with it,
            given the table before. `refit` does so for the rest, once every ID is found valid.
        thaw: Gives a mutable copy of a state.
    """

    name: str
    title: str
    table_class: type[T]
    state_class: type[S]
    view_class: type[V]
    pack_class: type[Pack]
    action: TypeForm[A]
    event: TypeForm[E]
    task: TypeForm[BaseTask]
    handlers: Handlers[T]
    superseded: tuple[Handlers[T], ...] = ()
    editions: Mapping[int, Handlers[T]] = field(init=False)
    invariants: tuple[AnyInvariant[T], ...]
    needs: Callable[[T], Needs] = lambda table: ()
    after_task: Callable[[T], None] | None = None
    end_rule: str
    describe: Callable[[A | E | str, T | V], str]
    player_name: Callable[[T, str], str] = lambda table, player: player
    whose: Callable[[A], tuple[str, ...] | None] = lambda action: None
    view: Callable[[T, str | None], V]
    summary: Callable[[V], str]
    picture: Callable[[V, Collection[str]], str]
    map_picture: Callable[[V, Collection[str], int, int], str] | None = None
    redact: Callable[[T, E, str | None], E | None] | None = None
    redraw: Callable[[T, str], None] | None = None
    gestures: Gestures[T, A] = Gestures()
    referee: Referee[T] | None = None
    readmit: "Callable[[T, OldEntry], tuple[A, ...] | Refusal] | None" = None
    arguments: Callable[[T], Mapping[str, object]] | None = None
    restock: Callable[[T, T], None] | None = None
    refit: Callable[[T, T], None] | None = None
    thaw: Callable[[S | T], T] = field(init=False)

    def __attrs_post_init__(self) -> None:
        tasks = members(self.task)
        for task in (*tasks, *self.handlers):
            if task not in self.handlers or task not in tasks:
                lack = "has no handler" if task in tasks else "is not in the union of tasks"
                raise TypeError(f"{task.__name__} {lack}")
        if self.table_class.players is BaseTable.players:
            raise TypeError(f"The table of {self.name} does not say who its players are")
        earlier = ({**self.handlers, **differing} for differing in self.superseded)
        object.__setattr__(self, "editions", dict(enumerate((*earlier, self.handlers), 1)))
        object.__setattr__(self, "thaw", copier(self.table_class, forgetting=["offered"]))
        game = GAMES[self.name] = cast(Game, self)
        self.table_class._game = self.view_class._game = game

    def read(self, state: S) -> T:
        """A state, typed so that its private fields can be read. It is still frozen."""
        return cast(T, state)

    def seen_by(self, table: T, events: Sequence[E], player: str | None) -> tuple[E, ...]:
        """A step's events without what a player may not see, given the table after it."""
        if self.redact is None:
            return tuple(events)
        seen = (self.redact(table, event, player) for event in events)
        return tuple(event for event in seen if event is not None)


GAMES: dict[str, Game] = {}
"""The rule sets that have been imported, by name."""
