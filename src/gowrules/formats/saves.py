"""Each kind of document as JSON, and back."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from types import GenericAlias
from typing import Any

from gowrules.formats.envelopes import (
    CONTENTS_KEPT,
    FINGERPRINT,
    GAP,
    VERSION,
    Envelope,
    beside,
    opened,
    sealed,
    within,
)
from gowrules.formats.kinds import CONTENT, HISTORY, Wanted, entry_of, kind_of, wanted
from gowrules.formats.problems import Misread, Place, Problem, expected, shown, summary, unknown
from gowrules.formats.reading import Reader, missing, strays
from gowrules.formats.references import Known
from gowrules.formats.soundness import check_content, failing_as, resumed
from gowrules.formats.texts import json_data, json_text
from gowrules.formats.writing import table_of
from gowrules.kernel.content import BaseContent
from gowrules.kernel.errors import FormatError, IllegalAction, SetupError
from gowrules.kernel.escaping import harmless
from gowrules.kernel.game import Game
from gowrules.kernel.history import History, replayed
from gowrules.kernel.records import Tagged, tag_of
from gowrules.kernel.shapes import field_shapes, misfits

# The engine writes every field, so an absent one means damage. A client writes its own actions.
_SAVED = {version: Reader(complete=True, version=version) for version in range(1, VERSION + 1)}
_SENT = Reader()

_HISTORY_KEYS = ("start", "actions", "undone")


def dumped(thing: Any, *, content: bool = True) -> str:
    """The JSON of a value, with or without the content of the view in it."""
    kind, game = kind_of(thing)
    if not content and (kind.is_save or kind is CONTENT):
        raise SetupError(f"Only a view or a preview can do without content, not {kind}.")
    if kind is HISTORY:
        parts = (_position(thing.start), thing.entries, thing.undone_entries)
        data = dict(zip(_HISTORY_KEYS, parts, strict=True))
        return beside(sealed(game, kind, data), thing.start.content)
    if kind.is_save:
        return beside(sealed(game, kind, _position(thing)), thing.content)
    if kind is CONTENT:
        return sealed(game, kind, thing, fingerprint=thing.fingerprint)
    if kind.bare_with is not None:
        shape = type(thing) if isinstance(thing, Tagged) else kind.shape_in(game)
        for misfit in misfits(thing, shape, type(thing).__name__):
            raise SetupError(f"{misfit}.")
    if kind.view_at is not None:
        data, view = _tables(thing, kind.view_at)
        if (held := view.get("content")) is not None:
            if content:
                view["content"] = GAP
                return within(sealed(game, kind, data), held)
            del view["content"]
            return sealed(game, kind, data, fingerprint=held.fingerprint)
    return sealed(game, kind, thing)


def _position(state: Any) -> dict[str, Any]:
    table: dict[str, Any] = table_of(state)
    del table["content"]
    return table


def _tables(record: Any, path: tuple[str, ...]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A record as a table, and in it the table of the record that some fields lead to."""
    outer = inner = table_of(record)
    for name in path:
        inner[name] = table_of(inner[name])
        inner = inner[name]
    return outer, inner


def loaded(
    text: object,
    shape: Any,
    game_named: Callable[[str], Game | None],
    content: BaseContent | None = None,
) -> Any:
    """The value of a type that a JSON text holds, given any content that the text has left out.

    Raises:
        FormatError: The text is not that.
    """
    asked = wanted(shape)
    try:
        envelope = opened(json_text(text), asked)
        value = _value(_game(envelope, asked, game_named), envelope, content)
    except Misread as error:
        raise FormatError(summary(error.problems)) from error.__cause__
    if not isinstance(value, asked.classes):
        names = " or ".join(map(tag_of, asked.classes))
        raise FormatError(f"This {asked.kind.name} is {tag_of(type(value))}, not {names}.")
    return value


def _game(
    envelope: Envelope, asked: Wanted, game_named: Callable[[str], Game | None]
) -> Game | None:
    if envelope.kind is not asked.kind:
        raise Misread(Problem(f"This holds {envelope.kind}, not {asked.kind}."))
    if envelope.game is None:
        return None
    game = game_named(envelope.game)
    if game is None:
        raise Misread(unknown("game", envelope.game, (), ("game",)))
    if asked.game is not None and asked.game.name != game.name:
        raise Misread(Problem(f"This is for {game.title}, not for {asked.game.title}."))
    return game


def _value(game: Game | None, envelope: Envelope, given: BaseContent | None) -> Any:
    kind, data, saved = envelope.kind, envelope.data, _SAVED[envelope.version]
    if kind.is_save and game is not None:
        content, known = _at(("content",), _content, saved, game.state_class, envelope.content)
        read = _history if kind is HISTORY else _state
        return _at(("data",), read, saved, data, game, content, known)
    if kind.view_at is not None and envelope.fingerprint is not None:
        left_out = _left_out(envelope, given, CONTENT.shape_in(game))
        data = _at(("data",), _filled, data, kind.view_at, left_out)
    reader = saved if kind.bare_with is None else _SENT
    value = _at(("data",), reader.read, data, kind.shape_in(game))
    if kind is CONTENT and value.fingerprint != envelope.fingerprint:
        cause = "It is not that of the data: one of them has changed since it was written."
        raise Misread(Problem(cause, (FINGERPRINT,)))
    return value


def _left_out(envelope: Envelope, given: BaseContent | None, cls: type) -> BaseContent:
    """The content that a caller gave, if it is what a document was written without."""
    lack = f"This {envelope.kind.name} was written without its content"
    if given is None:
        raise Misread(Problem(f"{lack}. Give content= the view's content, or the JSON of that."))
    if type(given) is not cls or given.fingerprint != envelope.fingerprint:
        prints = f"{shown(envelope.fingerprint)}, but that of content= is {given.fingerprint!r}"
        hint = "Another pack, scenario, option or set of players makes other content."
        raise Misread(Problem(f"{lack}, whose fingerprint is {prints}. {hint}"))
    return given


def _filled(data: Any, path: tuple[str, ...], content: BaseContent) -> dict[str, Any]:
    """Data with its content put back, in the table that some keys lead to."""
    if type(data) is not dict:
        raise expected("a table", data)
    if not path:
        if "content" in data:
            raise Misread(unknown("field", "content", (), ("content",)))
        return data | {"content": content}
    if problems := missing(path[:1], data):
        raise Misread(*problems)
    return data | {path[0]: _at(path[:1], _filled, data[path[0]], path[1:], content)}


def _at(place: Place, read: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return read(*arguments)
    except Misread as error:
        raise Misread(*error.under(*place)) from error.__cause__


@lru_cache(maxsize=CONTENTS_KEPT)
def _content(saved: Reader, state_class: type, text: str) -> tuple[BaseContent, Known]:
    content = saved.read(json_data(text), field_shapes(state_class)["content"])
    return content, check_content(content)


def _state(saved: Reader, data: Any, game: Game, content: BaseContent, known: Known) -> Any:
    state = saved.read(_filled(data, (), content), game.state_class)
    return resumed(game, state, known)


def _history(
    saved: Reader, data: Any, game: Game, content: BaseContent, known: Known
) -> History[Any, Any]:
    """Only the start is checked, so that a history which leads to a bug opens for replay."""
    if type(data) is not dict:
        raise expected("a table", data)
    if problems := strays(data, _HISTORY_KEYS) + missing(_HISTORY_KEYS, data):
        raise Misread(*problems)
    start = _at(("start",), _state, saved, data["start"], game, content, known)
    actions, undone = (
        _at((key,), _SENT.read, data[key], GenericAlias(tuple, (entry_of(game), ...)))
        for key in ("actions", "undone")
    )
    return _replay(start, actions, undone)


def _replay(start: Any, actions: tuple[Any, ...], undone: tuple[Any, ...]) -> History[Any, Any]:
    reached = 0

    def counting() -> Iterator[Any]:
        nonlocal reached
        for action in actions:
            yield action
            reached += 1

    try:
        with failing_as("The rules fail on this action"):
            try:
                return replayed(start, counting(), undone)
            except IllegalAction as error:
                raise Misread(Problem(f"It is not legal here: {harmless(str(error))}")) from None
    except Misread as error:
        raise Misread(*error.under("actions", reached)) from error.__cause__
