"""The four kinds of entry in a game's table of tasks.

A function that takes the table only to answer a question (`who`, `options`, `urn`, `explain` and
so on) is also called on frozen states, and must change nothing.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import frozen

from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form
from gowrules.kernel.records import BaseAction, BaseTask

T = TypeVar("T")
K = TypeVar("K", bound=BaseTask)
A = TypeVar("A", bound=BaseAction)
Item = TypeVar("Item")


@frozen
class Automatic(Generic[T, K]):
    """A task that asks nothing."""

    task: type[K]
    run: Callable[[T, K], None]


@frozen(kw_only=True)
class Choice(Generic[T, K, A]):
    """A task that players answer.

    Attributes:
        kind: The decision's `kind`.
        rule: The ID of the rule that asks.
        who: The players who may answer.
        options: The legal answers, in a fixed order and without duplicates. This is the one
            source of legality. With none, the task lapses.
        answer: Carries out one of them.
        always: Ask even when there is a single option.
        otherwise: Runs when the task lapses.
        explain: Names the cause for a well-typed action of this game that is not listed, or
            gives `None`. For an action that fits one of `forms`, `None` allows it.
        forms: The actions that take entered values. `options` then lists valid examples.
        draft: The steps of the compound action so far.
        routine: The options are a routine tie, so the first is a sound default.
    """

    task: type[K]
    kind: str
    rule: str
    who: Callable[[T, K], tuple[str, ...]]
    options: Callable[[T, K], tuple[A, ...]]
    answer: Callable[[T, K, A], None]
    always: bool = False
    otherwise: Callable[[T, K], None] | None = None
    explain: Callable[[T, K, Any], Refusal | None] | None = None
    forms: Callable[[T, K], tuple[Form, ...]] | None = None
    draft: Callable[[T, K], tuple[BaseAction, ...]] | None = None
    routine: bool = False


@frozen(kw_only=True)
class Chance(Generic[T, K, Item]):
    """A draw or a roll. A seed answers it at once; under manual chance it is always asked.

    Attributes:
        urn: Equally likely items, with repeats: a pile, or a die's faces. With none, the task
            lapses.
        outcome: The action that stands for an item.
        answer: Carries on with the item that came up.
        otherwise: Runs when the task lapses, for instance to reshuffle and queue it again.
        explain: Names the cause for an action that is not among the outcomes, or gives `None`.
    """

    task: type[K]
    kind: str
    rule: str
    urn: Callable[[T, K], Sequence[Item]]
    outcome: Callable[[K, Item], BaseAction]
    answer: Callable[[T, K, Item], None]
    otherwise: Callable[[T, K], None] | None = None
    explain: Callable[[T, K, Any], Refusal | None] | None = None


@frozen(kw_only=True)
class Several(Generic[T, K]):
    """A task that holds several others open at once, to be answered in any order.

    It stays on the agenda until `open` gives none. The open tasks are derived from the table, so
    handling one must change the table to close it. No two may offer the same action.
    """

    task: type[K]
    open: Callable[[T, K], Sequence[BaseTask]]


Question: TypeAlias = Choice[T, Any, Any] | Chance[T, Any, Any]
Handler: TypeAlias = Automatic[T, Any] | Choice[T, Any, Any] | Chance[T, Any, Any] | Several[T, Any]
