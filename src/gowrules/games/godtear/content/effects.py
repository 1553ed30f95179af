"""What an upgrade's effect does to a unit."""

from typing import assert_never

from gowrules.games.godtear.content.champions import (
    Champion,
    Effect,
    NewSkill,
    Note,
    Reach,
    Skill,
    SkillChange,
    StatIncrease,
    Unit,
)
from gowrules.kernel.copying import evolve


def printed(champion: Champion) -> dict[Reach, Unit]:
    """A champion and any followers, before all upgrades."""
    own = Unit(name=champion.name, stats=champion.stats, skills=champion.skills)
    followers = {Reach.FOLLOWERS: champion.followers} if champion.followers else {}
    return {Reach.CHAMPION: own} | followers


def applied(effect: Effect, units: dict[Reach, Unit]) -> dict[Reach, Unit]:
    """GT-FX-1: an effect changes the followers only if it says so."""
    return {
        side: _changed(unit, effect) if effect.reaches in (side, Reach.BOTH) else unit
        for side, unit in units.items()
    }


def _changed(unit: Unit, effect: Effect) -> Unit:
    match effect:
        case StatIncrease():
            return _with_stats_raised(unit, effect)
        case SkillChange():
            return evolve(unit, skills=tuple(_superseded(skill, effect) for skill in unit.skills))
        case NewSkill():
            return _with_new_skill(unit, effect)
        case Note():
            return unit
    assert_never(effect)


def _with_stats_raised(unit: Unit, increase: StatIncrease) -> Unit:
    """GT-FX-2: a stat rises in every phase."""
    stats = (
        evolve(stat, value=stat.value + increase.amount) if stat.name in increase.stats else stat
        for stat in unit.stats
    )
    return evolve(unit, stats=tuple(stats))


def _superseded(skill: Skill, change: SkillChange) -> Skill:
    """GT-FX-3, GT-FX-4: a changed skill takes the place of the old one, in the same phase."""
    if skill.name != change.skill:
        return skill
    return evolve(
        skill,
        range=skill.range if change.range is None else change.range,
        damage=skill.damage if change.damage is None else change.damage,
        text=skill.text if change.text is None else change.text,
    )


def _with_new_skill(unit: Unit, new: NewSkill) -> Unit:
    """GT-FX-5: a new skill comes on top of all the others."""
    return evolve(unit, skills=(*unit.skills, new.skill))
