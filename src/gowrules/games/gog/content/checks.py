"""What can be wrong with a tile, beyond its types and bounds."""

from collections.abc import Iterator

from gowrules.games.gog.grid import Rows, Terrain

_LETTERS = [terrain.value for terrain in Terrain if terrain is not Terrain.UNLAID]


def face_problems(rows: Rows, size: int) -> Iterator[str]:
    """Why some rows are not the face of a tile, in a pack whose tiles have this size."""
    if any(len(row) != len(rows) for row in rows):
        yield f"a tile is square, so each of its {len(rows)} rows needs that many letters"
    elif len(rows) != size:
        yield f"tiles are all one size, and the first has {size} rows"
    for letter in dict.fromkeys("".join(rows)):
        if letter not in _LETTERS:
            yield f"{letter!r} is not a terrain: use {' '.join(_LETTERS)}"
