"""The state of a campaign."""

from typing import Annotated

from attrs import define

from gowrules.games.godtear.actions import Action
from gowrules.games.godtear.content.cards import MOST_PLAYERS, CardId
from gowrules.games.godtear.content.in_play import Content, schedule_for
from gowrules.games.godtear.content.options import Chapters
from gowrules.games.godtear.entrants import ORGANISER, Entrant, LineUp, Rounds, Step
from gowrules.games.godtear.events import Event, Stage
from gowrules.games.godtear.tasks import Task
from gowrules.games.godtear.view import View
from gowrules.kernel.game import GameState
from gowrules.kernel.piles import replaced
from gowrules.kernel.shapes import Bounds, Since
from gowrules.kernel.table import BaseTable, frozen_form_of


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """The fields of a `State`, and the mutable copy that a step works on."""

    stage: Stage = Stage.SIGN_UP
    round: Rounds = 0
    entrants: Annotated[tuple[Entrant, ...], Bounds(0, MOST_PLAYERS)] = ()
    deck: Annotated[tuple[CardId, ...], Bounds(0, MOST_PLAYERS)] = ()
    line_ups: Annotated[tuple[LineUp, ...], Bounds(0, MOST_PLAYERS)] = ()
    # The cards of the tables at which only phantoms sit. Any other phantom's is a card's partner.
    vacant: Annotated[tuple[CardId, ...], Bounds(0, MOST_PLAYERS), Since(2)] = ()
    # GT-R-16: the acts of every chapter, once any differs from the start.
    agreed_acts: Annotated[Chapters, Since(2)] = ()

    @property
    def schedule(self) -> tuple[tuple[int, int], ...]:
        """The chapter and the act of each round, as they stand now."""
        return schedule_for(self.agreed_acts) if self.agreed_acts else self.content.schedule

    def at(self, seat: int, *steps: Step) -> Entrant | None:
        """The player in a seat, if there is one and they are at one of these steps."""
        if 0 <= seat < len(self.entrants) and self.entrants[seat].step in steps:
            return self.entrants[seat]
        return None

    def put(self, seat: int, entrant: Entrant) -> None:
        """Put a changed player in their seat."""
        self.entrants = replaced(self.entrants, seat, entrant)

    @property
    def players(self) -> tuple[str, ...]:
        """The organiser, then every player who has signed up."""
        return (ORGANISER, *(entrant.name for entrant in self.entrants))


@frozen_form_of(Table)
class State(GameState[Action, Event, View]):
    """A campaign, secrets included.

    Attributes:
        content: The cards, champions and options in play.
        outcome: `None` until the campaign is over.
        stage: Where the campaign stands.
        round: The round in play or, between rounds, the last one played. The first is 1.
        entrants: The players, in the order in which they signed up, drop-outs included.
        deck: The cards that are still to be given out.
        line_ups: The line-ups submitted in this round, hidden ones included.
        schedule: The chapter and the act of each round, as they stand now.
    """

    content: Content
    stage: Stage
    round: int
    entrants: tuple[Entrant, ...]
    deck: tuple[str, ...]
    line_ups: tuple[LineUp, ...]
    schedule: tuple[tuple[int, int], ...]
