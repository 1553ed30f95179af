"""Distances on a map."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)


def distances_from(
    start: Place, neighbours: Callable[[Place], Iterable[Place]], limit: int | None = None
) -> dict[Place, int]:
    """The fewest steps to each place within reach, nearest first, the start included."""
    distances, frontier = {start: 0}, [start]
    for place in frontier:
        if distances[place] == limit:
            break
        for neighbour in neighbours(place):
            if neighbour not in distances:
                distances[neighbour] = distances[place] + 1
                frontier.append(neighbour)
    return distances
