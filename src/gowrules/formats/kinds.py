"""Which game and kind of document a value or a type stands for."""

import reprlib
from functools import cache
from typing import Any, NamedTuple, get_args

from gowrules.formats.envelopes import Kind
from gowrules.formats.layout import class_of
from gowrules.kernel.errors import SetupError
from gowrules.kernel.game import GAMES, Game, GameState, GameView
from gowrules.kernel.history import History
from gowrules.kernel.records import BaseAction, BaseEvent
from gowrules.kernel.shapes import members

_BASES: dict[type, Kind] = {
    GameState: Kind.STATE,
    History: Kind.HISTORY,
    GameView: Kind.VIEW,
    BaseAction: Kind.ACTION,
    BaseEvent: Kind.EVENT,
}


class Wanted(NamedTuple):
    """What a type allows. `game` is `None` if any game will do."""

    kind: Kind
    game: Game | None
    classes: tuple[type, ...]


def shape_of(game: Game, kind: Kind) -> Any:
    """The type that a game has for one kind of document. A history's is that of its start."""
    shapes = {Kind.VIEW: game.view_class, Kind.ACTION: game.action, Kind.EVENT: game.event}
    return shapes.get(kind, game.state_class)


def wanted(shape: Any) -> Wanted:
    """What `from_json` is asked for.

    Raises:
        SetupError: The type is not a state, history, view, action or event of one game or of any.
    """
    try:
        return _wanted(shape)
    except TypeError:
        raise SetupError(
            "Expected a game's state, view, action or event, or a history, not "
            f"{shape.__name__ if isinstance(shape, type) else reprlib.repr(shape)}."
        ) from None


@cache
def _wanted(shape: Any) -> Wanted:
    classes = tuple(class_of(member) for member in members(shape))
    if classes == (History,):
        start = next(iter(get_args(shape)), Any)
        return Wanted(Kind.HISTORY, None if start is Any else _wanted(start).game, classes)
    found = {_origin(cls) for cls in classes}
    if len(found) != 1:
        raise TypeError
    return Wanted(*found.pop(), classes)


def _origin(cls: type) -> tuple[Kind, Game | None]:
    for base, kind in _BASES.items():
        if cls is base:
            return kind, None
        if issubclass(cls, base):
            for game in GAMES.values():
                if cls in members(shape_of(game, kind)):
                    return kind, game
    raise TypeError
