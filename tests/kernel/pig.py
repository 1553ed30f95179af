"""Pig, the dice game: the smallest game on the kernel, for the kernel's own tests.

Roll to add to the pot, or hold to bank it. A 1 loses the pot. The first to the goal wins.
"""

from typing import Annotated, TypeAlias

from attrs import define, frozen

from gowrules.kernel.agenda import settle
from gowrules.kernel.api import is_settled
from gowrules.kernel.arguments import first_counter
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.decisions import Decision, decision_in_view
from gowrules.kernel.errors import Refusal
from gowrules.kernel.game import Game, GameState, GameView
from gowrules.kernel.handlers import Automatic, Chance, Choice
from gowrules.kernel.invariants import Invariant, StepInvariant
from gowrules.kernel.piles import replaced
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable, copier, freeze, keyword_only

PLAYERS = ("ann", "bob")


@frozen(kw_only=True, slots=False, eq=False)
class Content(BaseContent):
    goal: Annotated[int, Bounds(1, 100)] = 10
    faces: tuple[int, ...] = (1, 2, 2, 3)


@frozen(kw_only=True)
class Roll(BaseAction):
    pass


@frozen(kw_only=True)
class Hold(BaseAction):
    pass


@frozen(kw_only=True)
class Face(BaseAction):
    pips: int


@frozen(kw_only=True)
class Rolled(BaseEvent):
    pips: int


@frozen(kw_only=True)
class Banked(BaseEvent):
    player: str
    points: int


@frozen
class Turn(BaseTask):
    seat: int


@frozen
class RollDie(BaseTask):
    seat: int


@frozen
class Bank(BaseTask):
    seat: int


Action: TypeAlias = Roll | Hold | Face
Event: TypeAlias = Rolled | Banked
Task: TypeAlias = Turn | RollDie | Bank


@frozen(kw_only=True)
class View(GameView):
    scores: tuple[int, ...]
    decision: Decision[Action] | None


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    scores: tuple[int, ...] = (0, 0)
    pot: int = 0


@frozen(field_transformer=keyword_only, weakref_slot=False)
class State(Table, GameState[Action, Event, View]):
    @property
    def players(self) -> tuple[str, ...]:
        return PLAYERS


def turn_options(table: Table, task: Turn) -> tuple[Roll | Hold, ...]:
    return (Roll(), Hold()) if table.pot else (Roll(),)


def take_turn(table: Table, task: Turn, action: Roll | Hold) -> None:
    table.queue(RollDie(task.seat) if isinstance(action, Roll) else Bank(task.seat))


def explain_turn(table: Table, task: Turn, action: Action) -> Refusal | None:
    if isinstance(action, Hold):
        return Refusal(code="empty_pot", rule="PIG-2", message="There is nothing to bank.")
    return None


def rolled(table: Table, task: RollDie, pips: int) -> None:
    table.tell(Rolled, pips=pips, rule="PIG-1")
    table.pot = 0 if pips == 1 else table.pot + pips
    table.queue(Turn(1 - task.seat if pips == 1 else task.seat))


def bank(table: Table, task: Bank) -> None:
    table.tell(Banked, player=PLAYERS[task.seat], points=table.pot, rule="PIG-2")
    table.scores = replaced(table.scores, task.seat, table.scores[task.seat] + table.pot)
    table.pot = 0
    if table.scores[task.seat] >= table.content.goal:
        table.outcome = Outcome(winners=(PLAYERS[task.seat],), reason="goal", rule="PIG-3")
    table.queue(Turn(1 - task.seat))


GAME = Game[Table](
    name="pig",
    title="Pig",
    state_class=State,
    view_class=View,
    pack_class=Pack,
    action=Action,
    event=Event,
    handlers=(
        Choice(
            task=Turn,
            kind="turn",
            rule="PIG-1",
            who=lambda table, task: (PLAYERS[task.seat],),
            options=turn_options,
            answer=take_turn,
            explain=explain_turn,
            always=True,
        ),
        Chance(
            task=RollDie,
            kind="roll",
            rule="PIG-1",
            urn=lambda table, task: table.content.faces,
            outcome=lambda task, pips: Face(pips=pips),
            answer=rolled,
        ),
        Automatic(Bank, bank),
    ),
    invariants=(
        Invariant(rule="PIG-INV-1", claim="A decision is open.", holds=is_settled),
        StepInvariant(
            rule="PIG-INV-2",
            claim="Scores change only by banking.",
            holds=lambda before, after, events: (
                before.scores == after.scores or any(isinstance(e, Banked) for e in events())
            ),
        ),
    ),
    thaw=copier(Table),
    freeze=lambda table: freeze(table, State),
    end_rule="PIG-3",
    prompt=lambda table, task: "Roll or hold?" if isinstance(task, Turn) else "What came up?",
    describe=lambda thing, state: type(thing).__name__,
    view=lambda state, player: View(scores=state.scores, decision=decision_in_view(state, player)),
    summary=lambda view: f"Scores: {view.scores}",
    picture=lambda view, highlight=(): f"<svg>{view.scores}</svg>",
)


def new_game(*, seed: int | None = None, manual_chance: bool = False) -> State:
    table = Table(Content(), first_counter(seed, manual_chance), (Turn(0),), None)
    state: State = settle(GAME, table)
    return state
