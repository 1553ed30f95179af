"""Seeded draws that do not depend on each other.

Every draw has a generator of its own, derived from the campaign's, the round, the seat and which
of that player's draws it is. The campaign's generator never advances. So the order in which
tables finish changes nobody's dice, and neither does correcting someone else's result.
"""

from typing import assert_never

from gowrules.games.godtear.entrants import Entrant
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import (
    BranchSeed,
    DealCard,
    Draw,
    RestoreSeed,
    RollAgain,
    RollHarvest,
    RollRank,
)
from gowrules.kernel.chance import counter_for
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import tag_of


def branch(table: Table, task: BranchSeed) -> None:
    """Make one draw from its own generator."""
    if table.rng is None:
        return
    draw, entrant = task.draw, table.entrants[task.draw.seat]
    key = f"{table.rng} {table.round} {draw.seat} {tag_of(type(draw))} {_nth(draw, entrant)}"
    table.queue(draw, RestoreSeed(table.rng))
    table.rng = counter_for(int.from_bytes(key.encode()))


def _nth(draw: Draw, entrant: Entrant) -> int:
    """What tells a draw from the player's others of its kind in this round."""
    match draw:
        case RollHarvest():
            return len(entrant.dice)
        case RollAgain():
            return entrant.rerolls_used
        case RollRank():
            return len(entrant.ranking_dice)
        case DealCard():
            return 0
    assert_never(draw)


def restore(table: Table, task: RestoreSeed) -> None:
    """Go back to the campaign's generator."""
    if table.rng is not None:
        table.rng = task.rng


HANDLERS = (Automatic(BranchSeed, branch), Automatic(RestoreSeed, restore))
