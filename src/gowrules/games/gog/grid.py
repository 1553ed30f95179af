"""The map: its slots, and the terrain that they show."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from gowrules.kernel.shapes import Bounds

LONGEST_SIDE = 30

Coordinate: TypeAlias = Annotated[int, Bounds(0, LONGEST_SIDE - 1)]
Slot: TypeAlias = tuple[Coordinate, Coordinate]
"""One square of the map, as (row, column) from the top left."""
Rows: TypeAlias = tuple[str, ...]
"""A square of terrain, one string a row and one `Terrain` letter a slot."""


class Terrain(StrEnum):
    """What a slot shows. The value is its letter in a row of the map or of a tile."""

    PLAIN = "."
    FOOD = "F"
    FOREST = "T"
    GOLD = "G"
    WATER = "~"
    SCROLL = "S"
    CHEST = "C"
    UNLAID = "?"
