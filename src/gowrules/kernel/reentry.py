"""Whether an old entry of a history still belongs in a game whose past has been amended."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import Any, Generic

from attrs import evolve, fields, frozen, has
from typing_extensions import TypeVar

from gowrules.kernel.changes import Adjustment
from gowrules.kernel.errors import Refusal
from gowrules.kernel.game import ids_in
from gowrules.kernel.gestures import leaves_a_gesture_open
from gowrules.kernel.legality import judge
from gowrules.kernel.questions import open_to
from gowrules.kernel.records import BaseAction, tag_of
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
        follows: Whether it is a later piece of a gesture.
        refusal: Why it could not be kept.
    """

    index: int
    entry: A_co | Adjustment
    round: int | None
    kind: str = ""
    players: tuple[str, ...] = ()
    follows: bool = False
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


def is_in_turn(table: AnyTable) -> bool:
    """Whether a game's entries count only in their order. One with its own `readmit` has none."""
    return table._game.readmit is None


def goes_on(before: AnyTable, entry: BaseAction | Adjustment, was_open: bool) -> bool:
    """Whether a gesture is open after an entry. A fix between its pieces does not end it."""
    return was_open if isinstance(entry, Adjustment) else leaves_a_gesture_open(before, entry)


def holds_up(table: AnyTable, old: OldEntry) -> bool:
    """Whether what follows a refused entry must wait, lest it take that one's place.

    A fix has no place, and nor has a later piece of a gesture whose question is not asked.
    """
    return is_asked(table, old) or not (old.follows or isinstance(old.entry, Adjustment))


def first_in_the_way(table: AnyTable, waiting: Sequence[OldEntry]) -> int:
    """Where the first of some waiting entries stands that holds up the rest."""
    return next((at for at, old in enumerate(waiting) if holds_up(table, old)), 0)


def is_asked(table: AnyTable, old: OldEntry) -> bool:
    """Whether the question that an old entry answered is open."""
    asked = ((_round(table), it.kind, it.who(table, task)) for task, it in open_to(table, None))
    return _place(old) in asked


def _place(old: OldEntry) -> tuple[int | None, str, tuple[str, ...]]:
    return old.round, old.kind, old.players


def held_up(old: OldEntry[A_co], cause: Refusal) -> OldEntry[A_co]:
    """An entry that was not tried, since an earlier one was refused."""
    said = "It comes after an entry that does not fit."
    return evolve(old, refusal=refuse("held_up", cause.rule, said))


def past_a_gesture(waiting: Sequence[OldEntry[A_co]]) -> list[OldEntry[A_co]]:
    """Some entries, without the later pieces of a gesture that they open with."""
    return [*dropwhile(lambda it: it.follows, waiting)]


def replaced(
    waiting: Sequence[OldEntry[A_co]], new: OldEntry, is_open: bool
) -> list[OldEntry[A_co]]:
    """What still waits after a new entry. It stands for the next answer to the same question.

    If it ends its gesture, it also stands for the rest of that answer's. Fixes go on waiting.
    """
    for at, old in enumerate(waiting):
        if old.kind and _place(old) == _place(new):
            fixes, rest = (it for it in waiting[:at] if not it.kind), waiting[at + 1 :]
            return [*fixes, *(rest if is_open else past_a_gesture(rest))]
        if old.kind and not old.follows:
            break
    return [*waiting]


def mixed_up(wrong: BaseAction | Adjustment, right: BaseAction | Adjustment) -> dict[str, str]:
    """If one draw was entered for another, each of the two IDs by the other."""
    actions = (it for it in (wrong, right) if isinstance(it, BaseAction))
    match [ids_in([it]) for it in actions if {"draw", "deal"} & {*tag_of(type(it)).split("_")}]:
        case [[one], [other]]:
            return {one: other, other: one}
    return {}


def respelt(value: Any, swaps: Mapping[str, str]) -> Iterator[Any]:
    """Each way to swap one ID in an entry, or in a part of one."""
    if type(value) is str and value in swaps:
        yield swaps[value]
    elif isinstance(value, tuple):
        for at, part in enumerate(value):
            yield from ((*value[:at], it, *value[at + 1 :]) for it in respelt(part, swaps))
    elif has(type(value)):
        for name in (it.name for it in fields(type(value))):
            yield from (evolve(value, **{name: it}) for it in respelt(getattr(value, name), swaps))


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
    if _place(old) == (_round(table), question.kind, question.who(table, task)):
        return (old.entry,)
    asked = as_said(question.prompt(table, task)).text
    said = say("It answered another question than this: {prompt}", prompt=asked)
    return refuse("other_question", question.rule, said)
