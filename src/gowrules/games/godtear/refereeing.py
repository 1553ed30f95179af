"""Which old entries still belong in a campaign whose past has been corrected."""

from typing import cast

from gowrules.games.godtear.actions import Action, Buy, Finish, Keep, Roll, TakeFree
from gowrules.games.godtear.entrants import Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.state import State, Table
from gowrules.kernel.api import step, table_of, why_not
from gowrules.kernel.errors import Refusal
from gowrules.kernel.legality import judge
from gowrules.kernel.reentry import OldEntry
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import say


def readmit(table: Table, old: OldEntry) -> tuple[Action, ...] | Refusal:
    """An entry is kept only in the round, and a die only for the purpose, for which it was entered.

    A player who went on to spend keeps their dice as they lie, even if they now have a reroll.
    """
    state, action = cast(State, table), cast(Action, old.entry)
    if table.outcome is None and old.round is not None and table.round != old.round:
        return _wrong_round(table, old.round)
    first: tuple[Action, ...] = ()
    if isinstance(action, Buy | TakeFree | Finish):
        keep = Keep(player=action.player)
        if why_not(state, keep) is None:
            first, state = (keep,), step(state, keep)
    verdict = judge(table_of(state), action, None)
    if isinstance(verdict, Refusal):
        return verdict
    if isinstance(action, Roll) and verdict[1].kind != old.kind:
        said = say("{player} rolled this die for something else.", player=action.player)
        return refuse("other_roll", "GT-R-7", said)
    return (*first, action)


def _wrong_round(table: Table, round: int) -> Refusal:
    if round < table.round:
        return refuse("round_closed", "GT-CH-1", say("Round {round} is over.", round=round))
    late = (
        entrant.name
        for entrant in table.entrants
        if (entrant.step is not Step.DONE if table.stage is Stage.ROUND else entrant.card is None)
    )
    said = say(
        "Round {round} has not begun: the campaign is waiting for {players}.",
        round=round,
        players=named_list(late),
    )
    return refuse("round_not_open", "GT-CH-1", said)
