"""Saves and packs for every game: the formats, joined to the catalogue of games."""

import os
from functools import lru_cache
from typing import Any, TypeVar

from typing_extensions import TypeForm

from gowrules import games
from gowrules.formats.envelopes import CONTENTS_KEPT
from gowrules.formats.kinds import is_a_views_content
from gowrules.formats.labels import Labels
from gowrules.formats.packs import open_pack
from gowrules.formats.saves import dumped, loaded
from gowrules.kernel.arguments import native, truth
from gowrules.kernel.changes import BaseChange, plain_change
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.decisions import Plan
from gowrules.kernel.errors import FormatError, Refusal, SetupError
from gowrules.kernel.foresight import Preview
from gowrules.kernel.game import GAMES, Game, GameState, GameView
from gowrules.kernel.history import History
from gowrules.kernel.records import BaseAction, BaseEvent

T = TypeVar("T")


def to_json(
    thing: GameState[Any, Any, Any]
    | History[Any, Any]
    | GameView
    | BaseAction
    | BaseEvent
    | BaseChange
    | BaseContent
    | Refusal
    | Plan[Any]
    | Preview[Any, Any]
    | Labels,
    *,
    content: bool = True,
) -> str:
    """A state, history, view, action, event, change, refusal, plan, preview or labels, as JSON.

    The same play gives the same one line in every process. A state or history embeds its content
    and its secrets, so keep those on the server and send views to clients.

    Args:
        thing: One of those, or a view's `content`.
        content: `False` leaves out the content of a view or a preview, which no step changes. A
            client fetches it once, as `to_json(view.content)`.

    Raises:
        SetupError: It is none of those, or it cannot do without its content.
    """
    plain = native(thing) if isinstance(thing, BaseAction | Plan) else thing
    if isinstance(plain, BaseChange):
        plain = plain_change(plain)
    return dumped(plain, content=truth("content=", content))


def from_json(
    text: str | bytes, kind: TypeForm[T], *, content: BaseContent | str | bytes | None = None
) -> T:
    """What `to_json` wrote, checked as it is read.

    Args:
        text: The JSON.
        kind: What it must hold: a game's `State`, `View`, `Action`, `Event`, `Change` or `Content`;
            `History[State, Action, Event]`, `Plan[Action]` or `Preview[Event, View]`; `Refusal` or
            `Labels`. `GameState`, `GameView`, `BaseAction`, `BaseEvent` and a bare `History`,
            `Plan` or `Preview` accept any game's.
        content: For a view or preview that was written without it: `view.content`, or the JSON of
            that. No other text uses it.

    Raises:
        FormatError: The text is damaged, foreign, newer than this release, of another kind or
            game, or a position that breaks an invariant; or its content is missing or wrong.
        SetupError: `kind` is none of those types, or `content` is not a view's.
    """
    if isinstance(content, str | bytes):
        content = _content_in(content)
    elif content is not None and not is_a_views_content(content):
        what = type(content).__name__
        raise SetupError(f"content= takes a view's content, or the JSON of that, not this {what}.")
    value: T = loaded(text, kind, _game_named, content)
    return value


@lru_cache(maxsize=CONTENTS_KEPT)
def _content_in(text: str | bytes) -> BaseContent:
    try:
        return from_json(text, BaseContent)
    except FormatError as error:
        raise FormatError(f"In content=: {error}") from error.__cause__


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
    return open_pack(path, games.NAMES, pack_class_of, allow_outside=outside).pack


def pack_class_of(game: str) -> type[Pack]:
    """The class of a game's packs."""
    return games.game_named(game).pack_class
