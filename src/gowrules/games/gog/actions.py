"""What players and chance may do."""

from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.gog.components import (
    AbilityId,
    Level,
    Pips,
    PlayerId,
    Resource,
    TileId,
    TreasureId,
)
from gowrules.games.gog.grid import Slot
from gowrules.kernel.records import BaseAction
from gowrules.kernel.shapes import Bounds


@frozen(kw_only=True)
class ChooseCorner(BaseAction):
    """Make a free corner of the map your home."""

    corner: Slot


@frozen(kw_only=True)
class LayTile(BaseAction):
    """Lay the drawn tile in a cell of the grid, after `rotation` quarter turns clockwise.

    A cell is a (row, column) counted in tiles, not in slots.
    """

    cell: Slot
    rotation: Annotated[int, Bounds(0, 3)] = 0


@frozen(kw_only=True)
class PlaceSoldier(BaseAction):
    """With 2 players, put a starting soldier by one of your corners."""

    slot: Slot


@frozen(kw_only=True)
class PlaceGog(BaseAction):
    """Stand Gog on a central slot."""

    slot: Slot


@frozen(kw_only=True)
class PlaceAngel(BaseAction):
    """Stand the Angel on another central slot."""

    slot: Slot


@frozen(kw_only=True)
class Trade(BaseAction):
    """Give the supply 3 of one resource for 1 of another."""

    give: Resource
    take: Resource


@frozen(kw_only=True)
class Recruit(BaseAction):
    """Buy a soldier, of any level, beside one of your cities."""

    slot: Slot
    level: Level = 1


@frozen(kw_only=True)
class RaiseSoldier(BaseAction):
    """Buy one more level for a soldier."""

    slot: Slot


@frozen(kw_only=True)
class RaiseCity(BaseAction):
    """Buy one more level for a city."""

    slot: Slot


@frozen(kw_only=True)
class RaiseBarn(BaseAction):
    """Buy room for one more of each resource."""


@frozen(kw_only=True)
class BuyScroll(BaseAction):
    """Buy a scroll from the supply."""


@frozen(kw_only=True)
class BuyAbility(BaseAction):
    """Buy the top ability card, with resources or else with a scroll."""

    with_scroll: bool = False


@frozen(kw_only=True)
class PlayTreasure(BaseAction):
    """Play a treasure card from your hand."""

    card: TreasureId


@frozen(kw_only=True)
class EndPhase(BaseAction):
    """Stop trading, buying or playing treasure."""


@frozen(kw_only=True)
class March(BaseAction):
    """Spend a die on the soldier on a slot. `GoTo` then says where it goes."""

    die: Pips
    slot: Slot


@frozen(kw_only=True)
class MoveGog(BaseAction):
    """Spend a die on Gog. `GoTo` then says where he goes."""

    die: Pips


@frozen(kw_only=True)
class MoveAngel(BaseAction):
    """Spend a die on the Angel. `GoTo` then says where it goes."""

    die: Pips


@frozen(kw_only=True)
class GoTo(BaseAction):
    """End the move on a slot. If a piece stands there, this attacks or strikes it."""

    slot: Slot


@frozen(kw_only=True)
class Found(BaseAction):
    """Spend a die to turn the soldier on a slot into a city."""

    die: Pips
    slot: Slot


@frozen(kw_only=True)
class Pass(BaseAction):
    """Spend a die on nothing."""

    die: Pips


@frozen(kw_only=True)
class GoFirst(BaseAction):
    """Chance: this player goes first."""

    player: PlayerId


@frozen(kw_only=True)
class DrawTile(BaseAction):
    """Chance: this tile is drawn."""

    tile: TileId


@frozen(kw_only=True)
class DrawTreasure(BaseAction):
    """Chance: this treasure card is drawn. Only its new holder should see it."""

    card: TreasureId


@frozen(kw_only=True)
class DrawAbility(BaseAction):
    """Chance: this ability card is drawn."""

    card: AbilityId


@frozen(kw_only=True)
class Roll(BaseAction):
    """Chance: one die shows this face."""

    pips: Pips


Action: TypeAlias = (
    ChooseCorner
    | LayTile
    | PlaceSoldier
    | PlaceGog
    | PlaceAngel
    | Trade
    | Recruit
    | RaiseSoldier
    | RaiseCity
    | RaiseBarn
    | BuyScroll
    | BuyAbility
    | PlayTreasure
    | EndPhase
    | March
    | MoveGog
    | MoveAngel
    | GoTo
    | Found
    | Pass
    | GoFirst
    | DrawTile
    | DrawTreasure
    | DrawAbility
    | Roll
)
