"""The kinds of decision: who answers, and what all the questions of a turn refuse."""

from abc import abstractmethod
from typing import TypeVar

from gowrules.games.gog.actions import (
    BuyAbility,
    BuyScroll,
    EndPhase,
    Found,
    GoTo,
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
from gowrules.games.gog.mechanics.refusals import wrong_moment
from gowrules.games.gog.state import Table
from gowrules.games.gog.tasks import Task
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import A, Choice, Question
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import say

AnyTask = TypeVar("AnyTask", bound=Task)

_ACTIONS: dict[Phase, tuple[type[BaseAction], ...]] = {
    Phase.GATHER: (Trade,),
    Phase.BUY: (Recruit, RaiseSoldier, RaiseCity, RaiseBarn, BuyScroll, BuyAbility),
    Phase.TREASURE: (PlayTreasure,),
    Phase.ROLL: (March, Found, MoveGog, MoveAngel, Pass, GoTo),
}


class ActiveChoice(Choice[Table, AnyTask, A]):
    """The choice of the active player."""

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return (table.active,)


class InPhase(Question[Table, AnyTask]):
    """A question of one phase of the turn. It refuses the actions of the other phases."""

    def explain(self, table: Table, task: AnyTask, action: BaseAction) -> Refusal | None:
        refusal = _out_of_phase(table, action) or self.explain_in_phase(table, task, action)
        return refusal or wrong_moment(table, self, action)

    @abstractmethod
    def explain_in_phase(self, table: Table, task: AnyTask, action: BaseAction) -> Refusal | None:
        """The cause for refusing an action that belongs to no other phase, if any."""


class PhaseChoice(InPhase[AnyTask], ActiveChoice[AnyTask, A]):
    """The active player's choice in a phase. They are asked even when they have one option."""

    always = True


def _out_of_phase(table: Table, action: BaseAction) -> Refusal | None:
    """Refuse an action that belongs to another phase of the turn."""
    for number, (phase, kinds) in enumerate(_ACTIONS.items(), 1):
        if isinstance(action, kinds) and phase is not table.phase:
            if not table.cities(table.active):
                return refuse("no_city", "GOG-TURN-3", "Until you have a city, you only roll.")
            said = say(
                "That belongs to phase {number} ({phase}); this is the {now} phase.",
                number=number,
                phase=phase.value,
                now=table.phase.value,
            )
            return refuse("wrong_phase", "GOG-TURN-2", said)
    if isinstance(action, EndPhase) and table.phase is Phase.ROLL:
        return refuse("dice_left", "GOG-TURN-2", "The last phase ends when its dice are spent.")
    return None
