"""What the words of an effect can refer to, in each place where effects stand.

This is the checker's forecast of the `Source` that the chapters give an effect in play.
"""

from collections.abc import Mapping
from enum import Flag, auto
from typing import Final

from gowrules.games.board_game.content.components import Cue, Skill
from gowrules.games.board_game.content.keywords import Trigger


class Scope(Flag):
    """What an effect may have to work with."""

    NOTHING = 0
    HERO = auto()
    """A Hero whom `self` means."""
    ORIGIN = auto()
    """A Zone to measure from."""
    ENEMY = auto()
    """A standing Enemy that `target` means."""
    VICTIM = auto()
    """An activated figure, and the Hero that it targets."""
    OWN_MONSTERS = auto()
    OWN_BOSS = auto()
    RUNE = auto()
    ATTACK = auto()
    """A Hero's attack that has yet to strike."""
    BLOCK = auto()
    SETUP = auto()
    """It resolves before the first round."""


OWNER: Final = Scope.OWN_MONSTERS | Scope.OWN_BOSS
OF_HERO: Final = Scope.HERO | Scope.ORIGIN
OF_FIGURE: Final = Scope.ENEMY | Scope.ORIGIN
IN_ATTACK: Final = OF_HERO | Scope.ENEMY | Scope.ATTACK
OF_BOSS: Final = OF_FIGURE | Scope.OWN_BOSS

MOMENTS: Final[Mapping[Trigger, Scope]] = {
    Trigger.ATTACK: IN_ATTACK,
    Trigger.HIT: OF_HERO | Scope.ENEMY,
    Trigger.BLOCK: OF_HERO | Scope.ENEMY | Scope.BLOCK,
    Trigger.INTERACT: OF_HERO | Scope.ENEMY,
    Trigger.KILL: OF_HERO,
    Trigger.DOWNING: OF_HERO,
    Trigger.BOSS_ARRIVAL: OF_FIGURE,
    Trigger.ENRAGING: OF_FIGURE,
    Trigger.SYNERGY_MILESTONE: Scope.NOTHING,
    Trigger.MENACE_MILESTONE: Scope.NOTHING,
    Trigger.HERO_PHASE: Scope.NOTHING,
    Trigger.ENEMY_PHASE: Scope.NOTHING,
    Trigger.TURN: Scope.NOTHING,
}
"""What each trigger brings with it."""


def of_rule(cue: Cue, owner: Scope) -> Scope:
    """BG-BOSS-6: a Boss's rule is about the Boss. Any other is about its moment."""
    moment = MOMENTS[cue.when]
    if owner is Scope.OWN_BOSS:
        return OF_BOSS | moment & (Scope.HERO | Scope.BLOCK)
    return moment | owner


def of_skill(skill: Skill, hero: str) -> Scope:
    """A skill is its Hero's, and is no part of the partner's attack."""
    if skill.when is Trigger.ATTACK and skill.by not in (None, hero):
        return OF_HERO
    return OF_HERO | MOMENTS[skill.when]


def of_activation(outer: Scope) -> Scope:
    """The steps of an activation are the figure's, under the same card."""
    return OF_FIGURE | Scope.VICTIM | outer & ~(Scope.HERO | Scope.ATTACK)
