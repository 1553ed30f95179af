"""The state of a game."""

from typing import Annotated

from attrs import define

from gowrules.games.gog.actions import Action
from gowrules.games.gog.components import (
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
from gowrules.games.gog.content.model import SCROLLS
from gowrules.games.gog.events import Event, GameEnded
from gowrules.games.gog.grid import Rows, Slot
from gowrules.games.gog.tasks import Task
from gowrules.games.gog.view import View
from gowrules.kernel.game import GameState
from gowrules.kernel.piles import replaced
from gowrules.kernel.records import Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable, frozen_form_of


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """The fields of a `State`, and the mutable copy that a step works on."""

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
        return self.seats[self.content.seating[player]]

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

    def put(self, player: str, seat: Seat) -> None:
        """Put back a player's changed holdings."""
        self.seats = replaced(self.seats, self.content.seating[player], seat)

    def end(self, outcome: Outcome) -> None:
        """End the game. The kernel drops whatever was pending."""
        self.outcome = outcome
        self.tell(GameEnded, outcome=outcome, rule=outcome.rule)


@frozen_form_of(Table)
class State(GameState[Action, Event, View]):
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
        phase: The phase of the turn.
        dice: The dice rolled and not yet spent, lowest first.
        content: The pack, the players' colours and the options.
    """

    content: Content
    seats: tuple[Seat, ...]
    active: str
    terrain: Rows
    tile_pile: tuple[str, ...]
    played_treasures: tuple[str, ...]
    scroll_supply: int
    drawn_tile: str | None
    pieces: tuple[Piece, ...]
    round: int
    phase: Phase
    dice: tuple[int, ...]
