"""A position, and the questions that every chapter asks of one."""

from typing import Annotated

from attrs import define, frozen

from gowrules.games.gog.actions import Action
from gowrules.games.gog.components import (
    SCROLLS,
    AbilityId,
    Phase,
    Piece,
    PieceKind,
    Pips,
    PlayerId,
    Scrolls,
    Seat,
    TileId,
    TreasureId,
)
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.events import Event, GameEnded
from gowrules.games.gog.grid import Rows, Slot
from gowrules.games.gog.tasks import Task
from gowrules.games.gog.view import View
from gowrules.kernel.game import GameState
from gowrules.kernel.records import Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable
from gowrules.kernel.table import _by_keyword as keyword_only


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """The fields of a `State`, while a step changes them."""

    seats: Annotated[tuple[Seat, ...], Bounds(2, 4)]
    active: PlayerId
    terrain: Rows
    tile_pile: tuple[TileId, ...]
    treasure_deck: tuple[TreasureId, ...]
    ability_deck: tuple[AbilityId, ...]
    played_treasures: tuple[TreasureId, ...] = ()
    scroll_supply: Scrolls = SCROLLS
    drawn_tile: TileId | None = None
    pieces: tuple[Piece, ...] = ()
    first_player: PlayerId | None = None
    round: Annotated[int, Bounds(0, 2**52)] = 0
    phase: Phase = Phase.SETUP
    dice: Annotated[tuple[Pips, ...], Bounds(0, 2)] = ()

    def seat(self, player: str) -> Seat:
        """What a player holds."""
        return self.seats[self.content.players.index(player)]

    def piece_at(self, slot: Slot) -> Piece | None:
        """The piece on a slot, if there is one."""
        for piece in self.pieces:
            if piece.slot == slot:
                return piece
        return None

    def soldiers(self, player: str) -> tuple[Piece, ...]:
        """A player's soldiers."""
        kind = PieceKind.SOLDIER
        return tuple([it for it in self.pieces if it.owner == player and it.kind is kind])

    def cities(self, player: str) -> tuple[Piece, ...]:
        """A player's cities."""
        kind = PieceKind.CITY
        return tuple([it for it in self.pieces if it.kind is kind and it.owner == player])

    @property
    def players(self) -> tuple[str, ...]:
        """The colours in play, in clockwise seat order."""
        return self.content.players


@frozen(field_transformer=keyword_only, weakref_slot=False)
class State(Table, GameState[Action, Event, View]):
    """A position of Battle of Gog, secrets included.

    Attributes:
        seats: What each player holds, in clockwise order.
        active: Whose turn it is, or who acts next in the set-up.
        terrain: The map, one string a row and one `Terrain` letter a slot.
        tile_pile: The undrawn tiles. Like both decks, it is sorted and has no hidden order.
        played_treasures: The treasure cards that have left the game.
        scroll_supply: How many scrolls nobody holds.
        drawn_tile: The tile that waits to be laid.
        pieces: Everything on the map, in the reading order of their slots.
        round: From 1; 0 during the set-up.
        dice: The dice rolled and not yet spent, lowest first.
    """


def next_player(table: Table, player: str) -> str:
    """GOG-R-2: the neighbour clockwise is the next in seat order."""
    players = table.content.players
    return players[(players.index(player) + 1) % len(players)]


def slot_of(table: Table, kind: PieceKind) -> Slot | None:
    """Where Gog or the Angel stands."""
    for piece in table.pieces:
        if piece.kind is kind:
            return piece.slot
    return None


def finish(table: Table, outcome: Outcome) -> None:
    """End the game."""
    table.outcome = outcome
    table.tell(GameEnded, outcome=outcome, rule=outcome.rule)
