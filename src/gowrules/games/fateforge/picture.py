"""A view as SVG: the party down the left, and the scene's map beside it."""

from collections.abc import Collection, Iterator
from itertools import count
from textwrap import wrap
from typing import TypeAlias

from gowrules.games.fateforge.content.records import Role, Zone
from gowrules.games.fateforge.mechanics.names import Names
from gowrules.games.fateforge.mechanics.queries import card_of, hero_of
from gowrules.games.fateforge.pieces import Figure, Hero
from gowrules.games.fateforge.text import summary
from gowrules.games.fateforge.view import View
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.svg import Element, clipped, document, element, label

Point: TypeAlias = tuple[int, int]

_MARGIN, _TOP, _PANEL, _TILE, _GAP, _ROW = 16, 100, 220, 226, 40, 32
_INK, _FAINT, _PAPER, _SPELL, _HERO = "#26221c", "#625a4c", "#f5f1e8", "#8a3fc7", "#2f6db3"
_COLOURS = {
    "red": "#d33a2c",
    "green": "#3d9142",
    "blue": "#3fa9e0",
    "yellow": "#f0cd2f",
    "purple": "#74338f",
    "orange": "#ee8a21",
    "brown": "#7d5a36",
    "black": "#222",
    "white": "#fff",
}


def picture(view: View, highlight: Collection[str] = ()) -> str:
    """The picture. Its elements' IDs are `zone-ID`, `figure-ID` and `hero-ID`."""
    panels, bottom = [], _TOP
    for hero in view.order:
        panel, bottom = _hero_panel(view, hero_of(view, hero), bottom)
        panels.append(panel)
    tall = 46 + _ROW * max((len(summary.shown_in(view, zone)) for zone in view.zones), default=0)
    left = _PANEL + 3 * _MARGIN
    corners = {
        zone: (left + x * (_TILE + _GAP), _TOP + y * (tall + _GAP))
        for zone, (x, y) in _squares(view).items()
    }
    story = [] if view.zones else summary.story_so_far(view)
    width = max([720, *(x + _TILE + 2 * _MARGIN for x, _ in corners.values())])
    height = max(
        [bottom, _TOP + 20 * len(story), *(y + tall + _MARGIN for _, y in corners.values())]
    )
    lines = [f"{summary.moment(view)} · {summary.holdings(view)}", *summary.notes(view)]
    return document(
        summary.heading(view),
        width,
        height + _MARGIN,
        element("rect", width=width, height=height + _MARGIN, fill=_PAPER),
        label(clipped(summary.heading(view), 60), _MARGIN, 30, 19, fill=_INK, font_weight="bold"),
        [
            label(clipped(line, width // 7), _MARGIN, 52 + 17 * at, 13, fill=_FAINT)
            for at, line in enumerate(lines)
        ],
        panels,
        [label(line, left, _TOP + 16 + 20 * at, 13, fill=_INK) for at, line in enumerate(story)],
        _links(view, corners, tall),
        [_tile(view, zone, corners[zone.id], tall) for zone in view.zones],
        highlight=highlight,
    )


def _squares(view: View) -> dict[str, Point]:
    """Each zone's square: its own, or else a free one in the column of its distance from the start.

    The set-up's links are used, so that a door does not rearrange the picture.
    """
    if view.scene is None or not view.zones:
        return {}
    zones = view.scene.zones
    squares = {it.id: (it.x, it.y) for it in zones if it.x is not None and it.y is not None}
    pairs = {(zone.id, link) for zone in zones for link in zone.links}
    steps = distances_from(
        view.scene.start,
        lambda at: [it.id for it in zones if (at, it.id) in pairs or (it.id, at) in pairs],
    )
    for zone in (*steps, *(zone.id for zone in zones)):
        column = steps.get(zone, max(steps.values()) + 1)
        if zone not in squares:
            squares[zone] = next(
                (column, y) for y in count() if (column, y) not in squares.values()
            )
    least_x, least_y = (min(square[axis] for square in squares.values()) for axis in (0, 1))
    return {zone: (x - least_x, y - least_y) for zone, (x, y) in squares.items()}


def _links(view: View, corners: dict[str, Point], tall: int) -> Iterator[Element]:
    """Neighbouring squares are joined straight. Other links run along the gaps between tiles."""
    for zone in view.zones:
        for link in (link for link in zone.links if zone.id < link):
            (x1, y1), (x2, y2) = corners[zone.id], corners[link]
            points = [(x1 + _TILE // 2, y1 + tall // 2), (x2 + _TILE // 2, y2 + tall // 2)]
            far = abs(x1 - x2) > _TILE + _GAP or abs(y1 - y2) > tall + _GAP
            if far:
                lane, side = y1 + tall + 12, x2 + _TILE + 12
                start, end = (x1 + _TILE - 30, y1 + tall), (x2 + _TILE, y2 + tall - 20)
                points = [start, (start[0], lane), (side, lane), (side, end[1]), end]
            yield element(
                "polyline",
                points=" ".join(f"{x},{y}" for x, y in points),
                fill="none",
                stroke="#a2967d",
                stroke_width=3 if far else 7,
            )


def _tile(view: View, zone: Zone, corner: Point, tall: int) -> Element:
    x, y = corner
    token = view.spell_token
    enchanted = token is not None and not token.follows and token.on == zone.id
    fill = "#e3d7b8" if zone.difficult else "#fffdf8"
    return element(
        "g",
        element("rect", x=x, y=y, width=_TILE, height=tall, rx=8, fill=fill, stroke=_FAINT),
        label(clipped(zone.id, 22), x + 8, y + 18, 14, fill=_INK, font_weight="bold"),
        label(clipped(", ".join(summary.features(zone)), 36), x + 8, y + 33, 11, fill=_FAINT),
        _spell_token(x + _TILE - 16, y + 16) if enchanted else None,
        [
            _figure(view, figure, x + 6, y + 41 + _ROW * at)
            for at, figure in enumerate(summary.shown_in(view, zone))
        ],
        id=f"zone-{zone.id}",
    )


def _figure(view: View, figure: Figure, x: int, y: int) -> Element:
    """A figure off the map hangs over its tile's edge. A stack shows its white mount."""
    x += 24 * figure.off_map
    acting = figure.id == (view.activation.figure if view.activation else view.turn)
    colour = _fill(view, figure)
    token, wide = view.spell_token, _TILE - 12
    said = summary.conditions(view, figure)
    brief = ", ".join(words for words in said if words != f"on {figure.mount}")
    short = brief.replace("damage", "dmg").replace("toughness", "tough").replace("the map", "map")
    return element(
        "g",
        element("title", ", ".join([figure.id, *said])),
        element(
            "rect",
            x=x,
            y=y,
            width=wide,
            height=_ROW - 3,
            rx=5,
            fill=_side(figure.role),
            stroke=_INK if acting or figure.off_map else None,
            stroke_dasharray="4 3" if figure.off_map else None,
        ),
        _disc(x + 13, y + 18, 9, "white") if figure.mount else None,
        element("rect", x=x + 4, y=y + 13, width=18, height=7, rx=3, fill=colour)
        if figure.pinned
        else _disc(x + 13, y + (11 if figure.mount else 14), 7, colour),
        label(clipped(Names(view)(figure.id), 22), x + 27, y + 12, 11, fill=_INK),
        label(clipped(short, 36), x + 27, y + 24, 9, fill=_FAINT),
        _spell_token(x + wide - 10, y + 9)
        if token is not None and token.follows and token.on == figure.id
        else None,
        id=f"figure-{figure.id}",
    )


def _side(role: Role) -> str:
    match role:
        case Role.HERO:
            return "#d7e6f7"
        case Role.HENCHMAN:
            return "#dcefd6"
        case Role.ENEMY | Role.MOUNT:
            return "#f7dcd7"


def _fill(view: View, figure: Figure) -> str:
    if figure.role is Role.HERO:
        return _HERO
    return _COLOURS.get(card_of(view, figure.card).colour, "#999")


def _disc(x: int, y: int, radius: int, fill: str) -> Element:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=_INK, stroke_width=0.7)


def _spell_token(x: int, y: int) -> Element:
    corners = f"{x},{y - 8} {x + 7},{y} {x},{y + 8} {x - 7},{y}"
    return element("polygon", element("title", "Spell"), points=corners, fill=_SPELL)


def _hero_panel(view: View, hero: Hero, y: int) -> tuple[Element, int]:
    """A hero's panel, and where the next one starts."""
    said = (summary.vitals(view, hero), *summary.belongings(view, hero))
    lines = [line for text in said for line in wrap(text, 35, subsequent_indent="\u00a0" * 2)]
    tall, x = 30 + 14 * len(lines), _MARGIN
    name = clipped(Names(view)(hero.id), 24)
    panel = element(
        "g",
        element(
            "rect",
            x=x,
            y=y,
            width=_PANEL,
            height=tall,
            rx=8,
            fill=_side(Role.HERO),
            stroke=_INK if view.turn == hero.id else None,
        ),
        label(name, x + 8, y + 18, 13, fill=_INK, font_weight="bold"),
        [label(line, x + 8, y + 34 + 14 * at, 11, fill=_FAINT) for at, line in enumerate(lines)],
        id=f"hero-{hero.id}",
    )
    return panel, y + tall + 8
