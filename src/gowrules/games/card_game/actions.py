"""Everything that a player, or chance, may do. Columns count from 1, and indexes from 0."""

from enum import StrEnum
from typing import TypeAlias

from attrs import frozen

from gowrules.games.card_game.content.effects import Effect
from gowrules.kernel.records import BaseAction


class Slot(StrEnum):
    """A place for a standee below a column."""

    FRONT = "front"
    BACK = "back"


@frozen(kw_only=True)
class Move(BaseAction):
    """Put a standee in a column: its placement, the turn's move, or an effect's."""

    standee: str
    column: int
    slot: Slot = Slot.FRONT


@frozen(kw_only=True)
class Swap(BaseAction):
    """Spend the turn's move to trade slots with the other standee in the column."""

    standee: str


@frozen(kw_only=True)
class PlayCard(BaseAction):
    """Play a card in one of its modes: to start a set, to add to one, or as a special."""

    card: str
    mode: int = 0


@frozen(kw_only=True)
class Attack(BaseAction):
    """Aim the finished set at the enemy on a scene card, and at one of its intact armors."""

    position: str
    armor: int | None = None


@frozen(kw_only=True)
class Interact(BaseAction):
    """Start to pay for an interaction spot."""

    position: str
    spot: int = 0


@frozen(kw_only=True)
class Discard(BaseAction):
    """Discard a card from the hand, as a cost or for an effect."""

    card: str


@frozen(kw_only=True)
class UseRage(BaseAction):
    """Use the rage ability."""

    player: str


@frozen(kw_only=True)
class UseAbility(BaseAction):
    """Use one option of a companion's ability."""

    ability: str
    option: int = 0


@frozen(kw_only=True)
class EndHeroStep(BaseAction):
    """End the hero step. The scene step follows."""


@frozen(kw_only=True)
class Pass(BaseAction):
    """Do nothing: in a window, with an empty display, or to finish a manual effect."""


@frozen(kw_only=True)
class PassStep(BaseAction):
    """Pass in this window and in all the others of this hero step or scene step."""


@frozen(kw_only=True)
class TakeHit(BaseAction):
    """Play no more defense cards, and face the enemy's attack."""


@frozen(kw_only=True)
class TakeUpgrade(BaseAction):
    """Put a card of the display on top of one's deck."""

    card: str


@frozen(kw_only=True)
class Banish(BaseAction):
    """Remove a card in one's discard pile from the game."""

    card: str


@frozen(kw_only=True)
class ChooseQuest(BaseAction):
    """Pick the second quest, or the boss."""

    quest: str


@frozen(kw_only=True)
class ChooseHero(BaseAction):
    """Pick a hero: a carrier, or an effect's target."""

    player: str


@frozen(kw_only=True)
class ChooseEnemy(BaseAction):
    """Pick the enemy on a scene card as an effect's target."""

    position: str


@frozen(kw_only=True)
class ChooseColumn(BaseAction):
    """Pick which of the farthest columns a ranged enemy hits."""

    column: int


@frozen(kw_only=True)
class ChooseBranch(BaseAction):
    """Pick one of an effect's alternatives, given by what it does."""

    effects: tuple[Effect, ...]


@frozen(kw_only=True)
class RefreshAbility(BaseAction):
    """Pick the spent companion ability that becomes usable again."""

    ability: str


@frozen(kw_only=True)
class Apply(BaseAction):
    """Apply one ordinary effect, as part of a manual one."""

    effect: Effect


@frozen(kw_only=True)
class Draw(BaseAction):
    """Chance: the card that comes off a player's deck or the upgrade deck."""

    card: str


@frozen(kw_only=True)
class Roll(BaseAction):
    """Chance: the number on the enemy die."""

    number: int


@frozen(kw_only=True)
class Deal(BaseAction):
    """Chance: the next quest or boss that is laid out."""

    quest: str


Action: TypeAlias = (
    Move
    | Swap
    | PlayCard
    | Attack
    | Interact
    | Discard
    | UseRage
    | UseAbility
    | EndHeroStep
    | Pass
    | PassStep
    | TakeHit
    | TakeUpgrade
    | Banish
    | ChooseQuest
    | ChooseHero
    | ChooseEnemy
    | ChooseColumn
    | ChooseBranch
    | RefreshAbility
    | Apply
    | Draw
    | Roll
    | Deal
)
