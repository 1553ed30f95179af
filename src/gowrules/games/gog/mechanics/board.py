"""The pieces on the finished map, and the only ways in which they and the map change."""

from bisect import bisect
from operator import attrgetter

from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.content.geometry import letter_at, painted
from gowrules.games.gog.events import (
    LevelChanged,
    PieceMoved,
    PiecePlaced,
    PieceRemoved,
    SlotCleared,
)
from gowrules.games.gog.grid import Slot, Terrain
from gowrules.games.gog.state import Table
from gowrules.kernel.copying import evolve

_SLOT = attrgetter("slot")


def stand(table: Table, piece: Piece) -> None:
    """Stand a piece on its slot, in place of any other, keeping the pieces in reading order."""
    _lift(table, piece.slot)
    at = bisect(table.pieces, piece.slot, key=_SLOT)
    table.pieces = (*table.pieces[:at], piece, *table.pieces[at:])


def _lift(table: Table, slot: Slot) -> None:
    table.pieces = tuple([piece for piece in table.pieces if piece.slot != slot])


def place(table: Table, piece: Piece, rule: str) -> None:
    """Bring a new piece onto the map."""
    stand(table, piece)
    table.tell(PiecePlaced, piece=piece, rule=rule)


def remove(table: Table, piece: Piece, rule: str) -> None:
    """Take a piece off the map."""
    _lift(table, piece.slot)
    table.tell(PieceRemoved, piece=piece, rule=rule)


def move(table: Table, piece: Piece, to: Slot, rule: str, cause: str = "") -> Piece:
    """Move a piece to an empty slot, and give it as it now is."""
    moved = evolve(piece, slot=to)
    _lift(table, piece.slot)
    stand(table, moved)
    table.tell(PieceMoved, piece=moved, origin=piece.slot, rule=rule, cause=cause)
    return moved


def set_level(table: Table, piece: Piece, level: int, rule: str) -> None:
    """Raise or lower a soldier or a city."""
    if level != piece.level:
        changed = evolve(piece, level=level)
        stand(table, changed)
        table.tell(LevelChanged, piece=changed, was=piece.level, rule=rule)


def clear(table: Table, slot: Slot, rule: str) -> None:
    """Make a slot plain."""
    table.tell(SlotCleared, slot=slot, was=Terrain(letter_at(table.terrain, slot)), rule=rule)
    table.terrain = painted(table.terrain, slot, (Terrain.PLAIN.value,))


def slot_of(table: Table, kind: PieceKind) -> Slot | None:
    """Where Gog or the Angel stands."""
    for piece in table.pieces:
        if piece.kind is kind:
            return piece.slot
    return None
