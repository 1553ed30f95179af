"""Bounded checks of the two methods that build a real tuple from any number of items."""

from typing import Any

from gowrules.kernel.handlers import Chance
from properties.step.any_game import AnyChance, Draws, Scope, any_table
from properties.step.paths import choose, require
from properties.step.unknowns import Opaque


def options_of_an_urn(most: int) -> None:
    """`Chance.options` gives one outcome for each different item, in order of first appearance."""
    size = choose("the size of the urn", range(most + 1))
    urn = [choose(f"item {at}", range(at + 1)) for at in range(size)]

    class Drawing(AnyChance):
        def urn(self, table: object, task: object) -> list[int]:
            return urn

        def outcome(self, task: object, item: object) -> Any:
            return f"outcome {item}"

    table: Any = Opaque("the table")
    options: object = Chance.options(Drawing(Draws), table, Draws("the task"))
    due = tuple(f"outcome {item}" for at, item in enumerate(urn) if item not in urn[:at])
    require(options == due, f"the options are {options}")


def queueing(most: int) -> None:
    """`queue` puts its tasks, in order, behind whatever is queued."""
    table = any_table(Scope())
    tasks = tuple(Opaque(f"task {at}") for at in range(choose("tasks", range(most + 1))))
    due = table.queued + tasks
    table.queue(*tasks)
    require(repr(table.queued) == repr(due), f"{table.queued} is queued")
