"""What can happen in a campaign."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.kernel.records import BaseEvent
from gowrules.kernel.shapes import Since


class Stage(StrEnum):
    """Where the campaign stands. `cards` is the time before a round, when cards are given out."""

    SIGN_UP = "sign_up"
    CARDS = "cards"
    ROUND = "round"
    OVER = "over"


class Place(StrEnum):
    """Where a card is when no player holds it."""

    DECK = "deck"
    BOX = "box"
    PHANTOM = "phantom"


@frozen(kw_only=True)
class SignedUp(BaseEvent):
    """A player entered the campaign."""

    player: str
    warband: tuple[str, ...]


@frozen(kw_only=True)
class Withdrew(BaseEvent):
    """A player was struck off or, after the deal, `dropped_out`."""

    player: str
    dropped_out: Annotated[bool, Since(2)] = False


@frozen(kw_only=True)
class SatOut(BaseEvent):
    """A latecomer's table had been settled, so they play from the next round."""

    player: str


@frozen(kw_only=True)
class Renamed(BaseEvent):
    """The player who was called `player` is now called `name`."""

    player: str
    name: str


@frozen(kw_only=True)
class ActsSet(BaseEvent):
    """A chapter was lengthened or shortened, to this many acts."""

    chapter: int
    acts: int


@frozen(kw_only=True)
class DeckFormed(BaseEvent):
    """These cards are now the deck to share out."""

    cards: tuple[str, ...]


@frozen(kw_only=True)
class CardTaken(BaseEvent):
    """A player got an act card: `source` is the deck, the box of unused cards, or a phantom."""

    player: str
    card: str
    source: Place


@frozen(kw_only=True)
class CardReturned(BaseEvent):
    """A player gave up their act card, to the deck, the box or a phantom."""

    player: str
    card: str
    to: Place


@frozen(kw_only=True)
class CardLeftOver(BaseEvent):
    """The card that nobody got went from the deck to the box. Its partner has the bye."""

    card: str


@frozen(kw_only=True)
class RoundOpened(BaseEvent):
    """A round began."""

    round: int
    chapter: int
    act: int


@frozen(kw_only=True)
class Paired(BaseEvent):
    """Two players are to meet. `card` is the one that `player` holds."""

    player: str
    opponent: str
    card: str


@frozen(kw_only=True)
class ByeGiven(BaseEvent):
    """A player had no opponent, and won without playing."""

    player: str


@frozen(kw_only=True)
class ByeTakenBack(BaseEvent):
    """A latecomer came to a player's table, so they gave back their bye and what it harvested."""

    player: str
    godtears: int


@frozen(kw_only=True)
class LineUpSubmitted(BaseEvent):
    """A player's line-up is in. For everyone else, `champions` is empty."""

    player: str
    champions: tuple[str, ...]


@frozen(kw_only=True)
class LineUpDisclosed(BaseEvent):
    """A player's line-up became public."""

    player: str
    champions: tuple[str, ...]


@frozen(kw_only=True)
class ResultEntered(BaseEvent):
    """A battle's result came in."""

    winner: str
    loser: str
    winner_turns: int
    loser_turns: int


@frozen(kw_only=True)
class DieRolled(BaseEvent):
    """A player rolled one die."""

    player: str
    face: int


@frozen(kw_only=True)
class DiePickedUp(BaseEvent):
    """A player spent a reroll on a die that showed this face."""

    player: str
    face: int


@frozen(kw_only=True)
class Harvested(BaseEvent):
    """A player's dice became godtears, which brought their stock to `stock`."""

    player: str
    godtears: int
    stock: int


@frozen(kw_only=True)
class Upgraded(BaseEvent):
    """A champion gained a level, for godtears paid or, if it was free, forfeited."""

    player: str
    champion: str
    aspect: str
    level: int
    godtears: int
    free: bool


@frozen(kw_only=True)
class SpendingFinished(BaseEvent):
    """A player is done with this round."""

    player: str


@frozen(kw_only=True)
class Recruited(BaseEvent):
    """A champion joined a warband."""

    player: str
    champion: str


@frozen(kw_only=True)
class Dismissed(BaseEvent):
    """A champion left a warband for good."""

    player: str
    champion: str


@frozen(kw_only=True)
class RoundClosed(BaseEvent):
    """Everyone has played and finished spending."""

    round: int


@frozen(kw_only=True)
class EndingTaken(BaseEvent):
    """A player took an ending from the box."""

    player: str
    ending: str


@frozen(kw_only=True)
class CampaignEnded(BaseEvent):
    """The campaign is over. The winners share first place, by our house rule."""

    winners: tuple[str, ...]


Event: TypeAlias = (
    SignedUp
    | Withdrew
    | DeckFormed
    | CardTaken
    | CardReturned
    | CardLeftOver
    | RoundOpened
    | Paired
    | ByeGiven
    | LineUpSubmitted
    | LineUpDisclosed
    | ResultEntered
    | DieRolled
    | DiePickedUp
    | Harvested
    | Upgraded
    | SpendingFinished
    | Recruited
    | Dismissed
    | RoundClosed
    | EndingTaken
    | CampaignEnded
    | SatOut
    | ByeTakenBack
    | Renamed
    | ActsSet
)
