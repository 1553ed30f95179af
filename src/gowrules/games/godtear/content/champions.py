"""Champions, and the two paths along which each is upgraded."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.godtear.content.cards import Name, Text
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds, Ref

MOST_LEVELS = 20

ChampionId: TypeAlias = Annotated[str, Ref("champions")]
Figure: TypeAlias = Annotated[int, Bounds(0, 99)]


class Phase(StrEnum):
    """The phase of a battle's turn in which a stat or a skill applies."""

    PLOT = "plot"
    CLASH = "clash"
    BOTH = "both"


class Reach(StrEnum):
    """GT-FX-1: whom an effect changes."""

    CHAMPION = "champion"
    FOLLOWERS = "followers"
    BOTH = "both"


@frozen(kw_only=True)
class Stat:
    """A core stat. One that differs by phase is listed once for each.

    Attributes:
        name: What players see, and effects call it.
        value: Its printed value.
        phase: When it applies.
    """

    name: Name
    value: Figure
    phase: Phase = Phase.BOTH


@frozen(kw_only=True)
class Skill:
    """A skill. GT-FX-6: one that names no phase works in both.

    Attributes:
        name: What players see, and effects call it.
        phase: When it can be used.
        range: Its range, if it has one.
        damage: Its damage, if it has any.
        text: Its rule, in words. It is only shown.
    """

    name: Name
    phase: Phase = Phase.BOTH
    range: Figure | None = None
    damage: Figure | None = None
    text: Text = ""


@frozen(kw_only=True)
class Unit:
    """The stats and skills of a champion, or of its followers.

    Attributes:
        name: What players see.
        stats: Its core stats.
        skills: Its skills, before any upgrade.
    """

    name: Name
    stats: Annotated[tuple[Stat, ...], Bounds(0, 20)] = ()
    skills: Annotated[tuple[Skill, ...], Bounds(0, 100)] = ()


@frozen(kw_only=True)
class StatIncrease(Tagged):
    """Raises each of the named stats by an amount.

    Attributes:
        stats: The stats' names.
        amount: What is added to each.
        reaches: Whom it changes.
    """

    stats: Annotated[tuple[Name, ...], Bounds(1, 20)]
    amount: Annotated[int, Bounds(1, 99)] = 1
    reaches: Reach = Reach.CHAMPION


@frozen(kw_only=True)
class SkillChange(Tagged):
    """Gives a skill new values. Those left out stay as they were.

    Attributes:
        skill: The skill's name.
        range: Its new range.
        damage: Its new damage.
        text: Its new text.
        reaches: Whom it changes.
    """

    skill: Name
    range: Figure | None = None
    damage: Figure | None = None
    text: Text | None = None
    reaches: Reach = Reach.CHAMPION


@frozen(kw_only=True)
class NewSkill(Tagged):
    """Adds a skill.

    Attributes:
        skill: The skill that is added.
        reaches: Who gains it.
    """

    skill: Skill
    reaches: Reach = Reach.CHAMPION


@frozen(kw_only=True)
class Note(Tagged):
    """GT-R-18: any other effect, as text for the players to apply.

    Attributes:
        text: What the profile shows.
        reaches: Whom it concerns.
    """

    text: Text
    reaches: Reach = Reach.CHAMPION


Effect: TypeAlias = StatIncrease | SkillChange | NewSkill | Note


@frozen(kw_only=True)
class Level:
    """One upgrade: its cost in godtears, and what it does.

    Attributes:
        cost: Its price in godtears.
        effects: What it changes.
    """

    cost: Figure
    effects: Annotated[tuple[Effect, ...], Bounds(0, 10)] = ()


@frozen(kw_only=True)
class Aspect:
    """One path of upgrades. Its levels are numbered from 1, in the order listed.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        levels: Its upgrades, lowest first.
    """

    id: str
    name: Name
    levels: Annotated[tuple[Level, ...], Bounds(1, MOST_LEVELS)]


@frozen(kw_only=True)
class Champion(Unit):
    """GT-UP-1: a champion as printed, with its two aspects.

    Attributes:
        id: What warbands, actions and events call it.
        followers: Its followers, if it has any.
        aspects: Its two paths of upgrades.
    """

    id: str
    followers: Unit | None = None
    aspects: Annotated[tuple[Aspect, ...], Bounds(2, 2)]

    def levels(self, aspect: str | None) -> tuple[Level, ...]:
        """The levels of an aspect, lowest first: none if the champion has no such aspect."""
        for path in self.aspects:
            if path.id == aspect:
                return path.levels
        return ()
