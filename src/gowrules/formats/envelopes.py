"""The wrapper round every JSON text: what it holds, for which game, in which format version."""

from enum import StrEnum
from functools import lru_cache, partial
from typing import Any, NamedTuple

from gowrules.formats import scalars
from gowrules.formats.layout import TAG
from gowrules.formats.problems import Misread, Problem, shown
from gowrules.formats.reading import Hook, missing, strays
from gowrules.formats.texts import json_data
from gowrules.formats.writing import written
from gowrules.kernel.content import BaseContent

FORMAT = "gowrules"

VERSION = 2
"""The format version that this release writes. Fields added after the first are marked `Since`."""

CONTENTS_KEPT = 64

# The content comes last, after the only space outside a string, so that it is found unparsed.
_BEFORE_CONTENT = ', "content":'


class Kind(StrEnum):
    """What a document holds."""

    STATE = "state"
    HISTORY = "history"
    VIEW = "view"
    ACTION = "action"
    EVENT = "event"

    @property
    def has_content(self) -> bool:
        """Whether the document embeds the content in play."""
        return self in ("state", "history")


class Envelope(NamedTuple):
    """An opened document. `content` is JSON text, by which content already loaded is known."""

    game: str
    kind: Kind
    data: Any
    content: str = ""
    version: int = VERSION


def sealed(game: str, kind: Kind, data: Any, content: BaseContent | None = None) -> str:
    """The text of a document."""
    text = written({"format": FORMAT, "version": VERSION, "game": game, "kind": kind, "data": data})
    return text if content is None else f"{text[:-1]}{_BEFORE_CONTENT}{_content_text(content)}}}"


@lru_cache(maxsize=CONTENTS_KEPT, typed=True)
def _content_text(content: BaseContent) -> str:
    return written(content)


def opened(text: str, bare_action_of: str | None = None) -> Envelope:
    """What a document holds.

    Args:
        text: The document.
        bare_action_of: The game whose action it is, if the text turns out to have no wrapper.
    """
    document, content = _parsed(text)
    if type(document) is not dict or document.get("format") != FORMAT:
        if bare_action_of is not None and type(document) is dict and TAG in document:
            return Envelope(bare_action_of, Kind.ACTION, document)
        raise Misread(Problem(f'This is not from gowrules: it has no "format": "{FORMAT}".'))
    version = _version(document)
    kind: Kind = _field(document, "kind", partial(scalars.member, cls=Kind))
    keys = ["format", "version", "game", "kind", "data", *["content"] * kind.has_content]
    if problems := strays(document, keys) + missing(keys, document):
        raise Misread(*problems)
    if kind.has_content and not content:
        content = written(document["content"])
    game = _field(document, "game", scalars.text)
    return Envelope(game, kind, document["data"], content, version)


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


def _field(document: dict[str, Any], key: str, hook: Hook) -> Any:
    if key not in document:
        raise Misread(*missing([key], document))
    try:
        return hook(document[key])
    except Misread as error:
        raise Misread(*error.under(key)) from None
