"""A champion as it stands now, with every upgrade applied."""

from collections.abc import Iterator
from typing import assert_never

from attrs import frozen

from gowrules.games.godtear.content.champions import Note, Phase, Reach, Skill, Stat, Unit
from gowrules.games.godtear.content.effects import applied, printed
from gowrules.games.godtear.mechanics.players import entrant_named
from gowrules.games.godtear.secrecy import seen
from gowrules.games.godtear.state import State
from gowrules.games.godtear.view import View
from gowrules.kernel.arguments import known


@frozen(kw_only=True)
class Profile:
    """One champion of one warband. `str()` gives it as text to print.

    Attributes:
        player: Whose champion it is.
        champion: Its name, and its stats and skills as they are now.
        followers: The same for its followers, if the pack lists any.
        aspect: The name of the aspect that it follows: `None` before its first upgrade.
        level: The levels that it has gained.
        notes: The effects that are only text, for the players to apply.
    """

    player: str
    champion: Unit
    followers: Unit | None
    aspect: str | None
    level: int
    notes: tuple[Note, ...]

    def __str__(self) -> str:
        path = f"{self.aspect}, level {self.level}" if self.aspect else "no upgrades"
        lines = [f"{self.champion.name} ({self.player}): {path}", *_unit_lines(self.champion)]
        if self.followers is not None:
            lines += [f"Followers: {self.followers.name}", *_unit_lines(self.followers)]
        lines += [f"Also, for {reached(note.reaches)}: {note.text}" for note in self.notes]
        return "\n".join(lines)


def profile(campaign: State | View, player: str, champion: str) -> Profile:
    """The current profile of one of a player's champions, given its ID.

    GT-UP-7, GT-R-18: every level gained applies, lowest first.

    Raises:
        SetupError: There is no such player, or the champion is not in their warband.
    """
    view = seen(campaign)
    entrant = entrant_named(view, player)
    known(f"champion of {player}:", champion, entrant.champions)
    member = entrant.warband[entrant.champions.index(champion)]
    card = view.content.champion[champion]
    effects = [e for level in card.levels(member.aspect)[: member.level] for e in level.effects]
    units = printed(card)
    for effect in effects:
        units = applied(effect, units)
    return Profile(
        player=entrant.name,
        champion=units[Reach.CHAMPION],
        followers=units.get(Reach.FOLLOWERS),
        aspect=next((aspect.name for aspect in card.aspects if aspect.id == member.aspect), None),
        level=member.level,
        notes=tuple(effect for effect in effects if isinstance(effect, Note)),
    )


def reached(reach: Reach) -> str:
    """Whom an effect changes."""
    match reach:
        case Reach.CHAMPION:
            return "the champion"
        case Reach.FOLLOWERS:
            return "the followers"
        case Reach.BOTH:
            return "the champion and the followers"
    assert_never(reach)


def _unit_lines(unit: Unit) -> Iterator[str]:
    if unit.stats:
        yield "  " + ", ".join(map(stat_text, unit.stats))
    for skill in unit.skills:
        yield "  " + skill_text(skill)


def stat_text(stat: Stat) -> str:
    """A stat, with its phase if it has one."""
    return f"{stat.name} {stat.value}" + ("" if stat.phase is Phase.BOTH else f" ({stat.phase})")


def skill_text(skill: Skill) -> str:
    """A skill, with its phase, its numbers and its text."""
    figures = (("range", skill.range), ("damage", skill.damage))
    details = ["plot and clash" if skill.phase is Phase.BOTH else skill.phase.value]
    details += [f"{name} {value}" for name, value in figures if value is not None]
    return f"{skill.name} ({', '.join(details)})" + (f": {skill.text}" if skill.text else "")
