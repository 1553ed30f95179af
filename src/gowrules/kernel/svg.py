"""Building SVG in which text always stays text."""

import re
from collections.abc import Collection, Iterable, Iterator
from html import escape
from typing import TypeAlias
from unicodedata import category
from urllib.parse import quote

from attrs import frozen

Child: TypeAlias = "Element | str | Iterable[Child] | None"

LEAST_TEXT = 10
"""The smallest text of a picture that is fitted to a screen, in pixels."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# A percent sign is encoded only where it would pass for a code, so that two IDs never become one.
_NOT_IN_AN_ID = re.compile(r"\s|%(?=[0-9A-F]{2})")
_GLOW = "filter: drop-shadow(0 0 3px #ffd24a) drop-shadow(0 0 6px #ffd24a)"


@frozen
class Element:
    """An SVG element. A child that is a string is text."""

    name: str
    attributes: dict[str, object]
    children: tuple["Element | str", ...]


def element(name: str, /, *children: Child, **attributes: object) -> Element:
    """An element. Children are flattened, `None` is dropped, and `font_size` is `font-size`."""
    named = {
        key.rstrip("_").replace("_", "-"): round(value, 1) if isinstance(value, float) else value
        for key, value in attributes.items()
        if value is not None
    }
    return Element(name, named, tuple(_flat(children)))


def label(text: str, x: float, y: float, size: float = 12, **attributes: object) -> Element:
    """A line of text, from its left end unless given a `text_anchor`."""
    return element("text", text, x=x, y=y, font_size=size, **attributes)


def clipped(text: str, most: int) -> str:
    """Text cut to a number of characters, so that a long name stays in its box."""
    if len(text) <= most:
        return text
    cuts = (at for at in range(most - 1, 0, -1) if not _are_joined(text[at - 1], text[at]))
    return text[: next(cuts, most - 1)] + "…"


def _are_joined(one: str, other: str) -> bool:
    """Whether two signs are drawn as one: a letter and its mark, or the parts of an emoji."""
    is_skin_tone = "\U0001f3fb" <= other <= "\U0001f3ff"
    return one == "\u200d" or is_skin_tone or category(other) in ("Mn", "Mc", "Me", "Cf")


def document(
    title: str, width: float, height: float, *children: Child, highlight: Collection[str] = ()
) -> str:
    """A whole picture. An element whose `id` is in `highlight` glows, with class `highlight`.

    An `id` is written with its spaces percent-encoded, and `highlight` takes it either way.
    """
    root = element(
        "svg",
        element("title", title),
        children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        font_family="system-ui, sans-serif",
        role="img",
    )
    return _markup(root, [highlight] if isinstance(highlight, str) else highlight)


def _flat(children: Iterable[Child]) -> Iterator[Element | str]:
    for child in children:
        if isinstance(child, Element | str):
            yield child
        elif child is not None:
            yield from _flat(child)


def _markup(node: Element | str, highlight: Collection[str]) -> str:
    if isinstance(node, str):
        return escape(_NOT_XML.sub("\ufffd", node))
    attributes = node.attributes
    if isinstance(given := attributes.get("id"), str):
        written = _NOT_IN_AN_ID.sub(lambda found: quote(found[0]), given)
        attributes = attributes | {"id": written}
        if given in highlight or written in highlight:
            classes = f"{attributes.get('class', '')} highlight".strip()
            attributes |= {"class": classes, "style": _GLOW}
    opening = "".join(f' {key}="{_markup(str(value), ())}"' for key, value in attributes.items())
    inner = "".join(_markup(child, highlight) for child in node.children)
    return f"<{node.name}{opening}>{inner}</{node.name}>"
