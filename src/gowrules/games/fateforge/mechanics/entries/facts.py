"""What may be entered at any time in a scene, except in the middle of an action or a spell."""

from collections.abc import Iterable

from gowrules.games.fateforge.mechanics.entries.henchmen import Assigning
from gowrules.games.fateforge.mechanics.entries.party_facts import PARTY_FACTS
from gowrules.games.fateforge.mechanics.entries.scene_end import EndingScene
from gowrules.games.fateforge.mechanics.entries.scene_facts import SCENE_FACTS
from gowrules.games.fateforge.mechanics.questions import AnyAction, FormEntries, FormEntry
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form


class Deed(FormEntry[AnyAction]):
    """FF-R-2: in the Action Phase a fact may be what an action did, so enemies may react to it."""

    def __init__(self, fact: FormEntry[AnyAction]) -> None:
        self.fact, self.action, self.closes = fact, fact.action, fact.closes

    def options(self, table: Table) -> Iterable[AnyAction]:
        return self.fact.options(table)

    def answer(self, table: Table, action: AnyAction) -> None:
        self.fact.answer(table, action)
        table.may_react = True

    def form(self, table: Table) -> Form:
        return self.fact.form(table)

    def explain(self, table: Table, action: AnyAction) -> Refusal | None:
        return self.fact.explain(table, action)


FACTS: FormEntries = (EndingScene(), *SCENE_FACTS, *PARTY_FACTS, Assigning())
ACTION_PHASE_FACTS: FormEntries = (
    EndingScene(),
    *map(Deed, SCENE_FACTS + PARTY_FACTS),
    Assigning(),
)
