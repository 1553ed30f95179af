"""The positions, tasks and content that Battle of Gog's proofs range over."""

from gowrules.games.gog.components import Piece, PieceKind, PlayerId, Seat
from gowrules.games.gog.content.in_play import COLOURS
from gowrules.games.gog.content.model import Ability, Tile, Treasure
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.state import Table
from gowrules.kernel.shapes import Ref
from properties.proofs.domains import Depends, Domain, OneOf, Record, Row, entries, exactly
from properties.proofs.model import Bounded

EMPTY = OneOf(())
CORNER, SCROLL, CHEST = (0, 0), (0, 1), (1, 0)
MAP = (".SF...", "C~T...", "G.~...", "......", "......", "......")
"""Every terrain lies near the first corner."""
HALF_LAID = (*MAP[:3], *("??????",) * 3)
ALL_BUT_ONE_LAID = (*MAP[:3], *("...???",) * 3)

_CONTENT: Bounded = {
    "Content.players": OneOf(COLOURS[:2]),
    "Options.tiles_per_side": OneOf(2),
    "GogPack.tiles": entries(Tile, "tile", rows=OneOf(("~..", ".F.", "..S"))),
    "GogPack.treasures": entries(Treasure, "treasure"),
    "GogPack.abilities": entries(Ability, "ability"),
}

DOMAINS: Bounded = {
    Ref("players"): OneOf(*COLOURS, where=lambda table, it: it in table.content.players),
    Ref("tiles"): OneOf("tile"),
    Ref("treasures"): OneOf("treasure"),
    Ref("abilities"): OneOf("ability"),
}


def _seats(table: Table, _: object) -> Domain:
    return exactly(*(Record(Seat, id=OneOf(player)) for player in table.content.players))


def piece(slot: Slot, *kinds: PieceKind) -> Record:
    """A piece on a slot: of these kinds, or else a soldier or a city."""
    return Record(
        Piece, slot=OneOf(slot), kind=OneOf(*(kinds or (PieceKind.SOLDIER, PieceKind.CITY)))
    )


def _owner(_: Table, piece: Piece) -> object:
    return OneOf(None) if piece.kind in (PieceKind.GOG, PieceKind.ANGEL) else PlayerId


BOUNDS: Bounded = {
    **_CONTENT,
    Slot: OneOf(CORNER, SCROLL),
    "Table.seats": Depends("one a player, in order", _seats),
    "Table.terrain": OneOf(MAP),
    "Table.pieces": Row(piece(CORNER)),
    "Piece.owner": Depends("any player, but none for Gog or the Angel", _owner),
    "Seat.conquered_by": OneOf(None),
}

ANY_PLAYERS: Bounded = {"Content.players": OneOf(*(COLOURS[:count] for count in (2, 3, 4)))}

IN_WORDS = (
    "Scrolls, resources, limits, harvests and the figures on cards are any that their annotations "
    "allow. There are 2 to 4 players in set-up, in gathering and wherever scrolls move, but 2 or "
    "3 when players go out, and otherwise 2. The map is a fixed one of 6 by 6 slots with at most "
    "2 pieces, and any other pile or list has at most 1 item. Some proofs fix further fields, "
    "which the report lists."
)
