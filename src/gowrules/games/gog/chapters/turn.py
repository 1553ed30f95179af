"""The order of turns, and of the phases in one."""

from gowrules.games.gog import tasks
from gowrules.games.gog.components import Phase
from gowrules.games.gog.events import PhaseBegan, TurnBegan
from gowrules.games.gog.mechanics.seating import next_player
from gowrules.games.gog.state import Table
from gowrules.kernel.handlers import Automatic

_PHASES_1_TO_3 = (
    tasks.StartingPhase(Phase.GATHER),
    tasks.Gathering(),
    tasks.Trading(),
    tasks.StartingPhase(Phase.BUY),
    tasks.Buying(),
    tasks.StartingPhase(Phase.TREASURE),
    tasks.PlayingTreasure(),
)
_PHASE_4 = (tasks.StartingPhase(Phase.ROLL), tasks.TakingDice())


def start_turn(table: Table, task: tasks.StartingTurn) -> None:
    """GOG-TURN-2: four phases in a fixed order.

    GOG-TURN-3, GOG-GAT-1: only a player with a city gathers, or has the first three at all.
    """
    if not table.seat(table.active).out:
        table.tell(TurnBegan, player=table.active, round=table.round, rule="GOG-TURN-1")
        if table.cities(table.active):
            table.queue(*_PHASES_1_TO_3)
        table.queue(*_PHASE_4)
    table.queue(tasks.EndingTurn())


def start_phase(table: Table, task: tasks.StartingPhase) -> None:
    """GOG-TURN-2: the next phase begins."""
    table.phase = task.phase
    table.tell(PhaseBegan, player=table.active, phase=task.phase, rule="GOG-TURN-2")


def end_turn(table: Table, task: tasks.EndingTurn) -> None:
    """GOG-TURN-1: turns go clockwise. A round ends on the way back to the first player."""
    following = next_player(table, table.active)
    if following == table.first_player:
        table.queue(tasks.EndingRound())
    else:
        table.active = following
    table.queue(tasks.StartingTurn())


HANDLERS = (
    Automatic(tasks.StartingTurn, start_turn),
    Automatic(tasks.StartingPhase, start_phase),
    Automatic(tasks.EndingTurn, end_turn),
)
