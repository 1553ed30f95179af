"""The refusals that several chapters give."""

from gowrules.games.fateforge import actions
from gowrules.games.fateforge.content.records import OFF_MAP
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
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, unknown


def wrong_moment(action: BaseAction) -> Refusal | None:
    """Refuse an action that the open menu does not accept, if there is a moment to point to."""
    match action:
        case actions.BuySkill():
            rule, message = "FF-SET-2", "Starting skills are bought before the story begins."
        case actions.AwardFate():
            rule, message = "FF-R-6", "A story award is entered between scenes."
        case actions.PlayScene() | actions.EnterScene() | actions.WinCampaign():
            rule, message = "FF-FATE-2", "The story cannot go on yet."
        case actions.Replay():
            rule, message = "FF-FATE-4", "Only a mandatory scene that was just failed is replayed."
        case actions.KeepSpell():
            rule, message = "FF-SPELL-5", "A spell is kept as Preparation begins, for 1 energy."
        case actions.Cast():
            rule, message = "FF-SPELL-1", "A spell is cast on its owner's turn."
        case actions.RepeatSpell():
            rule, message = "FF-SPELL-6", "A spell is repeated on its caster's turn."
        case actions.SetOrder():
            rule, message = "FF-R-2", "The player order changes only in Preparation."
        case actions.Activate():
            rule, message = "FF-HEN-4", "Henchmen act after the last hero, and enemies after them."
        case actions.React():
            rule, message = "FF-R-2", "Enemies react after a hero's or a henchman's action."
        case _:
            return None
    return refuse("wrong_moment", rule, message)


def not_their_turn(figure: Figure) -> Refusal:
    """FF-R-2: a figure acts, or Exits, only on its own turn."""
    return refuse("not_their_turn", "FF-R-2", f"It is not the turn of {figure.id}.")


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


def unavailable_skill(table: Table, skill: str) -> Refusal | None:
    """FF-R-5: each skill card is bought once."""
    if refusal := unknown("skill", skill, table.content.skill_by_id, "FF-SET-2"):
        return refusal
    card = table.content.skill_by_id[skill]
    if skill in hero_of(table, card.owner).skills:
        return refuse("already_owned", "FF-R-5", f"{card.name} is already bought.")
    return None


def short_of(what: str, needed: int, held: int, rule: str) -> Refusal | None:
    """Refuse to spend more than is held."""
    if needed <= held:
        return None
    return refuse(f"not_enough_{what}", rule, f"That takes {needed} {what}, with {held} left.")
