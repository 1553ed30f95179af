"""House rules: winning by being the last one in."""

from gowrules.games.gog.content.in_play import Variant
from gowrules.games.gog.state import Table
from gowrules.kernel.records import Outcome


def last_one_in(table: Table) -> Outcome | None:
    """GOG-H-14: the last player in wins, and with none left it is a draw.

    GOG-WIN-1: this is how the long variant is won by conquest.
    """
    still_in = [seat.id for seat in table.seats if not seat.out]
    if len(still_in) > 1:
        return None
    if not still_in:
        return Outcome(winners=(), reason="nobody_left", rule="GOG-H-14")
    rule = "GOG-WIN-1" if table.content.options.variant is Variant.LONG else "GOG-H-14"
    return Outcome(winners=(still_in[0],), reason="last_one_in", rule=rule)
