"""The rulings of the first edition that have since been corrected.

A campaign keeps the edition that it began under, so that its history replays to the same end.
"""

from gowrules.games.godtear.chapters import battle, field
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import FieldWarband
from gowrules.kernel.copying import evolve
from gowrules.kernel.game import by_task
from gowrules.kernel.handlers import Automatic


def field_warband(table: Table, task: FieldWarband) -> None:
    """GT-R-12: a line-up that was submitted automatically is as final as any other."""
    battle.field_warband(table, task)
    table.entrants = tuple(evolve(one, may_replace=False) for one in table.entrants)


class FixedField(field.ChangingField):
    """GT-R-2: the field is fixed at the deal."""

    def stands(self, table: Table) -> bool:
        return False


FIRST = by_task(Automatic(FieldWarband, field_warband), FixedField())
