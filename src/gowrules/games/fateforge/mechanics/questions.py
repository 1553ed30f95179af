"""Menus: decisions put together from entries, one entry for each kind of action.

Many decisions accept the same facts, so each action is stated once, as an `Entry`, and a `Menu`
names those that it accepts. An entry's `explain` is the one test behind listing, refusing and
forms.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeAlias, TypeVar

from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.mechanics.moments import wrong_moment
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.tasks import Task
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form
from gowrules.kernel.handlers import Choice
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction

AnyAction = TypeVar("AnyAction", bound=Action)
AnyTask = TypeVar("AnyTask", bound=Task)


class Entry(ABC, Generic[AnyAction]):
    """One kind of action, which is picked from a list.

    Attributes:
        action: The action's class.
        closes: Whether it ends the decision. Otherwise the same question is asked again.
    """

    action: type[AnyAction]
    closes = False

    @abstractmethod
    def options(self, table: Table, /) -> Iterable[AnyAction]:
        """Every such action that might be legal. Those that `explain` refuses are not listed.

        Wording a refusal takes time, so leave out those that would nearly always be refused.
        """

    @abstractmethod
    def answer(self, table: Table, action: AnyAction, /) -> None:
        """Carry out an action that is not refused."""

    def explain(self, table: Table, action: AnyAction, /) -> Refusal | None:
        """Why an action is refused, or `None`. It copes with any well-typed action."""
        return None


class FormEntry(Entry[AnyAction]):
    """One kind of action whose values are entered, so that its `options` are a few examples."""

    @abstractmethod
    def form(self, table: Table, /) -> Form:
        """The values to enter. It is not offered if a value has nothing to choose from."""


AnyEntry: TypeAlias = Entry[Any]
"""The entry of some one kind of action, which its `action` names."""

FormEntries: TypeAlias = tuple[FormEntry[Any], ...]


class Menu(Choice[Table, AnyTask, Action]):
    """A choice among the actions of some entries. Unless it says `who`, any player may answer.

    Attributes:
        entries: Those whose options are listed, in order.
        by_form: Further entries, which are accepted through their forms with no example listed.
        accepted: Both together, by the class of the action.
    """

    entries: tuple[AnyEntry, ...]
    by_form: FormEntries = ()

    def __init__(self) -> None:
        super().__init__()
        self.accepted = {entry.action: entry for entry in self.entries + self.by_form}
        self._with_forms = [it for it in self.accepted.values() if isinstance(it, FormEntry)]
        if bool(self._with_forms) != isinstance(self, FormMenu):
            raise TypeError(f"{type(self).__name__} must be a FormMenu exactly if it has forms")

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return table.content.party

    def due(self, table: Table) -> bool:
        """Whether there is anything to decide. If not, the task lapses."""
        return True

    def options(self, table: Table, task: AnyTask) -> tuple[Action, ...]:
        return distinct(
            action
            for entry in (self.entries if self.due(table) else ())
            for action in entry.options(table)
            if entry.explain(table, action) is None
        )

    def answer(self, table: Table, task: AnyTask, action: Action) -> None:
        entry = self.accepted[type(action)]
        entry.answer(table, action)
        if not entry.closes:
            table.queue(task)

    def explain(self, table: Table, task: AnyTask, action: BaseAction) -> Refusal | None:
        entry = self.accepted.get(type(action))
        return wrong_moment(table, task, action) if entry is None else entry.explain(table, action)


class FormMenu(Menu[AnyTask]):
    """A menu that accepts a `FormEntry`, and so offers more than it lists."""

    always = True

    def forms(self, table: Table, task: AnyTask) -> tuple[Form, ...]:
        forms = (entry.form(table) for entry in self._with_forms)
        return tuple(form for form in forms if _can_be_filled(form))


def _can_be_filled(form: Form) -> bool:
    return all(field.choices or field.optional or field.kind != "choice" for field in form.fields)
