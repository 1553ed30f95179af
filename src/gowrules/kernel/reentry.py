"""Whether an old entry of a history still belongs in a game whose past has been amended."""

from typing import Any, Generic

from attrs import frozen
from typing_extensions import TypeVar

from gowrules.kernel.changes import Adjustment
from gowrules.kernel.errors import Refusal
from gowrules.kernel.legality import judge
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import as_said, say
from gowrules.kernel.table import AnyTable

A_co = TypeVar("A_co", bound=BaseAction, covariant=True, default=Any)


@frozen(kw_only=True)
class OldEntry(Generic[A_co]):
    """An entry of a history, with the place in the game for which it was meant.

    Attributes:
        index: Where it stood in `entries`.
        entry: The action or the adjustment.
        round: The state's `round` at the time, if it has one.
        kind: The kind of the decision that it answered. Empty for an adjustment.
        players: Who could answer that. Empty for chance, and for an adjustment.
        refusal: Why it could not be kept.
    """

    index: int
    entry: A_co | Adjustment
    round: int | None
    kind: str = ""
    players: tuple[str, ...] = ()
    refusal: Refusal | None = None


def old_entry(before: AnyTable, index: int, entry: A_co | Adjustment) -> OldEntry[A_co]:
    """An entry, given the state in which it was made."""
    if isinstance(entry, Adjustment):
        return OldEntry(index=index, entry=entry, round=_round(before))
    verdict = judge(before, entry, None)
    assert not isinstance(verdict, Refusal)
    task, question = verdict
    players = question.who(before, task)
    return OldEntry(
        index=index, entry=entry, round=_round(before), kind=question.kind, players=players
    )


def _round(table: AnyTable) -> int | None:
    return getattr(table, "round", None)


def readmitted(table: AnyTable, old: OldEntry) -> tuple[BaseAction | Adjustment, ...] | Refusal:
    """What to enter for an old entry, or why not. A game may have its own rule, as `readmit`.

    An answer counts only for the same kind of question, to the same players, in the same round:
    one Hero's Pass is never taken for the other's.
    """
    if table._game.readmit is not None:
        return table._game.readmit(table, old)
    if isinstance(old.entry, Adjustment):
        assert table._game.referee is not None
        if old.round == _round(table):
            return (old.entry,)
        return refuse("other_round", table._game.referee.rule, "It was made in another round.")
    verdict = judge(table, old.entry, None)
    if isinstance(verdict, Refusal):
        return verdict
    task, question = verdict
    if (old.round, old.kind, old.players) == (
        _round(table),
        question.kind,
        question.who(table, task),
    ):
        return (old.entry,)
    asked = as_said(question.prompt(table, task)).text
    said = say("It answered another question than this: {prompt}", prompt=asked)
    return refuse("other_question", question.rule, said)
