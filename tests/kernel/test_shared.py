"""Pieces of the kernel that Pig has no use for, and other games share."""

import hashlib
import pickle
from fractions import Fraction
from types import SimpleNamespace

import pytest
from attrs import frozen

import gowrules
from gowrules import Fault, History, Refusal
from gowrules.kernel import arguments, chance, escaping, piles, refusals, svg, words
from gowrules.kernel.content import BaseContent, id_clashes
from gowrules.kernel.forms import form_for, form_misfits
from gowrules.kernel.history import replayed
from gowrules.kernel.records import BaseAction
from gowrules.kernel.shapes import Bounds, misfits, out_of_bounds
from tests.kernel import pig


def entries(*ids):
    return [SimpleNamespace(id=name, copies=len(name)) for name in ids]


def test_a_seed_means_the_same_in_every_release():
    assert chance.counter_for(1) == int(hashlib.sha256(b"0x1").hexdigest()[3:16], 16)


def test_dealing_picks_from_what_is_left():
    first, counter = chance.pick(1, 6)
    second, last = chance.pick(counter, 5)
    rest = [*"abcdef"]
    drawn = rest.pop(first), rest.pop(second)
    assert chance.dealt(1, "abcdef", 2) == (drawn, tuple(rest), last)


def test_every_copy_is_in_the_pile():
    assert piles.every_copy(entries("b", "aa")) == ("aa", "aa", "b")


def test_a_clash_of_ids_names_the_first_holder():
    assert list(id_clashes(cards=entries("a", "b", "a"), tiles=entries("c", "b"))) == [
        Fault(entry="cards.a", cause="another entry has the same ID"),
        Fault(entry="tiles.b", cause="cards.b has the same ID"),
    ]


def test_an_unknown_id_is_refused_with_a_hint():
    assert refusals.unknown("hero", "ann", ["ann"], "R") is None
    misspelt = refusals.unknown("hero", "anm", ["ann"], "R")
    assert misspelt.details == {"what": "hero", "given": "anm", "nearest": "ann"}
    assert misspelt == Refusal(
        code="unknown_hero", rule="R", message="There is no hero 'anm' here. Did you mean 'ann'?"
    )


def test_a_history_is_rebuilt_from_its_actions():
    start = pig.new_game(manual_chance=True)
    actions = (pig.Roll(), pig.Face(pips=3), pig.Hold())
    history = replayed(start, actions, [pig.Roll()])
    assert (history.start, history.actions, history.undone) == (start, actions, (pig.Roll(),))
    assert history.state.scores == (3, 0)
    assert History(start).undone == ()


@frozen(kw_only=True)
class Bid(BaseAction):
    low: int | None = None
    high: int = 0


@frozen(kw_only=True, slots=False, eq=False)
class Auction(BaseContent):
    opening: Bid = Bid()


def test_a_field_left_out_does_not_excuse_the_next():
    form = form_for(Bid, "Bid", high=Bounds(0, 5))
    assert [how for _, how in form_misfits(form, Bid(high=6))] == ["high must be from 0 to 5"]


def test_records_within_content_and_options_stay_records():
    assert pickle.loads(pickle.dumps(Auction())).opening == Bid()
    assert arguments.read_options(Auction(), Auction).opening == Bid()


def test_different_content_hashes_apart():
    assert hash(pig.Content(goal=1)) != hash(pig.Content(goal=2))


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        *((within, None) for within in (1, 2, "a", (0, 0), [0], None, {})),
        *((number, "it must be from 1 to 2") for number in (0, 3, Fraction(1, 2))),
        *((sized, "the length of it must be from 1 to 2") for sized in ("", (0, 0, 0), [])),
    ],
)
def test_bounds_limit_numbers_and_lengths_only(value, fault):
    assert next(out_of_bounds(value, Bounds(1, 2), "it"), None) == fault


def test_a_tuple_of_one_item():
    assert list(misfits((1,), tuple[int], "it")) == []


def test_a_highlight_needs_no_other_class():
    picture = svg.document("t", 1, 1, svg.element("g", id="a"), highlight=["a"])
    assert ' class="highlight" ' in picture


def test_an_illegal_action_carries_its_refusal_as_its_argument():
    refusal = refusals.refuse("code", "R", "No.")
    assert gowrules.IllegalAction(refusal).args == (refusal,)


@pytest.mark.parametrize("text", ["Go.", "Go!"])
def test_a_sentence_keeps_its_own_stop(text):
    assert words.sentence(text) == text


def test_a_cell_keeps_letters_beyond_ascii():
    assert escaping.csv_cell("Týr\n") == "Týr\\n"


@pytest.mark.parametrize(
    ("text", "on_one_line", "as_prose"),
    [
        ("Týr \\", "Týr \\", "Týr \\"),
        ("a\n\tb", r"a\n\tb", "a\n\tb"),
        ("a\u200d\xa0b", "a\u200d\xa0b", "a\u200d\xa0b"),
        ("é\x1b\r\x9b", r"é\x1b\r\x9b", r"é\x1b\r\x9b"),
        ("\u202e\u2028\u2029\ud800", r"\u202e\u2028\u2029\ud800", r"\u202e\u2028\u2029\ud800"),
    ],
    ids=["plain", "layout", "joiners", "codes", "order"],
)
def test_what_is_spelt_out(text, on_one_line, as_prose):
    assert (escaping.harmless(text), escaping.harmless_prose(text)) == (on_one_line, as_prose)
