"""The records that packs and scene files are made of."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.kernel.shapes import Bounds, Ref

Id: TypeAlias = Annotated[str, Bounds(1, 64)]
Name: TypeAlias = Annotated[str, Bounds(1, 60)]
Text: TypeAlias = Annotated[str, Bounds(0, 400)]
Amount: TypeAlias = Annotated[int, Bounds(0, 99)]
Health: TypeAlias = Annotated[int, Bounds(1, 99)]
Times: TypeAlias = Annotated[int, Bounds(0, 6)]
Reach: TypeAlias = Annotated[int, Bounds(0, 20)]
Square: TypeAlias = Annotated[int, Bounds(0, 40)]

EXIT_A = "A"
MOUNT_COLOUR = "white"
OFF_MAP = "off_map"


class Role(StrEnum):
    """What a figure is. A mount is an enemy too."""

    HERO = "hero"
    HENCHMAN = "henchman"
    ENEMY = "enemy"
    MOUNT = "mount"


class Timing(StrEnum):
    """When a henchman's ability may be used."""

    HENCHMEN = "henchmen"
    REACTIONS = "reactions"
    ENEMY_TURNS = "enemy_turns"


class SpellPlace(StrEnum):
    """Where a spell's large token goes."""

    ZONE = "zone"
    FIGURE = "figure"


@frozen(kw_only=True)
class HeroCard:
    """A hero's maximum health and energy, and the consumables that they start with.

    Attributes:
        id: What skills, actions and events call the hero, and their player.
        name: What players see.
        health: The most health.
        energy: The most energy.
        items: The names of the starting consumables.
    """

    id: Id
    name: Name
    health: Health
    energy: Amount
    items: Annotated[tuple[Name, ...], Bounds(0, 20)] = ()


@frozen(kw_only=True)
class Skill:
    """A skill card.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        owner: The hero who can buy it.
        level: Its printed level.
        cost: Its price in gold.
        spell: For a skill with the spell icon, where the large token goes.
        targets: How many specific targets a spell may have, besides a figure under its token.
        text: Its rule, in words. It is only shown.
    """

    id: Id
    name: Name
    owner: Annotated[str, Ref("heroes")]
    level: Annotated[int, Bounds(1, 9)]
    cost: Amount
    spell: SpellPlace | None = None
    targets: Times = 0
    text: Text = ""


@frozen(kw_only=True)
class CorruptionCard:
    """One kind of card in the Corruption deck.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        copies: How many the deck holds. In a pack, 0 leaves the card out.
    """

    id: Id
    name: Name
    copies: Health = 1


@frozen(kw_only=True)
class Band:
    """An action or reaction on a card. Its parts happen in the order of the attributes.

    Attributes:
        name: What players see, and pick it by.
        moves: Steps before the attack.
        random_moves: Further steps, with the random-movement modifier.
        attacks: How many attacks.
        reach: Their range in zones: 0 is melee.
        pinned_target: Whether they have the pinned-target modifier.
        onward: A stack's steps after the attack.
        random_onward: Further such steps, with the random-movement modifier.
    """

    name: Name
    moves: Times = 0
    random_moves: Times = 0
    attacks: Times = 0
    reach: Reach = 0
    pinned_target: bool = False
    onward: Times = 0
    random_onward: Times = 0


@frozen(kw_only=True)
class Ability:
    """A henchman's ability. The referee checks its timing, and its effects are entered.

    Attributes:
        name: What players see, and pick it by.
        when: When it may be used.
        text: Its rule, in words. It is only shown.
    """

    name: Name
    when: Timing
    text: Text = ""


@frozen(kw_only=True)
class Card:
    """The card of an enemy, a mount or a henchman.

    Attributes:
        id: What scenes call it. Its figures are named after it.
        name: What players see.
        role: `enemy`, `mount` or `henchman`.
        colour: The enemy type that bonus gold names.
        health: The health of each of its figures.
        armour: Shown only, since damage is entered after armour.
        toughness: Its printed toughness.
        fast: Whether it has the enemy ability Fast. Every rider has anyway.
        net: Whether it has the enemy ability Net.
        mount: On a rider's mounted card, the card of its mount.
        actions: The bands of its actions.
        reactions: The bands of its reactions. A henchman has none.
        abilities: A henchman's abilities.
    """

    id: Id
    name: Name
    role: Role = Role.ENEMY
    colour: Name
    health: Health
    armour: Amount = 0
    toughness: Amount = 0
    fast: bool = False
    net: bool = False
    mount: Id | None = None
    actions: Annotated[tuple[Band, ...], Bounds(0, 8)] = ()
    reactions: Annotated[tuple[Band, ...], Bounds(0, 8)] = ()
    abilities: Annotated[tuple[Ability, ...], Bounds(0, 8)] = ()


@frozen(kw_only=True)
class Zone:
    """One tile of the map.

    Attributes:
        id: What links, figures and actions call it.
        links: The zones next to it. A link needs to be written at one end only.
        exit: The letter of its exit.
        difficult: Whether it is difficult terrain.
        tokens: The names of its map tokens.
        x: With `y`, its square in the picture. Without them the picture finds one.
        y: The row of its square in the picture.
    """

    id: Id
    links: Annotated[tuple[Id, ...], Bounds(0, 40)] = ()
    exit: Annotated[str, Bounds(1, 1)] | None = None
    difficult: bool = False
    tokens: Annotated[tuple[Name, ...], Bounds(0, 8)] = ()
    x: Square | None = None
    y: Square | None = None


@frozen(kw_only=True)
class Placement:
    """An enemy or henchman in a scene's set-up. A rider brings its mount.

    Attributes:
        card: Its card's ID, from the pack or the scene.
        zone: Where it starts.
    """

    card: Id
    zone: Id


@frozen(kw_only=True)
class Scene:
    """A Combat Scene's set-up, as the app gives it.

    Attributes:
        id: What other scenes and actions call it. A campaign plays each ID once.
        name: What players see.
        text: Its goal and special rules, in words. It is only shown.
        zones: The tiles of its map.
        start: The heroes' zone.
        figures: The enemies and henchmen that it starts with.
        cards: Cards for this scene, besides the pack's.
        mandatory: Whether failing it costs a fate token, or the campaign.
        bonus_colours: The enemy types that its bonus gold names.
        bonus_gold: The gold for those types. Give both fields or neither.
        after: The scenes that must be behind the party first.
        finale: Whether the campaign may be won after it.
    """

    id: Id
    name: Name
    text: Text = ""
    zones: Annotated[tuple[Zone, ...], Bounds(1, 40)]
    start: Id
    figures: Annotated[tuple[Placement, ...], Bounds(0, 40)] = ()
    cards: Annotated[tuple[Card, ...], Bounds(0, 40)] = ()
    mandatory: bool = False
    bonus_colours: Annotated[tuple[Name, ...], Bounds(0, 8)] = ()
    bonus_gold: Amount = 0
    after: Annotated[tuple[Id, ...], Bounds(0, 20)] = ()
    finale: bool = False


Listed: TypeAlias = HeroCard | Skill | Card | CorruptionCard | Scene
"""Whatever a pack lists under an ID."""
