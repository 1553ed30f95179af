"""The state of a campaign."""

from typing import Annotated

from attrs import define, frozen

from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.content.campaign import Content
from gowrules.games.fateforge.content.records import Scene, Zone
from gowrules.games.fateforge.events import Event
from gowrules.games.fateforge.pieces import (
    Activation,
    Bag,
    CorruptionId,
    Figure,
    Hero,
    HeroId,
    Phase,
    Played,
    Spell,
    SpellToken,
)
from gowrules.games.fateforge.tasks import Task
from gowrules.games.fateforge.view import View
from gowrules.kernel.game import GameState
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable
from gowrules.kernel.table import _by_keyword as keyword_only

FIRST_FATE = 2
"""FF-FATE-1: the party's fate tokens at the start."""

MOST_FATE = 3
"""FF-R-6: the fate tokens in the box."""


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    """The fields of `State`, mutable during one step."""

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


@frozen(field_transformer=keyword_only, weakref_slot=False)
class State(Table, GameState[Action, Event, View]):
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
        spell: The small spell token; `spell_token` is the large one.
        activation: The action or reaction under way.
        struck_fast: Whether the hero has made their melee attack on a fast enemy this turn.
    """
