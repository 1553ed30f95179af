"""The printed ways to win."""

from gowrules.games.gog.content.in_play import Variant
from gowrules.games.gog.content.model import SCROLLS
from gowrules.games.gog.state import Table
from gowrules.kernel.records import Outcome


def victory(table: Table) -> Outcome | None:
    """The win that the position shows, if any."""
    return _by_conquest(table) or _by_scrolls(table) or _by_corners(table)


def _by_conquest(table: Table) -> Outcome | None:
    """GOG-WIN-2: in the short variant, taking any one rival's last city wins."""
    for seat in table.seats:
        if seat.conquered_by is not None and table.content.options.variant is Variant.SHORT:
            return Outcome(winners=(seat.conquered_by,), reason="conquest", rule="GOG-WIN-2")
    return None


def _by_scrolls(table: Table) -> Outcome | None:
    """GOG-WIN-5: holding all 5 scrolls wins."""
    for seat in table.seats:
        if seat.scrolls == SCROLLS:
            return Outcome(winners=(seat.id,), reason="scrolls", rule="GOG-WIN-5")
    return None


def _by_corners(table: Table) -> Outcome | None:
    """GOG-WIN-3, GOG-WIN-4: a soldier or a city on each of the 4 corners wins."""
    corners = table.content.corners
    # Pieces are in reading order, so the first and last say whether it is worth counting.
    if (
        not table.pieces
        or table.pieces[0].slot != corners[0]
        or table.pieces[-1].slot != corners[-1]
    ):
        return None
    player = table.pieces[0].owner
    held = [piece for piece in table.pieces if piece.owner == player and piece.slot in corners]
    if player is None or len(held) < len(corners):
        return None
    return Outcome(winners=(player,), reason="corners", rule="GOG-WIN-3")
