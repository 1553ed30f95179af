"""Where a figure can be forced to."""

from collections.abc import Callable

from gowrules.games.board_game.content.effects import Displace, Push
from gowrules.games.board_game.content.keywords import Direction
from gowrules.games.board_game.content.map import Map


def forced_steps(
    board: Map, here: str, open_to: tuple[str, ...], direction: Direction, origin: str | None
) -> tuple[str, ...]:
    """BG-R-38: of the adjacent Zones open to a figure, those that lie the stated way."""
    if origin is None or direction is Direction.ANY:
        return open_to
    distances = board.distances[origin]
    wanted = distances[here] + (1 if direction is Direction.AWAY else -1)
    return tuple(zone for zone in open_to if distances[zone] == wanted)


def forced_ends(
    board: Map,
    beside: Callable[[str], tuple[str, ...]],
    start: str,
    effect: Displace | Push,
    origin: str,
) -> set[str]:
    """Where an effect's forced steps can end. A figure with no such step stays."""
    zones = {start}
    for _ in range(effect.steps):
        zones = {
            step
            for here in zones
            for step in forced_steps(board, here, beside(here), effect.direction, origin) or (here,)
        }
    return zones
