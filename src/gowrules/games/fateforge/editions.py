"""The rulings of the first edition that have since been corrected.

A campaign keeps the edition that it began under, so that its history replays to the same end.
"""

from gowrules.games.fateforge import tasks
from gowrules.games.fateforge.chapters import activations, enemies
from gowrules.games.fateforge.pieces import Activation, Figure
from gowrules.games.fateforge.state import Table
from gowrules.kernel.game import by_task
from gowrules.kernel.handlers import Automatic


def engage(table: Table, task: tasks.Engage) -> None:
    """FF-R-14: a random step onward is like any random move: it may turn back, or be no move."""
    activations.engage(table, task)
    table.queued = tuple(tasks.Wander() if it == tasks.Swerve() else it for it in table.queued)


class _NearestFirst:
    def nearest(self, table: Table, enemy: Figure, act: Activation) -> bool:
        return enemy.mount is not None


class _Hitting(_NearestFirst, enemies.Hitting):
    pass


class _Allotting(_NearestFirst, enemies.Allotting):
    pass


class Striking(enemies.Striking):
    """FF-R-15: every stack attacks the nearest, whatever its modifier or its net prefers."""

    entries = (_Hitting(), _Allotting())


FIRST = by_task(Automatic(tasks.Engage, engage), Striking())
