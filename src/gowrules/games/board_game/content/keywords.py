"""The closed sets of words that content uses, and the types of its figures and references."""

from enum import StrEnum
from typing import Annotated, Final, TypeAlias

from gowrules.kernel.shapes import Bounds, Ref

HEROES: Final = ("kratos", "atreus")
"""The Heroes' IDs by seat: the lead, then the companion."""
LEAD: Final = 0
COMPANION: Final = 1
BOSS: Final = "boss"
"""The Boss's figure ID. A Monster's is its group and a number, such as `a1`."""

MOVE_STEPS: Final = 2
VASE_REACH: Final = 2
BOSS_SPACE: Final = 14
SPLIT_SPACE: Final = 18
SYNERGY_TOP: Final = 20

Seat: TypeAlias = Annotated[int, Bounds(0, 1)]
Amount: TypeAlias = Annotated[int, Bounds(1, 99)]
Change: TypeAlias = Annotated[int, Bounds(-99, 99)]
Number: TypeAlias = Annotated[int, Bounds(0, 99)]
Health: TypeAlias = Annotated[int, Bounds(1, 999)]
Name: TypeAlias = Annotated[str, Bounds(1, 80)]
Text: TypeAlias = Annotated[str, Bounds(0, 2000)]

HeroId: TypeAlias = Annotated[str, Ref("heroes")]
ZoneId: TypeAlias = Annotated[str, Ref("zones")]
CardId: TypeAlias = Annotated[str, Ref("cards")]
AttackId: TypeAlias = Annotated[str, Ref("attacks")]
TreeId: TypeAlias = Annotated[str, Ref("trees")]
SkillId: TypeAlias = Annotated[str, Ref("skills")]
AbilityId: TypeAlias = Annotated[str, Ref("abilities")]
MonsterKind: TypeAlias = Annotated[str, Ref("monsters")]
BossKind: TypeAlias = Annotated[str, Ref("bosses")]
BehaviorId: TypeAlias = Annotated[str, Ref("behaviors")]
ModifierId: TypeAlias = Annotated[str, Ref("modifiers")]
Rune: TypeAlias = Annotated[str, Ref("runes")]
ChestId: TypeAlias = Annotated[str, Ref("chests")]
TokenId: TypeAlias = Annotated[str, Ref("tokens")]
QuestId: TypeAlias = Annotated[str, Ref("quests")]
MarkerId: TypeAlias = Annotated[str, Ref("markers")]
ScenarioId: TypeAlias = Annotated[str, Ref("scenarios")]
Border: TypeAlias = tuple[ZoneId, ZoneId]


class Colour(StrEnum):
    """The colour of a Bonus card or an Attack card."""

    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Symbol(StrEnum):
    """A place for one card, in a slot, a requirement or a cost."""

    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    ANY = "any"


class Who(StrEnum):
    """Which Heroes an effect reaches."""

    SELF = "self"
    PARTNER = "partner"
    KRATOS = "kratos"
    ATREUS = "atreus"
    ALL = "all"
    ONE = "one"
    NEAREST = "nearest"
    TARGET = "target"


class Which(StrEnum):
    """Which Enemies an effect reaches."""

    TARGET = "target"
    ONE = "one"
    ALL = "all"
    ZONE = "zone"


class Group(StrEnum):
    """A set of Enemy figures. `own` is the figures of the card's owner."""

    A = "a"
    B = "b"
    BOSS = "boss"
    OWN = "own"
    MONSTERS = "monsters"
    ENEMIES = "enemies"


class Aim(StrEnum):
    """Which Hero an activated figure targets."""

    NEAREST = "nearest"
    FARTHEST = "farthest"
    KRATOS = "kratos"
    ATREUS = "atreus"


class Direction(StrEnum):
    """Which way a forced step goes, seen from the effect's origin."""

    AWAY = "away"
    TOWARD = "toward"
    ANY = "any"


class Dealer(StrEnum):
    """Whose marks an effect's damage leaves."""

    OWNER = "owner"
    KRATOS = "kratos"
    ATREUS = "atreus"
    NEUTRAL = "neutral"


class SpawnPoint(StrEnum):
    """A Zone that an effect names by what is in it. `target` is that figure's."""

    YELLOW = "yellow"
    BLUE = "blue"
    KRATOS = "kratos"
    ATREUS = "atreus"
    HEROES = "heroes"
    HERE = "here"
    TARGET = "target"


class Trigger(StrEnum):
    """When a rule fires. `turn` is for a skill used as a free action, and `always` lasts."""

    ATTACK = "attack"
    HIT = "hit"
    BLOCK = "block"
    INTERACT = "interact"
    KILL = "kill"
    SYNERGY_MILESTONE = "synergy_milestone"
    MENACE_MILESTONE = "menace_milestone"
    BOSS_ARRIVAL = "boss_arrival"
    ENRAGING = "enraging"
    DOWNING = "downing"
    HERO_PHASE = "hero_phase"
    ENEMY_PHASE = "enemy_phase"
    TURN = "turn"
    ENTER = "enter"
    WOUND = "wound"
    ROLL = "roll"
    RAGE = "rage"
    SPAWN = "spawn"
    ENEMY_MOVE = "enemy_move"
    ENEMY_ATTACK = "enemy_attack"
    ACTIVATION = "activation"
    PHASE_END = "phase_end"
    ALWAYS = "always"


PERSONAL: Final = frozenset(
    (
        *(Trigger.ATTACK, Trigger.HIT, Trigger.BLOCK, Trigger.INTERACT, Trigger.KILL),
        *(Trigger.ENTER, Trigger.WOUND, Trigger.ROLL, Trigger.RAGE, Trigger.ENEMY_ATTACK),
    )
)
"""The moments that are one Hero's."""
DEEDS: Final = PERSONAL | {Trigger.DOWNING, Trigger.SPAWN, Trigger.ENEMY_MOVE, Trigger.ACTIVATION}
"""The moments that are one figure's, or two's."""


class Counted(StrEnum):
    """What a tally counts."""

    FIGURES = "figures"
    WOUNDS = "wounds"
    HEALTH = "health"
    STUNNED = "stunned"
    MARKERS = "markers"
    RAGE = "rage"
    CARDS = "cards"
    ZONE_MARKERS = "zone_markers"
    ATTACK = "attack"
    PLACED = "placed"
    DISCARDS = "discards"
    MENACE = "menace"
    SYNERGY = "synergy"
    ROUND = "round"


class Stat(StrEnum):
    """A number of a figure's that a lasting effect can change."""

    DAMAGE = "damage"
    RANGE = "range"
    REDUCTION = "reduction"
    STEPS = "steps"


class Ignorable(StrEnum):
    """What a figure, or its attack, can ignore."""

    STUN = "stun"
    FORCING = "forcing"
    REACTIONS = "reactions"
    REDUCTION = "reduction"
    BLOCKS = "blocks"
    ATTACKS = "attacks"


class Pile(StrEnum):
    """Where an effect takes a Bonus card from, or puts it. `partner` is that Hero's hand."""

    HAND = "hand"
    PARTNER = "partner"
    DISCARD = "discard"
    DECK = "deck"
    ASIDE = "aside"


class EnemyDeck(StrEnum):
    """One of the Enemies' two decks."""

    BEHAVIOR = "behavior"
    MODIFIER = "modifier"


class DeckPlace(StrEnum):
    """Where a card that was looked at can go."""

    TOP = "top"
    BOTTOM = "bottom"
    DISCARD = "discard"


class Die(StrEnum):
    """One of the two dice."""

    REWARD = "reward"
    SYNERGY = "synergy"


class Prize(StrEnum):
    """What a Synergy milestone gives."""

    CARD = "card"
    UPGRADE = "upgrade"
    HAND_LIMIT = "hand_limit"


class TokenKind(StrEnum):
    """What a token is. A `tile` is a printed interaction, so it is never used up."""

    CHEST = "chest"
    VASE = "vase"
    QUEST = "quest"
    SPECIAL = "special"
    TILE = "tile"


class Victory(StrEnum):
    """What wins a Scenario."""

    OBJECTIVE_AND_BOSS = "objective_and_boss"
    OBJECTIVE = "objective"
    BOSS = "boss"
