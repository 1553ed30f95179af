"""A view as a picture of the map.

Elements have the IDs `slot-ROW-COLUMN`, `piece-ROW-COLUMN` and `seat-COLOUR`.
"""

from collections.abc import Collection, Iterator
from textwrap import wrap

from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.games.gog.text.names import located
from gowrules.games.gog.text.summary import holdings, status, supply, title
from gowrules.games.gog.view import SeatView, View
from gowrules.kernel.svg import Element, clipped, document, element, label

_SLOT = 44
_LEFT, _TOP = 34, 82
_PANEL, _LINE = 280, 17
_INK, _PAPER = "#2b2620", "#faf6ec"
_PLAYERS = {"red": "#c0392b", "blue": "#2458b3", "green": "#1d7a3e", "yellow": "#a87900"}

# Each terrain's ground, and the outline and colour of its sign, in a slot centred on the origin.
_TERRAIN = {
    Terrain.PLAIN: ("#e9e2c8", "", ""),
    Terrain.FOOD: ("#f3cdb0", "M0-6C12-14 15 10 0 11C-15 10-12-14 0-6L1-14L5-13Z", "#c9602c"),
    Terrain.FOREST: ("#b3d19c", "M0-15L11 8H2V14H-2V8H-11Z", "#4b7f3c"),
    Terrain.GOLD: ("#f7e48b", "M-13 8L-8-5H8L13 8Z", "#c99a12"),
    Terrain.WATER: ("#8fc1e3", "M-14 0Q-7-9 0-1T14-2V3Q7 11 0 4T-14 5Z", "#e8f4fb"),
    Terrain.SCROLL: ("#d9c9ee", "M-11-13H11V-8H8V8H11V13H-11V8H-8V-8H-11Z", "#7b57b0"),
    Terrain.CHEST: ("#d8bd9a", "M-12-2Q-12-11 0-11T12-2ZM-12 0H-2V4H2V0H12V10H-12Z", "#74491f"),
    Terrain.UNLAID: ("#d5d2cb", "", ""),
}
_SHAPES = {
    PieceKind.SOLDIER: "M-14 0A14 14 0 1 0 14 0A14 14 0 1 0-14 0Z",
    PieceKind.CITY: "M-16 15V-16H-9V-10H-4V-16H4V-10H9V-16H16V15Z",
    PieceKind.GOG: "M-10-17H10L19 0L10 17H-10L-19 0Z",
    PieceKind.ANGEL: "M0-20L20 0L0 20L-20 0Z",
}


def picture(view: View, highlight: Collection[str] = ()) -> str:
    """The map with its pieces, beside what each player holds."""
    span = view.content.side * _SLOT
    panel, bottom = _panel(view, _LEFT + span + 18)
    width, height = _LEFT + span + _PANEL + 34, max(_TOP + span + 84, bottom + 10)
    return document(
        title(view),
        width,
        height,
        element("rect", width=width, height=height, fill=_PAPER),
        label(title(view), _LEFT, 26, 17, font_weight="bold", fill=_INK),
        label(clipped(status(view), 70), _LEFT, 47, 14, fill=_INK),
        _map(view),
        [_piece(piece) for piece in view.pieces],
        _key(_TOP + span + 24),
        panel,
        highlight=highlight,
    )


def _at(slot: Slot) -> str:
    return f"translate({_LEFT + (slot[1] + 0.5) * _SLOT:g} {_TOP + (slot[0] + 0.5) * _SLOT:g})"


def _square(size: int, **look: object) -> Element:
    return element("rect", x=-size / 2, y=-size / 2, width=size, height=size, **look)


def _ground(letter: str, **attributes: object) -> Element:
    ground, sign, ink = _TERRAIN[Terrain(letter)]
    drawn = element("path", d=sign, fill=ink) if sign else None
    return element("g", _square(_SLOT, fill=ground, stroke=_PAPER), drawn, **attributes)


def _map(view: View) -> Iterator[Element]:
    for row, letters in enumerate(view.terrain):
        middle = (row + 0.5) * _SLOT
        yield label(str(row), _LEFT - 7, _TOP + middle + 4, text_anchor="end", fill=_INK)
        yield label(str(row), _LEFT + middle, _TOP - 7, text_anchor="middle", fill=_INK)
        for column, letter in enumerate(letters):
            yield _ground(letter, id=f"slot-{row}-{column}", transform=_at((row, column)))
    span = view.content.side * _SLOT
    seams = range(0, span + 1, view.content.pack.tile_size * _SLOT)
    lines = "".join(f"M{_LEFT + at} {_TOP}v{span}M{_LEFT} {_TOP + at}h{span}" for at in seams)
    yield element("path", d=lines, stroke="#8b8370", fill="none")
    for seat in view.seats:
        for corner in seat.corners:
            colour = _PLAYERS[seat.id]
            yield _square(
                _SLOT - 3, transform=_at(corner), fill="none", stroke=colour, stroke_width=3
            )


def _piece(piece: Piece) -> Element:
    if piece.owner is not None:
        fill, ink, text, size = _PLAYERS[piece.owner], "white", str(piece.level), 16
    elif piece.kind is PieceKind.GOG:
        fill, ink, text, size = _INK, "white", "Gog", 12
    else:
        fill, ink, text, size = "white", _INK, "Angel", 9
    mark = element("circle", cx=12, cy=-12, r=5, fill=_INK, stroke="white")
    return element(
        "g",
        element("title", located(piece)),
        element("path", d=_SHAPES[piece.kind], fill=fill, stroke=_INK),
        label(text, 0, size * 0.36, size, text_anchor="middle", font_weight="bold", fill=ink),
        mark if piece.belligerent else None,
        id=f"piece-{piece.slot[0]}-{piece.slot[1]}",
        transform=_at(piece.slot),
    )


def _key(y: int) -> Iterator[Element]:
    signed = [terrain for terrain, (_, sign, _) in _TERRAIN.items() if sign]
    for index, terrain in enumerate(signed):
        x, row = _LEFT + 10 + index % 3 * 88, y + index // 3 * 23
        yield _ground(terrain, transform=f"translate({x} {row}) scale(0.45)")
        yield label(terrain.name.lower(), x + 15, row + 4, fill=_INK)
    yield label("Disc: soldier. Dot: belligerent. Tower: city.", _LEFT, y + 50, fill=_INK)


def _panel(view: View, x: int) -> tuple[list[Element], int]:
    """The column beside the map, and where it ends."""
    parts, y = [], _TOP
    for seat in view.seats:
        lines = [line for phrase in holdings(view, seat) for line in wrap(phrase, 38)]
        parts.append(_seat(view, seat, lines, x, y))
        y += (len(lines) + 1) * _LINE + 24
    for line in wrap(f"Supply: {supply(view)}", 40):
        y += _LINE
        parts.append(label(line, x, y, fill=_INK))
    if view.drawn_tile is not None:
        face = view.content.tiles[view.drawn_tile].rows
        parts += [label("Tile to lay:", x, y + 28, fill=_INK), *_tile(face, x, y + 36)]
        y += 36 + len(face) * _SLOT // 2
    return parts, y


def _seat(view: View, seat: SeatView, lines: list[str], x: int, y: int) -> Element:
    colour, height = _PLAYERS[seat.id], (len(lines) + 1) * _LINE + 14
    edge = 3 if seat.id in view.waiting_for else 1
    return element(
        "g",
        element(
            "rect",
            width=_PANEL,
            height=height,
            rx=6,
            fill="white",
            stroke=colour,
            stroke_width=edge,
        ),
        label(seat.id.title(), 10, 20, 14, font_weight="bold", fill=colour),
        [label(line, 10, 21 + at * _LINE, fill=_INK) for at, line in enumerate(lines, 1)],
        id=f"seat-{seat.id}",
        transform=f"translate({x} {y})",
    )


def _tile(face: Rows, x: int, y: int) -> Iterator[Element]:
    half = _SLOT // 2
    for row, letters in enumerate(face):
        for column, letter in enumerate(letters):
            middle = f"{x + (column + 0.5) * half:g} {y + (row + 0.5) * half:g}"
            yield _ground(letter, transform=f"translate({middle}) scale(0.5)")
