"""Each kind of obligation passes what is true of the toy game, and fails what is not."""

from itertools import count

import pytest

from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic, Chance, Choice
from gowrules.kernel.invariants import Invariant, StepInvariant, TaskInvariant
from gowrules.kernel.piles import replaced
from gowrules.proofs.induction import ANYTHING, SIZES, obligations
from gowrules.proofs.paths import every_path, here
from gowrules.proofs.scalars import any_int
from properties.closed.toy import (
    Act,
    Content,
    Mend,
    Mood,
    Pawn,
    Pay,
    Table,
    failures,
    first_table,
    model_of,
)

_PURSES = ("gold",)
_REFUSAL = object.__new__(Refusal)


def claim(kind, holds, **more):
    return kind(rule="TOY", claim="", holds=holds, **more)


def solvent(table):
    return table.gold >= 0


def owes(table):
    return table.debt >= 0


SOLVENT = claim(Invariant, solvent)


def idle(table, task):
    pass


def borrow(table, task):
    table.gold += table.debt


def overspend(table, task):
    table.gold -= 1


def in_debt(content):
    table = first_table(content)
    table.gold = content.prize
    return table


def unseated(content):
    table = first_table(content)
    table.seats = ()
    return table


@pytest.mark.parametrize(("first", "unproved"), [(in_debt, "solvent"), (unseated, SIZES)])
def test_the_first_table_must_meet_all_that_is_assumed(first, unproved):
    assert failures(model_of(idle, SOLVENT, first_table=first)) == {"set-up": {unproved}}


def test_a_proof_assumes_only_the_claims_that_it_names():
    both = SOLVENT, claim(Invariant, owes)
    assert failures(model_of(borrow, *both)) == {"Act": {"solvent"}}
    assert not failures(model_of(borrow, *both, claims={solvent: (owes,), owes: ()}))


@pytest.mark.parametrize(("waits", "claims"), [((), {}), ((Mend,), {owes: ()})])
def test_what_is_assumed_must_be_proved_of_every_state(waits, claims):
    assumed = claim(Invariant, owes, suspended_by=waits)
    with pytest.raises(ValueError, match="owes is assumed"):
        model_of(borrow, SOLVENT, assumed, claims={solvent: (owes,), **claims})


def compares_records(table):
    return table.seats[0] != Pawn("b", 0)


def reads_by_reflection(table):
    return all(getattr(table, name) >= 0 for name in _PURSES)


def reads_the_agenda(table):
    return len(table.agenda) < 2


def cannot_be_followed(table: Table) -> bool:
    while table.lit:
        return False
    return True


@pytest.mark.parametrize(
    "holds", [compares_records, reads_by_reflection, reads_the_agenda, cannot_be_followed]
)
def test_a_claim_may_read_only_what_it_names_and_tasks_change(holds):
    assert f"frame:{holds.__name__}" in failures(model_of(idle, claim(Invariant, holds)))


def never_rises(before, after, events):
    return after.gold <= before.gold


def falls_by_one_at_most(before, after, events):
    return after.gold >= before.gold - 1


def always_falls(before, after, events):
    return after.gold < before.gold


@pytest.mark.parametrize(
    ("holds", "chains"), [(never_rises, True), (falls_by_one_at_most, False), (always_falls, False)]
)
def test_a_claim_on_steps_must_hold_of_any_number_of_tasks(holds, chains):
    expected = {} if chains else {f"chain:{holds.__name__}": {holds.__name__}}
    assert failures(model_of(overspend, claim(StepInvariant, holds))) == expected


def never_falls(before, after, events):
    return after.gold >= before.gold


@pytest.mark.parametrize(
    ("keeper", "first", "expected"),
    [
        (never_falls, 0, {}),
        (never_falls, -1, {"set-up": {"solvent"}}),
        (never_rises, 0, {"kept:solvent": {"solvent"}}),
    ],
)
def test_a_claim_on_states_may_be_kept_by_one_on_steps(keeper, first, expected):
    model = model_of(
        idle,
        SOLVENT,
        claim(StepInvariant, keeper),
        kept_by={solvent: keeper},
        first_table=lambda content: Table(content, None, (), None, gold=first),
    )
    assert failures(model) == expected


def test_the_claim_that_keeps_another_must_itself_be_proved():
    with pytest.raises(ValueError, match="never_falls is not proved"):
        steps = claim(StepInvariant, never_falls)
        model_of(idle, SOLVENT, steps, claims={solvent: ()}, kept_by={solvent: never_falls})


def do_nothing(table: Table, task: Mend) -> None:
    pass


def refill(table: Table, task: Mend) -> None:
    table.gold = 0


@pytest.mark.parametrize(("run", "expected"), [(refill, {}), (do_nothing, {"Mend": {"solvent"}})])
def test_the_task_that_suspends_a_claim_must_restore_it(run, expected):
    suspended = claim(Invariant, solvent, suspended_by=(Mend,))
    assert failures(model_of(Automatic(Mend, run), suspended)) == expected


def take(table: Table, coins: int) -> None:
    table.gold -= min(coins, table.gold)


def grab(table: Table, coins: int) -> None:
    table.gold -= coins


def take_for_each(table: Table, task: Act) -> None:
    for pawn in table.pawns:
        take(table, pawn.health)


def grab_for_each(table: Table, task: Act) -> None:
    for pawn in table.pawns:
        grab(table, pawn.health)


def take_for_each_and_more(table: Table, task: Act) -> None:
    take_for_each(table, task)
    table.gold -= 1


@pytest.mark.parametrize(
    ("handler", "parts", "failing"),
    [
        (take_for_each, (take,), set()),
        (take_for_each, (), {"Act"}),
        (grab_for_each, (grab,), {"Act:grab"}),
        (grab_for_each, (take,), {"Act"}),
        (take_for_each_and_more, (take,), {"Act"}),
    ],
)
def test_a_loop_is_proved_by_the_parts_that_do_all_its_work(handler, parts, failing):
    assert set(failures(model_of(handler, SOLVENT, parts={Act: parts}))) == failing


def calm(table: Table) -> None:
    table.seats = replaced(table.seats, 0, evolve(table.seats[0], mood=Mood.CALM))


def take_twice(table: Table, task: Act) -> None:
    take(table, task.amount)
    take(table, task.amount)


def overspend_between(table: Table, task: Act) -> None:
    take(table, task.amount)
    table.gold -= 1
    take(table, task.amount)


def calm_down(table: Table, task: Act) -> None:
    calm(table)


def keeps_health(run):
    return run.after.seats[0].health == run.before.seats[0].health


@pytest.mark.parametrize(
    ("handler", "procedures", "failing"),
    [
        (take_twice, {take: ()}, set()),
        (overspend_between, {take: ()}, {"Act"}),
        (idle, {grab: ()}, {"grab"}),
        (calm_down, {calm: ("mood",)}, set()),
        (calm_down, {calm: ()}, {"calm"}),
        (calm_down, {calm: ("mood", "health")}, {"Act"}),
    ],
)
def test_a_procedure_is_proved_once_and_trusted_no_further(handler, procedures, failing):
    model = model_of(handler, SOLVENT, claim(TaskInvariant, keeps_health), procedures=procedures)
    assert set(failures(model)) == failing


def price(content: Content, card: str) -> int:
    return content.prices[card]


def worth(table: Table, card: str) -> int:
    return table.gold


def pay_by_the_book(table: Table, task: Act) -> None:
    table.gold = price(table.content, task.card)
    table.gold -= price(table.content, task.card)


def pay_by_the_table(table: Table, task: Act) -> None:
    table.gold = worth(table, task.card) + 1
    table.gold -= worth(table, task.card) + 1


@pytest.mark.parametrize(("handler", "failing"), [(pay_by_the_book, 0), (pay_by_the_table, 1)])
def test_a_skipped_query_repeats_its_answer_unless_it_could_see_a_change(handler, failing):
    assert len(failures(model_of(handler, SOLVENT, skipped=(price, worth)))) == failing


def end_if_broke(table: Table) -> None:
    if table.gold < 1:
        table.end()


def gamble(table: Table, task: Act) -> None:
    end_if_broke(table)
    table.gold -= table.outcome is not None


def test_a_deferred_field_still_takes_every_value():
    model = model_of(gamble, SOLVENT, skipped=(end_if_broke,), deferred=("outcome",))
    assert failures(model) == {"Act": {"solvent"}}


def forgive(table: Table) -> None:
    table.gold = max(table.gold, 0)


def tax(table: Table) -> None:
    table.gold -= 1


def leaves_gold(run):
    return run.after.gold >= 0


def test_after_task_is_part_of_every_step():
    assert not failures(model_of(overspend, SOLVENT, after_task=forgive))
    assert set(failures(model_of(idle, SOLVENT, after_task=tax))) == {"after_task", "Act"}


def test_after_task_is_no_part_of_a_run():
    model = model_of(overspend, claim(TaskInvariant, leaves_gold), after_task=forgive)
    assert failures(model) == {"Act": {"leaves_gold"}}


class Paying(Choice):
    task, kind, rule, always = Act, "pay", "TOY", True
    who = prompt = None

    def options(self, table, task):
        return tuple(Pay(coins) for coins in (1, 2) if coins <= table.gold)

    def answer(self, table, task, action):
        table.gold -= action.coins


class PayingTooMuch(Paying):
    def options(self, table, task):
        return (Pay(0), Pay(1))


class PayingAFine(Paying):
    def otherwise(self, table, task):
        table.gold -= 1


class PayingAnySum(Paying):
    def forms(self, table, task):
        return ()


class PayingACheckedSum(PayingAnySum):
    def explain(self, table, task, action):
        return _REFUSAL if action.coins > table.gold else None


class PayingToAsk(Paying):
    def options(self, table, task):
        table.debt += 1
        return ()


class PayingItsOwnWay(Paying):
    def accept(self, table, task, action):
        table.gold = -1


class Rolling(Chance):
    task, kind, rule = Act, "roll", "TOY"
    prompt = outcome = None

    def urn(self, table, task):
        return (2, 1, 0)

    def answer(self, table, task, item):
        table.gold += item


class RollingLow(Rolling):
    def urn(self, table, task):
        return (1, 0, -1)


@pytest.mark.parametrize(
    ("question", "unproved"),
    [
        (Paying, None),
        (PayingTooMuch, "solvent"),
        (PayingAFine, "solvent"),
        (PayingAnySum, "solvent"),
        (PayingACheckedSum, None),
        (PayingToAsk, ANYTHING),
        (PayingItsOwnWay, ANYTHING),
        (Rolling, None),
        (RollingLow, "solvent"),
    ],
)
def test_every_answer_to_a_question_is_followed(question, unproved):
    expected = {"Act": {unproved}} if unproved else {}
    assert failures(model_of(question(), SOLVENT)) == expected


def offers_a_payment(run):
    return bool(run.offers(Pay))


def test_a_claim_may_speak_of_what_is_offered():
    offering = claim(TaskInvariant, offers_a_payment)
    assert not failures(model_of(PayingTooMuch(), offering))
    assert failures(model_of(Paying(), offering)) == {"Act": {"offers_a_payment"}}


def test_running_out_of_time_proves_nothing():
    for obligation in obligations(model_of(idle, SOLVENT)):
        assert "time allowed" in obligation.prove(seconds=-1).failed[ANYTHING]


def test_a_run_that_does_not_repeat_itself_is_an_error():
    runs = count()

    def wander():
        if next(runs):
            any_int("a stray", 0)
        here().pick(2)

    with pytest.raises(RuntimeError, match="another path"):
        list(every_path(wander))
