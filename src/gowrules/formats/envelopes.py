"""The wrapper round every JSON text: what it holds, for which game, in which format version."""

from functools import lru_cache
from math import nan
from typing import Any, NamedTuple

from gowrules.formats import scalars
from gowrules.formats.kinds import CONTENT, KINDS, Kind, Wanted
from gowrules.formats.problems import Misread, Problem, shown
from gowrules.formats.reading import Hook, missing, strays
from gowrules.formats.texts import json_data
from gowrules.formats.writing import written
from gowrules.kernel.content import BaseContent
from gowrules.kernel.game import Game

FORMAT = "gowrules"

VERSION = 2
"""The format version that this release writes. Fields added after the first are marked `Since`."""

CONTENTS_KEPT = 64

FINGERPRINT = "fingerprint"
"""The key that names the content which a document holds alone, or has left out."""

GAP = nan
"""Stands in a view's data for its content. No record holds a float, so it is found in the text."""

# The content comes last, after the only space outside a string, so that it is found unparsed.
_BEFORE_CONTENT = ', "content":'


class Envelope(NamedTuple):
    """An opened document. `content` is JSON text, by which content already loaded is known."""

    game: str | None
    kind: Kind
    data: Any
    content: str = ""
    version: int = VERSION
    fingerprint: str | None = None


def sealed(game: Game | None, kind: Kind, data: Any, **more: str) -> str:
    """The text of a document."""
    name = None if game is None else game.name
    heading = {"format": FORMAT, "version": VERSION, "game": name, "kind": kind.name}
    return written({**heading, **more, "data": data})


def beside(text: str, content: BaseContent) -> str:
    """A save, with the content after its data."""
    return f"{text[:-1]}{_BEFORE_CONTENT}{_content_text(content)}}}"


def within(text: str, content: BaseContent) -> str:
    """A document, with the content in place of its `GAP`."""
    before, _, after = text.partition('"content":NaN')
    return f'{before}"content":{_content_text(content)}{after}'


@lru_cache(maxsize=CONTENTS_KEPT, typed=True)
def _content_text(content: BaseContent) -> str:
    return written(content)


def opened(text: str, asked: Wanted) -> Envelope:
    """What a document holds. One that a client sends without an envelope is what was asked for."""
    document, content = _parsed(text)
    if type(document) is not dict or document.get("format") != FORMAT:
        if asked.game is not None and type(document) is dict and asked.kind.bare_with in document:
            return Envelope(asked.game.name, asked.kind, document)
        raise Misread(Problem(f'This is not from gowrules: it has no "format": "{FORMAT}".'))
    version = _version(document)
    kind: Kind = _field(document, "kind", _kind)
    is_named = kind is CONTENT or (kind.view_at is not None and FINGERPRINT in document)
    keys = ["format", "version", "game", "kind", "data"]
    keys += ["content"] * kind.is_save + [FINGERPRINT] * is_named
    if problems := strays(document, keys) + missing(keys, document):
        raise Misread(*problems)
    if kind.is_save and not content:
        content = written(document["content"])
    game = _field(document, "game", scalars.nothing if kind.shape is None else scalars.text)
    fingerprint = _field(document, FINGERPRINT, scalars.text) if is_named else None
    return Envelope(game, kind, document["data"], content, version, fingerprint)


def _parsed(text: str) -> tuple[Any, str]:
    """The document, and the text of its content where that was left unparsed."""
    head, _, tail = text.rstrip(" \t\r\n").partition(_BEFORE_CONTENT)
    content = tail[:-1]
    if tail.endswith("}") and _is_json(content):
        try:
            document = json_data(head + "}")
        except Misread:
            document = {}
        if "version" in document and "content" not in document:
            return document | {"content": None}, content
    return json_data(text), ""


@lru_cache(maxsize=CONTENTS_KEPT)
def _is_json(text: str) -> bool:
    try:
        json_data(text)
    except Misread:
        return False
    return True


def _version(document: dict[str, Any]) -> int:
    version: int = _field(document, "version", scalars.integer)
    if version > VERSION:
        raise Misread(
            Problem(
                f"It was written by a newer gowrules, in format version {version}. This release "
                f"reads up to version {VERSION}, so upgrade it."
            )
        )
    if version < 1:
        raise Misread(Problem(f"There is no format version {shown(version)}.", ("version",)))
    return version


def _kind(word: Any) -> Kind:
    return KINDS[scalars.keyword(word, KINDS, "keyword", forgiving=False)]


def _field(document: dict[str, Any], key: str, hook: Hook) -> Any:
    if key not in document:
        raise Misread(*missing([key], document))
    try:
        return hook(document[key])
    except Misread as error:
        raise Misread(*error.under(key)) from None
