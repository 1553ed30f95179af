"""House rules: the slots that change once the map is built."""

from gowrules.games.gog import tasks
from gowrules.games.gog.content.geometry import letter_at
from gowrules.games.gog.content.house import drained
from gowrules.games.gog.grid import Terrain
from gowrules.games.gog.mechanics.board import clear
from gowrules.games.gog.mechanics.holdings import move_scrolls
from gowrules.games.gog.state import Table
from gowrules.kernel.handlers import Automatic


def drain(table: Table, task: tasks.Draining) -> None:
    """GOG-H-1: water on the 12 home slots or the 4 central ones becomes plain."""
    for slot in drained(table.terrain):
        clear(table, slot, "GOG-H-1")


def search(table: Table, task: tasks.Searching) -> None:
    """GOG-H-15: the first soldier to arrive empties a scroll slot or a chest, leaving a plain."""
    found = letter_at(table.terrain, task.slot)
    if found == Terrain.SCROLL:
        clear(table, task.slot, "GOG-H-15")
        move_scrolls(table, None, table.active, 1, "GOG-H-15")
    elif found == Terrain.CHEST:
        clear(table, task.slot, "GOG-H-15")
        table.queue(tasks.DrawingTreasure())


HANDLERS = (Automatic(tasks.Draining, drain), Automatic(tasks.Searching, search))
