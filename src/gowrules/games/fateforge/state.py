"""The state of a campaign."""

from typing import Annotated, Unpack

from attrs import define

from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.content.campaign import Content
from gowrules.games.fateforge.content.records import Scene, Zone
from gowrules.games.fateforge.events import CampaignEnded, Event
from gowrules.games.fateforge.pieces import (
    Activation,
    Bag,
    CorruptionId,
    Figure,
    FigureChanges,
    Hero,
    HeroId,
    Phase,
    Played,
    Spell,
    SpellToken,
    are_same,
)
from gowrules.games.fateforge.tasks import Task
from gowrules.games.fateforge.view import View
from gowrules.kernel.copying import evolve
from gowrules.kernel.game import GameState
from gowrules.kernel.records import Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable, frozen_form_of

FIRST_FATE = 2
"""FF-FATE-1: the party's fate tokens at the start."""

MOST_FATE = 3
"""FF-R-6: the fate tokens in the box."""


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """The fields of a `State`, and the mutable copy that a step works on."""

    heroes: tuple[Hero, ...]
    order: tuple[HeroId, ...]
    corruption_deck: tuple[CorruptionId, ...]
    bag: Bag = Bag()
    fate: Annotated[int, Bounds(0, MOST_FATE)] = FIRST_FATE
    awards: int = 0
    replays: int = 0
    played: tuple[Played, ...] = ()
    phase: Phase = Phase.SHOPPING
    turn: HeroId | None = None

    scene: Scene | None = None
    round: int = 0
    zones: tuple[Zone, ...] = ()
    figures: tuple[Figure, ...] = ()
    spell: Spell | None = None
    spell_token: SpellToken | None = None
    activation: Activation | None = None
    struck_fast: bool = False
    may_react: bool = False

    # This attempt at the scene: the part of the bag gained in it, and the cards of the figures
    # that were placed, that fell and that escaped.
    found: Bag = Bag()
    placed: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    escaped: tuple[str, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        """The heroes' IDs."""
        return self.content.party

    def put(self, hero: Hero) -> None:
        """Put a changed hero back in the party."""
        self.heroes = tuple(hero if old.id == hero.id else old for old in self.heroes)

    def change_figure(self, figure: Figure, **changes: Unpack[FigureChanges]) -> None:
        """Change some of a figure's fields, and leave the others as they are in the scene."""
        self.figures = tuple(
            evolve(it, **changes) if are_same(it, figure) else it for it in self.figures
        )

    def end(self, *, won: bool, reason: str, rule: str) -> None:
        """End the campaign, for the whole party. The kernel drops whatever was pending."""
        self.outcome = Outcome(winners=self.content.party if won else (), reason=reason, rule=rule)
        self.tell(CampaignEnded, won=won, rule=rule)


@frozen_form_of(Table)
class State(GameState[Action, Event, View]):
    """A campaign, and the scene being played.

    Attributes:
        heroes: What each hero carries from scene to scene.
        order: The player order.
        bag: The party's gold, gems and food.
        fate: The party's fate tokens.
        played: The scenes behind the party.
        turn: The hero who is shopping or taking a turn.
        scene: The present scene, as it was set up.
        zones: Its map now, with each link at both ends.
        figures: Everyone in the scene.
        spell: The small spell token.
        spell_token: The large spell token.
        activation: The action or reaction under way.
        struck_fast: Whether the hero has made their melee attack on a fast enemy this turn.
        content: The party's heroes and skills, and the rest of the pack.
    """

    content: Content
    heroes: tuple[Hero, ...]
    order: tuple[str, ...]
    bag: Bag
    fate: int
    played: tuple[Played, ...]
    turn: str | None
    scene: Scene | None
    zones: tuple[Zone, ...]
    figures: tuple[Figure, ...]
    spell: Spell | None
    spell_token: SpellToken | None
    activation: Activation | None
    struck_fast: bool
