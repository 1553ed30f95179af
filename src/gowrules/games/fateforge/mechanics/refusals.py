"""The refusals that several chapters give."""

from gowrules.games.fateforge.content.records import OFF_MAP
from gowrules.games.fateforge.mechanics.names import amount_of, named, named_zone
from gowrules.games.fateforge.mechanics.queries import (
    figure_ids,
    find,
    hero_of,
    is_down,
    top_of,
    zone_ids,
    zone_of,
)
from gowrules.games.fateforge.pieces import Figure
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Phrase, say


def not_their_turn(table: Table, figure: Figure) -> Refusal:
    """FF-R-2: a figure acts, or Exits, only on its own turn."""
    said = say("It is not the turn of {figure}.", figure=named(table, figure.id))
    return refuse("not_their_turn", "FF-R-2", said)


def unknown_hero(table: Table, hero: str) -> Refusal | None:
    """Refuse a hero who is not in the party."""
    return unknown("hero", hero, table.content.party, "FF-SET-1")


def unknown_figure(table: Table, figure: str) -> Refusal | None:
    """Refuse a figure that is not in the scene."""
    if find(table, figure) is not None:
        return None
    if figure in table.content.party or figure.rpartition("-")[0] in table.placed:
        said = say("{figure} is not in the scene.", figure=named(table, figure))
        return refuse("unknown_figure", "FF-R-3", said)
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
    zone, origin = named_zone(table, to), named_zone(table, figure.zone)
    said = say("{zone} is not next to {origin}.", zone=zone, origin=origin)
    return unknown_zone(table, to) or refuse("not_adjacent", "FF-R-3", said)


def bad_target(table: Table, target: str, toughness: int = 0) -> Refusal | None:
    """FF-R-4: a hero who is down is no target, and nobody loses more toughness than is left."""
    if refusal := unknown_figure(table, target):
        return refusal
    figure = top_of(table, target)
    if is_down(table, figure):
        said = say("{hero} is down, and is no target.", hero=named(table, figure.id))
        return refuse("hero_down", "FF-R-4", said)
    if toughness > figure.toughness:
        said = say(
            "{figure} has {held} toughness left, not {given}.",
            figure=named(table, figure.id),
            held=figure.toughness,
            given=toughness,
        )
        return refuse("too_much_toughness", "FF-R-4", said)
    return None


def unavailable_skill(table: Table, skill: str) -> Refusal | None:
    """FF-R-5: each skill card is bought once."""
    if refusal := unknown("skill", skill, table.content.skill_by_id, "FF-SET-2"):
        return refusal
    card = table.content.skill_by_id[skill]
    if skill in hero_of(table, card.owner).skills:
        said = say("{skill} is already bought.", skill=named(table, skill))
        return refuse("already_owned", "FF-R-5", said)
    return None


def short_of(what: str, needed: int, held: int, rule: str) -> Refusal | None:
    """Refuse to spend more than is held."""
    if needed <= held:
        return None
    said = say(
        "That takes {needed}, with {held} left.",
        needed=Phrase(needed, amount_of(needed, what)),
        held=Phrase(held, f"only {held}" if held else "none"),
    )
    return refuse(f"not_enough_{what}", rule, said)
