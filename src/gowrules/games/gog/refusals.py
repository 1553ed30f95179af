"""The refusals that several chapters share."""

from gowrules.games.gog.components import PieceKind
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.state import Table
from gowrules.kernel.errors import Refusal


def refuse(code: str, rule: str, message: str) -> Refusal:
    """A refusal."""
    return Refusal(code=code, rule=rule, message=message)


def not_own(table: Table, slot: Slot, kind: PieceKind, rule: str) -> Refusal | None:
    """Refuse a slot that does not hold the active player's piece of this kind."""
    piece = table.piece_at(slot)
    if piece is None or piece.kind is not kind or piece.owner != table.active:
        return refuse(f"not_your_{kind}", rule, f"You have no {kind} at {slot}.")
    return None
