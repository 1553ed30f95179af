"""What the words of an effect can refer to, in each place where effects stand.

This is the checker's forecast of the `Source` that the chapters give an effect in play.
"""

from collections.abc import Mapping
from enum import Flag, auto
from typing import Final, TypeAlias

from gowrules.games.board_game.content.components import Cue, Skill
from gowrules.games.board_game.content.keywords import Trigger

Flaw: TypeAlias = tuple[str, str]
"""A field, and why it would be ignored."""

NO_ORIGIN: Final = "There is no Hero, Enemy or token here whose Zone it could measure from."
NO_OWNER: Final = "'own' means nothing here, away from a Monster's or Boss's rules and cards."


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
    ATTACKED = auto()
    """A Hero whom `target` means, though no figure is acting."""
    OWN_MONSTERS = auto()
    OWN_BOSS = auto()
    RUNE = auto()
    ATTACK = auto()
    """A Hero's attack that has yet to strike."""
    BLOCK = auto()
    SETUP = auto()
    """It resolves before the first round."""
    AIMED = auto()
    """It resolves once an attack's target is picked, too late to add range."""
    BLOW = auto()
    """The cards of a Hero's attack, which is being made or has just struck."""
    DICE = auto()
    LASTING = auto()
    """It is read, and never resolves."""
    BEARER = auto()
    """A figure or a Zone that has the rule."""


OWNER: Final = Scope.OWN_MONSTERS | Scope.OWN_BOSS
OF_HERO: Final = Scope.HERO | Scope.ORIGIN
OF_FIGURE: Final = Scope.ENEMY | Scope.ORIGIN
IN_ATTACK: Final = OF_HERO | Scope.ENEMY | Scope.ATTACK | Scope.BLOW
OF_BOSS: Final = OF_FIGURE | Scope.OWN_BOSS

MOMENTS: Final[Mapping[Trigger, Scope]] = {
    Trigger.ATTACK: IN_ATTACK,
    Trigger.HIT: OF_HERO | Scope.ENEMY | Scope.BLOW,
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
    Trigger.ENTER: OF_HERO,
    Trigger.WOUND: OF_HERO,
    Trigger.ROLL: OF_HERO | Scope.DICE,
    Trigger.RAGE: OF_HERO,
    Trigger.SPAWN: OF_FIGURE,
    Trigger.ENEMY_MOVE: OF_FIGURE,
    Trigger.ENEMY_ATTACK: OF_HERO | Scope.ENEMY | Scope.ATTACKED,
    Trigger.ACTIVATION: OF_FIGURE,
    Trigger.PHASE_END: Scope.NOTHING,
    Trigger.ALWAYS: OF_HERO | Scope.ENEMY | Scope.ATTACKED | Scope.BLOW | Scope.LASTING,
}
"""What each trigger brings with it."""


def of_rule(cue: Cue, owner: Scope) -> Scope:
    """BG-BOSS-6: a Boss's rule is about the Boss. Any other is about its moment."""
    moment = MOMENTS[cue.when]
    if owner is Scope.OWN_BOSS:
        return OF_BOSS | moment & ~Scope.ATTACK
    return moment | owner


def of_skill(skill: Skill, hero: str) -> Scope:
    """A skill is its Hero's, and is no part of the partner's attack."""
    scope = OF_HERO | Scope.BEARER | MOMENTS[skill.when]
    if skill.by in (None, hero):
        return scope
    return OF_HERO if skill.when is Trigger.ATTACK else scope & ~Scope.BLOW


def of_marker(cue: Cue) -> Scope:
    """BG-R-46: a marker may lie on a Hero, on an Enemy or in a Zone, and is about that."""
    return OF_HERO | Scope.ENEMY | Scope.BEARER | MOMENTS[cue.when]


def of_card(cue: Cue) -> Scope:
    """BG-R-43: a card's rule is about the hit or the block that the card was part of."""
    return MOMENTS[cue.when] | (Scope.NOTHING if cue.when is Trigger.BLOCK else Scope.BLOW)


def of_activation(outer: Scope) -> Scope:
    """The steps of an activation are the figure's, under the same card."""
    return OF_FIGURE | Scope.VICTIM | outer & ~(Scope.HERO | Scope.ATTACK | Scope.BLOW)
