"""Menus: decisions put together from entries, one entry for each kind of action.

Many decisions accept the same facts, so a chapter states each action once, and `rules` says where
it is accepted. An entry's `check` is the one test behind listing, refusing and forms.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from attrs import frozen

from gowrules.games.fateforge import actions
from gowrules.games.fateforge.state import Table
from gowrules.kernel import legacy
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form
from gowrules.kernel.handlers import Choice
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse

A = TypeVar("A", bound=BaseAction)

_MOMENTS: dict[type, tuple[str, str]] = {
    actions.BuySkill: ("FF-SET-2", "Starting skills are bought before the story begins."),
    actions.AwardFate: ("FF-R-6", "A story award is entered between scenes."),
    actions.PlayScene: ("FF-FATE-2", "The story cannot go on yet."),
    actions.EnterScene: ("FF-FATE-2", "The story cannot go on yet."),
    actions.WinCampaign: ("FF-FATE-2", "The story cannot go on yet."),
    actions.Replay: ("FF-FATE-4", "Only a mandatory scene that was just failed is replayed."),
    actions.KeepSpell: ("FF-SPELL-5", "A spell is kept as Preparation begins, for 1 energy."),
    actions.Cast: ("FF-SPELL-1", "A spell is cast on its owner's turn."),
    actions.RepeatSpell: ("FF-SPELL-6", "A spell is repeated on its caster's turn."),
    actions.SetOrder: ("FF-R-2", "The player order changes only in Preparation."),
    actions.Activate: ("FF-HEN-4", "Henchmen act after the last hero, and enemies after them."),
    actions.React: ("FF-R-2", "Enemies react after a hero's or a henchman's action."),
}


@frozen(kw_only=True)
class Entry(Generic[A]):
    """One kind of action.

    Attributes:
        candidates: Every such action that might be legal; or, with a `form`, a few examples.
        check: Why an action is refused, or `None`. It copes with any well-typed action.
        apply: Carries out an action that passed.
        closes: Whether it ends the decision. Otherwise the same question is asked again.
    """

    action: type[A]
    candidates: Callable[[Table], Iterable[A]]
    check: Callable[[Table, A], Refusal | None] = lambda table, action: None
    apply: Callable[[Table, A], None] = lambda table, action: None
    form: Callable[[Table], Form] | None = None
    closes: bool = False


def everyone(table: Table) -> tuple[str, ...]:
    """The whole party."""
    return table.content.party


def menu(
    task: type[Any],
    kind: str,
    rule: str,
    listed: tuple[Entry[Any], ...],
    *,
    by_form: tuple[Entry[Any], ...] = (),
    who: Callable[[Table], tuple[str, ...]] = everyone,
    due: Callable[[Table], bool] = lambda table: True,
    otherwise: Callable[[Table], None] = lambda table: None,
    always: bool = False,
    routine: bool = False,
) -> Choice[Table, Any, Any]:
    """The handler of a decision.

    Args:
        listed: The entries whose candidates are listed.
        by_form: Entries that are accepted through their forms, with no example in this list.
        due: Whether there is anything to decide. If not, the task lapses.
    """
    entries = {entry.action: entry for entry in listed + by_form}
    makers = [entry.form for entry in entries.values() if entry.form is not None]

    def options(table: Table, task: Any) -> tuple[Any, ...]:
        return distinct(
            action
            for entry in (listed if due(table) else ())
            for action in entry.candidates(table)
            if entry.check(table, action) is None
        )

    def explain(table: Table, task: Any, action: Any) -> Refusal | None:
        if type(action) in entries:
            return entries[type(action)].check(table, action)
        moment = _MOMENTS.get(type(action))
        return refuse("wrong_moment", *moment) if moment else None

    def answer(table: Table, task: Any, action: Any) -> None:
        entry = entries[type(action)]
        entry.apply(table, action)
        if not entry.closes:
            table.queue(task)

    def forms(table: Table, task: Any) -> tuple[Form, ...]:
        return tuple(form for make in makers if _can_be_filled(form := make(table)))

    return legacy.Choice(  # type: ignore[no-any-return]
        task=task,
        kind=kind,
        rule=rule,
        who=lambda table, task: who(table),
        options=options,
        answer=answer,
        explain=explain,
        otherwise=lambda table, task: otherwise(table),
        forms=forms if makers else None,
        always=always,
        routine=routine,
    )


def _can_be_filled(form: Form) -> bool:
    return all(field.choices or field.optional or field.kind != "choice" for field in form.fields)
