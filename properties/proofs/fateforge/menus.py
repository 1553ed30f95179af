"""Proving a menu an entry at a time.

A menu accepts an action, listed or entered, only if the menu is due and its entry's `explain` has
no refusal. So every well-typed action that passes those two tests is tried, which covers all that a
list or a form allows.
"""

from collections.abc import Callable

from gowrules.games.fateforge.mechanics.names import Names
from gowrules.games.fateforge.mechanics.queries import steps_from
from gowrules.games.fateforge.mechanics.questions import AnyEntry, FormEntry, Menu
from gowrules.games.fateforge.tasks import Task
from gowrules.kernel.arguments import did_you_mean
from properties.proofs import solver
from properties.proofs.transitions import ANSWER, FORM, OTHERWISE
from properties.proofs.world import World

Ask = Callable[[Menu[Task], Task, World], str]

# Only whether there is a refusal matters. Wording one would take a path for each number in it,
# and for each pair of names that might be the same.
_WORDLESS = dict.fromkeys((format, did_you_mean, Names._apart), lambda *_: "")


def is_always_due(menu: Menu[Task]) -> bool:
    """Whether a menu has no `due` of its own."""
    return type(menu).due is Menu.due


def way_of(entry: AnyEntry) -> str:
    """Whether an entry's actions can be entered, or only picked."""
    return FORM if isinstance(entry, FormEntry) else ANSWER


def answering(entry: AnyEntry) -> Ask:
    """Answer a menu with any action that one of its entries accepts."""

    def ask(menu: Menu[Task], task: Task, world: World) -> str:
        table = world.after
        solver.assume(solver.holds(menu.due, table))
        action = world.note("answer", world.make(entry.action, "answer"))
        with solver.replacing(_WORDLESS | solver.natively(steps_from)):
            solver.assume(solver.holds(lambda: menu.explain(table, task, action) is None))
        with solver.traced():
            menu.answer(table, task, action)
        return way_of(entry)

    return ask


def lapsing(menu: Menu[Task], task: Task, world: World) -> str:
    """Let a menu lapse, whether or not it has anything to list."""
    with solver.traced():
        menu.otherwise(world.after, task)
    return OTHERWISE
