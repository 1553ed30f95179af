"""The map: tiles drawn as rows of words, and the distances that follow from them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Final, TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.keywords import Border, Number
from gowrules.kernel.content import Deriving, read_only
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.shapes import Bounds

BARRED: Final = "#"
"""A cell of a red-outlined area."""
OUTSIDE: Final = "."
"""A cell that is not part of the tile."""
UNREACHABLE: Final = 10_000

Cell: TypeAlias = tuple[int, int]
Distances: TypeAlias = Mapping[str, Mapping[str, int]]


@frozen(kw_only=True)
class Tile:
    """BG-MAP-1: a tile is divided into Zones.

    Each row is a line of words, one a cell. Cells with the same word are one Zone; `#` is a
    red-outlined area, and `.` is no part of the tile. `x` and `y` place its top left cell.

    Attributes:
        x: The column of its top left cell on the map.
        y: The row of that cell.
        rows: The drawing: one text a row, and one word a cell.
    """

    x: Number = 0
    y: Number = 0
    rows: Annotated[tuple[Annotated[str, Bounds(1, 1000)], ...], Bounds(1, 40)]

    def cells(self) -> Iterator[tuple[Cell, str]]:
        """Each cell's column and row on the map, and its word."""
        for down, row in enumerate(self.rows):
            for across, word in enumerate(row.split()):
                if word != OUTSIDE:
                    yield (self.x + across, self.y + down), word


@frozen(kw_only=True, slots=False)
class Map(Deriving):
    """The Zones of a Scenario.

    Attributes:
        id: What Scenarios call it.
        tiles: The drawing.
        hindrances: The borders that Heroes cannot step across.
        passages: Further pairs of adjacent Zones, which the drawing does not show as touching.
    """

    id: str
    tiles: Annotated[tuple[Tile, ...], Bounds(1, 100)]
    hindrances: tuple[Border, ...] = ()
    passages: tuple[Border, ...] = ()

    @cached_property
    def grid(self) -> Mapping[Cell, str]:
        """The Zone, or `#`, at each column and row."""
        return read_only(dict(cell for tile in self.tiles for cell in tile.cells()))

    @cached_property
    def zones(self) -> tuple[str, ...]:
        """BG-MAP-3: the Zones' IDs, sorted. A red-outlined area is not among them."""
        return tuple(sorted(set(self.grid.values()) - {BARRED}))

    def cells(self, zone: str) -> tuple[Cell, ...]:
        """The column and row of each of a Zone's cells."""
        return tuple(cell for cell, word in self.grid.items() if word == zone)

    def centre(self, zone: str) -> tuple[float, float]:
        """A point well inside a Zone, measured in cells from the map's top left corner."""
        cells = self.cells(zone)
        x, y = (sum(along) / len(cells) for along in zip(*cells, strict=True))
        near = min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)
        width, height = (max(along) - min(along) + 1 for along in zip(*cells, strict=True))
        return (
            (x + 0.5, y + 0.5) if width * height == len(cells) else (near[0] + 0.5, near[1] + 0.5)
        )

    def neighbours(self, zone: str) -> tuple[str, ...]:
        """BG-MAP-2: the Zones that share a border line with this one. A corner is not enough."""
        return self._neighbours[zone]

    def exits(self, zone: str) -> tuple[str, ...]:
        """BG-MOVE-2: the neighbours that a Hero can step to, with no hindrance between."""
        return self._exits[zone]

    def distance(self, a: str, b: str) -> int:
        """BG-MAP-4, BG-R-11: the fewest steps through Zones, whatever the hindrances."""
        return self.distances[a][b]

    @cached_property
    def distances(self) -> Distances:
        """`distance`, as a table."""
        return self._all_distances(self.neighbours)

    @cached_property
    def walking_distances(self) -> Distances:
        """The fewest steps round the hindrances, or `UNREACHABLE`."""
        return self._all_distances(self.exits)

    def _all_distances(self, step: Callable[[str], tuple[str, ...]]) -> Distances:
        unreached = dict.fromkeys(self.zones, UNREACHABLE)
        rows = {zone: read_only(unreached | distances_from(zone, step)) for zone in self.zones}
        return read_only(rows)

    @cached_property
    def _neighbours(self) -> Mapping[str, tuple[str, ...]]:
        touching = [
            (word, self.grid.get(beside, BARRED))
            for (x, y), word in self.grid.items()
            for beside in ((x + 1, y), (x, y + 1))
        ]
        found: dict[str, set[str]] = {zone: set() for zone in self.zones}
        for a, b in (*touching, *self.passages):
            if a != b and a in found and b in found:
                found[a].add(b)
                found[b].add(a)
        return {zone: tuple(sorted(others)) for zone, others in found.items()}

    @cached_property
    def _exits(self) -> Mapping[str, tuple[str, ...]]:
        barred = {*self.hindrances, *((b, a) for a, b in self.hindrances)}
        return {
            zone: tuple(other for other in others if (zone, other) not in barred)
            for zone, others in self._neighbours.items()
        }
