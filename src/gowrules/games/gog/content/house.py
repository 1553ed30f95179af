"""House rules: the maps that a pack may make."""

from gowrules.games.gog.grid import LONGEST_SIDE


def map_problem(side: int) -> str | None:
    """GOG-H-1: the map's side is an even number of slots, and at least 6."""
    if side % 2 or not 6 <= side <= LONGEST_SIDE:
        return f"the map's side would be {side} slots, but must be even and 6 to {LONGEST_SIDE}"
    return None
