"""The state of a campaign."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Any

from attrs import define, evolve, frozen

from gowrules.games.godtear.actions import Action
from gowrules.games.godtear.content.cards import MOST_PLAYERS, CardId
from gowrules.games.godtear.content.in_play import Content
from gowrules.games.godtear.entrants import ORGANISER, Entrant, LineUp, Step
from gowrules.games.godtear.events import Event
from gowrules.games.godtear.tasks import Task
from gowrules.kernel.decisions import Decision
from gowrules.kernel.game import GameState, GameView
from gowrules.kernel.piles import replaced
from gowrules.kernel.records import Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable
from gowrules.kernel.table import _by_keyword as keyword_only


class Stage(StrEnum):
    """Where the campaign stands. `cards` is the time before a round, when cards are given out."""

    SIGN_UP = "sign_up"
    CARDS = "cards"
    ROUND = "round"
    OVER = "over"


@frozen(kw_only=True)
class View(GameView):
    """What one player may know. The fields not listed here are as in `State`.

    Attributes:
        player: Whose view it is: `None` for a spectator.
        decision: The first decision that is open to them.
        waiting_for: Everyone who may act now. In the long format that includes all who could
            recruit or dismiss; an entrant's `step` says whom the round waits for.
        line_ups: Their own line-up, and those that have been disclosed.
    """

    player: str | None
    outcome: Outcome | None
    decision: Decision[Action] | None
    waiting_for: tuple[str, ...]
    content: Content
    stage: Stage
    round: int
    entrants: tuple[Entrant, ...]
    deck: tuple[str, ...]
    line_ups: tuple[LineUp, ...]


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """A campaign while one step changes it."""

    stage: Stage = Stage.SIGN_UP
    round: Annotated[int, Bounds(0, 400)] = 0
    entrants: Annotated[tuple[Entrant, ...], Bounds(0, MOST_PLAYERS)] = ()
    deck: Annotated[tuple[CardId, ...], Bounds(0, MOST_PLAYERS)] = ()
    line_ups: Annotated[tuple[LineUp, ...], Bounds(0, MOST_PLAYERS)] = ()

    def at(self, seat: int, *steps: Step) -> Entrant | None:
        """The player in a seat, if there is one and they are at one of these steps."""
        if 0 <= seat < len(self.entrants) and self.entrants[seat].step in steps:
            return self.entrants[seat]
        return None

    def update(self, seat: int, **changes: Any) -> None:
        """Change some fields of the player in a seat."""
        self.entrants = replaced(self.entrants, seat, evolve(self.entrants[seat], **changes))

    @property
    def players(self) -> tuple[str, ...]:
        """The organiser, then every player who has signed up."""
        return (ORGANISER, *(entrant.name for entrant in self.entrants))


@frozen(field_transformer=keyword_only, weakref_slot=False)
class State(Table, GameState[Action, Event, View]):
    """A campaign, secrets included.

    Attributes:
        content: The cards, champions and options in play.
        outcome: `None` until the campaign is over.
        stage: Where the campaign stands.
        round: The round in play or, between rounds, the last one played. The first is 1.
        entrants: The players, in the order in which they signed up.
        deck: The cards that are still to be given out.
        line_ups: The line-ups submitted in this round, hidden ones included.
    """


def seat_of(entrants: Sequence[Entrant], name: str) -> int | None:
    """The seat of the player with a name."""
    for seat, entrant in enumerate(entrants):
        if entrant.name == name:
            return seat
    return None


def opponent_of(campaign: Table | View, entrant: Entrant) -> Entrant | None:
    """GT-PAIR-1: whoever holds the partner of a player's card."""
    if entrant.card is not None:
        partner = campaign.content.card[entrant.card].partner
        for other in campaign.entrants:
            if other.card == partner:
                return other
    return None


def line_up_of(campaign: Table | View, name: str) -> tuple[str, ...]:
    """The champions that a player has submitted in this round, if any."""
    for line_up in campaign.line_ups:
        if line_up.player == name:
            return line_up.champions
    return ()
