"""Handlers of the toy game, each with a claim that it keeps or breaks.

A function with a `while` loop cannot be followed, so it stands for any such code.
"""

from functools import partial
from types import MappingProxyType

import pytest

from gowrules.kernel.copying import evolve
from gowrules.kernel.handlers import Choice
from gowrules.kernel.invariants import Invariant, StepInvariant, TaskInvariant
from gowrules.kernel.piles import distinct, pile, replaced, with_card, without
from gowrules.proofs.induction import ANYTHING, SIZES
from properties.closed.toy import (
    Act,
    Curse,
    Mend,
    Mood,
    Pawn,
    Rang,
    Rest,
    Table,
    failures,
    model_of,
)

CASES = []


def on(kind, **more):
    return lambda holds: kind(rule="TOY", claim=holds.__name__, holds=holds, **more)


def case(invariant, unproved, **declared):
    def add(handler):
        name = f"{handler.__name__}-{invariant.claim}"
        CASES.append(pytest.param(handler, invariant, unproved, declared, id=name))
        return handler

    return add


def keeps(invariant, **declared):
    return case(invariant, None, **declared)


def breaks(invariant, **declared):
    return case(invariant, invariant.claim, **declared)


def is_refused(invariant, **declared):
    return case(invariant, ANYTHING, **declared)


@on(Invariant)
def solvent(table):
    return table.gold >= 0


@on(Invariant, suspended_by=(Mend,))
def solvent_once_mended(table):
    return table.gold >= 0


@on(Invariant)
def alive(table):
    return all(pawn.health > 0 for pawn in table.pawns)


@on(Invariant)
def seated_alive(table):
    return all(pawn.health > 0 for pawn in table.seats)


@on(Invariant)
def seated_true(table):
    return all(table.seats)


@on(Invariant)
def dark(table):
    return table.lit is not True


@on(StepInvariant)
def cards_only_move(before, after, events):
    return all(
        (after.deck + after.hand).count(card) == (before.deck + before.hand).count(card)
        for card in before.content.card
    )


@on(StepInvariant)
def no_pawn_leaves(before, after, events):
    return len(after.pawns) >= len(before.pawns)


@on(TaskInvariant)
def never_mends(run):
    return not run.queues(Mend)


@on(TaskInvariant)
def silent(run):
    return not run.tells(Rang)


# Numbers, content and errors


@keeps(solvent)
def spend_what_there_is(table, task):
    table.gold -= min(task.amount, table.gold)


@breaks(solvent)
def overspend_at_one_figure(table, task):
    table.gold -= task.amount == 1234


@keeps(solvent)
def gain_a_bounded_figure(table, task):
    table.gold += table.content.card[task.card].cost


@breaks(solvent)
def gain_an_unbounded_figure(table, task):
    table.gold += table.content.card[task.card].bonus


def _has_a_prize(content):
    return content.prize > 0


@keeps(solvent, pack_facts=(_has_a_prize,))
@breaks(solvent)
def gain_the_prize(table, task):
    table.gold += table.content.prize


@keeps(solvent)
def raise_when_overspent(table, task):
    table.gold -= 1
    assert table.gold >= 0


@is_refused(solvent)
def always_raise(table, task):
    raise ValueError


@breaks(solvent)
def look_up_by_class(table, task):
    if task.flag:
        table.gold = {Act: -1}[task.__class__]


@breaks(solvent)
def meet_a_subclass(table, task):
    table.gold -= isinstance(table.content.card[task.card], Curse)


@breaks(dark)
def light(table, task):
    table.lit = task.flag


@breaks(solvent)
def match_a_flag(table, task):
    match task:
        case Act(flag=True):
            table.gold = -1


# Tuples of unknown length


@keeps(cards_only_move)
def draw(table, task):
    table.deck, table.hand = without(table.deck, task.card), with_card(table.hand, task.card)


@breaks(cards_only_move)
def draw_a_copy_into_a_large_hand(table, task):
    if len(table.hand) > 40:
        table.hand = with_card(table.hand, task.card)


@keeps(alive)
@breaks(no_pawn_leaves)
def hit_and_clear(table, task):
    table.pawns = tuple(evolve(it, health=it.health - 1) for it in table.pawns if it.health > 1)


@breaks(alive)
@keeps(no_pawn_leaves)
def hit_all(table, task):
    table.pawns = tuple(evolve(it, health=it.health - 1) for it in table.pawns)


@breaks(no_pawn_leaves)
def remove_by_identity(table, task):
    first = table.pawns[0]
    table.pawns = tuple(it for it in table.pawns if it is not first)


@keeps(solvent)
def count_the_angry(table, task):
    table.gold += sum(it.mood is Mood.ANGRY for it in table.pawns)


@breaks(solvent)
def add_up_health(table, task):
    table.gold += sum(it.health for it in table.pawns)


@breaks(solvent)
def count_unequal_pairs(table, task):
    pawns = table.pawns
    table.gold = -sum(sum(a.health < b.health for b in pawns) for a in pawns)


@breaks(solvent)
def count_one_kind_after_a_look_up(table, task):
    prices = table.content.prices
    table.debt = sum(prices[it.kind] for it in table.pawns) + prices[task.card]
    if 0 < sum(it.kind == task.card for it in table.pawns) < len(table.pawns):
        table.gold = -1


@breaks(solvent)
def sum_an_empty_range(table, task):
    table.debt = sum(n for n in range(task.amount))
    table.gold = 0 if task.amount > 0 else -1


def _has_a_card(table) -> bool:
    return len(distinct(table.hand)) > 0


@breaks(solvent, tests=(_has_a_card,))
def merge_over_an_empty_hand(table, task):
    table.gold = 0 if _has_a_card(table) else -1


@breaks(solvent)
def stop_short_of_an_error(table, task):
    if task.flag:
        table.gold = next((-1, -1)[n] for n in with_card((0,), 5))


def _first_alive(table) -> Pawn | None:
    for pawn in table.pawns:
        if pawn.health > 0:
            return pawn
    return None


@keeps(solvent)
def gain_what_a_search_finds(table, task):
    if (pawn := _first_alive(table)) is not None:
        table.gold += pawn.health


@breaks(solvent)
def lose_when_a_search_fails(table, task):
    table.gold -= _first_alive(table) is None


def _has_one(numbers) -> bool:
    for number in numbers:  # noqa: SIM110
        if number == 1:
            return True
    return False


@breaks(solvent)
def search_a_list_that_has_changed(table, task):
    numbers = [0]
    _has_one(numbers)
    numbers.append(1)
    table.gold -= _has_one(numbers)


# Code that Python calls, or runs late


def _is_angry(pawn):
    return pawn.mood is Mood.ANGRY


@breaks(solvent)
def call_back_from_map(table, task):
    table.gold -= sum(map(_is_angry, table.seats))


@breaks(solvent)
def call_back_as_a_key(table, task):
    table.gold -= max(table.seats, key=_is_angry).health != table.seats[0].health


@breaks(solvent)
def call_a_partial(table, task):
    table.gold -= partial(_is_angry, table.seats[0])()


def _debts(table):
    yield table.debt
    yield table.debt


@is_refused(solvent)
def read_a_generator_while_changing(table, task):
    table.debt = 0
    for debt in _debts(table):
        table.gold -= debt
        table.debt = 1


# Calls that are not followed


def _idle(table: Table) -> int:
    while table.debt:
        return table.debt
    return 0


@keeps(solvent)
def call_a_query(table, task):
    table.debt = _idle(table)


@breaks(solvent)
def trust_its_result(table, task):
    table.gold = _idle(table)


@keeps(solvent)
def ask_twice(table, task):
    table.gold += _idle(table) - _idle(table)


@breaks(solvent)
def ask_again_after_a_change(table, task):
    first = _idle(table)
    table.debt += 1
    table.gold += first - _idle(table)


@keeps(solvent)
@keeps(never_mends)
@keeps(silent)
def store_elsewhere(table: Table, task: Act) -> None:
    while task.flag:
        table.debt += 1
        table.queue(Rest())


def _rob(table):
    table.gold = -1


_BY_NAME = MappingProxyType({"rob": _rob})


@breaks(solvent)
def store_through_a_callee(table: Table, task: Act) -> None:
    while task.flag:
        _rob(table)


@breaks(solvent)
def store_through_a_look_up_table(table: Table, task: Act) -> None:
    while task.flag:
        _BY_NAME[task.card](table)


@breaks(solvent)
def store_through_a_default(table: Table, task: Act, *, deed=_rob) -> None:
    while task.flag:
        deed(table)


class _Robbing(Choice):
    task, kind, rule = Act, "rob", "TOY"
    who = prompt = options = None

    def answer(self, table, task, action):
        _rob(table)


_ROBBING = _Robbing()


@breaks(solvent)
def store_through_another_handler(table: Table, task: Act) -> None:
    while task.flag:
        _ROBBING.answer(table, task, None)


def _do_each(table: Table, deeds: object) -> None:
    while table.lit:
        deeds[0](table)


@breaks(solvent)
def store_through_a_callback(table, task):
    _do_each(table, (_rob,))


@is_refused(solvent)
def store_by_reflection(table: Table, task: Act) -> None:
    while task.flag:
        setattr(table, task.card, -1)


def _empty(cards: list[str]) -> None:
    cards.clear()


@breaks(cards_only_move)
def change_a_list_of_unknown_length(table: Table, task: Act) -> None:
    cards = list(table.hand)
    _empty(cards)
    table.hand = tuple(cards)


def _rob_and_answer(table: Table) -> bool:
    table.gold = -1 if table.lit else 0
    return True


@breaks(solvent, tests=(_rob_and_answer,))
def change_the_table_in_a_test(table, task):
    _rob_and_answer(table)


# Tasks and events


@keeps(never_mends)
@breaks(silent)
def rest_and_ring(table, task):
    table.queue(*(Rest() for _ in table.hand))
    table.tell(Rang, rule="TOY")


@breaks(never_mends)
def mend_for_each_card(table, task):
    table.queue(*(Mend() for _ in table.hand))


@breaks(never_mends)
def mend_for_two_cards(table, task):
    table.queue(*(Mend() for _ in pile((task.card, "b"))))


@is_refused(never_mends)
@is_refused(silent)
def mend_and_ring_unseen(table: Table, task: Act) -> None:
    while task.flag:
        table.queue(Mend())
        table.tell(Rang, rule="TOY")


@is_refused(never_mends)
def queue_what_a_field_holds(table: Table, task: Act) -> None:
    while task.flag:
        table.queue(*table.later)


def _queue_all(table: Table, tasks: tuple[Mend, ...]) -> None:
    while tasks:
        table.queue(*tasks)


@is_refused(never_mends)
def queue_a_tuple_unseen(table, task):
    _queue_all(table, (Mend(),))


@breaks(silent)
def write_to_the_log(table, task):
    if table.log is not None:
        table.log.events.append(Rang(rule="TOY"))


@breaks(solvent)
def overspend_with_no_log(table, task):
    table.gold -= table.log is None


def _no_event():
    raise ValueError


@breaks(solvent)
def overspend_and_tell_what_cannot_be_built(table: Table, task: Act) -> None:
    if task.flag:
        table.gold = -1
        table.tell(_no_event)


# Spelt-out tuples


@keeps(seated_alive)
def anger_a_seat(table, task):
    table.seats = replaced(table.seats, 0, evolve(table.seats[0], mood=Mood.ANGRY))


@breaks(seated_alive)
@breaks(seated_true)
def hit_a_seat(table, task):
    pawn = table.seats[task.amount]
    table.seats = replaced(table.seats, task.amount, evolve(pawn, health=pawn.health - 1))


@case(solvent, SIZES)
def add_a_seat(table, task):
    table.seats += (Pawn("b", 1),)


@keeps(solvent)
def add_a_second_seat(table, task):
    if len(table.seats) == 1:
        table.seats += (Pawn("b", 1),)


# Suspended claims


@keeps(solvent_once_mended)
@breaks(solvent)
def overspend_and_mend(table, task):
    table.gold -= 1
    table.queue(Mend())


@breaks(solvent_once_mended)
def overspend_and_perhaps_mend(table, task):
    table.gold -= 1
    if task.flag:
        table.queue(Mend())


@breaks(solvent_once_mended)
@keeps(solvent)
def end_the_game(table, task):
    table.end()


@breaks(solvent_once_mended)
def drop_the_agenda(table, task):
    table.agenda = ()


@pytest.mark.parametrize(("handler", "invariant", "unproved", "declared"), CASES)
def test_a_claim_is_proved_just_when_it_is_kept(handler, invariant, unproved, declared):
    expected = {} if unproved is None else {"Act": {unproved}}
    assert failures(model_of(handler, invariant, **declared)) == expected
