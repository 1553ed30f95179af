"""What the rules that are `always` in force do to a figure."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import HEROES, MOVE_STEPS, Ignorable, Stat, Trigger
from gowrules.games.board_game.events import EffectApplied
from gowrules.games.board_game.figures import Laid, group_of
from gowrules.games.board_game.mechanics import enemies, listeners, selectors, tallies
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.copying import evolve

_ALWAYS: Final = Trigger.ALWAYS
_STEPS: Final = Stat.STEPS

_Found: TypeAlias = list[tuple[fx.LastingEffect, str]]
"""The lasting effects on one thing of a figure's, each with the ID of its entry."""


def may_apply(table: Table) -> bool:
    """False if no lasting effect is in this game, or none but on markers, of which none is out."""
    return table.content.has_lasting_rules or bool(table.markers)


def may_change(table: Table, what: Stat | Ignorable) -> bool:
    """The same, of the lasting effects on one thing."""
    return table.content.has_lasting_rules or listeners.is_any_out(
        table, table.content.markers_changing[what]
    )


# Most games have none, so each of these four tests for that itself, to spare a call.
def bonus(table: Table, figure: str, stat: Stat, against: str | None = None) -> int:
    """BG-R-42: what lasting effects add to a number of a figure's, perhaps `against` another."""
    if table.content.has_lasting_rules or table.markers:
        found = _bearing_on(table, figure, stat, against)
        return _sum(found) if found else 0
    return 0


def applied(table: Table, figure: str, stat: Stat, against: str | None = None) -> int:
    """The same, and tell of each."""
    if table.content.has_lasting_rules or table.markers:
        found = _told(table, figure, stat, against)
        return _sum(found) if found else 0
    return 0


def ignores(table: Table, figure: str, what: Ignorable, against: str | None = None) -> bool:
    """BG-R-42: whether a figure ignores something."""
    if table.content.has_lasting_rules or table.markers:
        return bool(_bearing_on(table, figure, what, against))
    return False


def ignored(table: Table, figure: str, what: Ignorable, against: str | None = None) -> bool:
    """The same, and tell why."""
    if table.content.has_lasting_rules or table.markers:
        return bool(_told(table, figure, what, against))
    return False


def move_steps(table: Table, seat: int) -> int:
    """BG-MOVE-1, BG-R-42: the most steps of a Hero's Move action."""
    more = bonus(table, HEROES[seat], _STEPS)
    return max(0, min(99, MOVE_STEPS + more)) if more else MOVE_STEPS


def _sum(found: _Found) -> int:
    return sum(effect.amount for effect, _ in found if isinstance(effect, fx.Modify))


def _told(table: Table, figure: str, what: Stat | Ignorable, against: str | None) -> _Found:
    found = _bearing_on(table, figure, what, against)
    for effect, cause in found:
        table.tell(EffectApplied, figure=figure, effect=effect, rule="BG-R-42", cause=cause)
    return found


def _bearing_on(table: Table, figure: str, what: Stat | Ignorable, against: str | None) -> _Found:
    kinds = table.content.markers_changing[what]
    markers = _markers_for(table, figure, kinds) if kinds else ()
    if not (markers or table.content.has_lasting_rules):
        return []
    about = _about(table, figure, against)
    return [
        (effect, source.cause)
        for rule, source, is_bearer in _in_force(table, about, figure, markers)
        if listeners.is_met(table, rule, source)
        for effect in _read(table, rule.effects, source)
        if fx.changed_by(effect) is what and _reaches(table, effect, source, figure, is_bearer)
    ]


def _markers_for(table: Table, figure: str, kinds: tuple[str, ...]) -> Sequence[Laid]:
    """The markers of some kinds that may bear on a figure."""
    shared = table.content.markers_for_others
    return [
        it
        for it in table.markers
        if it.marker in kinds and (it.figure in (None, figure) or it.marker in shared)
    ]


def _about(table: Table, figure: str, against: str | None) -> Source:
    """Such a rule is read from the figure's Zone. Its targets are that figure and its opponent."""
    if figure in HEROES:
        seat = HEROES.index(figure)
        return Source("BG-R-42", seat, None, against, seat, zone=table.heroes[seat].zone)
    enemy, victim = enemies.find(table, figure), None if against is None else HEROES.index(against)
    zone = table.boss.zone if enemy is None else enemy.zone
    return Source("BG-R-42", victim, None, figure, victim, zone=zone)


def _in_force(
    table: Table, about: Source, figure: str, markers: Sequence[Laid]
) -> Iterator[tuple[Rule, Source, bool]]:
    """Each lasting rule that may bear on it, with its source, and whether the figure bears it."""
    content = table.content
    for seat, hero in enumerate(table.heroes):
        for skill in (content.skill[it] for it in hero.skills):
            if skill.when is _ALWAYS:
                yield skill, evolve(about, hero=seat, cause=skill.id), hero.id == figure
    for owner, index in content.rules_on[_ALWAYS]:
        if owner in listeners.owners_in_game(table) and listeners.is_in_force(table, owner, index):
            group = listeners.owner_group(table, owner)
            is_own = figure not in HEROES and group_of(figure) is group
            yield content.rules_of[owner][index], evolve(about, group=group, cause=owner), is_own
    for laid in markers:
        if laid.zone in (None, about.zone) and enemies.has_a_bearer(table, laid):
            whose = HEROES.index(laid.figure) if laid.figure in HEROES else about.hero
            source = evolve(about, hero=whose, cause=laid.marker)
            for rule in content.marker[laid.marker].rules:
                if rule.when is _ALWAYS:
                    yield rule, source, laid.figure in (None, figure)


def _read(table: Table, effects: fx.Effects, source: Source) -> Iterator[fx.LastingEffect]:
    for effect in effects:
        if isinstance(effect, fx.If | fx.ForEach):
            yield from _read(table, tallies.chosen(table, effect, source), source)
        elif isinstance(effect, fx.LastingEffect):
            yield effect


def _reaches(
    table: Table, effect: fx.LastingEffect, source: Source, figure: str, is_bearer: bool
) -> bool:
    if effect.who is None and effect.among is None:
        return is_bearer
    if figure not in HEROES:
        return effect.among is not None and enemies.is_among(figure, effect.among, source.group)
    seats = () if effect.who is None else selectors.named_heroes(table, effect.who, source)
    return HEROES.index(figure) in seats
