"""Everything that can happen. No event holds a secret that is still unseen."""

from enum import StrEnum
from typing import TypeAlias

from attrs import frozen

from gowrules.games.card_game.actions import Slot
from gowrules.games.card_game.content.effects import Duration, Stat
from gowrules.games.card_game.content.scenes import Side
from gowrules.kernel.records import BaseEvent, Outcome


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
class PhaseBegan(BaseEvent):
    """A phase began, or a step of a player's turn."""

    phase: Phase
    round: int
    player: str | None


@frozen(kw_only=True)
class CardMoved(BaseEvent):
    """A card went from one place to another: on top of a player's deck, or under the upgrades."""

    card: str
    player: str | None
    source: Place
    target: Place


@frozen(kw_only=True)
class Shuffled(BaseEvent):
    """All the cards of these places became a player's deck, or else the upgrade deck."""

    player: str | None
    sources: tuple[Place, ...]


@frozen(kw_only=True)
class StandeeMoved(BaseEvent):
    """A standee changed its place. A column of `None` is off the scene."""

    standee: str
    from_column: int | None
    from_slot: Slot | None
    to_column: int | None
    to_slot: Slot | None


@frozen(kw_only=True)
class CarrierChosen(BaseEvent):
    """A carried hero now rides on an ally."""

    player: str
    carrier: str


@frozen(kw_only=True)
class AttackDeclared(BaseEvent):
    """A hero aimed a set at an enemy."""

    player: str
    position: str
    name: str
    strength: int


@frozen(kw_only=True)
class DieRolled(BaseEvent):
    """The enemy die was rolled."""

    number: int


@frozen(kw_only=True)
class AttackFailed(BaseEvent):
    """An attack neither damaged its target nor broke its armor."""

    position: str


@frozen(kw_only=True)
class ArmorBroken(BaseEvent):
    """One armor on a scene card was broken."""

    position: str
    name: str
    armor: int


@frozen(kw_only=True)
class EnemyDamageChanged(BaseEvent):
    """The damage tokens on a scene card changed by `amount`."""

    position: str
    name: str
    amount: int


@frozen(kw_only=True)
class EnemyStunChanged(BaseEvent):
    """A scene card gained or lost a stun token."""

    position: str
    name: str
    stunned: bool


@frozen(kw_only=True)
class EnemyDefeated(BaseEvent):
    """An enemy was defeated. Each of its cards has a death token until it turns."""

    enemy: str
    name: str
    positions: tuple[str, ...]


@frozen(kw_only=True)
class EnemyAttacked(BaseEvent):
    """An enemy began an attack on these standees."""

    position: str
    name: str
    strength: int
    standees: tuple[str, ...]


@frozen(kw_only=True)
class Defended(BaseEvent):
    """A hit met its total defense."""

    player: str
    strength: int
    defense: int


@frozen(kw_only=True)
class HeroDamageChanged(BaseEvent):
    """A hero's damage changed by `amount`, to `damage`."""

    player: str
    amount: int
    damage: int


@frozen(kw_only=True)
class HeroDowned(BaseEvent):
    """A hero was knocked down."""

    player: str


@frozen(kw_only=True)
class RageChanged(BaseEvent):
    """A hero's rage changed by `amount`, to `rage`."""

    player: str
    amount: int
    rage: int


@frozen(kw_only=True)
class TokensChanged(BaseEvent):
    """The number of a hero's own tokens changed by `amount`, to `tokens`."""

    player: str
    amount: int
    tokens: int


@frozen(kw_only=True)
class ModifierChanged(BaseEvent):
    """A modifier began, or ended."""

    player: str
    stat: Stat
    amount: int
    duration: Duration
    began: bool


@frozen(kw_only=True)
class PowerUsed(BaseEvent):
    """A hero used their rage ability, or a companion's `ability`, which is now spent."""

    player: str
    name: str
    ability: str | None = None


@frozen(kw_only=True)
class AbilityRefreshed(BaseEvent):
    """A companion's ability became usable again."""

    ability: str


@frozen(kw_only=True)
class Interacted(BaseEvent):
    """A hero paid for an interaction spot."""

    player: str
    position: str
    name: str


@frozen(kw_only=True)
class CardTurned(BaseEvent):
    """A scene card turned to the face called `name`, and lost all tokens but damage."""

    position: str
    side: Side
    name: str


@frozen(kw_only=True)
class CountersChanged(BaseEvent):
    """The counters on a scene card changed by `amount`, to `counters`."""

    position: str
    counter: str
    amount: int
    counters: int


@frozen(kw_only=True)
class LeaderChanged(BaseEvent):
    """The first player token passed on."""

    player: str


@frozen(kw_only=True)
class QuestDealt(BaseEvent):
    """A quest or boss card was laid out."""

    quest: str


@frozen(kw_only=True)
class SceneBuilt(BaseEvent):
    """A quest or boss fight began."""

    quest: str


@frozen(kw_only=True)
class HindranceApplied(BaseEvent):
    """The back of a rejected quest or boss card took force."""

    quest: str
    name: str


@frozen(kw_only=True)
class QuestWon(BaseEvent):
    """A quest or boss fight was won."""

    quest: str


@frozen(kw_only=True)
class SceneCleared(BaseEvent):
    """The scene, its hindrances and any carrying ended. Heroes who were down stand again."""


@frozen(kw_only=True)
class GameEnded(BaseEvent):
    """The game is over."""

    outcome: Outcome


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
)
