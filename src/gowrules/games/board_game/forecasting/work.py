"""The size of a search, counted in work and never by a clock, so that results repeat."""

from typing import Final

# In units of about a sixtieth of a step's time, which is what looking up a known outcome takes.
TASK: Final = 6
KEY: Final = 24


class Exhausted(Exception):
    """The search is larger than is allowed."""


class Work:
    """How much more a search may do."""

    def __init__(self, left: int) -> None:
        self.left = left

    def spend(self, units: int) -> None:
        """Count some work, and raise `Exhausted` if it is too much."""
        self.left -= units
        if self.left < 0:
            raise Exhausted
