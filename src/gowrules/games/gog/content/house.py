"""House rules: the maps that a pack may make."""

from gowrules.games.gog.content.geometry import centre, corners, home_slots, letter_at
from gowrules.games.gog.grid import LONGEST_SIDE, Rows, Slot, Terrain


def map_problem(side: int) -> str | None:
    """GOG-H-1: the map's side is an even number of slots, and at least 6."""
    if side % 2 or not 6 <= side <= LONGEST_SIDE:
        return f"the map's side would be {side} slots, but must be even and 6 to {LONGEST_SIDE}"
    return None


def drained(terrain: Rows) -> list[Slot]:
    """GOG-H-1: the water that becomes plain: any on the 12 home slots or the 4 central ones."""
    side = len(terrain)
    homes = [slot for corner in corners(side) for slot in home_slots(corner, side)]
    return [slot for slot in (*homes, *centre(side)) if letter_at(terrain, slot) == Terrain.WATER]
