"""The order of turns, and of the phases in one."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import (
    Action,
    BuyAbility,
    BuyScroll,
    EndPhase,
    Found,
    March,
    MoveAngel,
    MoveGog,
    Pass,
    PlayTreasure,
    RaiseBarn,
    RaiseCity,
    RaiseSoldier,
    Recruit,
    Trade,
)
from gowrules.games.gog.components import Phase
from gowrules.games.gog.events import PhaseBegan, TurnBegan
from gowrules.games.gog.state import Table, next_player
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse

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

_ACTIONS: dict[Phase, tuple[type, ...]] = {
    Phase.GATHER: (Trade,),
    Phase.BUY: (Recruit, RaiseSoldier, RaiseCity, RaiseBarn, BuyScroll, BuyAbility),
    Phase.TREASURE: (PlayTreasure,),
    Phase.ROLL: (March, Found, MoveGog, MoveAngel, Pass),
}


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


def out_of_phase(table: Table, action: Action) -> Refusal | None:
    """Refuse an action that belongs to another phase of the turn."""
    for number, (phase, kinds) in enumerate(_ACTIONS.items(), 1):
        if isinstance(action, kinds) and phase is not table.phase:
            if not table.cities(table.active):
                return refuse("no_city", "GOG-TURN-3", "Until you have a city, you only roll.")
            message = f"That belongs to phase {number} ({phase}); this is the {table.phase} phase."
            return refuse("wrong_phase", "GOG-TURN-2", message)
    if isinstance(action, EndPhase) and table.phase is Phase.ROLL:
        return refuse("dice_left", "GOG-TURN-2", "The last phase ends when its dice are spent.")
    return None
