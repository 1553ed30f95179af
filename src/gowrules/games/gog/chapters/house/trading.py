"""House rules: trading with the supply, in phase 1."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import EndPhase, Trade
from gowrules.games.gog.components import RESOURCES, Resources
from gowrules.games.gog.mechanics.holdings import gain, pay
from gowrules.games.gog.mechanics.house.limits import TRADE_RATE
from gowrules.games.gog.mechanics.questions import PhaseChoice
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import addressed
from gowrules.kernel.errors import Refusal
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say


class TradeChoice(PhaseChoice[tasks.Trading, Trade | EndPhase]):
    """GOG-H-4: after gathering, a player trades with the supply as often as they like."""

    task, kind, rule = tasks.Trading, "trade", "GOG-H-4"

    def prompt(self, table: Table, task: tasks.Trading) -> Said:
        return say(
            "{player}: trade with the supply, or end the phase.", player=addressed(table.active)
        )

    def options(self, table: Table, task: tasks.Trading) -> tuple[Trade | EndPhase, ...]:
        """GOG-H-4: 3 of one resource buy 1 of another that is below the limit."""
        seat = table.seat(table.active)
        trades = [
            Trade(give=give, take=take)
            for give in RESOURCES
            if seat.resources.of(give) >= TRADE_RATE
            for take in RESOURCES
            if take is not give and seat.resources.of(take) < seat.limit
        ]
        return (EndPhase(), *trades)

    def answer(self, table: Table, task: tasks.Trading, action: Trade | EndPhase) -> None:
        if isinstance(action, Trade):
            if pay(table, Resources(**{action.give.value: TRADE_RATE}), "GOG-H-4"):
                gain(table, Resources(**{action.take.value: 1}), "GOG-H-4")
            table.queue(task)

    def explain_in_phase(
        self, table: Table, task: tasks.Trading, action: BaseAction
    ) -> Refusal | None:
        if not isinstance(action, Trade):
            return None
        held = table.seat(table.active).resources.of(action.give)
        if action.give is action.take:
            return refuse("same_resource", "GOG-H-4", "Trade for a different resource.")
        if held < TRADE_RATE:
            said = say(
                "A trade takes {rate} {resource}, and you have {count}.",
                rate=TRADE_RATE,
                resource=action.give.value,
                count=held,
            )
            return refuse("cannot_afford", "GOG-H-4", said)
        said = say("You have no room for more {resource}.", resource=action.take.value)
        return refuse("at_limit", "GOG-H-4", said)


HANDLERS = (TradeChoice(),)
