"""House rules: tiles on which no game can end.

A soldier is followed from one corner over every map that the tiles might make, as if each cell
could be laid afresh whenever it walks in. Tiles turn, so the other corners are alike. That finds
more ways than any one map has, and so a pack with none is certainly endless.
"""

from collections.abc import Collection, Iterable, Iterator

from gowrules.games.gog.content.geometry import (
    around,
    letter_at,
    orthogonal,
    painted,
    rotated,
    slots_of,
)
from gowrules.games.gog.content.house import drained
from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.kernel.piles import distinct

_SOURCES = (Terrain.FOOD, Terrain.FOREST, Terrain.GOLD)
_MOST_HOMES = 2
"""GOG-SET-6: in a game of 2, a player starts from two corners."""


def may_end(tiles: Iterable[Rows], per_side: int, *, has_treasures: bool, scrolls: int) -> bool:
    """Whether a player might get anything that leads to a win.

    That is a path to another corner, for a fight or for GOG-WIN-3; a source, since any resource
    trades for gold and so for scrolls; a treasure; or scroll slots for all the `scrolls`.
    """
    faces = distinct(rotated(rows, turns) for rows in tiles for turns in range(4))
    maps = [_paved(face, per_side) for face in faces]
    side = len(maps[0])
    sources = {slot for terrain in maps for kind in _SOURCES for slot in slots_of(terrain, kind)}
    scroll_slots: set[Slot] = set()
    for slot, letter in _walked(maps, side // per_side):
        if letter == Terrain.SCROLL:
            scroll_slots.add(slot)
        if (
            slot == (0, side - 1)
            or not sources.isdisjoint(around(slot, 1, side))
            or (letter == Terrain.CHEST and has_treasures)
            or len(scroll_slots) * _MOST_HOMES >= scrolls
        ):
            return True
    return False


def _paved(face: Rows, per_side: int) -> Rows:
    """GOG-H-1: the map with this face in every cell, once it is drained."""
    terrain = tuple(row * per_side for row in face) * per_side
    for slot in drained(terrain):
        terrain = painted(terrain, slot, (Terrain.PLAIN,))
    return terrain


def _walked(maps: Collection[Rows], tile_size: int) -> Iterator[tuple[Slot, str]]:
    """GOG-H-7: each slot within reach of the top left corner, with each letter that it may show."""
    waiting = [((0, 0), terrain) for terrain in maps]
    seen: set[tuple[Slot, Rows]] = set()
    entered: set[Slot] = set()
    while waiting:
        slot, terrain = place = waiting.pop()
        if place in seen or letter_at(terrain, slot) == Terrain.WATER:
            continue
        seen.add(place)
        yield slot, letter_at(terrain, slot)
        for near in orthogonal(slot, len(terrain)):
            if _cell(near, tile_size) == _cell(slot, tile_size):
                waiting.append((near, terrain))
            elif near not in entered:
                entered.add(near)
                waiting += [(near, other) for other in maps]


def _cell(slot: Slot, tile_size: int) -> Slot:
    return slot[0] // tile_size, slot[1] // tile_size
