"""Where a map's Zones lie in the picture."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gowrules.games.board_game.content.map import Cell, Map

MAP_WIDTH, _MAP_HEIGHT = 920, 450
# Names run across, so a cell is best this much wider than it is high.
_WIDER = 1.3
_LOW_ROOM, _LETTER_WIDTH, _NAME_HEIGHT = 56, 6, 20


class Rectangle(NamedTuple):
    """An area of the picture."""

    x: float
    y: float
    width: float
    height: float


class Layout:
    """A map, measured in the picture's units from its top left corner.

    Attributes:
        is_fitted: Whether it has a given size in pixels. It is then turned if that gives more room.
        cells: The cells of each Zone, and of the red areas.
        rooms: The largest rectangle within each of those, where its name and pieces go.
    """

    def __init__(self, board: Map, fit: tuple[int, int] | None = None) -> None:
        left, top = (min(along) for along in zip(*board.grid, strict=True))
        self._grid = {(x - left, y - top): word for (x, y), word in board.grid.items()}
        columns, rows = (max(along) + 1 for along in zip(*self._grid, strict=True))
        self.is_fitted = fit is not None
        if fit is None:
            self._across = min(190, max(96, MAP_WIDTH // columns))
            self._down = min(150, max(84, _MAP_HEIGHT // rows))
        else:
            if _cell_size(fit, rows, columns) > 1.1 * _cell_size(fit, columns, rows):
                self._grid = {(rows - 1 - y, x): word for (x, y), word in self._grid.items()}
                columns, rows = rows, columns
            self._across, self._down = max(1, fit[0] // columns), max(1, fit[1] // rows)
        self.width, self.height = columns * self._across, rows * self._down
        self.cells: dict[str, list[Cell]] = {}
        for cell, word in sorted(self._grid.items()):
            self.cells.setdefault(word, []).append(cell)
        self.rooms = {word: self._room(cells) for word, cells in self.cells.items()}

    def area(self, word: str) -> str:
        """The path that fills a Zone."""
        across, down = self._across, self._down
        return "".join(
            f"M{x * across} {y * down}h{across}v{down}h-{across}z" for x, y in self.cells[word]
        )

    def outline(self, word: str) -> str:
        """The path round a Zone."""
        return "".join(line for beyond, line in self._sides(word) if beyond != word)

    def border(self, a: str, b: str) -> str:
        """The path between two Zones: empty if they do not touch."""
        return "".join(line for beyond, line in self._sides(a) if beyond == b)

    def floor(self, zone: str) -> Rectangle:
        """Where a Zone's pieces stand: under its name, or beside it where the room is low."""
        x, y, width, height = self.rooms[zone]
        name = 10 + _LETTER_WIDTH * len(zone)
        if height < _LOW_ROOM and width - name > height - _NAME_HEIGHT:
            return Rectangle(x + name, y + 2, width - name - 2, height - 4)
        return Rectangle(x + 5, y + _NAME_HEIGHT, width - 10, height - _NAME_HEIGHT - 3)

    def _sides(self, word: str) -> Iterator[tuple[str | None, str]]:
        across, down = self._across, self._down
        for x, y in self.cells[word]:
            for far in (0, 1):
                beside, over = (x + 2 * far - 1, y), (x, y + 2 * far - 1)
                yield self._grid.get(beside), f"M{(x + far) * across} {y * down}v{down}"
                yield self._grid.get(over), f"M{x * across} {(y + far) * down}h{across}"

    def _room(self, cells: Collection[Cell]) -> Rectangle:
        x, y, wide, high = max(_rectangles(cells), key=lambda found: found[2] * found[3])
        return Rectangle(x * self._across, y * self._down, wide * self._across, high * self._down)


def _cell_size(fit: tuple[int, int], columns: int, rows: int) -> float:
    return min(fit[0] / columns / _WIDER, fit[1] / rows)


def _rectangles(cells: Collection[Cell]) -> Iterator[tuple[int, int, int, int]]:
    """The widest rectangle of each height that ends at each of some sorted cells."""
    run: dict[Cell, int] = {}
    for x, y in cells:
        wide = run[x, y] = run.get((x - 1, y), 0) + 1
        top = y
        while (x, top) in run:
            wide = min(wide, run[x, top])
            yield x - wide + 1, top, wide, y - top + 1
            top -= 1
