"""The four kinds of handler. Each task of a game has one.

Every handler has `run`, which the agenda calls. It gives the actions to wait for, or nothing if the
task is done. A method that takes the table only to answer a question (`who`, `prompt`, `options`,
`urn`, `explain` and so on) is also called on frozen states, and must change nothing.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeAlias, cast

from attrs import frozen
from typing_extensions import TypeVar

from gowrules.kernel.chance import pick
from gowrules.kernel.decisions import Decision
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import Form
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction, BaseTask
from gowrules.kernel.saying import Said, as_said
from gowrules.kernel.table import AnyTable, BaseTable

T = TypeVar("T", bound=AnyTable, default=BaseTable)
K = TypeVar("K", default=BaseTask)
A = TypeVar("A", bound=BaseAction, default=BaseAction)
Item = TypeVar("Item", default=object)


@frozen
class Automatic(Generic[T, K]):
    """A task that asks nothing."""

    task: type[K]
    run: Callable[[T, K], None]


class Question(Generic[T, K]):
    """A task that can wait for an answer: a `Choice` or a `Chance`.

    Attributes:
        task: The task's class.
        kind: The decision's `kind`.
        rule: The ID of the rule that asks.
    """

    task: type[K]
    kind: str
    rule: str

    def __init__(self) -> None:
        # As `ABC` would check, but that slows `isinstance`, which every step calls.
        for name in ("task", "kind", "rule", *dir(self)):
            if not hasattr(self, name) or hasattr(getattr(self, name), "__isabstractmethod__"):
                raise TypeError(f"{type(self).__name__} does not give its {name}")

    @abstractmethod
    def who(self, table: T, task: K, /) -> tuple[str, ...]:
        """The players who may answer."""

    @abstractmethod
    def prompt(self, table: T, task: K, /) -> str | Said:
        """The question in one line, from `say` if it mentions anything. Who may answer sees it."""

    @abstractmethod
    def options(self, table: T, task: K, /) -> tuple[BaseAction, ...]:
        """The legal answers, in a fixed order and without duplicates. With none, the task lapses.

        This is the one source of legality.
        """

    def otherwise(self, table: T, task: K, /) -> None:
        """Runs when the task lapses, for instance to reshuffle and queue it again."""

    def explain(self, table: T, task: K, action: BaseAction, /) -> Refusal | None:
        """The cause for refusing a well-typed action of this game that is not listed, if any.

        For an action that fits one of `forms`, `None` allows it.
        """
        return None

    def forms(self, table: T, task: K, /) -> tuple[Form, ...]:
        """The actions that take entered values. `options` then lists valid examples."""
        return ()

    @abstractmethod
    def run(self, table: T, task: K, /) -> tuple[BaseAction, ...] | None:
        """Resolve the task if it needs nobody, and otherwise give its options."""

    @abstractmethod
    def accept(self, table: T, task: K, action: BaseAction, /) -> None:
        """Carry out an action that is known to be legal."""

    @abstractmethod
    def decision(self, table: T, task: K, actions: tuple[BaseAction, ...]) -> Decision[BaseAction]:
        """The question as a frontend sees it, given its options."""


class Choice(Question[T, K], Generic[T, K, A]):
    """A task that players answer. A subclass gives `who`, `prompt`, `options` and `answer`.

    Attributes:
        always: Ask even when there is a single option. A choice with `forms` must.
        routine: The options are a routine tie, so the first is offered as `suggested`.
        optional: The game goes on without it, so `obvious_action` never answers it.
        unasked: It may be among those `standing` by a `Several`, so its forms count with no option.
    """

    always = False
    routine = False
    optional = False
    unasked = False

    def __init__(self) -> None:
        super().__init__()
        if overrides(self, "forms") and not self.always:
            raise TypeError(f"{type(self).__name__} has forms, so it must always be asked")

    @abstractmethod
    def options(self, table: T, task: K, /) -> tuple[A, ...]: ...

    @abstractmethod
    def answer(self, table: T, task: K, action: A, /) -> None:
        """Carry out one of the options."""

    def draft(self, table: T, task: K, /) -> tuple[BaseAction, ...]:
        """The pieces of the compound action that have been played so far."""
        return ()

    def follows(self, table: T, task: K, /) -> bool:
        """Whether it goes on with the gesture that led to it, as a piece or for an effect.

        A question that can be asked again without end must not.
        """
        return bool(self.draft(table, task))

    def rank(self, table: T, action: A, /) -> str | None:
        """Of two pieces in a row, plans take the lower rank first: so both orders must be alike."""
        return None

    def run(self, table: T, task: K, /) -> tuple[BaseAction, ...] | None:
        options = self.options(table, task)
        if not options:
            self.otherwise(table, task)
        elif self.always or len(options) > 1:
            return options
        else:
            self.answer(table, task, options[0])
        return None

    def accept(self, table: T, task: K, action: BaseAction, /) -> None:
        self.answer(table, task, cast(A, action))

    def decision(self, table: T, task: K, actions: tuple[BaseAction, ...]) -> Decision[BaseAction]:
        prompt, details = as_said(self.prompt(table, task))
        return Decision(
            kind=self.kind,
            players=self.who(table, task),
            prompt=prompt,
            details=details,
            rule=self.rule,
            actions=actions,
            draft=self.draft(table, task),
            suggested=actions[0] if self.routine else None,
            forms=self.forms(table, task),
        )


class Chance(Question[T, K], Generic[T, K, Item]):
    """A draw or a roll. A subclass gives `prompt`, `urn`, `outcome` and `answer`.

    A seed answers it at once. Under manual chance it is always asked.
    """

    @abstractmethod
    def urn(self, table: T, task: K, /) -> Sequence[Item]:
        """Equally likely items, with repeats: a pile, or a die's faces. With none, it lapses."""

    @abstractmethod
    def outcome(self, task: K, item: Item, /) -> BaseAction:
        """The action that stands for an item."""

    @abstractmethod
    def answer(self, table: T, task: K, item: Item, /) -> None:
        """Carry on with the item that came up."""

    def who(self, table: T, task: K, /) -> tuple[str, ...]:
        return ()

    def options(self, table: T, task: K, /) -> tuple[BaseAction, ...]:
        return tuple(self.outcome(task, item) for item in distinct(self.urn(table, task)))

    def run(self, table: T, task: K, /) -> tuple[BaseAction, ...] | None:
        urn = self.urn(table, task)
        if not urn:
            self.otherwise(table, task)
        elif table.rng is None:
            return self.options(table, task)
        else:
            index, table.rng = pick(table.rng, len(urn))
            if table.log is not None:
                table.log.revealed = True
                table.log.picked.append(self.outcome(task, urn[index]))
            self.answer(table, task, urn[index])
        return None

    def accept(self, table: T, task: K, action: BaseAction, /) -> None:
        table.reveal(known=True)
        urn = self.urn(table, task)
        self.answer(table, task, next(item for item in urn if self.outcome(task, item) == action))

    def decision(self, table: T, task: K, actions: tuple[BaseAction, ...]) -> Decision[BaseAction]:
        urn, (prompt, details) = self.urn(table, task), as_said(self.prompt(table, task))
        return Decision(
            kind=self.kind,
            players=(),
            prompt=prompt,
            details=details,
            rule=self.rule,
            actions=actions,
            probabilities=tuple(Fraction(count, len(urn)) for count in Counter(urn).values()),
        )


@frozen
class Several(Generic[T, K]):
    """A task that holds several others open at once, to be answered in any order.

    It stays on the agenda until `open` gives none. The open tasks are derived from the table, so
    handling one must change the table to close it. No two may offer the same action, and none may
    be a `Several` itself.

    `standing` gives the `unasked` choices that may be made now, such as an organiser's. Nobody
    waits for them: they are in no decision and list no action, but take what fits their forms.
    """

    task: type[K]
    open: Callable[[T, K], Sequence[BaseTask]]
    standing: Callable[[T, K], Sequence[BaseTask]] = lambda table, task: ()

    def run(self, table: T, task: K, /) -> tuple[BaseAction, ...] | None:
        """Everything that the open tasks ask, or nothing if one of them resolved itself."""
        offered: tuple[BaseAction, ...] = ()
        for inner in self.open(table, task):
            asked = table.handlers[type(inner)].run(table, inner)
            if not asked:
                table.queue(task)
                return None
            offered += asked
        return offered


Handler: TypeAlias = Automatic[T, Any] | Question[T, Any] | Several[T, Any]
"""The handler of some one task of a game, which its `task` names."""


def overrides(question: Question[T, K], method: str) -> bool:
    """Whether a question gives one of the optional methods, such as `otherwise`."""
    return getattr(type(question), method) is not getattr(Question, method)
