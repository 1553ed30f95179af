"""House rules: the size of the map and of an army."""

from gowrules.games.gog.grid import LONGEST_SIDE
from gowrules.kernel.errors import Refusal

# GOG-H-3: what one player may have on the map.
MOST_SOLDIERS = 8
MOST_CITIES = 3

TOO_MANY_SOLDIERS = Refusal(
    code="too_many_soldiers", rule="GOG-H-3", message=f"You already have {MOST_SOLDIERS} soldiers."
)
TOO_MANY_CITIES = Refusal(
    code="too_many_cities", rule="GOG-H-3", message=f"You already have {MOST_CITIES} cities."
)


def map_problem(side: int) -> str | None:
    """GOG-H-1: the map's side is an even number of slots, and at least 6."""
    if side % 2 or not 6 <= side <= LONGEST_SIDE:
        return f"the map's side would be {side} slots, but must be even and 6 to {LONGEST_SIDE}"
    return None
