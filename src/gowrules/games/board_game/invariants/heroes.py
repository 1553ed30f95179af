"""Invariants of the Heroes."""

from collections.abc import Iterator

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.events import Area
from gowrules.games.board_game.figures import Hero
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened

_NAMED_DRAWS = ("BG-R-8", "BG-SYNERGY-5")


def _pairs(before: Table, after: Table) -> Iterator[tuple[Hero, Hero]]:
    """Each Hero that may have changed, before and after."""
    pairs = zip(before.heroes, after.heroes, strict=True)
    return ((old, new) for old, new in pairs if old is not new)


def rage_is_on_its_track(table: Table) -> bool:
    """BG-INV-3."""
    boards = table.content.dashboards
    return all(0 <= hero.rage <= boards[seat].rage_top for seat, hero in enumerate(table.heroes))


def rage_falls_only_by_reset(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-3."""
    return all(
        new.rage >= old.rage
        or any(isinstance(e, events.RageReset) and e.hero == new.id for e in happened())
        for old, new in _pairs(before, after)
    )


def hand_limit_is_start_plus_cubes(table: Table) -> bool:
    """BG-INV-4."""
    return all(
        hero.hand_limit == board.hand_limit + hero.hand_limit_cubes
        and 0 <= hero.hand_limit_cubes <= board.hand_limit_slots
        for hero, board in zip(table.heroes, table.content.dashboards, strict=True)
    )


def hand_limit_never_falls(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-4."""
    return all(new.hand_limit >= old.hand_limit for old, new in _pairs(before, after))


def only_named_draws_exceed_the_limit(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-5: a hand ends no larger than its limit or its old size, plus its named draws."""
    for old, new in _pairs(before, after):
        excess = len(new.hand) - max(len(old.hand), new.hand_limit)
        if excess > 0 and excess > _named_draws(new.id, happened):
            return False
    return True


def _named_draws(hero: str, happened: Happened) -> int:
    return sum(
        isinstance(event, events.CardMoved)
        and event.destination is Area.HAND
        and event.hero == hero
        and event.rule in _NAMED_DRAWS
        for event in happened()
    )


def a_refill_reaches_the_limit(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-5: a refill ends with the Hand Limit held, or with no card left to draw."""
    refilled = [event.hero for event in happened() if isinstance(event, events.Refilled)]
    return not refilled or all(
        len(hero.hand) >= hero.hand_limit or not (after.deck or after.deck_top or after.discard)
        for hero in after.heroes
        if hero.id in refilled
    )


def holders_are_used_once_a_round(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-8: an occupied Attack card takes cards only while that attack is being built."""
    for old, new in zip(before.heroes, after.heroes, strict=True):
        occupied = [placed.holder for placed in old.placed]
        building = (
            before.agenda[0].attack if isinstance(before.agenda[0], tasks.PlaceCards) else None
        )
        added = new.placed[len(old.placed) :]
        if any(placed.holder in occupied and placed.holder != building for placed in added):
            return False
        begun = after.agenda[0] if after.agenda else None
        if isinstance(begun, tasks.PlaceCards) and building is None and begun.attack in occupied:
            return False
    return True


def holders_are_empty_at_a_refill(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-8."""
    if any(isinstance(event, events.Refilled) for event in happened()):
        return not any(hero.placed for hero in after.heroes)
    return True


def heroes_are_alive(table: Table) -> bool:
    """BG-INV-12."""
    return table.outcome is not None or all(0 <= h.wounds < h.health for h in table.heroes)


def cubes_were_granted(table: Table) -> bool:
    """BG-INV-15."""
    held = sum(h.hand_limit_cubes + len(h.skills) + h.health_upgraded for h in table.heroes)
    return held <= table.cubes_granted


def skills_have_their_prerequisites(table: Table) -> bool:
    """BG-INV-15."""
    return all(
        table.content.skill[skill].requires in (None, *hero.skills)
        for hero in table.heroes
        for skill in hero.skills
    )


def upgrades_are_permanent(before: Table, after: Table, happened: Happened) -> bool:
    """BG-UPGRADE-5."""
    return all(
        new.health >= old.health and all(skill in new.skills for skill in old.skills)
        for old, new in _pairs(before, after)
    )
