"""What one player may know."""

from attrs import field, frozen

from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.content.campaign import Content
from gowrules.games.fateforge.content.records import Scene, Zone
from gowrules.games.fateforge.pieces import (
    Activation,
    Bag,
    Figure,
    Hero,
    Phase,
    Played,
    Spell,
    SpellToken,
)
from gowrules.kernel.game import GameView


@frozen(kw_only=True)
class View(GameView[Action]):
    """A campaign as one player sees it. Fields that `State` also has mean the same.

    Attributes:
        corruption_left: How many cards are in the Corruption deck.
    """

    content: Content = field(repr=False)
    heroes: tuple[Hero, ...]
    order: tuple[str, ...]
    corruption_left: int
    bag: Bag
    fate: int
    played: tuple[Played, ...]
    phase: Phase
    turn: str | None
    scene: Scene | None
    round: int
    zones: tuple[Zone, ...]
    figures: tuple[Figure, ...]
    spell: Spell | None
    spell_token: SpellToken | None
    activation: Activation | None
    struck_fast: bool
