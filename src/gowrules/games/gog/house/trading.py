"""House rules: trading with the supply, in phase 1."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import Action, EndPhase, Trade
from gowrules.games.gog.components import RESOURCES, Resources
from gowrules.games.gog.holdings import gain, pay
from gowrules.games.gog.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse

RATE = 3


def options(table: Table, task: tasks.Trading) -> tuple[Trade | EndPhase, ...]:
    """GOG-H-4: 3 of one resource buy 1 of another that is below the limit."""
    seat = table.seat(table.active)
    trades = [
        Trade(give=give, take=take)
        for give in RESOURCES
        if seat.resources.of(give) >= RATE
        for take in RESOURCES
        if take is not give and seat.resources.of(take) < seat.limit
    ]
    return (EndPhase(), *trades)


def trade(table: Table, task: tasks.Trading, action: Trade | EndPhase) -> None:
    """GOG-H-4: a player trades as often as they like."""
    if isinstance(action, Trade):
        if pay(table, Resources(**{action.give.value: RATE}), "GOG-H-4"):
            gain(table, Resources(**{action.take.value: 1}), "GOG-H-4")
        table.queue(task)


def explain(table: Table, task: tasks.Trading, action: Action) -> Refusal | None:
    """Why a trade is not on offer."""
    if not isinstance(action, Trade):
        return None
    held = table.seat(table.active).resources.of(action.give)
    if action.give is action.take:
        return refuse("same_resource", "GOG-H-4", "Trade for a different resource.")
    if held < RATE:
        message = f"A trade takes {RATE} {action.give}, and you have {held}."
        return refuse("cannot_afford", "GOG-H-4", message)
    return refuse("at_limit", "GOG-H-4", f"You have no room for more {action.take}.")
