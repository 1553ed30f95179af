"""Reading and painting terrain, and which slots touch which."""

from functools import lru_cache

from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.kernel.piles import replaced


def is_on_map(slot: Slot, side: int) -> bool:
    """Whether a map of this side has the slot."""
    return 0 <= slot[0] < side and 0 <= slot[1] < side


def letter_at(rows: Rows, slot: Slot) -> str:
    """The terrain of a slot, as its letter."""
    return rows[slot[0]][slot[1]]


def painted(rows: Rows, slot: Slot, patch: Rows) -> Rows:
    """The terrain with a patch laid over it, top left corner at `slot`."""
    top, left = slot
    for row, letters in enumerate(patch, top):
        rows = replaced(rows, row, rows[row][:left] + letters + rows[row][left + len(letters) :])
    return rows


def rotated(rows: Rows, quarter_turns: int) -> Rows:
    """A tile's face, turned clockwise."""
    for _ in range(quarter_turns):
        rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
    return rows


def slots_of(rows: Rows, terrain: Terrain) -> tuple[Slot, ...]:
    """Every slot with one terrain, in reading order."""
    return tuple(
        (row, column)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter == terrain
    )


@lru_cache(maxsize=4096)
def around(slot: Slot, radius: int, side: int) -> tuple[Slot, ...]:
    """The square block centred on a slot, without that slot, cut off at the map's edge."""
    rows, columns = (range(max(at - radius, 0), min(at + radius + 1, side)) for at in slot)
    return tuple((row, column) for row in rows for column in columns if (row, column) != slot)


@lru_cache(maxsize=4096)
def orthogonal(slot: Slot, side: int) -> tuple[Slot, ...]:
    """The slots that share an edge with a slot."""
    return tuple(near for near in around(slot, 1, side) if near[0] == slot[0] or near[1] == slot[1])


def touching(one: Slot, other: Slot) -> bool:
    """Whether two slots share an edge or a corner."""
    return one != other and abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def corners(side: int) -> tuple[Slot, ...]:
    """The 4 corners, in reading order."""
    last = side - 1
    return (0, 0), (0, last), (last, 0), (last, last)


def centre(side: int) -> tuple[Slot, ...]:
    """The 4 central slots, in reading order."""
    low, high = side // 2 - 1, side // 2
    return (low, low), (low, high), (high, low), (high, high)


def home_slots(corner: Slot, side: int) -> tuple[Slot, ...]:
    """GOG-R-4: the slots closest to a corner are itself and the two that share an edge with it."""
    return (corner, *orthogonal(corner, side))
