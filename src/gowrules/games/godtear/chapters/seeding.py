"""Seeded draws that do not depend on each other.

Every draw has a generator of its own, derived from the campaign's, the round, the seat and which
of that player's draws it is. The campaign's generator never advances. So the order in which
tables finish changes nobody's dice, and neither does correcting someone else's result.
"""

from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import BranchSeed, RestoreSeed
from gowrules.kernel.chance import counter_for
from gowrules.kernel.records import tag_of


def branch(table: Table, task: BranchSeed) -> None:
    """Make one draw from its own generator."""
    if table.rng is None:
        return
    draw, entrant = task.draw, table.entrants[task.draw.seat]
    nth = {
        "roll_harvest": len(entrant.dice),
        "roll_again": entrant.rerolls_used,
        "roll_rank": len(entrant.ranking_dice),
        "deal_card": 0,
    }
    kind = tag_of(type(draw))
    key = f"{table.rng} {table.round} {draw.seat} {kind} {nth[kind]}"
    table.queue(draw, RestoreSeed(table.rng))
    table.rng = counter_for(int.from_bytes(key.encode()))


def restore(table: Table, task: RestoreSeed) -> None:
    """Go back to the campaign's generator."""
    if table.rng is not None:
        table.rng = task.rng
