"""What a player sees. The referee keeps no secret but the seed."""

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
from gowrules.kernel.decisions import Decision
from gowrules.kernel.game import GameView
from gowrules.kernel.records import Outcome


@frozen(kw_only=True)
class View(GameView):
    """A campaign as one player sees it. Fields that `State` also has mean the same.

    Attributes:
        player: Whose view it is: `None` for a spectator.
        decision: What that player may answer now.
        waiting_for: Every player who may answer now.
        corruption_left: How many cards are in the Corruption deck.
    """

    player: str | None
    outcome: Outcome | None
    decision: Decision[Action] | None
    waiting_for: tuple[str, ...]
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
