"""What can be wrong with content, beyond its types, bounds and references."""

from collections.abc import Iterator

from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.kernel.errors import Fault


def unplayable(box: Box) -> Iterator[Fault]:
    """The faults that the engine could not run with."""
    if sorted(box.ids("heroes")) != sorted(HEROES):
        yield Fault(entry="heroes", cause="there must be exactly two: kratos and atreus")
