"""House rules: going out, and the round limit."""

from gowrules.games.gog import tasks
from gowrules.games.gog.content.model import SCROLLS
from gowrules.games.gog.events import PlayerOut
from gowrules.games.gog.mechanics.board import remove
from gowrules.games.gog.mechanics.holdings import move_scrolls
from gowrules.games.gog.mechanics.seating import next_player
from gowrules.games.gog.state import Table
from gowrules.kernel.copying import evolve
from gowrules.kernel.handlers import Automatic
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
    table.put(player, evolve(table.seat(player), out=True))
    table.tell(PlayerOut, player=player, rule=rule)
    _disband(table, player, rule)
    move_scrolls(table, player, heir, SCROLLS, rule)


def _disband(table: Table, player: str, rule: str) -> None:
    for soldier in table.soldiers(player):
        remove(table, soldier, rule)


def end_round(table: Table, task: tasks.EndingRound) -> None:
    """GOG-H-19: if there is a round limit, the game is drawn when that round ends."""
    limit = table.content.options.round_limit
    if limit is not None and table.round >= limit:
        table.end(Outcome(winners=(), reason="round_limit", rule="GOG-H-19"))
    else:
        table.round += 1
        table.active = next_player(table, table.active)


HANDLERS = (Automatic(tasks.Eliminating, eliminate), Automatic(tasks.EndingRound, end_round))
