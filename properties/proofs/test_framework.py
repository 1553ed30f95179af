"""Forms, `Several`, `after_task`, lemmas and frames, on a game of sealed bids."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeAlias, cast

import pytest
from attrs import define, evolve, frozen

from gowrules.kernel.content import BaseContent
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.game import Game
from gowrules.kernel.handlers import Choice, Several
from gowrules.kernel.invariants import Invariant
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask, Outcome
from gowrules.kernel.shapes import Bounds
from gowrules.kernel.table import BaseTable
from properties.patching import with_parts
from properties.proofs.domains import Ints
from properties.proofs.frames import mentions
from properties.proofs.model import Lemma, Model, Proof
from properties.proofs.run import prove
from properties.proofs.solver import Status


@frozen(kw_only=True, slots=False, eq=False)
class Content(BaseContent):
    purse: Annotated[int, Bounds(1, 500)]


@frozen(kw_only=True)
class Bid(BaseAction):
    amount: Annotated[int, Bounds(0, 999)]


@frozen
class Auction(BaseTask):
    pass


@frozen
class Bidding(BaseTask):
    pass


Task: TypeAlias = Auction | Bidding


@define(eq=False, weakref_slot=False)
class Table(BaseTable[Content, Task, BaseEvent]):
    coins: int
    has_bid: bool = False

    @property
    def is_broke(self) -> bool:
        return self.coins <= 0


def _fee(amount: int) -> int:
    return 1 if amount > 100 else 0


def _bid(table: Table, task: Bidding, action: Bid) -> None:
    table.coins -= action.amount - _fee(action.amount) * (action.amount > 0)
    table.has_bid = True


def _too_dear(table: Table, task: Bidding, action: Bid) -> Refusal | None:
    return Refusal(code="dear", rule="", message="") if action.amount > table.coins else None


def _end_if_broke(table: Table) -> None:
    if table.is_broke:
        table.outcome = Outcome(winners=(), reason="broke", rule="")


def _no_debt(table: Table) -> bool:
    return table.coins >= 0


def _broke_ends(table: Table) -> bool:
    return table.outcome is not None or not table.is_broke


@frozen
class Rules:
    """The parts of a `Game` that proofs read."""

    handlers: dict[type, Any]
    after_task: Callable[[Table], None] | None
    action: Any = Bid
    invariants: Sequence[Invariant[Table]] = (
        Invariant(rule="DEBT", claim="", holds=_no_debt),
        Invariant(rule="END", claim="", holds=_broke_ends),
    )


def _model(explain: Any = _too_dear, after_task: Any = _end_if_broke, most_fee: int = 1) -> Model:
    class Asking(Choice[Table, Bidding, Bid]):
        task, kind, rule, always = Bidding, "bid", "", True

        def who(self, table, task):
            return ()

        def prompt(self, table, task):
            return "How much?"

        def options(self, table, task):
            return (Bid(amount=0),)

        def forms(self, table, task):
            return (form_for(Bid, "Bid"),)

        answer = staticmethod(_bid)

    bidding = with_parts(Asking(), explain=explain or Asking().explain)
    auction: Several[Table, Auction] = Several(
        task=Auction, open=lambda table, task: () if table.has_bid else (Bidding(),)
    )
    return Model(
        game=cast(Game, Rules({Auction: auction, Bidding: bidding}, after_task)),
        table=Table,
        claims=(_no_debt, _broke_ends),
        domains={},
        bounds={},
        in_words="",
        set_up=lambda content, _: Table(content, None, (Auction(),), None, content.purse),
        proofs=(Proof(Auction, (Bidding,)), Proof(Bidding, ("coins",), opened_by=Auction)),
        lemmas=(Lemma(_fee, Ints(0, most_fee)),),
    )


def _failures(model: Model, *only: str, jobs: int = 1) -> dict[str, str]:
    proved = prove(model, [model.claim(predicate) for predicate in model.claims], only, jobs)
    return {
        obligation.name: result.message.splitlines()[0]
        for obligation, result in proved
        if result.status is not Status.CONFIRMED
    }


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_sound_game_is_confirmed(jobs: int) -> None:
    assert _failures(_model(), jobs=jobs) == {}


def test_every_value_that_a_form_allows_is_tried() -> None:
    assert _failures(_model(explain=None)) == {"Bidding": "it breaks DEBT: "}


def test_after_task_is_part_of_each_task() -> None:
    assert _failures(_model(after_task=None)) == {"Bidding": "it breaks END: "}


def test_a_lemma_that_a_task_relies_on_is_proved_with_it() -> None:
    assert _failures(_model(most_fee=0), "Bidding") == {"test_framework._fee": "it gives 1"}


def test_set_up_must_establish_the_claims() -> None:
    model = evolve(_model(), set_up=lambda c, _: Table(c, None, (Auction(),), None, c.purse - 1))
    assert _failures(model) == {"set-up": "it breaks END: "}


def test_only_what_is_proved_may_be_assumed() -> None:
    with pytest.raises(ValueError, match="not proved of every state"):
        evolve(_model(), claims=(), proofs=(Proof(Auction, (Bidding,), assumes=(_no_debt,)),))


def test_a_claim_mentions_what_it_reads_through_a_property() -> None:
    names = mentions(_broke_ends, __name__)
    assert {"outcome", "coins"} <= names
    assert "has_bid" not in names
