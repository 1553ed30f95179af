"""What the players face: quests, bosses and the two-sided cards of their scenes."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.card_game.content.effects import (
    Amount,
    Change,
    Condition,
    Effects,
    Name,
    Positions,
    Stat,
    Text,
)
from gowrules.kernel.shapes import Bounds, Ref

MOST_COLUMNS = 8

Rune: TypeAlias = Annotated[str, Ref("runes")]
Column: TypeAlias = Annotated[int, Bounds(1, MOST_COLUMNS)]


def positions_of(columns: int) -> tuple[str, ...]:
    """The names of a scene's positions, in reading order."""
    return tuple(f"{row}_{n}" for row in ("top", "bottom") for n in range(1, columns + 1))


class Side(StrEnum):
    """A side of a scene card."""

    FRONT = "front"
    BACK = "back"


class Hook(StrEnum):
    """When a box runs."""

    RUNE = "rune"
    REWARD = "reward"
    SETUP = "setup"
    ROUND = "round"
    FLIP = "flip"
    DEFEAT = "defeat"
    DAMAGE_DEALT = "damage_dealt"
    INTERACTION = "interaction"


@frozen(kw_only=True)
class Box:
    """CG-SCENE-6: a special rule, on a scene card, quest, hindrance or dashboard.

    Attributes:
        on: When it runs.
        rune: For an activation box, its rune.
        tied: It is tied to the enemy on its card.
        effects: What it does.
    """

    on: Hook = Hook.RUNE
    rune: Rune | None = None
    tied: bool = False
    effects: Effects


Boxes: TypeAlias = Annotated[tuple[Box, ...], Bounds(0, 9)]


@frozen(kw_only=True, cache_hash=True)
class EnemyAttack:
    """What an enemy does on one rune.

    Attributes:
        rune: The rune on which it is made.
        strength: The damage that it deals, before any defense.
        ranged: Whether it is ranged, or else melee.
        columns: The columns that a melee attack hits. With none, the card's own.
        stun: Whether a hero whom it damages gains a stun card.
        poison: Whether a hero whom it damages gains a poison card.
        effects: Further extra effects on a hero whom it damages.
    """

    rune: Rune
    strength: Annotated[int, Bounds(0, 99)]
    ranged: bool = False
    columns: Annotated[tuple[Column, ...], Bounds(0, MOST_COLUMNS)] = ()
    stun: bool = False
    poison: bool = False
    effects: Effects = ()


class Need(StrEnum):
    """What one card of a cost must be."""

    MELEE = "melee"
    RANGED = "ranged"
    DEFENSE = "defense"
    SPECIAL = "special"
    NUMBER = "number"
    CRYSTAL = "crystal"
    ANY = "any"


@frozen(kw_only=True)
class Spot:
    """CG-HERO-7: an interaction spot.

    Attributes:
        name: What players see.
        cost: One card to discard for each entry.
        total: Further cards to discard, until their numbers add up to this.
        effects: What using it does.
    """

    name: Name
    cost: Annotated[tuple[Need, ...], Bounds(0, 6)] = ()
    total: Annotated[int, Bounds(0, 99)] = 0
    effects: Effects


class Trigger(StrEnum):
    """What fires a flip."""

    DEFEAT = "defeat"
    ATTACK = "attack"
    ARMOR = "armor"
    RUNE = "rune"


@frozen(kw_only=True)
class Flip:
    """CG-FLIP-2: a trigger, and the diagram of the cards that it turns.

    Attributes:
        on: What fires it.
        rune: For a flip on a rune, that rune.
        front: The positions to turn to their fronts.
        back: The positions to turn to their backs.
        clear_damage: Whether it clears the damage from its card, and from the rest of that enemy.
    """

    on: Trigger
    rune: Rune | None = None
    front: Positions = ()
    back: Positions = ()
    clear_damage: bool = False


@frozen(kw_only=True)
class Aura:
    """A change to every hero's number while a face shows without a death token.

    Attributes:
        stat: The number that changes.
        amount: What is added to it. It may be negative.
    """

    stat: Stat
    amount: Change


@frozen(kw_only=True)
class Face:
    """One side of a scene card.

    Attributes:
        name: What players see.
        text: Its printed words. They are only shown.
        enemy: The ID of the enemy that it shows. Faces with one ID are one enemy.
        health: The damage that defeats its enemy.
        health_per_hero: Added to `health` once for each player.
        armor: The value of each armor.
        unbreakable: No attack breaks this face's armor.
        attacks: What its enemy does, on each rune.
        boxes: Its special rules.
        spots: Its interaction spots.
        flips: What turns cards while it shows.
        auras: The changes that it makes to every hero's numbers.
        tracks: The enemy whose damage is kept here.
        counter: The ID of its marked area.
    """

    name: Name
    text: Text = ""
    enemy: Name | None = None
    health: Annotated[int, Bounds(0, 999)] = 0
    health_per_hero: Annotated[int, Bounds(0, 99)] = 0
    armor: Annotated[tuple[Amount, ...], Bounds(0, 4)] = ()
    unbreakable: bool = False
    attacks: Annotated[tuple[EnemyAttack, ...], Bounds(0, 9)] = ()
    boxes: Boxes = ()
    spots: Annotated[tuple[Spot, ...], Bounds(0, 4)] = ()
    flips: Annotated[tuple[Flip, ...], Bounds(0, 9)] = ()
    auras: Annotated[tuple[Aura, ...], Bounds(0, 4)] = ()
    tracks: Name | None = None
    counter: Name | None = None


@frozen(kw_only=True)
class SceneCard:
    """A card of a scene. Its ID is its position, such as `top_1` or `bottom_4`.

    Attributes:
        id: Its position: `top_1` to `top_8`, or `bottom_1` to `bottom_8`.
        starts: The side that shows at the start.
        front: Its front.
        back: Its back, if it can be turned.
    """

    id: Name
    starts: Side = Side.FRONT
    front: Face
    back: Face | None = None


@frozen(kw_only=True)
class Hindrance:
    """CG-QUEST-6: the back of a quest or boss card.

    Attributes:
        name: What players see.
        effects: What happens once, when it applies.
        boxes: Its special rules, for the quest to which it applies.
    """

    name: Name
    effects: Effects = ()
    boxes: Boxes = ()


@frozen(kw_only=True)
class Quest:
    """A quest or a boss, with its scene.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        number: The number printed on its card.
        text: Its story and rules, in words. It is only shown.
        win: What wins it.
        loss: What else loses it, besides the usual rules.
        boxes: Its special rules.
        hindrance: The back of its card.
        scene: A card for each position, in two full rows.
    """

    id: Name
    name: Name
    number: Amount | None = None
    text: Text = ""
    win: Condition
    loss: Condition | None = None
    boxes: Boxes = ()
    hindrance: Hindrance
    scene: Annotated[tuple[SceneCard, ...], Bounds(2, 2 * MOST_COLUMNS)]


@frozen(kw_only=True)
class Briefing:
    """The front of a quest or boss card, which everyone may read."""

    id: Name
    name: Name
    text: Text
    win: Condition
    loss: Condition | None
    boxes: Boxes
