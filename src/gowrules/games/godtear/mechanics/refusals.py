"""The refusals that several chapters give."""

from gowrules.games.godtear.actions import Action
from gowrules.games.godtear.entrants import Entrant
from gowrules.games.godtear.mechanics.names import named_champion
from gowrules.games.godtear.mechanics.players import doing
from gowrules.games.godtear.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import tag_of
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Phrase, say


def out_of_step(entrant: Entrant, rule: str, action: Action, deed: str) -> Refusal:
    """For an action that belongs to another part of the round. `deed` is that action in words."""
    step, tried = Phrase(entrant.step.value, doing(entrant)), Phrase(tag_of(type(action)), deed)
    said = say("{player} {step}, so cannot {action}.", player=entrant.name, step=step, action=tried)
    return refuse("wrong_step", rule, said)


def unknown_champion(table: Table, champion: str, rule: str) -> Refusal | None:
    """For an ID that no champion has."""
    return unknown("champion", champion, table.content.champion, rule)


def why_not_member(table: Table, entrant: Entrant, champion: str, rule: str) -> Refusal | None:
    """For a champion that is not in a player's warband."""
    if champion in entrant.champions:
        return None
    if refusal := unknown_champion(table, champion, rule):
        return refusal
    name = named_champion(table.content, champion)
    said = say("{champion} is not in {player}'s warband.", champion=name, player=entrant.name)
    return refuse("not_in_warband", rule, said)
