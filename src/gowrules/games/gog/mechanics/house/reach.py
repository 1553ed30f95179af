"""House rules: where a piece can go."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.content.geometry import is_on_map, letter_at, orthogonal, touching
from gowrules.games.gog.content.model import Bonus
from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.games.gog.mechanics.board import slot_of
from gowrules.games.gog.mechanics.house.abilities import bonus, giving
from gowrules.games.gog.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import amount, say

Occupants: TypeAlias = Mapping[Slot, Piece]

_NO_CORNER = refuse("corner_barred", "GOG-H-16", "Gog and the Angel may not stop on a corner.")
_OWN_PIECE = refuse("occupied", "GOG-H-2", "Your own piece is on that slot.")
_UNTOUCHABLE = refuse("not_attackable", "GOG-H-16", "Gog and the Angel cannot be attacked.")
_PEACEFUL = refuse("gog_never_attacks", "GOG-H-16", "Gog moves only to an empty slot.")
_INNOCENT = refuse("not_belligerent", "GOG-H-17", "The Angel strikes only a belligerent soldier.")
_SHELTERED = refuse("protected_by_gog", "GOG-H-17", "That soldier touches Gog, who protects it.")


def occupants(table: Table) -> Occupants:
    """GOG-H-2: the one piece on each slot that has any."""
    return {piece.slot: piece for piece in table.pieces}


def destinations(table: Table, piece: Piece, die: int, taken: Occupants) -> list[Slot]:
    """GOG-H-7, GOG-H-16: orthogonal steps over empty land, to a different slot.

    Only the last step may be onto a piece.
    """
    within = _within(table, piece.slot, steps_of(table, piece, die), taken)
    del within[piece.slot]
    return sorted([it for it in within if _barred(table, piece, it, taken.get(it)) is None])


def lengthened_by(table: Table, piece: Piece, die: int, slot: Slot) -> str:
    """GOG-H-18: the first of the abilities that take a piece to a slot beyond its die, if any."""
    cards = giving(table, piece.owner, Bonus.MARCH)
    return (
        cards[0] if cards and slot not in _within(table, piece.slot, die, occupants(table)) else ""
    )


def _within(table: Table, origin: Slot, steps: int, taken: Occupants) -> dict[Slot, int]:
    land = _land_links(table.terrain)
    return distances_from(
        origin, lambda slot: land[slot] if slot not in taken or slot == origin else (), steps
    )


def can_move(table: Table, piece: Piece, die: int, taken: Occupants) -> bool:
    """Whether a piece has any destination. One step nearly always settles it."""
    for slot in _land_links(table.terrain)[piece.slot]:
        if _barred(table, piece, slot, taken.get(slot)) is None:
            return True
    return bool(destinations(table, piece, die, taken))


def why_not_there(table: Table, piece: Piece, die: int, slot: Slot) -> Refusal:
    """Why a slot is not among a piece's destinations."""
    if not is_on_map(slot, table.content.side):
        return refuse("off_map", "GOG-H-7", say("{slot} is not on the map.", slot=slot))
    if slot == piece.slot:
        return refuse("must_move", "GOG-H-7", "A move must end on a different slot.")
    if letter_at(table.terrain, slot) == Terrain.WATER:
        said = say("Nothing can stand on the water at {slot}.", slot=slot)
        return refuse("water", "GOG-H-2", said)
    steps = amount(steps_of(table, piece, die), "step")
    said = say("No path of {steps} over empty land leads to {slot}.", steps=steps, slot=slot)
    too_far = refuse("too_far", "GOG-H-7", said)
    return _barred(table, piece, slot, table.piece_at(slot)) or too_far


def steps_of(table: Table, piece: Piece, die: int) -> int:
    """GOG-H-7, GOG-H-18: the most steps that a die gives a piece, with its owner's abilities."""
    return die + bonus(table, piece.owner, Bonus.MARCH)


def _barred(table: Table, piece: Piece, slot: Slot, there: Piece | None) -> Refusal | None:
    """GOG-H-9, GOG-H-16: soldiers may stop on a rival's piece; Gog and the Angel, on no corner."""
    if piece.owner is None and slot in table.content.corners:
        return _NO_CORNER
    if there is None:
        return None
    if piece.kind is PieceKind.GOG:
        return _PEACEFUL
    if there.owner is None:
        return _UNTOUCHABLE
    if there.owner == table.active:
        return _OWN_PIECE
    return _spared(table, there) if piece.kind is PieceKind.ANGEL else None


def _spared(table: Table, rival: Piece) -> Refusal | None:
    """GOG-H-17: the Angel may stop on a rival's belligerent, unless that soldier touches Gog."""
    if not rival.belligerent:
        return _INNOCENT
    gog = slot_of(table, PieceKind.GOG)
    return _SHELTERED if gog is not None and touching(gog, rival.slot) else None


@lru_cache(maxsize=256)
def _land_links(terrain: Rows) -> Mapping[Slot, tuple[Slot, ...]]:
    """GOG-H-2: water holds no piece, so each slot leads only to the land beside it."""
    span, water = range(len(terrain)), Terrain.WATER.value
    return {
        slot: tuple([it for it in orthogonal(slot, len(span)) if terrain[it[0]][it[1]] != water])
        for slot in [(row, column) for row in span for column in span]
    }
