"""What the rules take for granted of a position, and a save must therefore show."""

from gowrules.formats.agendas import has_shape
from gowrules.games.gog import tasks
from gowrules.games.gog.components import Phase, PieceKind
from gowrules.games.gog.state import Table
from gowrules.kernel.game import Needs

_SETTING_UP = """
    (ChoosingCorner* ChoosingFirst)? ((DrawingTile | LayingTile) Draining)?
    (PlacingSoldier* | Mustering*) PlacingGog? PlacingAngel StartingTurn
"""
_IN_A_TURN = """
    (Moving | DrawingTreasure | DrawingAbility)*
    (Trading | Buying | PlayingTreasure | TakingDice | Rolling | SpendingDie | StartingPhase)*
    EndingTurn
"""


def needs(table: Table) -> Needs:
    """Each may count on those before it."""
    content, seats = table.content, table.seats
    shape = _SETTING_UP if table.phase is Phase.SETUP else _IN_A_TURN
    fits = table.outcome is not None or has_shape(table.agenda, shape)
    yield "agenda", "hold the rest of the set-up or of the turn", fits
    yield "seats", "be the players', in order", tuple(it.id for it in seats) == content.players
    corners = [corner for seat in seats for corner in seat.corners]
    yield "seats", "have corners of the map", all(it in content.corners for it in corners)
    owned = (PieceKind.SOLDIER, PieceKind.CITY)
    fits = all((piece.owner is not None) == (piece.kind in owned) for piece in table.pieces)
    yield "pieces", "have an owner, but for Gog and the Angel", fits
    is_laid = tasks.Draining() not in table.agenda
    yield "pieces", "be empty until the map is laid", is_laid or not table.pieces
