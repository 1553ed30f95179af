"""The order in which players get their cards before a round."""

from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChooseCard, DealCard, RollRank


def next_in_line(table: Table) -> tuple[RollRank | ChooseCard | DealCard, ...]:
    """The winners roll until they are ranked, then pick in turn; then the rest are dealt to."""
    if table.stage is not Stage.CARDS:
        return ()
    seats = [
        seat
        for seat, entrant in enumerate(table.entrants)
        if entrant.card is None and entrant.step is not Step.LEFT
    ]
    winners = [seat for seat in seats if table.entrants[seat].won]
    if rolling := tuple(RollRank(seat) for seat in winners if _must_roll(table, seat)):
        return rolling
    if winners:
        return (ChooseCard(max(winners, key=lambda seat: _totals(table.entrants[seat]))),)
    return tuple(DealCard(seat) for seat in seats)


def _totals(entrant: Entrant) -> tuple[int, ...]:
    """The sum of each whole throw of two dice. Later throws only break ties in earlier ones."""
    dice = entrant.ranking_dice
    return tuple(dice[at] + dice[at + 1] for at in range(0, len(dice) - 1, 2))


def _must_roll(table: Table, seat: int) -> bool:
    """GT-LONG-6, GT-R-14: each winner throws two dice, and again while level with another."""
    entrant = table.entrants[seat]
    if not entrant.ranking_dice or len(entrant.ranking_dice) % 2:
        return True
    mine = _totals(entrant)
    return any(
        other is not entrant and other.won and _totals(other)[: len(mine)] == mine
        for other in table.entrants
    )
