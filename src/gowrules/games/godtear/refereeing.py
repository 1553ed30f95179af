"""Which old entries still belong in a campaign whose past has been corrected."""

from collections.abc import Callable
from typing import Any, cast

from attrs import evolve

from gowrules.games.godtear.actions import Action, Buy, Finish, Keep, Rename, Roll, SignUp, TakeFree
from gowrules.games.godtear.entrants import Step
from gowrules.games.godtear.events import Stage
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.players import seat_meant, still_in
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
    A new name belongs to no round, and an entry follows its player to theirs.
    """
    state, action = cast(State, table), renamed(cast(Action, old.entry), lambda it: _now(table, it))
    is_dated = table.outcome is None and not isinstance(action, Rename)
    if is_dated and old.round is not None and table.round != old.round:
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


def renamed(action: Action, name: Callable[[str], str]) -> Action:
    """An action with another name for each signed-up player that it mentions."""
    fields = () if isinstance(action, SignUp) else ("player", "winner", "loser")
    names: dict[str, Any] = {it: name(getattr(action, it)) for it in fields if hasattr(action, it)}
    return evolve(action, **names)


def _now(table: Table, name: str) -> str:
    seat = seat_meant(table.entrants, name)
    return name if seat is None else table.entrants[seat].name


def _wrong_round(table: Table, round: int) -> Refusal:
    if round < table.round:
        return refuse("round_closed", "GT-CH-1", say("Round {round} is over.", round=round))
    late = (
        entrant.name
        for entrant in still_in(table)
        if (entrant.step is not Step.DONE if table.stage is Stage.ROUND else entrant.card is None)
    )
    said = say(
        "Round {round} has not begun: the campaign is waiting for {players}.",
        round=round,
        players=named_list(late),
    )
    return refuse("round_not_open", "GT-CH-1", said)
