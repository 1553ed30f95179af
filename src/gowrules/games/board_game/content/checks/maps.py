"""Maps that are badly drawn, or in pieces."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Final, TypeAlias

from gowrules.formats.problems import Misread, shown
from gowrules.formats.scalars import typed_id
from gowrules.games.board_game.content.map import BARRED, Cell, Map, Tile
from gowrules.kernel.errors import Fault
from gowrules.kernel.graphs import distances_from

MOST_ZONES: Final = 400
"""A game keeps the distance between every two Zones."""

_Flaw: TypeAlias = tuple[str, str]
"""A field, and what is wrong with it."""


def faults(board: Map) -> Iterator[Fault]:
    """What is wrong with one map."""
    for field, cause in (*_drawing(board), *_borders(board), *_extent(board)):
        yield Fault(entry=f"maps.{board.id}", field=field, cause=cause)


def _drawing(board: Map) -> Iterator[_Flaw]:
    """BG-MAP-1: tiles lie side by side, and each Zone is one piece of one tile."""
    tile_at: dict[Cell, int] = {}
    tile_of: dict[str, int] = {}
    for index, tile in enumerate(board.tiles):
        field = f"tiles[{index}]"
        under = [cell for cell, _ in tile.cells() if tile_at.setdefault(cell, index) != index]
        if under:
            (x, y), other = under[0], tile_at[under[0]]
            yield field, f"It overlaps tiles[{other}] at x = {x}, y = {y}. Move it with `x` or `y`."
        for zone, cells in _zones_on(tile).items():
            if not _is_id(zone):
                rule = "up to 64 letters, digits, '_' and '-', starting with a letter or digit"
                yield field, f"{shown(zone)} cannot name a Zone: use {rule}."
            elif tile_of.setdefault(zone, index) != index:
                other = tile_of[zone]
                yield field, f"BG-MAP-1: {zone!r} is also on tiles[{other}]. No Zone spans tiles."
            elif not _is_one_piece(cells):
                hint = "Each word of a row is one cell, however the words are spaced."
                yield field, f"The cells of {zone!r} do not all touch along their edges. {hint}"


def _is_id(word: str) -> bool:
    try:
        return typed_id(word) == word
    except Misread:
        return False


def _zones_on(tile: Tile) -> dict[str, set[Cell]]:
    zones: dict[str, set[Cell]] = defaultdict(set)
    for cell, word in tile.cells():
        if word != BARRED:
            zones[word].add(cell)
    return zones


def _is_one_piece(cells: Collection[Cell]) -> bool:
    def beside(cell: Cell) -> list[Cell]:
        x, y = cell
        return [near for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if near in cells]

    return len(distances_from(min(cells), beside)) == len(cells)


def _borders(board: Map) -> Iterator[_Flaw]:
    """BG-MOVE-2: a hindrance lies between two adjacent Zones."""
    neighbours = {zone: set(board.neighbours(zone)) for zone in board.zones}
    for name, borders in (("hindrances", board.hindrances), ("passages", board.passages)):
        for index, (a, b) in enumerate(borders):
            field = f"{name}[{index}]"
            if a not in neighbours or b not in neighbours:
                yield field, f"There is no Zone {shown(b if a in neighbours else a)} on this map."
            elif a == b:
                yield field, f"It needs two different Zones, not {shown(a)} twice."
            elif b not in neighbours[a]:
                yield field, f"{shown(a)} and {shown(b)} are not adjacent, so share no border."


def _extent(board: Map) -> Iterator[_Flaw]:
    """BG-MAP-2, BG-MAP-4: there is a distance between every two Zones."""
    zones = board.zones
    if not 1 <= len(zones) <= MOST_ZONES:
        yield "tiles", f"A map has from 1 to {MOST_ZONES} Zones, not {len(zones)}."
        return
    joined = distances_from(zones[0], board.neighbours)
    if apart := [zone for zone in zones if zone not in joined]:
        ends = f"{shown(zones[0])} to {shown(apart[0])}"
        yield "tiles", f"The map is split: nothing leads from {ends}. Join them, or add a passage."
