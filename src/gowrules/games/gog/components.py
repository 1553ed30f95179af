"""What is in the box: resources, pieces and each player's holdings."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.gog.content.model import SCROLLS
from gowrules.games.gog.grid import Slot
from gowrules.kernel.shapes import Bounds, Ref

TOP_LEVEL = 6
FIRST_LIMIT = 5
TOP_LIMIT = 7

PlayerId: TypeAlias = Annotated[str, Ref("players")]
TileId: TypeAlias = Annotated[str, Ref("tiles")]
TreasureId: TypeAlias = Annotated[str, Ref("treasures")]
AbilityId: TypeAlias = Annotated[str, Ref("abilities")]
Amount: TypeAlias = Annotated[int, Bounds(0, 999)]
Level: TypeAlias = Annotated[int, Bounds(1, TOP_LEVEL)]
Pips: TypeAlias = Annotated[int, Bounds(1, 6)]
Limit: TypeAlias = Annotated[int, Bounds(FIRST_LIMIT, TOP_LIMIT)]
Scrolls: TypeAlias = Annotated[int, Bounds(0, SCROLLS)]


class Phase(StrEnum):
    """GOG-TURN-2: the four phases of a turn in their order, after the set-up."""

    SETUP = "setup"
    GATHER = "gather"
    BUY = "buy"
    TREASURE = "treasure"
    ROLL = "roll"


class Resource(StrEnum):
    """GOG-GAT-2: the three things that slots supply."""

    FOOD = "food"
    WOOD = "wood"
    GOLD = "gold"


RESOURCES = tuple(Resource)


@frozen(kw_only=True)
class Resources:
    """An amount of each resource: a holding, a price or a gain."""

    food: Amount = 0
    wood: Amount = 0
    gold: Amount = 0

    def of(self, resource: Resource) -> int:
        """The amount of one resource."""
        amount: int = getattr(self, resource)
        return amount

    @property
    def total(self) -> int:
        """The three amounts together."""
        return self.food + self.wood + self.gold

    def covers(self, price: "Resources") -> bool:
        """Whether there is enough of everything to pay a price."""
        return self.food >= price.food and self.wood >= price.wood and self.gold >= price.gold

    def __add__(self, other: "Resources") -> "Resources":
        return Resources(
            food=self.food + other.food, wood=self.wood + other.wood, gold=self.gold + other.gold
        )

    def __sub__(self, other: "Resources") -> "Resources":
        return Resources(
            food=self.food - other.food, wood=self.wood - other.wood, gold=self.gold - other.gold
        )


class PieceKind(StrEnum):
    """What stands on a slot."""

    SOLDIER = "soldier"
    CITY = "city"
    GOG = "gog"
    ANGEL = "angel"


@frozen(kw_only=True)
class Piece:
    """A soldier, a city, Gog or the Angel. Its slot identifies it.

    Attributes:
        owner: `None` for Gog and the Angel, whose level is always 1.
        belligerent: The soldier has won an attack, so the Angel may strike it.
    """

    kind: PieceKind
    slot: Slot
    owner: PlayerId | None = None
    level: Level = 1
    belligerent: bool = False


@frozen(kw_only=True)
class Seat:
    """What one player holds. GOG-R-2: at first, nothing.

    Attributes:
        id: The player's colour.
        corners: Their home corners.
        limit: The most that they may hold of each resource.
        treasures: Their hidden hand.
        conquered_by: Who took their last city.
        out: They take no more turns.
    """

    id: PlayerId
    corners: tuple[Slot, ...] = ()
    resources: Resources = Resources()
    limit: Limit = FIRST_LIMIT
    scrolls: Scrolls = 0
    treasures: tuple[TreasureId, ...] = ()
    abilities: tuple[AbilityId, ...] = ()
    conquered_by: PlayerId | None = None
    out: bool = False
