"""The records of a toy game, and a way to prove claims about whichever handlers a test gives it."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property
from types import SimpleNamespace
from typing import Annotated, Any, cast

from attrs import define, frozen

from gowrules.kernel.content import BaseContent, by_id
from gowrules.kernel.handlers import Automatic, Handler
from gowrules.kernel.invariants import AnyInvariant
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable
from gowrules.proofs.induction import obligations
from gowrules.proofs.model import Model


class Mood(StrEnum):
    CALM = "calm"
    ANGRY = "angry"


@frozen
class Card:
    id: str
    cost: Annotated[int, Bounds(0, 3)]
    bonus: int


@frozen
class Curse(Card):
    pass


@frozen(kw_only=True, slots=False, eq=False)
class Content(BaseContent):
    cards: tuple[Card, ...]
    prize: int
    prices: Mapping[str, int]

    @cached_property
    def card(self) -> Mapping[str, Card]:
        return by_id(self.cards)


@frozen
class Pawn:
    kind: str
    health: int
    mood: Mood = Mood.CALM

    def __bool__(self) -> bool:
        return bool(self.health > 0)


@frozen
class Act(BaseTask):
    amount: int
    card: str
    flag: bool


@frozen
class Mend(BaseTask):
    pass


@frozen
class Rest(BaseTask):
    pass


@frozen
class Pay(BaseAction):
    coins: int


@frozen(kw_only=True)
class Rang(BaseEvent):
    pass


@define(eq=False)
class Table(BaseTable[Content, Act | Mend | Rest, Rang]):
    gold: int = 0
    debt: int = 0
    lit: bool = False
    deck: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    pawns: tuple[Pawn, ...] = ()
    seats: tuple[Pawn, ...] = (Pawn("a", 1),)
    later: tuple[Mend, ...] = ()

    def end(self) -> None:
        self.outcome = Outcome(winners=(), reason="over", rule="TOY")


def first_table(content: Content) -> Table:
    return Table(content=content, rng=None, agenda=(), outcome=None)


def model_of(
    handler: Handler[Table] | Callable[[Table, Act], None],
    *invariants: AnyInvariant[Table],
    after_task: Callable[[Table], None] | None = None,
    **declared: Any,
) -> Model:
    """The proofs of a game with one handler. It has only the parts of a `Game` that they read."""
    one = Automatic(Act, handler) if callable(handler) else handler
    game = SimpleNamespace(
        table_class=Table,
        action=Pay,
        handlers={one.task: one},
        invariants=invariants,
        after_task=after_task,
    )
    usual: dict[str, Any] = {
        "claims": {invariant.holds: () for invariant in invariants},
        "sizes": {(Table, "seats"): range(1, 3)},
        "first_table": first_table,
    }
    return Model(game=cast(Any, game), assumes="", **usual | declared)


def failures(model: Model) -> dict[str, set[str]]:
    """For each obligation that fails, what it does not prove."""
    results = (obligation.prove() for obligation in obligations(model))
    return {result.name: set(result.failed) for result in results if result.failed}
