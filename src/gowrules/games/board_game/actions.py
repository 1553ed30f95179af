"""Everything that a player, or chance, can do. Cards, Zones and figures are named by ID."""

from typing import TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.effects import Effects
from gowrules.games.board_game.content.keywords import DeckPlace
from gowrules.kernel.records import BaseAction


@frozen(kw_only=True)
class Move(BaseAction):
    """Discard a card to Move. `StepTo` and `Done` follow."""

    card: str


@frozen(kw_only=True)
class Interact(BaseAction):
    """Discard a card to Interact with a token or an Enemy.

    With a downed Boss, `FillSlot` and `Done` follow, and `card` is `None` if no discard is due.
    """

    card: str | None
    target: str


@frozen(kw_only=True)
class Attack(BaseAction):
    """Begin an attack with an Attack card. `Place`, `Done` and `PickEnemy` follow."""

    attack: str


@frozen(kw_only=True)
class Rage(BaseAction):
    """Spend a full Rage track on one Rage effect."""

    effect: str


@frozen(kw_only=True)
class Coop(BaseAction):
    """Put a card in a Co-op slot."""

    slot: str
    card: str


@frozen(kw_only=True)
class Special(BaseAction):
    """Play a Special card for its text."""

    card: str


@frozen(kw_only=True)
class StandUp(BaseAction):
    """Discard a card to end a stun."""

    card: str


@frozen(kw_only=True)
class Pass(BaseAction):
    """Take no more turns this round."""


@frozen(kw_only=True)
class UseSkill(BaseAction):
    """Use a limited skill: as a free action, or when its trigger offers it."""

    skill: str


@frozen(kw_only=True)
class UseAbility(BaseAction):
    """Use one of solo Atreus's abilities. If it has a cost, `Discard` and `Done` follow."""

    ability: str


@frozen(kw_only=True)
class StepTo(BaseAction):
    """Take one step."""

    zone: str


@frozen(kw_only=True)
class Place(BaseAction):
    """Put one more card on the Attack card."""

    card: str


@frozen(kw_only=True)
class FillSlot(BaseAction):
    """Put a card in a Finishing Move slot, counted from 0."""

    slot: int
    card: str


@frozen(kw_only=True)
class Discard(BaseAction):
    """Discard one card, before a refill or to pay for an ability."""

    card: str


@frozen(kw_only=True)
class Block(BaseAction):
    """Discard one card to block."""

    card: str


@frozen(kw_only=True)
class Done(BaseAction):
    """End a compound action."""


@frozen(kw_only=True)
class Decline(BaseAction):
    """Do not use the skill that is offered."""


@frozen(kw_only=True)
class PickHero(BaseAction):
    """Pick a Hero."""

    hero: str


@frozen(kw_only=True)
class PickEnemy(BaseAction):
    """Pick an Enemy."""

    enemy: str


@frozen(kw_only=True)
class PickZone(BaseAction):
    """Pick a Zone."""

    zone: str


@frozen(kw_only=True)
class PickCard(BaseAction):
    """Pick a Bonus card or an Attack card, for an effect."""

    card: str


@frozen(kw_only=True)
class PutBack(BaseAction):
    """Put a card that was looked at on its deck, under it, or on its discard pile."""

    card: str
    place: DeckPlace


@frozen(kw_only=True)
class PickTree(BaseAction):
    """Take a skill tree."""

    tree: str


@frozen(kw_only=True)
class Choose(BaseAction):
    """Pick one branch of an effect, or one effect to apply for a `manual` card."""

    effects: Effects


@frozen(kw_only=True)
class BuyHealth(BaseAction):
    """Spend an Upgrade on higher maximum health."""


@frozen(kw_only=True)
class BuySkill(BaseAction):
    """Spend an Upgrade on a skill."""

    skill: str


@frozen(kw_only=True)
class Give(BaseAction):
    """At Synergy 18, give a card to a Hero."""

    card: str
    hero: str


@frozen(kw_only=True)
class Leave(BaseAction):
    """At Synergy 18 in solo play, leave a card on the deck."""

    card: str


@frozen(kw_only=True)
class Draw(BaseAction):
    """Chance: this card, chest, Monster kind, Boss or skill tree came up."""

    card: str


@frozen(kw_only=True)
class Roll(BaseAction):
    """Chance: this face of a die came up."""

    face: str


Action: TypeAlias = (
    Move
    | Interact
    | Attack
    | Rage
    | Coop
    | Special
    | StandUp
    | Pass
    | UseSkill
    | UseAbility
    | StepTo
    | Place
    | FillSlot
    | Discard
    | Block
    | Done
    | Decline
    | PickHero
    | PickEnemy
    | PickZone
    | PickTree
    | Choose
    | BuyHealth
    | BuySkill
    | Give
    | Leave
    | Draw
    | Roll
    | PickCard
    | PutBack
)
