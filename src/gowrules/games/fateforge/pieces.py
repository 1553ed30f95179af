"""The records that a state and a view are made of."""

from enum import StrEnum
from typing import Annotated, TypeAlias, TypedDict

from attrs import frozen

from gowrules.games.fateforge.content.records import Amount, Band, Role, Times
from gowrules.kernel.shapes import Ref

HeroId: TypeAlias = Annotated[str, Ref("heroes")]
SkillId: TypeAlias = Annotated[str, Ref("skills")]
CorruptionId: TypeAlias = Annotated[str, Ref("corruption")]


class Phase(StrEnum):
    """Where the campaign is. `heroes` and then `henchmen` make up the Action Phase."""

    SHOPPING = "shopping"
    STORY = "story"
    PREPARATION = "preparation"
    HEROES = "heroes"
    HENCHMEN = "henchmen"
    ENEMY_TURNS = "enemy_turns"
    CLEAN_UP = "clean_up"
    FAILED = "failed"


@frozen(kw_only=True)
class Hero:
    """What a hero carries from scene to scene.

    Attributes:
        purse: Their own gold, while they shop.
        new_items: Those of `items` that were gained in this attempt at a scene.
        new_corruption: Likewise for `corruption`.
    """

    id: HeroId
    health: Amount
    energy: Amount
    purse: Amount = 0
    skills: tuple[SkillId, ...] = ()
    items: tuple[str, ...] = ()
    corruption: tuple[CorruptionId, ...] = ()
    new_items: tuple[str, ...] = ()
    new_corruption: tuple[CorruptionId, ...] = ()


@frozen(kw_only=True)
class Bag:
    """What the party holds in common."""

    gold: int = 0
    gems: int = 0
    food: int = 0


@frozen(kw_only=True)
class Figure:
    """A hero, henchman, enemy or mount in the scene.

    Attributes:
        id: A hero's ID, or a card's ID and a number, such as `lancer-1`.
        card: The ID of its card, or of the hero.
        off_map: Whether it is off the map, against the edge of `zone`.
        cubes: Its damage cubes. A hero's health is on their `Hero`.
        toughness: What is left of its toughness.
        mount: On a rider, the figure under it; `rider` is the reverse.
        acted: Whether it has taken its action this round.
        began: Where it began that action, until Clean-Up.
        controller: The player who controls a henchman. With `None`, any does.
    """

    id: str
    card: str
    role: Role
    zone: str
    off_map: bool = False
    pinned: bool = False
    cubes: Amount = 0
    toughness: Amount = 0
    mount: str | None = None
    rider: str | None = None
    acted: bool = False
    began: str | None = None
    controller: HeroId | None = None

    @property
    def hostile(self) -> bool:
        """Whether it is an enemy, as a mount is."""
        return self.role is Role.ENEMY or self.role is Role.MOUNT


class FigureChanges(TypedDict, total=False):
    """New values for those fields of a `Figure` that change in play."""

    zone: str
    off_map: bool
    pinned: bool
    cubes: int
    toughness: int
    rider: str | None
    acted: bool
    began: str | None
    controller: str | None


def are_same(one: Figure, other: Figure) -> bool:
    """Whether two records are of one figure.

    IDs differ, but the proofs do not assume that. With the role too, what is done to an enemy
    plainly cannot reach a hero.
    """
    return one.id == other.id and one.role is other.role


@frozen(kw_only=True)
class Spell:
    """The small spell token, on a skill.

    Attributes:
        targets: The spell's specific targets that are still in the scene.
        due: Those whose damage is about to be entered.
        repeatable: Whether it was kept this round, and not yet repeated.
    """

    skill: SkillId
    caster: HeroId
    targets: tuple[str, ...] = ()
    due: tuple[str, ...] = ()
    repeatable: bool = False


@frozen(kw_only=True)
class SpellToken:
    """The large spell token: `on` a figure, which it follows, or else on a zone."""

    on: str
    follows: bool


@frozen(kw_only=True)
class Activation:
    """An action or reaction under way.

    Attributes:
        began: The zone where the figure's turn, or this reaction, began.
        came_from: The zone that the figure last left in it.
        steps: The steps left before the attack.
        aimed: The target of its latest attack.
    """

    figure: str
    band: Band
    net: bool
    began: str
    steps: Times
    came_from: str | None = None
    aimed: str | None = None


@frozen(kw_only=True)
class Played:
    """A scene that is behind the party."""

    scene: str
    name: str
    mandatory: bool
    finale: bool
    won: bool
