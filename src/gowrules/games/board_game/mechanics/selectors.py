"""What the words of an effect pick out on the table."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.board_game.content.effects import OnEnemies, OnHeroes
from gowrules.games.board_game.content.keywords import COMPANION, LEAD, SpawnPoint, Who
from gowrules.games.board_game.figures import Enemy
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table


def seat_of(table: Table, hero_type: int) -> int:
    """BG-SOLO-5, BG-SOLO-7, BG-SOLO-15: in solo play, whatever names Atreus means Kratos."""
    return LEAD if table.content.solo else hero_type


def seats(table: Table) -> tuple[int, ...]:
    """BG-SOLO-6, BG-R-34: every Hero who can be affected. Solo Kratos counts once, Atreus never."""
    return (LEAD,) if table.content.solo else (LEAD, COMPANION)


def origin(table: Table, source: Source) -> str | None:
    """The Zone that an effect measures from, if it has one."""
    if source.zone is not None:
        return source.zone
    enemy = enemies.find(table, source.enemy) if source.dealer is None else None
    if enemy is not None:
        return enemy.zone
    return None if source.hero is None else table.heroes[source.hero].zone


def is_within(table: Table, zone: str, centre: str | None, distance: int | None) -> bool:
    """Whether a Zone is near enough to another. With no distance to keep, every Zone is."""
    if distance is None:
        return True
    return centre is not None and table.content.map.distances[centre][zone] <= distance


def nearest_heroes(table: Table, zone: str, *, farthest: bool = False) -> tuple[int, ...]:
    """BG-ENEMY-7: the Heroes nearest to a Zone. A tie is returned whole, for the players."""
    if table.content.solo:
        return (LEAD,)
    distances = table.content.map.distances[zone]
    lead, companion = distances[table.heroes[LEAD].zone], distances[table.heroes[COMPANION].zone]
    if lead == companion:
        return (LEAD, COMPANION)
    return (LEAD,) if (lead < companion) != farthest else (COMPANION,)


def heroes_for(table: Table, effect: OnHeroes, source: Source) -> tuple[int, ...]:
    """The Heroes that an effect can reach: all of them for `all`, and otherwise one of them."""
    named = named_heroes(table, effect.who, source)
    if effect.within is None:
        return named
    centre = origin(table, source)
    return tuple(s for s in named if is_within(table, table.heroes[s].zone, centre, effect.within))


def named_heroes(table: Table, who: Who, source: Source) -> tuple[int, ...]:
    """The Heroes that a word can mean, wherever they are."""
    match who:
        case Who.SELF if source.hero is not None:
            return (source.hero,)
        case Who.PARTNER if source.hero is not None:
            return (seat_of(table, 1 - source.hero),)
        case Who.KRATOS:
            return (LEAD,)
        case Who.ATREUS:
            return (seat_of(table, COMPANION),)
        case Who.TARGET:
            return () if source.victim is None else (source.victim,)
        case Who.NEAREST:
            centre = origin(table, source)
            return () if centre is None else nearest_heroes(table, centre)
        case Who.ALL | Who.ONE | Who.SELF | Who.PARTNER:
            return seats(table)
        case _:
            assert_never(who)


def enemies_near(
    table: Table, effect: OnEnemies, source: Source, centre: str | None, distance: int | None
) -> Sequence[Enemy]:
    """The Enemies of an effect's group that are within a distance of a Zone."""
    return [
        enemy
        for enemy in enemies.standing(table)
        if enemies.is_among(enemy.id, effect.among, source.group)
        and is_within(table, enemies.zone_of(enemy), centre, distance)
    ]


def spots(table: Table, point: SpawnPoint, source: Source) -> list[str]:
    """BG-TOKEN-1: the yellow or blue spawn Zone, or the Zones of the figures that a word names."""
    match point:
        case SpawnPoint.YELLOW:
            return [table.content.scenario.yellow_spawn]
        case SpawnPoint.BLUE:
            return [table.content.scenario.blue_spawn]
        case SpawnPoint.KRATOS:
            return [table.heroes[LEAD].zone]
        case SpawnPoint.ATREUS:
            return [table.heroes[seat_of(table, COMPANION)].zone]
        case SpawnPoint.HEROES:
            return [hero.zone for hero in table.heroes]
        case SpawnPoint.HERE:
            here = origin(table, source)
            return [] if here is None else [here]
        case SpawnPoint.TARGET:
            if source.victim is not None:
                return [table.heroes[source.victim].zone]
            enemy = enemies.find(table, source.enemy)
            return [] if enemy is None else [enemies.zone_of(enemy)]
        case _:
            assert_never(point)
