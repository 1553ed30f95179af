"""The refusals that several chapters give."""

from collections.abc import Collection

from gowrules.games.gog.components import PieceKind
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, unknown


def not_own(table: Table, slot: Slot, kind: PieceKind, rule: str) -> Refusal | None:
    """Refuse a slot that does not hold the active player's piece of this kind."""
    piece = table.piece_at(slot)
    if piece is None or piece.kind is not kind or piece.owner != table.active:
        return refuse(f"not_your_{kind}", rule, f"You have no {kind} at {slot}.")
    return None


def not_drawn(what: str, given: str, printed: Collection[str], rule: str) -> Refusal:
    """Refuse an entered tile or card that its pile does not hold."""
    gone = refuse("none_left", rule, f"Every copy of the {what} {given!r} has been drawn.")
    return unknown(what, given, printed, rule) or gone
