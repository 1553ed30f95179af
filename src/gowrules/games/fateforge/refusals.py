"""Refusals that several chapters give."""

from gowrules.games.fateforge.content.records import OFF_MAP
from gowrules.games.fateforge.pieces import Figure
from gowrules.games.fateforge.queries import (
    figure_ids,
    find,
    is_down,
    top_of,
    zone_ids,
    zone_of,
)
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, unknown


def unknown_hero(table: Table, hero: str) -> Refusal | None:
    """Refuse a hero who is not in the party."""
    return unknown("hero", hero, table.content.party, "FF-SET-1")


def unknown_figure(table: Table, figure: str) -> Refusal | None:
    """Refuse a figure that is not in the scene."""
    return unknown("figure", figure, figure_ids(table), "FF-R-3")


def unknown_zone(table: Table, zone: str) -> Refusal | None:
    """FF-RIDE-8: nobody follows a stack off the map. Any other zone must be on it."""
    if zone in zone_ids(table):
        return None
    beyond = find(table, zone)
    if zone == OFF_MAP or (beyond is not None and beyond.off_map):
        return refuse("off_map", "FF-RIDE-8", "Nobody can follow a stack off the map.")
    return unknown("zone", zone, zone_ids(table), "FF-R-3")


def bad_step(table: Table, figure: Figure, to: str) -> Refusal | None:
    """FF-R-3: a step goes to a linked zone."""
    if to in zone_of(table, figure.zone).links:
        return None
    message = f"{to} is not next to {figure.zone}."
    return unknown_zone(table, to) or refuse("not_adjacent", "FF-R-3", message)


def bad_target(table: Table, target: str, toughness: int = 0) -> Refusal | None:
    """FF-R-4: a hero who is down is no target, and nobody loses more toughness than is left."""
    if refusal := unknown_figure(table, target):
        return refusal
    figure = top_of(table, target)
    if is_down(table, figure):
        return refuse("hero_down", "FF-R-4", f"{figure.id} is down, and is no target.")
    if toughness > figure.toughness:
        message = f"{figure.id} has {figure.toughness} toughness left, not {toughness}."
        return refuse("too_much_toughness", "FF-R-4", message)
    return None


def short_of(what: str, needed: int, held: int, rule: str) -> Refusal | None:
    """Refuse to spend more than is held."""
    if needed <= held:
        return None
    return refuse(f"not_enough_{what}", rule, f"That takes {needed} {what}, with {held} left.")
