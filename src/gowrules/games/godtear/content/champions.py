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
    """A core stat. One that differs by phase is listed once for each."""

    name: Name
    value: Figure
    phase: Phase = Phase.BOTH


@frozen(kw_only=True)
class Skill:
    """A skill. GT-FX-6: one that names no phase works in both."""

    name: Name
    phase: Phase = Phase.BOTH
    range: Figure | None = None
    damage: Figure | None = None
    text: Text = ""


@frozen(kw_only=True)
class Unit:
    """The stats and skills of a champion, or of its followers."""

    name: Name
    stats: Annotated[tuple[Stat, ...], Bounds(0, 20)] = ()
    skills: Annotated[tuple[Skill, ...], Bounds(0, 100)] = ()


@frozen(kw_only=True)
class StatIncrease(Tagged):
    """Raises each of the named stats by an amount."""

    stats: Annotated[tuple[Name, ...], Bounds(1, 20)]
    amount: Annotated[int, Bounds(1, 99)] = 1
    reaches: Reach = Reach.CHAMPION


@frozen(kw_only=True)
class SkillChange(Tagged):
    """Gives a skill new values. Those left out stay as they were."""

    skill: Name
    range: Figure | None = None
    damage: Figure | None = None
    text: Text | None = None
    reaches: Reach = Reach.CHAMPION


@frozen(kw_only=True)
class NewSkill(Tagged):
    """Adds a skill."""

    skill: Skill
    reaches: Reach = Reach.CHAMPION


@frozen(kw_only=True)
class Note(Tagged):
    """GT-R-18: any other effect, as text for the players to apply."""

    text: Text
    reaches: Reach = Reach.CHAMPION


Effect: TypeAlias = StatIncrease | SkillChange | NewSkill | Note


@frozen(kw_only=True)
class Level:
    """One upgrade: its cost in godtears, and what it does."""

    cost: Figure
    effects: Annotated[tuple[Effect, ...], Bounds(0, 10)] = ()


@frozen(kw_only=True)
class Aspect:
    """One path of upgrades. Its levels are numbered from 1, in the order listed."""

    id: str
    name: Name
    levels: Annotated[tuple[Level, ...], Bounds(1, MOST_LEVELS)]


@frozen(kw_only=True)
class Champion(Unit):
    """GT-UP-1: a champion as printed, with its two aspects."""

    id: str
    followers: Unit | None = None
    aspects: Annotated[tuple[Aspect, ...], Bounds(2, 2)]

    def levels(self, aspect: str | None) -> tuple[Level, ...]:
        """The levels of an aspect, lowest first: none if the champion has no such aspect."""
        for path in self.aspects:
            if path.id == aspect:
                return path.levels
        return ()
