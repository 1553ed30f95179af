"""The board game's map, drawn in characters."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from gowrules.cli.terminal import text
from gowrules.games.board_game.content.map import BARRED, Cell, Map

NARROWEST_CELL = 6
_CELL_HEIGHT = 3
_HINDRANCE = "bold red"


class Pen(NamedTuple):
    """The characters to draw with. A joint's index adds 1 for up, 2 right, 4 down and 8 left."""

    joints: str
    hindrance_across: str
    hindrance_down: str
    barred: str


BOXES = Pen(" ╵╶└╷│┌├╴┘─┴┐┤┬┼", "═", "║", "░")
ASCII = Pen(" |-+||++-+-+++++", "=", "#", ":")


def size_of(board: Map) -> tuple[int, int]:
    """The map's columns and rows of cells."""
    columns, rows = zip(*board.grid, strict=True)
    return max(columns) + 1, max(rows) + 1


def draw_map(board: Map, standing: Mapping[str, Sequence[Text]], cell_width: int, pen: Pen) -> Text:
    """The Zones with their names, and the marks of what is `standing` in each."""
    canvas = _Canvas(board, cell_width, pen)
    for zone in board.zones:
        canvas.label(zone, standing.get(zone, ()))
    return canvas.text()


class _Canvas:
    def __init__(self, board: Map, cell_width: int, pen: Pen) -> None:
        self.board, self.cell_width, self.pen = board, cell_width, pen
        self.hindered = {*board.hindrances, *((b, a) for a, b in board.hindrances)}
        columns, rows = size_of(board)
        self.width, self.height = columns * cell_width + 1, rows * _CELL_HEIGHT + 1
        self.signs: dict[Cell, tuple[str, str]] = {}
        self.room: dict[str, list[Cell]] = {}
        for y in range(self.height):
            for x in range(self.width):
                self._draw(x, y)

    def _draw(self, x: int, y: int) -> None:
        """A character touches one cell, or two on an edge, or four at a corner."""
        left, right = (x - 1) // self.cell_width, x // self.cell_width
        above, below = (y - 1) // _CELL_HEIGHT, y // _CELL_HEIGHT
        nw, ne, sw, se = (
            self.board.grid.get((c, r)) for r in (above, below) for c in (left, right)
        )
        joint = (nw != ne) + 2 * (ne != se) + 4 * (sw != se) + 8 * (nw != sw)
        if joint == 0b0101 and (nw, ne) in self.hindered:
            self.signs[x, y] = self.pen.hindrance_down, _HINDRANCE
        elif joint == 0b1010 and (nw, sw) in self.hindered:
            self.signs[x, y] = self.pen.hindrance_across, _HINDRANCE
        elif joint:
            self.signs[x, y] = self.pen.joints[joint], "dim"
        elif nw == BARRED:
            self.signs[x, y] = self.pen.barred, "dim red"
        elif nw is not None:
            self.room.setdefault(nw, []).append((x, y))

    def _lines(self, zone: str) -> Iterator[list[Cell]]:
        """The unbroken runs of characters inside a Zone, in reading order."""
        places = enumerate(self.room.get(zone, ()))
        for _, run in groupby(places, lambda place: (place[1][0] - place[0], place[1][1])):
            yield [cell for _, cell in run]

    def label(self, zone: str, marks: Sequence[Text]) -> None:
        """Write a Zone's name, then its marks. A `+` stands for those that find no room."""
        first, *lines = self._lines(zone)
        name = text(zone).plain
        tall = len(lines) > 2
        if tall and len(name) > len(first) and "_" in name[1 : len(first) + 1]:
            cut = name.rindex("_", 0, len(first) + 1)
            self._write(first, name[:cut], "italic")
            rest = name[cut + 1 :]
        else:
            rest = self._write(first, name, "italic")
        if rest and tall:
            self._write(lines.pop(0), rest, "italic")
        line = lines.pop(0)
        for index, mark in enumerate(marks):
            if len(mark) > len(line) and lines:
                line = lines.pop(0)
            spare = 0 if lines or index == len(marks) - 1 else 2
            if len(mark) + spare > len(line):
                self._write(line, "+", "bold")
                break
            self._write(line, mark.plain, str(mark.style))
            line = line[len(mark) + 1 :]

    def _write(self, line: Sequence[Cell], words: str, style: str) -> str:
        """Write as much as fits, and give the rest. A wide character takes two places."""
        at = 0
        for index, sign in enumerate(words):
            width = cell_len(sign)
            if at + width > len(line):
                return words[index:]
            for offset in range(width):
                self.signs[line[at + offset]] = ("" if offset else sign), style
            at += width
        return ""

    def text(self) -> Text:
        drawing = Text(no_wrap=True)
        for y in range(self.height):
            signs = (self.signs.get((x, y), (" ", "")) for x in range(self.width))
            for style, run in groupby(signs, lambda sign: sign[1]):
                drawing.append("".join(sign for sign, _ in run), style)
            drawing.append("\n" * (y < self.height - 1))
        return drawing
