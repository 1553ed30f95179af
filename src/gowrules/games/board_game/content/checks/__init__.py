"""What can be wrong with content, beyond its types, bounds and references.

Every check takes time in proportion to the content's size, and stands other faults.
"""

from collections.abc import Iterator

from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks import (
    components,
    goals,
    ignored,
    loops,
    maps,
    ranks,
    references,
)
from gowrules.games.board_game.content.checks.sites import sites_in
from gowrules.kernel.errors import Fault


def unplayable(box: Box) -> Iterator[Fault]:
    """The faults that the engine could not run with. A save's content is held to these alone."""
    yield from components.faults(box)
    for board in box.maps:
        yield from maps.faults(board)


def pack_warnings(box: Box) -> Iterator[Fault]:
    """What `check` objects to in a pack that loads."""
    return ranks.warnings(box, list(sites_in(box)))


def pack_faults(box: Box, *, allow_endless: bool) -> Iterator[Fault]:
    """Those, and whatever would not work as its author meant."""
    sites = list(sites_in(box))
    yield from unplayable(box)
    yield from references.faults(box)
    yield from ignored.faults(box, sites)
    yield from goals.faults(box, sites)
    if not allow_endless:
        yield from loops.faults(box, sites)
