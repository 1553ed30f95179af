"""What a campaign still has to do or ask."""

from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.godtear.content.cards import MOST_PLAYERS
from gowrules.kernel.chance import Counter
from gowrules.kernel.records import BaseTask
from gowrules.kernel.shapes import Bounds

Seat: TypeAlias = Annotated[int, Bounds(0, MOST_PLAYERS - 1)]


@frozen
class Attend(BaseTask):
    """Hold open everything that anyone can do now. It stays until the campaign ends."""


@frozen
class TakeSignUps(BaseTask):
    """The organiser enters players, and closes sign-up."""


@frozen
class ChangeField(BaseTask):
    """The organiser may let a player drop out, or a latecomer join."""


@frozen
class ChangeName(BaseTask):
    """The organiser may rename a player."""


@frozen
class ChangeActs(BaseTask):
    """The organiser may lengthen or shorten the current chapter."""


@frozen
class DealCard(BaseTask):
    """Deal a player a card at random."""

    seat: Seat


@frozen
class OpenRound(BaseTask):
    """Start the next round, now that everyone holds a card."""


@frozen
class Pair(BaseTask):
    """Find a player's opponent, or give them the bye."""

    seat: Seat


@frozen
class Unpair(BaseTask):
    """Undo what is not yet settled for a player whose opponent has left, or has come."""

    seat: Seat


@frozen
class ChooseLineUp(BaseTask):
    """A player picks three champions from a larger warband."""

    seat: Seat


@frozen
class FieldWarband(BaseTask):
    """Submit the line-up of a player who has only three champions."""

    seat: Seat


@frozen
class TakeResults(BaseTask):
    """The organiser enters the result of any table whose line-ups are in."""


@frozen
class RollHarvest(BaseTask):
    """Roll one of a player's harvest dice."""

    seat: Seat


@frozen
class RollAgain(BaseTask):
    """Roll the die that a player picked up."""

    seat: Seat


@frozen
class RerollOrKeep(BaseTask):
    """A player spends a reroll, or keeps their dice."""

    seat: Seat


@frozen
class Spend(BaseTask):
    """A player buys an upgrade, takes the free one, or finishes."""

    seat: Seat


@frozen
class ChangeRoster(BaseTask):
    """A player may recruit or dismiss a champion."""

    seat: Seat


@frozen
class CloseRound(BaseTask):
    """End the round, now that everyone is done."""


@frozen
class HandIn(BaseTask):
    """A player gives up their card at the end of a round, and takes any that follows it."""

    seat: Seat


@frozen
class RollRank(BaseTask):
    """Roll one of a winner's dice for the order of picks."""

    seat: Seat


@frozen
class ChooseCard(BaseTask):
    """A winner picks a card from the deck."""

    seat: Seat


@frozen
class EndCampaign(BaseTask):
    """Name the campaign champion."""


Die: TypeAlias = RollHarvest | RollAgain | RollRank
Draw: TypeAlias = DealCard | Die


@frozen
class BranchSeed(BaseTask):
    """With a seed, make a draw from a generator of its own."""

    draw: Draw


@frozen
class RestoreSeed(BaseTask):
    """Put back the campaign's generator after a draw."""

    rng: Counter


Task: TypeAlias = (
    Attend
    | TakeSignUps
    | ChangeField
    | ChangeName
    | ChangeActs
    | DealCard
    | OpenRound
    | Pair
    | Unpair
    | ChooseLineUp
    | FieldWarband
    | TakeResults
    | RollHarvest
    | RollAgain
    | RerollOrKeep
    | Spend
    | ChangeRoster
    | CloseRound
    | HandIn
    | RollRank
    | ChooseCard
    | EndCampaign
    | BranchSeed
    | RestoreSeed
)
