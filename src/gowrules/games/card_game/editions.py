"""The rulings of the first edition that have since been corrected.

A game keeps the edition that it began under, so that its history replays to the same end.
"""

from gowrules.games.card_game import tasks
from gowrules.games.card_game.chapters import attack, defense, effects, scene_step
from gowrules.games.card_game.state import Table
from gowrules.kernel.game import by_task
from gowrules.kernel.handlers import Automatic


def activate(table: Table, task: tasks.Activate) -> None:
    """CG-R-19: a stun token cancels one attack, and the enemy's others are still made."""
    scene_step.activate(table, task)
    table.silenced = ()


def affect_enemy(table: Table, task: tasks.AffectEnemy) -> None:
    """CG-R-19: likewise, for an attack that an effect causes. No event says that armor held."""
    effects.reach_enemy(table, task)
    table.silenced = ()


class Attacking(attack.Attacking):
    """CG-R-30: a carried hero adds nothing to the carrier's sets."""

    def invite(self, table: Table, seat: int) -> bool:
        return False


class BuildingDefense(defense.BuildingDefense):
    """CG-R-30: likewise."""

    def invite(self, table: Table, seat: int) -> bool:
        return False


FIRST = by_task(
    Automatic(tasks.Activate, activate),
    Automatic(tasks.AffectEnemy, affect_enemy),
    Attacking(),
    BuildingDefense(),
)
