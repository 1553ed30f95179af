"""Act cards and endings."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.kernel.shapes import Bounds, Ref

CHAPTERS = 4
MOST_PLAYERS = 16

Name: TypeAlias = Annotated[str, Bounds(1, 100)]
Text: TypeAlias = Annotated[str, Bounds(0, 5000)]
CardId: TypeAlias = Annotated[str, Ref("cards")]
Link: TypeAlias = Annotated[str, Ref("links")]


class Timing(StrEnum):
    """When a special rule applies."""

    SET_UP = "set_up"
    PLAY = "play"
    WHOLE_GAME = "whole_game"


@frozen(kw_only=True)
class SpecialRule:
    """GT-GAME-5, GT-R-18: a rule of one location. It is shown to the players, never executed.

    Attributes:
        text: The rule.
        when: The part of the battle that it changes.
        holder_only: Whether it binds only the holder of this card.
    """

    text: Text
    when: Timing = Timing.PLAY
    holder_only: bool = False


@frozen(kw_only=True)
class Card:
    """GT-SET-7: an act card.

    Attributes:
        id: The card's number.
        chapter: The chapter that it belongs to.
        location: Where the battle is fought.
        scenario: The base game's scenario to play.
        partner: The other card of its pair.
        deck: GT-SET-3: on an opening card, the number of players that its deck is for.
        title: The act's title.
        story: The story text.
        picture: A description or a file name. The engine never opens it.
        special_rules: What it changes in the scenario.
        win: The card or ending that follows a win. A spare location needs none.
        loss: The card or ending that follows a loss.
    """

    id: str
    chapter: Annotated[int, Bounds(1, CHAPTERS)]
    location: Name
    scenario: Name
    partner: CardId
    deck: Annotated[int, Bounds(2, MOST_PLAYERS)] | None = None
    title: Text = ""
    story: Text = ""
    picture: Text = ""
    special_rules: Annotated[tuple[SpecialRule, ...], Bounds(0, 20)] = ()
    win: Link | None = None
    loss: Link | None = None

    def after(self, *, won: bool) -> str | None:
        """The card or ending that this card names for a result."""
        return self.win if won else self.loss


@frozen(kw_only=True)
class Ending:
    """GT-CH-4: the card that closes a player's story.

    Attributes:
        id: What a card's `win` or `loss` calls it.
        story: The story text.
    """

    id: str
    story: Text
