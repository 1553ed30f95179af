"""What is sure to follow from an action: a step that stops short of chance and secrets."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import frozen

from gowrules.kernel.agenda import settle, settle_watched, taken_up
from gowrules.kernel.api import table_of
from gowrules.kernel.arguments import each_of, native
from gowrules.kernel.copying import evolve
from gowrules.kernel.decisions import Plan
from gowrules.kernel.game import GameState, GameView
from gowrules.kernel.handlers import Chance, Several
from gowrules.kernel.legality import answered_by
from gowrules.kernel.questions import Open, open_to
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask
from gowrules.kernel.table import AnyTable, Log

A = TypeVar("A", bound=BaseAction)
E = TypeVar("E", bound=BaseEvent)
V = TypeVar("V", bound=GameView)


class WaitsOn(StrEnum):
    """What a preview stops at: a player's `decision`, `chance`, a `secret`, or the game's `end`."""

    DECISION = "decision"
    CHANCE = "chance"
    SECRET = "secret"
    END = "end"


@frozen(kw_only=True)
class Preview(Generic[E, V]):
    """What is sure to follow from some actions, as one player may know it.

    Attributes:
        events: What will happen first, in order.
        view: The table after those events.
        waits_on: What comes next.
        kind: The `kind` of the question that comes next, where that is sure.
    """

    events: tuple[E, ...]
    view: V
    waits_on: WaitsOn
    kind: str | None = None


class Sure(NamedTuple):
    """How far an action is sure to go. The state has no seed."""

    state: AnyTable
    events: Sequence[BaseEvent]
    waits_on: WaitsOn
    question: Open | None = None

    @property
    def is_cut_short(self) -> bool:
        """Whether it stops between two tasks, where the state waits on no question."""
        return self.question is None and self.waits_on is not WaitsOn.END


def preview(
    state: GameState[A, E, V], actions: Sequence[A] | Plan[A], *, player: str | None = None
) -> Preview[E, V]:
    """What is sure to follow from a plan or some actions, up to any chance or secret.

    It depends neither on the seed nor on what `player` (`None`: a spectator) cannot see. Actions
    that would come after it stops are not looked at.

    Raises:
        IllegalAction: An action is not legal in its turn, or not for `player`.
    """
    table = table_of(state, player)
    game, sure, events = table._game, _waiting(table, ()), list[BaseEvent]()
    pieces = actions.actions if isinstance(actions, Plan) else actions
    for action in each_of("actions=", pieces, BaseAction):
        if sure.is_cut_short or (sure.waits_on is WaitsOn.CHANCE and table.rng is not None):
            break
        sure = sure_step(sure.state, answered_by(sure.state, action, player), action)
        events += game.seen_by(sure.state, sure.events, player)
    view = game.view(sure.state, native(player))
    if sure.is_cut_short:
        view = evolve(view, decision=None, waiting_for=())
    kind = None if sure.question is None else sure.question[1].kind
    return Preview[Any, Any](events=tuple(events), view=view, waits_on=sure.waits_on, kind=kind)


def sure_step(state: AnyTable, asked: Open, action: BaseAction) -> Sure:
    """Answer an open question with a legal action, and go on as far as is sure."""
    task, question = asked
    table, log = taken_up(state, task), Log()
    table.rng, table.log = None, log
    question.accept(table, task, action)
    if log.surprised:
        return Sure(state, (), WaitsOn.SECRET)
    sure = _waiting(settle(state._game, table), log.events)  # type: ignore[arg-type]
    # Where chance is one of several open tasks, a seed may answer it sooner than it is asked.
    if log.surprised or (sure.waits_on is WaitsOn.CHANCE and _holds_several(sure.state)):
        return _Wary().step(state, asked, action)
    return sure


def _waiting(state: AnyTable, events: Sequence[BaseEvent]) -> Sure:
    for asked in open_to(state, None):
        waits_on = WaitsOn.CHANCE if isinstance(asked[1], Chance) else WaitsOn.DECISION
        return Sure(state, events, waits_on, asked)
    return Sure(state, events, WaitsOn.END)


def _holds_several(state: AnyTable) -> bool:
    return isinstance(state.handlers[type(state.agenda[0])], Several)


class _Wary:
    """A `Watcher` that finds the last table before chance or a secret comes out."""

    def __init__(self) -> None:
        self._log = Log()
        self._stops: list[Sure] = []

    def step(self, state: AnyTable, asked: Open, action: BaseAction) -> Sure:
        """As `sure_step`, but slower. The seed that it lends the table leaves no trace."""
        task, question = asked
        table = taken_up(state, task)
        table.rng, table.log = 0, self._log
        question.accept(table, task, action)
        settle_watched(table, self)
        return self._stops[0]

    def run(self, table: AnyTable, task: BaseTask) -> tuple[BaseAction, ...] | None:
        """As the task's own handler."""
        before, events = table._game.thaw(table), tuple(self._log.events)
        offered = table.handlers[type(task)].run(table, task)
        if self._log.surprised or table.rng != before.rng:
            before.agenda, before.rng, before.log = (task, *before.agenda), None, None
            before.__class__ = table._game.state_class  # type: ignore[assignment]
            waits_on = WaitsOn.CHANCE if table.rng != 0 else WaitsOn.SECRET
            self._stops.append(Sure(before, events, waits_on))
        return offered
