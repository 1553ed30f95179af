"""The kinds of document, and which kind and game a value or a type stands for."""

from collections.abc import Callable
from functools import cache
from types import GenericAlias, NoneType
from typing import Any, NamedTuple, get_args

from attrs import frozen

from gowrules.formats.labels import Labels
from gowrules.formats.layout import TAG, class_of
from gowrules.kernel.changes import Adjustment, BaseChange
from gowrules.kernel.content import BaseContent
from gowrules.kernel.decisions import Plan
from gowrules.kernel.errors import Refusal, SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.foresight import Preview
from gowrules.kernel.game import GAMES, Game, GameState, GameView
from gowrules.kernel.history import History
from gowrules.kernel.records import BaseAction, BaseEvent
from gowrules.kernel.shapes import Shape, field_shapes, members


@frozen(eq=False)
class Kind:
    """What a document may hold.

    Attributes:
        name: Its word in a document, and for `gowrules schema`.
        base: The class of its values, in any game.
        shape: Its type in one game. `None` if it is `base` in all, and so names no game.
        part: For a class that all games share, the part of a value that shows which it is from.
        is_save: Whether the content in play is embedded beside the data.
        view_at: The fields that lead to the view in it, whose content may be left out.
        bare_with: If clients send it: the key by which it is known without its envelope.
    """

    name: str
    base: type
    shape: Callable[[Game], Shape] | None = None
    part: Callable[[Any], object] | None = None
    is_save: bool = False
    view_at: tuple[str, ...] | None = None
    bare_with: str | None = None

    def shape_in(self, game: Game | None) -> Shape:
        """The type of a document's data. A history's is that of its start."""
        return self.base if self.shape is None or game is None else self.shape(game)

    def __str__(self) -> str:
        """As a sentence names one: `a view`, `an action`, `labels`."""
        if self.base in (BaseContent, Labels):
            return self.name
        return f"an {self.name}" if self.name[0] in "aeiou" else f"a {self.name}"


def _content(game: Game) -> Shape:
    """A view's content, which unlike a state's holds no secret."""
    view: Shape = game.view_class
    return field_shapes(view).get("content", NoneType)


def _change(game: Game) -> Shape:
    return NoneType if game.referee is None else game.referee.change


def entry_of(game: Game) -> Shape:
    """The type of an entry of a game's history."""
    action: Shape = game.action
    return action if game.referee is None else action | GenericAlias(Adjustment, (_change(game),))


def _plan(game: Game) -> Shape:
    return GenericAlias(Plan, (game.action,))


def _preview(game: Game) -> Shape:
    return GenericAlias(Preview, (game.event, game.view_class))


def _first_action(plan: Plan[Any]) -> object:
    if not plan.actions:
        raise SetupError("A plan with no action belongs to no game.")
    return plan.actions[0]


KINDS = {
    kind.name: kind
    for kind in (
        Kind("state", GameState, lambda game: game.state_class, is_save=True),
        Kind("history", History, lambda game: game.state_class, lambda it: it.start, is_save=True),
        Kind("view", GameView, lambda game: game.view_class, view_at=()),
        Kind("action", BaseAction, lambda game: game.action, bare_with=TAG),
        Kind("event", BaseEvent, lambda game: game.event),
        Kind("content", BaseContent, _content),
        Kind("refusal", Refusal),
        Kind("plan", Plan, _plan, _first_action, bare_with="actions"),
        Kind("preview", Preview, _preview, lambda it: it.view, view_at=("view",)),
        Kind("labels", Labels),
        Kind("change", BaseChange, _change, bare_with=TAG),
    )
}
HISTORY, CONTENT = KINDS["history"], KINDS["content"]


class Wanted(NamedTuple):
    """What a type allows. `game` is `None` if any game will do."""

    kind: Kind
    game: Game | None
    classes: tuple[type, ...]


def kind_of(thing: object) -> tuple[Kind, Game | None]:
    """The kind of document that holds a value, and its game if that kind has one.

    Raises:
        SetupError: No document holds it.
    """
    kind, game, _ = wanted(type(thing))
    if kind.part is not None:
        _, game = kind_of(kind.part(thing))
    if game is None and kind.shape is not None:
        raise SetupError(f"A bare {type(thing).__name__} belongs to no game.")
    return kind, game


def is_a_views_content(thing: object) -> bool:
    """Whether a value is of the class that some game's views have as their `content`."""
    return any(type(thing) is _content(game) for game in GAMES.values())


def wanted(shape: Shape) -> Wanted:
    """What `from_json` is asked for.

    Raises:
        SetupError: The type is not that of one kind of document, of one game or of any.
    """
    try:
        return _wanted(shape)
    except TypeError:
        *others, last = (name for name in KINDS if name != CONTENT.name)
        raise SetupError(
            f"Expected a game's {', '.join(others)} or {last}, or a view's content, not "
            f"{shape.__name__ if isinstance(shape, type) else written(shape)}."
        ) from None


@cache
def _wanted(shape: Shape) -> Wanted:
    classes = tuple(class_of(member) for member in members(shape))
    found = {_origin(cls) for cls in classes}
    if len(found) != 1:
        raise TypeError
    kind, game = found.pop()
    if kind.part is not None:
        game = next((_wanted(it).game for it in get_args(shape) if it is not Any), None)
    return Wanted(kind, game, classes)


def _origin(cls: type) -> tuple[Kind, Game | None]:
    for kind in KINDS.values():
        if cls is kind.base:
            return kind, None
        if issubclass(cls, kind.base):
            for game in GAMES.values():
                if cls in members(kind.shape_in(game)):
                    return kind, game
    raise TypeError
