"""Pig, the dice game: the smallest game on the kernel, for the kernel's own tests.

Roll to add to the pot, or hold to bank it. A 1 loses the pot. The first to the goal wins.
"""

from typing import Annotated, TypeAlias

from attrs import define, evolve, frozen

from gowrules.kernel.agenda import settle
from gowrules.kernel.arguments import first_counter
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.errors import Refusal
from gowrules.kernel.game import GAMES, Game, GameState, GameView, by_task
from gowrules.kernel.handlers import Automatic, Chance, Choice
from gowrules.kernel.invariants import Invariant, StepInvariant
from gowrules.kernel.piles import replaced
from gowrules.kernel.questions import decision_in_view, is_settled, waiting_for
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable, frozen_form_of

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
class View(GameView[Action]):
    scores: tuple[int, ...]


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, Event]):
    scores: tuple[int, ...] = (0, 0)
    pot: int = 0

    @property
    def players(self) -> tuple[str, ...]:
        return PLAYERS


@frozen_form_of(Table)
class State(GameState[Action, Event, View]):
    scores: tuple[int, ...]
    pot: int


class TakingTurn(Choice[Table, Turn, Roll | Hold]):
    task, kind, rule, always = Turn, "turn", "PIG-1", True

    def who(self, table: Table, task: Turn) -> tuple[str, ...]:
        return (PLAYERS[task.seat],)

    def prompt(self, table: Table, task: Turn) -> str:
        return "Roll or hold?"

    def options(self, table: Table, task: Turn) -> tuple[Roll | Hold, ...]:
        return (Roll(), Hold()) if table.pot else (Roll(),)

    def answer(self, table: Table, task: Turn, action: Roll | Hold) -> None:
        table.queue(RollDie(task.seat) if isinstance(action, Roll) else Bank(task.seat))

    def explain(self, table: Table, task: Turn, action: BaseAction) -> Refusal | None:
        if isinstance(action, Hold):
            return Refusal(code="empty_pot", rule="PIG-2", message="There is nothing to bank.")
        return None


class Rolling(Chance[Table, RollDie, int]):
    task, kind, rule = RollDie, "roll", "PIG-1"

    def prompt(self, table: Table, task: RollDie) -> str:
        return "What came up?"

    def urn(self, table: Table, task: RollDie) -> tuple[int, ...]:
        return table.content.faces

    def outcome(self, task: RollDie, pips: int) -> Face:
        return Face(pips=pips)

    def answer(self, table: Table, task: RollDie, pips: int) -> None:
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


def public(table: Table, player: str | None) -> dict:
    return {
        "player": player,
        "outcome": table.outcome,
        "decision": decision_in_view(table, player),
        "waiting_for": waiting_for(table),
    }


GAME = Game(
    name="pig",
    title="Pig",
    table_class=Table,
    state_class=State,
    view_class=View,
    pack_class=Pack,
    action=Action,
    event=Event,
    task=Task,
    handlers=by_task(TakingTurn(), Rolling(), Automatic(Bank, bank)),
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
    end_rule="PIG-3",
    describe=lambda thing, state: type(thing).__name__,
    view=lambda state, player: View(**public(state, player), scores=state.scores),
    summary=lambda view: f"Scores: {view.scores}",
    picture=lambda view, highlight: f"<svg>{view.scores}</svg>",
)


def new_game(*, seed: int | None = None, manual_chance: bool = False) -> State:
    table = Table(Content(), first_counter(seed, manual_chance), (Turn(0),), None)
    return settle(GAME, table)


def change_rules(monkeypatch, **changes) -> None:
    """Change Pig's rule set for one test."""
    monkeypatch.setitem(GAMES, "pig", GAME)
    for cls in (Table, View):
        monkeypatch.setattr(cls, "_game", GAME)
    evolve(GAME, **changes)
