"""A game that stands for all games: its handlers may give any answer and do anything.

Its table has one field of its own, `calls`, which lists each call that could change the game's real
fields, with what that call saw. Equal lists thus mean equal fields, in any game.
"""

from collections.abc import Callable
from functools import cache
from types import MappingProxyType
from typing import Any

from attrs import define, fields, frozen

from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import FieldKind, Form, FormField
from gowrules.kernel.game import GAMES, Game, GameState, GameView, by_task
from gowrules.kernel.handlers import Automatic, Chance, Choice, Several
from gowrules.kernel.records import BaseAction, BaseTask
from gowrules.kernel.table import BaseTable, frozen_form_of
from properties.step.paths import assume, choose, require, whether
from properties.step.unknowns import Group, Number, Opaque, Row, Stretch


@frozen(kw_only=True)
class Scope:
    """What a check covers. It takes the place of the game's content.

    Attributes:
        held: The most tasks that a `Several` holds open. With 0 the top task is any other kind.
        standing: The most choices that stand by it, unasked.
        forms: The most forms that a choice has.
        searched: Each listing is split around `LISTED`, which it may or may not hold.
    """

    held: int = 0
    standing: int = 0
    forms: int = 0
    searched: bool = False
    edition = 1


@frozen
class Move(BaseAction):
    """The action that a caller gives."""

    value: int


class Other(Opaque):
    """Any option or item but the one that the caller's action stands for."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and super().__eq__(other)


LISTED = Move(1)
"""The object that a listing holds, if it holds the caller's action."""
DRAWN = Opaque("the first item whose outcome is the action")
FITTING = Form(action="move", label="fits", fields=())
_NO_VALUE = FormField(name="value", kind=FieldKind.CHOICE)
_FORMS = (
    FITTING,
    Form(action="move", label="does not fit", fields=(_NO_VALUE,)),
    Form(action="other", label="is for another action", fields=()),
)


class Task(Opaque, BaseTask):
    """Any task. Its subclass says which kind of handler it has."""


class Acts(Task):
    """A task with an `Automatic`."""


class Chooses(Task):
    """A task with a `Choice` that answers itself if it has one option."""


class AlwaysChooses(Chooses):
    """A task with a `Choice` that is always asked."""


class Draws(Task):
    """A task with a `Chance`."""


class Holds(Task):
    """A task with a `Several`."""


_SINGLE = (Acts, Chooses, AlwaysChooses, Draws)
_TASKS: dict[tuple[type[Task], str], Task] = {}


def any_task(name: str, kinds: tuple[type[Task], ...] = (*_SINGLE, Holds)) -> Task:
    """A task of each kind. One name gives one object, as a place in a tuple does."""
    kind = choose(f"the kind of {name}", kinds)
    return _TASKS.setdefault((kind, name), kind(name))


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Any, Any, Any]):
    """Any game's table."""

    calls: tuple[object, ...] = ()

    @property
    def players(self) -> Any:
        return Group("the players")

    @property
    def moment(self) -> str:
        """Names the position, so that a query gives the same answer until that changes."""
        return f"after {len(self.calls)} calls with rng {self.rng}"


@frozen_form_of(Table)
class State(GameState):
    """Any game's state."""


def any_table(scope: Scope) -> Table:
    """A table with anything queued and on the agenda, seeded or not, and finished or not."""
    table = Table(content=scope, rng=None, agenda=(), outcome=None)
    _scramble(table)
    return table


def _scramble(table: Any) -> None:
    call = len(table.calls)
    table.queued = Row(Stretch(f"queued{call}", any_task))
    table.agenda = Row(Stretch(f"agenda{call}", any_task))
    table.rng = choose(f"rng{call}", (None, Number(f"counter{call}")))
    table.outcome = choose(f"outcome{call}", (None, Opaque(f"outcome{call}")))


def write(table: Table, part: str, *arguments: object) -> None:
    """A part of a game that may change the table: note the call, tell of it, and do anything."""
    saw = {name: getattr(table, name) for name in _FIELDS if name not in ("calls", "log")}
    table.calls += ((part, *arguments, saw),)
    table.tell(str, part)
    _scramble(table)


_FIELDS = tuple(field.name for field in fields(Table))


def copy_of(table: Any) -> Table:
    """A mutable copy with no log, made without the kernel."""
    copy = object.__new__(Table)
    for name in _FIELDS:
        setattr(copy, name, None if name == "log" else getattr(table, name))
    return copy


def require_alike(table: Any, expected: Table, subject: str) -> None:
    """Refute the claim if two tables differ in anything but their logs."""
    for name in reversed(_FIELDS):
        if name != "log" and (found := getattr(table, name)) is not getattr(expected, name):
            due = repr(getattr(expected, name))
            require(repr(found) == due, f"{subject} has {name} {found}\n  in place of {due}")


def _listing(table: Table, task: Task, name: str, sought: object) -> Row:
    name = f"({name} of {task} {table.moment})"
    if not table.content.searched:
        return Row(Stretch(name))
    others = Stretch(name, Other, passed_over=True)
    if not whether(f"{task} lists the action {table.moment}"):
        return Row(others)
    # Options have no duplicates, but an urn may hold the item again.
    return Row(others, sought, Stretch(f"later {name}", Other, passed_over=sought is LISTED))


class _Asking:
    kind = rule = "any"

    @property
    def routine(self) -> bool:
        return whether("it is routine")

    def who(self, table: Table, task: Task) -> Any:
        return Group(f"those who answer {task} {table.moment}")

    def prompt(self, table: Table, task: Task) -> str:
        return "Which?"

    def explain(self, table: Table, task: Task, action: BaseAction) -> Refusal | None:
        refuses = whether(f"{task} refuses {action} {table.moment}")
        return Refusal(code="explained", rule="any", message=repr(task)) if refuses else None

    def otherwise(self, table: Table, task: Task) -> None:
        write(table, "otherwise", task)

    def answer(self, table: Table, task: Task, given: object) -> None:
        write(table, "answer", task, given)


@frozen
class AnyChoice(_Asking, Choice[Table, Any, Any]):  # type: ignore[override]  # `routine` forks.
    """A choice with any options."""

    task: type[Task]
    always: bool
    unasked = True

    def options(self, table: Table, task: Task) -> Any:
        return _listing(table, task, "options", LISTED)

    def forms(self, table: Table, task: Task) -> tuple[Form, ...]:
        name = f"forms of {task} {table.moment}"
        count = choose(name, range(table.content.forms + 1)) if self.always else 0
        return tuple(choose(f"{name}, {at}", _FORMS) for at in range(count))


@frozen
class AnyChance(_Asking, Chance[Table, Any, Any]):
    """A draw from any urn."""

    task: type[Task]

    def urn(self, table: Table, task: Task) -> Any:
        return _listing(table, task, "urn", DRAWN)

    def outcome(self, task: Task, item: object) -> Any:
        return LISTED if item is DRAWN else Other(f"the outcome of {item}")

    def options(self, table: Table, task: Task) -> Any:
        """Stands for `Chance.options`, which `listing.py` checks: the outcomes of the urn."""
        outcomes = _listing(table, task, "outcomes", LISTED)
        assume(bool(outcomes) == bool(self.urn(table, task)))
        return outcomes


def held_by(table: Table, task: Task) -> tuple[Task, ...]:
    """The tasks that a `Several` holds open."""
    name = f"held by {task} {table.moment}"
    count = choose(name, range(table.content.held + 1))
    return tuple(any_task(f"({name})[{at}]", _SINGLE) for at in range(count))


def standing_by(table: Table, task: Task) -> tuple[Task, ...]:
    """The choices that a `Several` lets be made unasked."""
    name = f"standing by {task} {table.moment}"
    count = choose(name, range(table.content.standing + 1))
    return tuple(any_task(f"({name})[{at}]", (AlwaysChooses,)) for at in range(count))


HANDLERS: Any = MappingProxyType(
    by_task(
        Automatic(Acts, lambda table, task: write(table, "run", task)),
        AnyChoice(task=Chooses, always=False),
        AnyChoice(task=AlwaysChooses, always=True),
        AnyChance(task=Draws),
        Several(Holds, held_by, standing_by),
    )
)


def any_game(hook: str | None = None) -> Any:
    """The game, with and without one of its optional parts: `after_task` or `redraw`."""
    game = Table._game = _game(hook if hook and whether(f"the game has {hook}") else None)
    return game


@cache
def _game(hook: str | None) -> Any:
    unused: Any = Opaque("a part that no step needs")
    hooks: dict[str, Callable[..., None]] = {
        "after_task": lambda table: write(table, "after_task"),
        "redraw": lambda table, player: write(table, "redraw", player),
    }

    class View(GameView):
        """Building a game marks its view class, so this game has its own."""

    Game(
        name="any",
        title="any game",
        table_class=Table,
        state_class=State,
        view_class=View,
        pack_class=Pack,
        action=Move,
        event=unused,
        task=Acts | Chooses | AlwaysChooses | Draws | Holds,
        handlers=HANDLERS,
        invariants=(),
        after_task=hooks[hook] if hook == "after_task" else None,
        redraw=hooks[hook] if hook == "redraw" else None,
        end_rule="any",
        describe=unused,
        view=unused,
        summary=unused,
        picture=unused,
    )
    return GAMES.pop("any")
