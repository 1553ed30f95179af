"""Giving a player another name."""

from gowrules.games.godtear.actions import Rename
from gowrules.games.godtear.entrants import LONGEST_NAME, Entrant
from gowrules.games.godtear.events import Renamed
from gowrules.games.godtear.mechanics.entries import why_not_name
from gowrules.games.godtear.mechanics.questions import StandingChoice
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import ChangeName
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form, form_for
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import say
from gowrules.kernel.shapes import Bounds


class Renaming(StandingChoice[ChangeName, Rename]):
    """GT-R-20: a player's name changes wherever it stands, and nothing else does."""

    task, kind, rule = ChangeName, "rename", "GT-R-20"
    takes, label = (Rename,), "Rename a player"

    def stands(self, table: Table) -> bool:
        return True

    def forms(self, table: Table, task: ChangeName) -> tuple[Form, ...]:
        names = [entrant.name for entrant in table.entrants]
        return (form_for(Rename, self.label, player=names, name=Bounds(1, LONGEST_NAME)),)

    def answer(self, table: Table, task: ChangeName, action: Rename) -> None:
        assert isinstance(action, Rename)
        old, new = action.player, action.name
        table.entrants = tuple(_renamed(entrant, old, new) for entrant in table.entrants)
        table.line_ups = tuple(
            evolve(line_up, player=new) if line_up.player == old else line_up
            for line_up in table.line_ups
        )
        table.tell(Renamed, player=old, name=new, rule="GT-R-20")

    def why_not(self, table: Table, action: Rename) -> Refusal | None:
        if action.name == action.player:
            said = say("{player} has that name already.", player=action.player)
            return refuse("same_name", "GT-R-20", said)
        return why_not_name(table, action.name, action.player)


def _renamed(entrant: Entrant, old: str, new: str) -> Entrant:
    """The player with their new name, or anyone else with it in their results."""
    if entrant.name == old:
        return evolve(entrant, name=new, former_names=(*entrant.former_names, old))
    results = (evolve(it, opponent=new) if it.opponent == old else it for it in entrant.results)
    return evolve(entrant, results=tuple(results))


HANDLERS = (Renaming(),)
