"""What one player may know."""

from attrs import field, frozen

from gowrules.games.gog.actions import Action
from gowrules.games.gog.components import (
    AbilityId,
    Limit,
    Phase,
    Piece,
    Pips,
    PlayerId,
    Resources,
    Scrolls,
    TileId,
    TreasureId,
)
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.grid import Rows, Slot
from gowrules.kernel.game import GameView


@frozen(kw_only=True)
class SeatView:
    """What everyone knows of a `Seat`: all of it but which treasure cards it holds."""

    id: PlayerId
    corners: tuple[Slot, ...]
    resources: Resources
    limit: Limit
    scrolls: Scrolls
    treasure_count: int
    abilities: tuple[AbilityId, ...]
    conquered_by: PlayerId | None
    out: bool


@frozen(kw_only=True)
class View(GameView[Action]):
    """A position as one player sees it. Fields that `State` also has mean the same.

    Attributes:
        hand: Their own treasure cards.
        tiles_left: The size of the pile of tiles; `treasures_left` and `abilities_left` likewise.
    """

    content: Content = field(repr=False)
    hand: tuple[TreasureId, ...]
    seats: tuple[SeatView, ...]
    active: PlayerId
    terrain: Rows
    tiles_left: int
    treasures_left: int
    abilities_left: int
    played_treasures: tuple[TreasureId, ...]
    scroll_supply: Scrolls
    drawn_tile: TileId | None
    pieces: tuple[Piece, ...]
    first_player: PlayerId | None
    round: int
    phase: Phase
    dice: tuple[Pips, ...]
