"""Refusals that several chapters give."""

from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.state import Table
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.errors import Refusal

DOING = {
    Step.WAITING: "is waiting for the round to start",
    Step.LINE_UP: "has a line-up to submit",
    Step.BATTLE: "is waiting for the battle's result",
    Step.HARVEST: "is harvesting",
    Step.SPENDING: "is spending godtears",
    Step.DONE: "has finished this round",
}


def refuse(code: str, rule: str, message: str) -> Refusal:
    """A refusal, on one line."""
    return Refusal(code=code, rule=rule, message=message)


def out_of_step(entrant: Entrant, rule: str, deed: str) -> Refusal:
    """For a deed that belongs to another part of the round."""
    return refuse("wrong_step", rule, f"{entrant.name} {DOING[entrant.step]}, so cannot {deed}.")


def unknown_champion(table: Table, champion: str, rule: str) -> Refusal:
    """For an ID that no champion has."""
    hint = did_you_mean(champion, table.content.champion)
    return refuse("unknown_champion", rule, f"There is no champion {champion!r}.{hint}")


def why_not_member(table: Table, entrant: Entrant, champion: str, rule: str) -> Refusal | None:
    """For a champion that is not in a player's warband."""
    if champion in entrant.champions:
        return None
    if champion not in table.content.champion:
        return unknown_champion(table, champion, rule)
    name = table.content.champion[champion].name
    return refuse("not_in_warband", rule, f"{name} is not in the warband of {entrant.name}.")
