"""The map as it now lies: Zones, red areas, hindrances, passages and spawn points."""

from collections.abc import Collection, Iterator

from gowrules.games.board_game.content.map import BARRED
from gowrules.games.board_game.picture.layout import Layout
from gowrules.games.board_game.picture.paint import (
    DARK,
    FAINT,
    FIGURES,
    GOLD,
    INK,
    MARKS,
    SYMBOLS,
    box,
    centred,
    fitted,
    moved,
)
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.view import View
from gowrules.kernel.svg import LEAST_TEXT, Element, element, label

LEGEND_HEIGHT = 28

_TERRAINS = ("#34463f", "#394553", "#46483a", "#31444b", "#443f45", "#3c4b39")
_HINDRANCE, _PASSAGE, _NAME = "#ffb02e", "#7fd0ff", "#d5dbd8"
_BADGE, _WIDE_ROOM = 19, 120
_SPAWNS = {
    "yellow": ("Y", SYMBOLS["yellow"], DARK),
    "blue": ("B", SYMBOLS["blue"], DARK),
    "boss": ("★", FIGURES["boss"], INK),
}


def ground(view: View, layout: Layout, highlight: Collection[str]) -> Iterator[Element]:
    """The map, without its pieces."""
    board, scenario = view.ground.map, view.content.scenario
    points = (scenario.yellow_spawn, scenario.blue_spawn, scenario.boss_spawn)
    spawns = dict(zip(_SPAWNS, points, strict=True))
    if BARRED in layout.cells:
        yield _red_area(layout.area(BARRED), layout.outline(BARRED))
    # A highlighted Zone comes after the others, so that its neighbours do not cover its glow.
    for n, zone in sorted(enumerate(board.zones), key=lambda z: f"zone-{z[1]}" in highlight):
        here = [kind for kind, point in spawns.items() if point == zone]
        yield _zone(layout, zone, _TERRAINS[n % len(_TERRAINS)], here, f"zone-{zone}" in highlight)
    for a, b in board.passages:
        yield _passage(_link(layout, a, b), class_="passage")
    for a, b in board.hindrances:
        yield _hindrance(layout.border(a, b) or _link(layout, a, b), class_="hindrance")


def _zone(layout: Layout, zone: str, terrain: str, spawns: list[str], lit: bool) -> Element:
    (x, y, width, height), floor = layout.rooms[zone], layout.floor(zone)
    name = Names.zone(zone)
    corner, step = (x + width - 14, y + 13), -_BADGE
    if floor.y < y + _BADGE:
        written = fitted(name, x + 5, y + 13, LEAST_TEXT, floor.x - x - 6, fill=_NAME)
    elif width < _WIDE_ROOM:
        # The spawn points stand in the lower left corner, to leave the name whole.
        written = fitted(name, x + 5, y + 13, LEAST_TEXT, width - 6, fill=_NAME)
        corner, step = (x + 13, y + height - 12), _BADGE
    else:
        written = fitted(name, x + 8, y + 17, 12, width - 14 - _BADGE * len(spawns), fill=_NAME)
    return element(
        "g",
        element("title", name),
        element("path", d=layout.area(zone), fill=terrain),
        element("path", d=layout.area(zone), fill=GOLD, opacity=0.2) if lit else None,
        _line(layout.outline(zone), GOLD if lit else DARK, 3, stroke_linecap="square"),
        written,
        (
            moved(corner[0] + step * n, corner[1], _spawn(kind), id=f"spawn-{kind}")
            for n, kind in enumerate(spawns)
        ),
        id=f"zone-{zone}",
        data_thing=zone,
    )


def _spawn(kind: str) -> list[Element]:
    sign, fill, ink = _SPAWNS[kind]
    return [
        element("title", f"{kind.title()} spawn point"),
        element("path", d="M0 -10L10 0L0 10L-10 0z", fill=fill, stroke=DARK),
        centred(sign, 0, 3.5, 10, fill=ink, font_weight="bold"),
    ]


def _line(path: str, colour: str, width: float, **more: object) -> Element:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, **more)


def _red_area(area: str, outline: str) -> Element:
    fill = element("path", d=area, fill="#2a1416")
    return element("g", fill, _line(outline, "#b8352c", 8, stroke_linecap="square"))


def _hindrance(path: str, **more: object) -> Element:
    stripes = _line(path, _HINDRANCE, 6, stroke_dasharray="9 5")
    return element("g", _line(path, DARK, 9), stripes, pointer_events="none", **more)


def _passage(path: str, **more: object) -> Element:
    dots = _line(path, _PASSAGE, 4, stroke_dasharray="1 8", stroke_linecap="round")
    return element("g", dots, pointer_events="none", **more)


def _link(layout: Layout, a: str, b: str) -> str:
    """A curve between the middles of two Zones."""
    (x1, y1), (x2, y2) = (
        (room.x + room.width / 2, room.y + room.height / 2)
        for room in (layout.rooms[a], layout.rooms[b])
    )
    bend_x, bend_y = (x1 + x2) / 2 + (y2 - y1) / 8, (y1 + y2) / 2 - (x2 - x1) / 8
    return f"M{x1:.0f} {y1:.0f}Q{bend_x:.0f} {bend_y:.0f} {x2:.0f} {y2:.0f}"


def legend(view: View) -> Iterator[Element]:
    """What the map's signs mean, in one row."""
    names = Names(view)
    signs: list[tuple[Element, str]] = [
        (_hindrance("M0 -4h23"), "hindrance"),
        (box(4, -10, 19, 12, "#2a1416", stroke="#b8352c", stroke_width=2), "no entry"),
        *((moved(14, -4, _spawn(kind), scale=0.85), f"{kind} spawn") for kind in _SPAWNS),
        *(
            (box(9, -7, 14, 6, colour, rx=2), f"{names(hero)[:10]}'s marks")
            for hero, colour in MARKS.items()
        ),
    ]
    if view.content.map.passages:
        signs.append((_passage("M4 -4h19"), "passage"))
    x = 0.0
    for sign, meaning in signs:
        yield moved(x, 0, sign, label(meaning, 29, 0, 11, fill=FAINT))
        x += 42 + 6.2 * len(meaning)
