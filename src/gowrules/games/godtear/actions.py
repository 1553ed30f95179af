"""What the organiser, the players and chance can do."""

from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.kernel.pickling import growing
from gowrules.kernel.records import BaseAction
from gowrules.kernel.shapes import Bounds, Since

# Wider than the rules allow, so that a near miss is refused by the rule that it breaks.
Champions: TypeAlias = Annotated[tuple[str, ...], Bounds(0, 200)]
Word: TypeAlias = Annotated[str, Bounds(0, 200)]
Number: TypeAlias = Annotated[int, Bounds(-999, 999)]


@growing
@frozen(kw_only=True)
class SignUp(BaseAction):
    """The organiser enters a player, with the IDs of their champions.

    Attributes:
        card: For a latecomer, the phantom's card that they take over. By default, the first that
            gives them a battle in this round, or else the first.
    """

    player: Word
    warband: Champions
    card: Annotated[Word | None, Since(2)] = None


@frozen(kw_only=True)
class Withdraw(BaseAction):
    """The organiser strikes a player off. After the deal, they drop out and keep their results."""

    player: Word


@frozen(kw_only=True)
class Rename(BaseAction):
    """The organiser gives a player a new name, which is their player ID from then on."""

    player: Word
    name: Word


@frozen(kw_only=True)
class SetActs(BaseAction):
    """Long format: the organiser enters how many acts the current chapter has in all."""

    chapter: Number
    acts: Number


@frozen(kw_only=True)
class CloseSignUp(BaseAction):
    """The organiser fixes the field, and the opening cards are dealt."""


@frozen(kw_only=True)
class Deal(BaseAction):
    """Chance: the card that a player is dealt."""

    player: Word
    card: Word


@frozen(kw_only=True)
class SubmitLineUp(BaseAction):
    """A player names, in secret, the three champions that they field."""

    player: Word
    champions: Champions


@frozen(kw_only=True)
class EnterResult(BaseAction):
    """The organiser enters who won at a table, and the turns that each side took."""

    winner: Word
    loser: Word
    winner_turns: Number
    loser_turns: Number


@frozen(kw_only=True)
class Roll(BaseAction):
    """Chance: the face of one die that a player rolls, for a harvest or for the order of picks."""

    player: Word
    face: Number


@frozen(kw_only=True)
class Reroll(BaseAction):
    """A player picks up one harvest die that shows this face, to roll it again."""

    player: Word
    face: Number


@frozen(kw_only=True)
class Keep(BaseAction):
    """A player keeps their harvest dice as they lie."""

    player: Word


@frozen(kw_only=True)
class Buy(BaseAction):
    """A player pays for one level of a champion's aspect."""

    player: Word
    champion: Word
    aspect: Word
    level: Number


@frozen(kw_only=True)
class TakeFree(BaseAction):
    """A player who can afford nothing gives up their stock for one level."""

    player: Word
    champion: Word
    aspect: Word
    level: Number


@frozen(kw_only=True)
class Finish(BaseAction):
    """A player stops spending for this round."""

    player: Word


@frozen(kw_only=True)
class Recruit(BaseAction):
    """Long format: a player adds a champion to their warband."""

    player: Word
    champion: Word


@frozen(kw_only=True)
class Dismiss(BaseAction):
    """Long format: a player sends a champion away for good."""

    player: Word
    champion: Word


@frozen(kw_only=True)
class PickCard(BaseAction):
    """Long format: a winner takes the card of their choice."""

    player: Word
    card: Word


Action: TypeAlias = (
    SignUp
    | Withdraw
    | CloseSignUp
    | Deal
    | SubmitLineUp
    | EnterResult
    | Roll
    | Reroll
    | Keep
    | Buy
    | TakeFree
    | Finish
    | Recruit
    | Dismiss
    | PickCard
    | Rename
    | SetActs
)
