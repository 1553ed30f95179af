"""Everything that can happen. No event holds a secret that is still unseen."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.changes import Change
from gowrules.games.card_game.content.effects import Duration, Stat
from gowrules.games.card_game.content.scenes import Side
from gowrules.kernel.records import BaseEvent, Outcome
from gowrules.kernel.shapes import Since


class Phase(StrEnum):
    """Where the game stands. The two steps of a turn make up CG-ROUND-1's activation phase."""

    QUEST_CHOICE = "quest_choice"
    PLACEMENT = "placement"
    SCENE_SETUP = "scene_setup"
    PREPARATION = "preparation"
    HERO_STEP = "hero_step"
    SCENE_STEP = "scene_step"
    EXTRA_SCENE_STEP = "extra_scene_step"
    UPGRADE = "upgrade"
    CLOSING_UPGRADE = "closing_upgrade"


class Place(StrEnum):
    """Where a card can be. The first four belong to a player."""

    DECK = "deck"
    HAND = "hand"
    PLAYED = "played"
    DISCARD = "discard"
    UPGRADE_DECK = "upgrade_deck"
    DISPLAY = "display"
    SUPPLY = "supply"
    BANISHED = "banished"


@frozen(kw_only=True)
class Blow:
    """How a hero's attack was worked out.

    Attributes:
        strength: Its strength, with every modifier and aura.
        strength_bonus: How much of that they gave.
        roll: What the die took off, likewise. `None` if it met armor.
        roll_bonus: How much of that they gave.
    """

    strength: int
    strength_bonus: int
    roll: int | None
    roll_bonus: int


@frozen(kw_only=True)
class _Event(BaseEvent):
    """An event of this game.

    Attributes:
        cause_name: The name on its cause at that moment. A scene card may have turned since.
    """

    cause_name: Annotated[str, Since(2)] = field(default="", eq=False)


@frozen(kw_only=True)
class PhaseBegan(_Event):
    """A phase began, or a step of a player's turn."""

    phase: Phase
    round: int
    player: str | None


@frozen(kw_only=True)
class CardMoved(_Event):
    """A card went from one place to another: on top of a player's deck, or under the upgrades."""

    card: str
    player: str | None
    source: Place
    target: Place


@frozen(kw_only=True)
class Shuffled(_Event):
    """All the cards of these places became a player's deck, or else the upgrade deck."""

    player: str | None
    sources: tuple[Place, ...]


@frozen(kw_only=True)
class StandeeMoved(_Event):
    """A standee changed its place. A column of `None` is off the scene."""

    standee: str
    from_column: int | None
    from_slot: Slot | None
    to_column: int | None
    to_slot: Slot | None


@frozen(kw_only=True)
class CarrierChosen(_Event):
    """A carried hero now rides on an ally."""

    player: str
    carrier: str


@frozen(kw_only=True)
class AttackDeclared(_Event):
    """A hero aimed a set of some `strength` at an enemy. Modifiers add `bonus`, as things stand."""

    player: str
    position: str
    name: str
    strength: int
    bonus: Annotated[int, Since(2)] = field(default=0, eq=False)


@frozen(kw_only=True)
class DieRolled(_Event):
    """The enemy die was rolled."""

    number: int


@frozen(kw_only=True)
class AttackFailed(_Event):
    """An attack neither damaged its target nor broke its armor.

    Attributes:
        name: The name of the face that it was aimed at.
        needed: The value of the armor that it tested. 0 if it met none that it could break.
    """

    position: str
    name: Annotated[str, Since(2)] = field(default="", eq=False)
    needed: Annotated[int, Since(2)] = field(default=0, eq=False)
    blow: Annotated[Blow | None, Since(2)] = field(default=None, eq=False)


@frozen(kw_only=True)
class ArmorBroken(_Event):
    """One armor on a scene card was broken. `armor` is its index, and `needed` its value."""

    position: str
    name: str
    armor: int
    needed: Annotated[int, Since(2)] = field(default=0, eq=False)
    blow: Annotated[Blow | None, Since(2)] = field(default=None, eq=False)


@frozen(kw_only=True)
class DamageStopped(_Event):
    """Intact armor stopped all of an effect's damage."""

    position: str
    name: str
    amount: int


@frozen(kw_only=True)
class EnemyDamageChanged(_Event):
    """The damage tokens on a scene card changed by `amount`.

    Attributes:
        target: The name of the face that was meant. Its tokens may lie on another card.
        blow: Set if a hero's attack dealt the damage.
    """

    position: str
    name: str
    amount: int
    target: Annotated[str, Since(2)] = field(default="", eq=False)
    blow: Annotated[Blow | None, Since(2)] = field(default=None, eq=False)


@frozen(kw_only=True)
class EnemyStunChanged(_Event):
    """A scene card gained or lost a stun token."""

    position: str
    name: str
    stunned: bool


@frozen(kw_only=True)
class EnemyDefeated(_Event):
    """An enemy was defeated. Each of its cards has a death token until it turns."""

    enemy: str
    name: str
    positions: tuple[str, ...]


@frozen(kw_only=True)
class EnemyAttacked(_Event):
    """An enemy began an attack on these standees."""

    position: str
    name: str
    strength: int
    standees: tuple[str, ...]


@frozen(kw_only=True)
class Defended(_Event):
    """A hit met its total defense."""

    player: str
    strength: int
    defense: int


@frozen(kw_only=True)
class HeroDamageChanged(_Event):
    """A hero's damage changed by `amount`, to `damage`."""

    player: str
    amount: int
    damage: int


@frozen(kw_only=True)
class HeroDowned(_Event):
    """A hero was knocked down."""

    player: str


@frozen(kw_only=True)
class RageChanged(_Event):
    """A hero's rage changed by `amount`, to `rage`."""

    player: str
    amount: int
    rage: int


@frozen(kw_only=True)
class TokensChanged(_Event):
    """The number of a hero's own tokens changed by `amount`, to `tokens`."""

    player: str
    amount: int
    tokens: int


@frozen(kw_only=True)
class ModifierChanged(_Event):
    """A modifier began, or ended."""

    player: str
    stat: Stat
    amount: int
    duration: Duration
    began: bool


@frozen(kw_only=True)
class PowerUsed(_Event):
    """A hero used their rage ability, or a companion's `ability`, which is now spent."""

    player: str
    name: str
    ability: str | None = None


@frozen(kw_only=True)
class AbilityRefreshed(_Event):
    """A companion's ability became usable again."""

    ability: str


@frozen(kw_only=True)
class Interacted(_Event):
    """A hero paid for an interaction spot."""

    player: str
    position: str
    name: str


@frozen(kw_only=True)
class CardTurned(_Event):
    """A scene card turned to the face called `name`, and lost all tokens but damage."""

    position: str
    side: Side
    name: str


@frozen(kw_only=True)
class CountersChanged(_Event):
    """The counters on a scene card changed by `amount`, to `counters`."""

    position: str
    counter: str
    amount: int
    counters: int


@frozen(kw_only=True)
class LeaderChanged(_Event):
    """The first player token passed on."""

    player: str


@frozen(kw_only=True)
class QuestDealt(_Event):
    """A quest or boss card was laid out."""

    quest: str


@frozen(kw_only=True)
class SceneBuilt(_Event):
    """A quest or boss fight began."""

    quest: str


@frozen(kw_only=True)
class HindranceApplied(_Event):
    """The back of a rejected quest or boss card took force."""

    quest: str
    name: str


@frozen(kw_only=True)
class QuestWon(_Event):
    """A quest or boss fight was won."""

    quest: str


@frozen(kw_only=True)
class SceneCleared(_Event):
    """The scene, its hindrances and any carrying ended. Heroes who were down stand again."""


@frozen(kw_only=True)
class GameEnded(_Event):
    """The game is over."""

    outcome: Outcome


@frozen(kw_only=True)
class Adjusted(_Event):
    """The position was mended by hand. What that made due is told by the events that follow."""

    change: Change


Event: TypeAlias = (
    PhaseBegan
    | CardMoved
    | Shuffled
    | StandeeMoved
    | CarrierChosen
    | AttackDeclared
    | DieRolled
    | AttackFailed
    | ArmorBroken
    | DamageStopped
    | EnemyDamageChanged
    | EnemyStunChanged
    | EnemyDefeated
    | EnemyAttacked
    | Defended
    | HeroDamageChanged
    | HeroDowned
    | RageChanged
    | TokensChanged
    | ModifierChanged
    | PowerUsed
    | AbilityRefreshed
    | Interacted
    | CardTurned
    | CountersChanged
    | LeaderChanged
    | QuestDealt
    | SceneBuilt
    | HindranceApplied
    | QuestWon
    | SceneCleared
    | GameEnded
    | Adjusted
)
