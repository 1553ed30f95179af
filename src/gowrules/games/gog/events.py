"""What happens in a step."""

from typing import Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.gog.components import (
    AbilityId,
    Level,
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
from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.kernel.records import BaseEvent, Outcome
from gowrules.kernel.shapes import Since


@frozen(kw_only=True)
class CornerChosen(BaseEvent):
    """A player took a home corner."""

    player: PlayerId
    corner: Slot


@frozen(kw_only=True)
class FirstPlayerChosen(BaseEvent):
    """Chance picked who goes first."""

    player: PlayerId


@frozen(kw_only=True)
class TileDrawn(BaseEvent):
    """A player drew a tile from the pile, face up."""

    player: PlayerId
    tile: TileId


@frozen(kw_only=True)
class TileLaid(BaseEvent):
    """The drawn tile went to a cell of the grid. `rows` is its face as it lies."""

    player: PlayerId
    tile: TileId
    cell: Slot
    rotation: int
    rows: Rows


@frozen(kw_only=True)
class SlotCleared(BaseEvent):
    """A slot became plain."""

    slot: Slot
    was: Terrain


@frozen(kw_only=True)
class TurnBegan(BaseEvent):
    """A player's turn began."""

    player: PlayerId
    round: int


@frozen(kw_only=True)
class PhaseBegan(BaseEvent):
    """A phase of the turn began."""

    player: PlayerId
    phase: Phase


@frozen(kw_only=True)
class ResourcesGained(BaseEvent):
    """Resources went from the supply to a player. `lost` is what their limit kept out."""

    player: PlayerId
    gained: Resources
    lost: Resources


@frozen(kw_only=True)
class ResourcesPaid(BaseEvent):
    """Resources went from a player to the supply."""

    player: PlayerId
    paid: Resources


@frozen(kw_only=True)
class BarnRaised(BaseEvent):
    """A player's limit on each resource rose."""

    player: PlayerId
    limit: Limit


@frozen(kw_only=True)
class ScrollsMoved(BaseEvent):
    """Scrolls changed hands. `None` is the supply."""

    origin: PlayerId | None
    to: PlayerId | None
    count: Scrolls


@frozen(kw_only=True)
class AbilityDrawn(BaseEvent):
    """An ability card went from its deck to a player."""

    player: PlayerId
    card: AbilityId


@frozen(kw_only=True)
class TreasureDrawn(BaseEvent):
    """A treasure card went from its deck to a hand. For anyone else, `card` is `None`."""

    player: PlayerId
    card: TreasureId | None


@frozen(kw_only=True)
class TreasurePlayed(BaseEvent):
    """A treasure card was shown, and went from a hand out of the game."""

    player: PlayerId
    card: TreasureId


@frozen(kw_only=True)
class DieRolled(BaseEvent):
    """A die came up."""

    player: PlayerId
    pips: Pips


@frozen(kw_only=True)
class DieSpent(BaseEvent):
    """A die was used up."""

    player: PlayerId
    pips: Pips


@frozen(kw_only=True)
class PiecePlaced(BaseEvent):
    """A piece came onto the map."""

    piece: Piece


@frozen(kw_only=True)
class PieceMoved(BaseEvent):
    """A piece went from `origin` to the slot that it now has."""

    piece: Piece
    origin: Slot


@frozen(kw_only=True)
class PieceRemoved(BaseEvent):
    """A piece left the map."""

    piece: Piece


@frozen(kw_only=True)
class LevelChanged(BaseEvent):
    """A soldier or a city went from level `was` to the level that it now has."""

    piece: Piece
    was: Level


@frozen(kw_only=True)
class Attacked(BaseEvent):
    """A soldier attacked. Both pieces are as they were before the fight.

    `abilities` are the cards that added to either strength: the attacker's, then the defender's.
    """

    attacker: Piece
    defender: Piece
    attack: int
    defence: int
    abilities: Annotated[tuple[AbilityId, ...], Since(2)] = field(default=(), eq=False)


@frozen(kw_only=True)
class SoldierMarked(BaseEvent):
    """A soldier became a belligerent."""

    piece: Piece


@frozen(kw_only=True)
class CityConquered(BaseEvent):
    """A player took a rival's city. `last` says that the victim has no other."""

    player: PlayerId
    victim: PlayerId
    last: bool


@frozen(kw_only=True)
class PlayerOut(BaseEvent):
    """A player left the game."""

    player: PlayerId


@frozen(kw_only=True)
class GameEnded(BaseEvent):
    """The game was won or drawn."""

    outcome: Outcome


Event: TypeAlias = (
    CornerChosen
    | FirstPlayerChosen
    | TileDrawn
    | TileLaid
    | SlotCleared
    | TurnBegan
    | PhaseBegan
    | ResourcesGained
    | ResourcesPaid
    | BarnRaised
    | ScrollsMoved
    | AbilityDrawn
    | TreasureDrawn
    | TreasurePlayed
    | DieRolled
    | DieSpent
    | PiecePlaced
    | PieceMoved
    | PieceRemoved
    | LevelChanged
    | Attacked
    | SoldierMarked
    | CityConquered
    | PlayerOut
    | GameEnded
)
