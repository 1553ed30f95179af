"""The colours, and the small shapes that the parts of the picture share."""

from collections.abc import Iterable, Iterator

from gowrules.kernel.svg import Child, Element, clipped, element, label

TABLE, PANEL, EDGE, DARK = "#151a21", "#222a35", "#465262", "#0d1116"
INK, FAINT, GOLD, DANGER = "#f1eee6", "#aab4c0", "#ffd24a", "#ff7a66"
FIGURES = {
    "kratos": "#c23a30",
    "atreus": "#1f8a5b",
    "a": "#7654b8",
    "b": "#a8621c",
    "boss": "#86204f",
}
MARKS = {"kratos": "#ff6a5c", "atreus": "#4fdc9c"}
SYMBOLS = {"red": "#e2574c", "blue": "#58a6f0", "yellow": "#f0c843", "any": "#c9d2dc"}

_LETTER_WIDTH = 0.58


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> Element:
    """A rectangle with round corners."""
    attributes = {"x": x, "y": y, "width": width, "height": height, "rx": 4, "fill": fill}
    return element("rect", **(attributes | more))


def moved(x: float, y: float, *children: Child, scale: float = 1, **more: object) -> Element:
    """A group that is drawn from its own origin."""
    scaling = "" if scale == 1 else f" scale({scale:.3f})"
    return element("g", children, transform=f"translate({x:.1f} {y:.1f}){scaling}", **more)


def fitted(text: str, x: float, y: float, size: float, room: float, **more: object) -> Element:
    """A line of text, cut to fit a width."""
    return label(clipped(text, max(2, int(room / size / _LETTER_WIDTH))), x, y, size, **more)


def centred(text: str, x: float, y: float, size: float, **more: object) -> Element:
    """A line of text, from its middle."""
    return label(text, x, y, size, text_anchor="middle", **more)


def bar(
    x: float, y: float, width: float, whole: int, parts: Iterable[tuple[int, str]]
) -> Iterator[Element]:
    """A gauge of `whole` spaces, filled from the left with so many spaces of each colour."""
    yield box(x, y, width, 6, DARK, rx=2, stroke=EDGE, stroke_width=0.6)
    space, used = width / max(1, whole), 0
    for amount, colour in parts:
        shown = min(amount, whole - used)
        if shown > 0:
            yield box(x + used * space, y, shown * space, 6, colour, rx=2)
            used += shown
