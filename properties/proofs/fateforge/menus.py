"""Proving a menu an entry at a time.

A menu accepts an action, listed or entered, only if the menu is due and its entry's `check` has no
refusal. So every well-typed action that passes those two tests is tried, which covers all that a
list or a form allows.
"""

from collections.abc import Callable, Mapping
from inspect import getclosurevars, signature
from typing import Any, cast

from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.menus import menu as make_menu
from gowrules.games.fateforge.queries import steps_from
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.handlers import Choice
from properties.proofs import solver
from properties.proofs.transitions import ANSWER, FORM, OTHERWISE
from properties.proofs.world import World

Menu = Choice[Any, Any, Any]
Ask = Callable[[Menu, Any, World], str]

# Only whether there is a refusal matters. Wording one would take a path for each number in it.
_WORDLESS = {format: lambda *_: "", did_you_mean: lambda *_: ""}


def entries_of(menu: Menu) -> Mapping[type, Entry[Any]]:
    """What a menu accepts, by the class of the action."""
    return cast(Mapping[type, Entry[Any]], getclosurevars(menu.answer).nonlocals["entries"])


def _due(menu: Menu) -> Any:
    return getclosurevars(menu.options).nonlocals["due"]


def is_always_due(menu: Menu) -> bool:
    """Whether a menu was made with no `due` of its own."""
    return _due(menu) is signature(make_menu).parameters["due"].default


def way_of(entry: Entry[Any]) -> str:
    """Whether an entry's actions can be entered, or only picked."""
    return ANSWER if entry.form is None else FORM


def answering(menu: Menu, entry: Entry[Any]) -> Ask:
    """Answer a menu with any action that one of its entries accepts."""
    due = _due(menu)

    def ask(menu: Menu, task: Any, world: World) -> str:
        table, explain = world.after, menu.explain
        assert explain is not None
        solver.assume(solver.holds(due, table))
        action = world.note("answer", world.make(entry.action, "answer"))
        with solver.replacing(_WORDLESS | solver.natively(steps_from)):
            solver.assume(solver.holds(lambda: explain(table, task, action) is None))
        with solver.traced():
            menu.answer(table, task, action)
        return way_of(entry)

    return ask


def lapsing(menu: Menu, task: Any, world: World) -> str:
    """Let a menu lapse, whether or not it has anything to list."""
    assert menu.otherwise is not None
    with solver.traced():
        menu.otherwise(world.after, task)
    return OTHERWISE
