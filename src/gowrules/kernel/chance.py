"""A counter-based generator whose whole state is one integer.

The counter has 52 bits, so that a save survives a trip through JavaScript's numbers. Each value
is scrambled with the SplitMix64 finaliser. It is fair, and not cryptographic.
"""

import hashlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from numbers import Integral
from typing import Annotated, TypeAlias, TypeVar

from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.shapes import Bounds

_COUNTER_MASK = 2**52 - 1
_WORD_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7  # odd, so the counter takes every value before it repeats

Item = TypeVar("Item")
Counter: TypeAlias = Annotated[int, Bounds(0, _COUNTER_MASK)]


def counter_for(seed: int) -> int:
    """The first counter of a seed. Neighbouring seeds give unrelated games."""
    if not isinstance(seed, int | Integral) or isinstance(seed, bool):
        raise SetupError(f"A seed must be a whole number, not {written(seed)}.")
    digest = hashlib.sha256(hex(seed).encode()).digest()
    return int.from_bytes(digest[:8]) & _COUNTER_MASK


def pick(counter: int, size: int) -> tuple[int, int]:
    """An index below `size`, and the next counter."""
    counter = (counter + _STRIDE) & _COUNTER_MASK
    word = ((counter ^ (counter >> 30)) * 0xBF58476D1CE4E5B9) & _WORD_MASK
    word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _WORD_MASK
    return (word ^ (word >> 31)) % size, counter


def dealt(
    counter: int, items: Iterable[Item], count: int
) -> tuple[tuple[Item, ...], tuple[Item, ...], int]:
    """Some items drawn at random, the rest in their order, and the next counter."""
    drawn, rest = [], [*items]
    for _ in range(count):
        index, counter = pick(counter, len(rest))
        drawn.append(rest.pop(index))
    return tuple(drawn), tuple(rest), counter


class Weighted(Sequence[Item]):
    """An urn that holds each item as many times as its weight, without spelling them all out."""

    def __init__(self, items: Sequence[Item], weights: Iterable[int]) -> None:
        self._items, self._ends = items, [0, *accumulate(weights)]

    def __len__(self) -> int:
        return self._ends[-1]

    def __getitem__(self, index: int) -> Item:  # type: ignore[override]  # No urn is sliced.
        return self._items[bisect(self._ends, index) - 1]
