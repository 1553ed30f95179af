"""Saves and packs for every game: the formats, joined to the catalogue of games."""

import os
from typing import Any, TypeVar

from typing_extensions import TypeForm

from gowrules import games
from gowrules.formats.packs import read_pack
from gowrules.formats.saves import dumped, loaded
from gowrules.kernel.arguments import native, truth
from gowrules.kernel.content import Pack
from gowrules.kernel.game import GAMES, Game, GameState, GameView
from gowrules.kernel.history import History
from gowrules.kernel.records import BaseAction, BaseEvent

T = TypeVar("T")


def to_json(
    thing: GameState[Any, Any, Any] | History[Any, Any] | GameView | BaseAction | BaseEvent,
) -> str:
    """A state, history, view, action or event as one line of JSON.

    Equal things give the same text in every process. A state or history embeds its content and
    its secrets, so keep those on the server and send views to clients.

    Raises:
        SetupError: It is none of those.
    """
    return dumped(native(thing) if isinstance(thing, BaseAction) else thing)


def from_json(text: str | bytes, kind: TypeForm[T]) -> T:
    """What `to_json` wrote, checked as it is read.

    Args:
        text: The JSON.
        kind: What it must hold: a game's `State`, `View`, `Action` or `Event`, or
            `History[State, Action, Event]`. `GameState`, `GameView`, `BaseAction`, `BaseEvent` and
            a bare `History` accept any game's.

    Raises:
        FormatError: The text is damaged, foreign, newer than this release, of another kind or
            game, or a position that breaks an invariant.
        SetupError: `kind` is none of those types.
    """
    value: T = loaded(text, kind, _game_named)
    return value


def _game_named(name: str) -> Game | None:
    return games.game_named(name) if name in games.NAMES else GAMES.get(name)


def load_pack(path: str | os.PathLike[str], *, allow_outside: bool = False) -> Pack:
    """The content in a TOML file, or in a folder of them, for `new_game(pack=...)`.

    The pack's `game` key says which game it is for: by default, the board game.

    Args:
        path: The file or folder.
        allow_outside: Let its `extends` and `sheets` lead outside that folder, or outside the
            folder that holds that file. Pass `True` only for a pack that you trust.

    Raises:
        PackError: The pack cannot be read or has faults. It lists them all.
        SetupError: `allow_outside` is not true or false.
    """
    outside = truth("allow_outside=", allow_outside)
    return read_pack(path, games.NAMES, pack_class_of, allow_outside=outside)


def pack_class_of(game: str) -> type[Pack]:
    """The class of a game's packs."""
    return games.game_named(game).pack_class
