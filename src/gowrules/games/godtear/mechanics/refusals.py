"""The refusals that several chapters give."""

from gowrules.games.godtear.entrants import Entrant
from gowrules.games.godtear.mechanics.players import doing
from gowrules.games.godtear.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, unknown


def out_of_step(entrant: Entrant, rule: str, deed: str) -> Refusal:
    """For a deed that belongs to another part of the round."""
    return refuse("wrong_step", rule, f"{entrant.name} {doing(entrant)}, so cannot {deed}.")


def unknown_champion(table: Table, champion: str, rule: str) -> Refusal | None:
    """For an ID that no champion has."""
    return unknown("champion", champion, table.content.champion, rule)


def why_not_member(table: Table, entrant: Entrant, champion: str, rule: str) -> Refusal | None:
    """For a champion that is not in a player's warband."""
    if champion in entrant.champions:
        return None
    if refusal := unknown_champion(table, champion, rule):
        return refusal
    name = table.content.champion[champion].name
    return refuse("not_in_warband", rule, f"{name} is not in the warband of {entrant.name}.")
