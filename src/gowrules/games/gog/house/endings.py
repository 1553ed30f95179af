"""House rules: going out, being the last one in, and the round limit."""

from attrs import evolve

from gowrules.games.gog import tasks
from gowrules.games.gog.board import remove
from gowrules.games.gog.components import SCROLLS
from gowrules.games.gog.content.in_play import Variant
from gowrules.games.gog.events import PlayerOut
from gowrules.games.gog.holdings import move_scrolls, reseat
from gowrules.games.gog.state import Table, finish, next_player
from gowrules.kernel.records import Outcome


def eliminate(table: Table, task: tasks.Eliminating) -> None:
    """GOG-H-13: losing one's last city puts one out, and the conqueror inherits the scrolls.

    GOG-H-14: so does having no piece, and then the scrolls return to the supply. Players beaten
    in one fight go out together.
    """
    for seat in table.seats:
        if seat.out:
            continue
        if seat.conquered_by is not None:
            _put_out(table, seat.id, seat.conquered_by, "GOG-H-13")
        elif not any(piece.owner == seat.id for piece in table.pieces):
            _put_out(table, seat.id, None, "GOG-H-14")


def _put_out(table: Table, player: str, heir: str | None, rule: str) -> None:
    reseat(table, evolve(table.seat(player), out=True))
    table.tell(PlayerOut, player=player, rule=rule)
    for soldier in table.soldiers(player):
        remove(table, soldier, rule)
    move_scrolls(table, player, heir, SCROLLS, rule)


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


def end_round(table: Table, task: tasks.EndingRound) -> None:
    """GOG-H-19: if there is a round limit, the game is drawn when that round ends."""
    limit = table.content.options.round_limit
    if limit is not None and table.round >= limit:
        finish(table, Outcome(winners=(), reason="round_limit", rule="GOG-H-19"))
    else:
        table.round += 1
        table.active = next_player(table, table.active)
