"""States, histories, views, actions and events as JSON, and back."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from gowrules.formats.envelopes import CONTENTS_KEPT, VERSION, Envelope, Kind, opened, sealed
from gowrules.formats.kinds import Wanted, shape_of, wanted
from gowrules.formats.problems import Misread, Place, Problem, expected, summary, unknown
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
from gowrules.kernel.records import tag_of
from gowrules.kernel.shapes import field_shapes, misfits

# The engine writes every field, so an absent one means damage. A client writes its own actions.
_SAVED = {version: Reader(complete=True, version=version) for version in range(1, VERSION + 1)}
_SENT = Reader()

_HISTORY_KEYS = ("start", "actions", "undone")


def dumped(thing: Any) -> str:
    """The JSON of a state, history, view, action or event."""
    kind, game, _ = wanted(type(thing))
    if kind is Kind.HISTORY:
        start = thing.start
        data = {"start": _position(start), "actions": thing.actions, "undone": thing.undone}
        return sealed(start._game.name, kind, data, start.content)
    if game is None:
        raise SetupError(f"A bare {type(thing).__name__} belongs to no game.")
    if kind is Kind.STATE:
        return sealed(game.name, kind, _position(thing), thing.content)
    if kind is Kind.ACTION:
        for misfit in misfits(thing, type(thing), type(thing).__name__):
            raise SetupError(f"{misfit}.")
    return sealed(game.name, kind, thing)


def _position(state: Any) -> dict[str, Any]:
    table = table_of(state)
    del table["content"]
    return table


def loaded(text: object, shape: Any, game_named: Callable[[str], Game | None]) -> Any:
    """The value of a type that a JSON text holds.

    Raises:
        FormatError: The text is not that.
    """
    asked = wanted(shape)
    bare_action_of = asked.game.name if asked.game and asked.kind is Kind.ACTION else None
    try:
        envelope = opened(json_text(text), bare_action_of)
        game = _game(envelope, asked, game_named)
        value = _value(game, envelope)
    except Misread as error:
        raise FormatError(summary(error.problems)) from error.__cause__
    if not isinstance(value, asked.classes):
        names = " or ".join(map(tag_of, asked.classes))
        raise FormatError(f"This {asked.kind} is {tag_of(type(value))}, not {names}.")
    return value


def _game(envelope: Envelope, asked: Wanted, game_named: Callable[[str], Game | None]) -> Game:
    if envelope.kind is not asked.kind:
        raise Misread(Problem(f"This holds {_a(envelope.kind)}, not {_a(asked.kind)}."))
    game = game_named(envelope.game)
    if game is None:
        raise Misread(unknown("game", envelope.game, (), ("game",)))
    if asked.game is not None and asked.game.name != game.name:
        raise Misread(Problem(f"This is for {game.title}, not for {asked.game.title}."))
    return game


def _a(kind: Kind) -> str:
    return f"an {kind}" if kind in (Kind.ACTION, Kind.EVENT) else f"a {kind}"


def _value(game: Game, envelope: Envelope) -> Any:
    kind, data, saved = envelope.kind, envelope.data, _SAVED[envelope.version]
    if not kind.has_content:
        reader = _SENT if kind is Kind.ACTION else saved
        return _at(("data",), reader.read, data, shape_of(game, kind))
    content, known = _at(("content",), _content, saved, game.state_class, envelope.content)
    read = _state if kind is Kind.STATE else _history
    return _at(("data",), read, saved, data, game, content, known)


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
    if type(data) is not dict:
        raise expected("a table", data)
    # Should the data have content of its own, it is read as well, and cannot be the same object.
    state = saved.read({"content": content} | data, game.state_class)
    if state.content is not content:
        raise Misread(unknown("field", "content", (), ("content",)))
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
        _at((key,), _SENT.read, data[key], tuple[game.action, ...])  # type: ignore[name-defined]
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
