"""Questions about a position that several chapters ask. Nothing here changes it."""

from gowrules.games.fateforge.content.records import Card, Role, Zone
from gowrules.games.fateforge.pieces import Figure, Hero
from gowrules.games.fateforge.state import State, Table
from gowrules.games.fateforge.view import View
from gowrules.kernel.arguments import known
from gowrules.kernel.errors import SetupError
from gowrules.kernel.graphs import distances_from


def find(table: Table | View, figure_id: str | None) -> Figure | None:
    """The figure with an ID, if it is in the scene."""
    for figure in table.figures:
        if figure.id == figure_id:
            return figure
    return None


def figure_of(table: Table, figure_id: str | None) -> Figure:
    """A figure that is known to be in the scene."""
    figure = find(table, figure_id)
    assert figure is not None, figure_id
    return figure


def hero_of(table: Table | View, hero_id: str | None) -> Hero:
    """A hero who is known to be in the party."""
    return next(hero for hero in table.heroes if hero.id == hero_id)


def zone_of(table: Table, zone_id: str) -> Zone:
    """A zone that is known to be on the map."""
    return next(zone for zone in table.zones if zone.id == zone_id)


def card_of(table: Table | View, card_id: str) -> Card:
    """A card that is known to be in the pack or the scene."""
    card = table.content.card(card_id, table.scene)
    assert card is not None, card_id
    return card


def actor(table: Table | View) -> Figure | None:
    """The figure whose action or reaction is under way, if it is still in the scene."""
    return find(table, table.activation.figure) if table.activation else None


def acting_card(table: Table) -> str:
    """The card whose action or reaction is under way, if any. An entered random move has none."""
    figure, act = actor(table), table.activation
    card = table.content.card(figure.card, table.scene) if figure else None
    if card is None or act is None:
        return ""
    return card.id if act.band in card.actions + card.reactions else ""


def controllers(table: Table) -> tuple[str, ...]:
    """FF-HEN-3: who decides for the acting figure: its player, or else anyone."""
    figure = actor(table)
    return (figure.controller,) if figure and figure.controller else table.content.party


def unowned_skills(table: Table) -> list[str]:
    """The party's skills that are still to be had."""
    owned = [skill for hero in table.heroes for skill in hero.skills]
    return [skill.id for skill in table.content.skills if skill.id not in owned]


def zone_ids(table: Table | State | View) -> list[str]:
    """The zones, in the scene's order."""
    return [zone.id for zone in table.zones]


def figure_ids(table: Table, *roles: Role) -> list[str]:
    """The figures with one of these roles: all of them if none is given."""
    return [figure.id for figure in table.figures if not roles or figure.role in roles]


def active_enemies(table: Table) -> list[Figure]:
    """FF-MNT-1: the enemies, with each stack counted once, as its rider."""
    return [figure for figure in table.figures if figure.hostile and figure.rider is None]


def is_down(table: Table | View, figure: Figure) -> bool:
    """FF-R-4: a hero with no health is down."""
    return figure.role is Role.HERO and hero_of(table, figure.id).health == 0


def is_standing(table: Table, hero_id: str | None) -> bool:
    """Whether a hero is in the scene, and not down."""
    figure = find(table, hero_id)
    return figure is not None and not is_down(table, figure)


def is_pinned(table: Table, *figure_ids: str | None) -> bool:
    """FF-PIN-1: whether a pin holds any of some figures."""
    return any(figure.pinned and figure.id in figure_ids for figure in table.figures)


def standing_heroes(table: Table) -> list[Figure]:
    """The heroes in the scene who are not down, in player order."""
    figures = (find(table, hero) for hero in table.order)
    return [figure for figure in figures if figure is not None and not is_down(table, figure)]


def top_of(table: Table, figure_id: str) -> Figure:
    """FF-MNT-2: whatever is aimed at a stack reaches its rider."""
    figure = figure_of(table, figure_id)
    return figure if figure.rider is None else figure_of(table, figure.rider)


def is_fast(table: Table | View, enemy: Figure) -> bool:
    """FF-FAST-1, FF-R-10: every stack is fast, and any other enemy whose card says so."""
    return enemy.mount is not None or card_of(table, enemy.card).fast


def steps_from(table: Table, zone: str) -> dict[str, int]:
    """FF-R-3: the fewest steps to each zone that can be reached."""
    return distances_from(zone, lambda at: zone_of(table, at).links)


def distance(table: Table, one: Figure, other: Figure) -> int | None:
    """FF-RIDE-7: a figure off the map is adjacent to the zone it touches. `None`: no way there."""
    steps = 0 if one.zone == other.zone else steps_from(table, one.zone).get(other.zone)
    return None if steps is None else steps + one.off_map + other.off_map


def in_reach(table: Table, one: Figure, other: Figure, reach: int) -> bool:
    """FF-R-4: melee, with a reach of 0, needs the same zone."""
    steps = distance(table, one, other)
    return steps is not None and steps <= reach


def counting_in(table: Table | State | View, zone: str) -> tuple[str, ...]:
    """FF-MNT-6, FF-R-12: riders count for Dashing and Exiting, and mounts never do."""
    return tuple(
        figure.id
        for figure in table.figures
        if figure.role is Role.ENEMY and figure.zone == zone and not figure.off_map
    )


def enemies_that_count(state: State | View, zone: str) -> tuple[str, ...]:
    """The enemies in a zone that count when Dashing or Exiting is judged (FF-MNT-6).

    Raises:
        SetupError: The zone is not on the map.
    """
    if not isinstance(state, Table | View):  # At run time, a state is a frozen table.
        raise SetupError(f"Expected a Fateforge state or view, not {type(state).__name__}.")
    return counting_in(state, known("zone", zone, zone_ids(state)))
