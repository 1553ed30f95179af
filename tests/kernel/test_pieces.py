"""The kernel's small pieces."""

import copy
import pickle
import re
from collections import Counter
from enum import StrEnum
from types import SimpleNamespace
from typing import Annotated, Literal

import attrs
import pytest
from attrs import frozen

import gowrules
from gowrules import Fault, FieldKind, FormField, PackError, SetupError
from gowrules.kernel import arguments, chance, escaping, graphs, piles, svg, words
from gowrules.kernel.content import BaseContent, Pack
from gowrules.kernel.forms import form_for, form_misfits
from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.shapes import Bounds, field_shapes, misfits
from tests.kernel import pig


class Pace(StrEnum):
    SLOW = "slow"
    FAST = "fast"


@frozen(kw_only=True)
class Options:
    pace: Pace = Pace.SLOW
    loud: bool = False
    rounds: Annotated[int, Bounds(1, 9)] | None = None
    plan: tuple[int, ...] = ()


@frozen(kw_only=True)
class SignUp(BaseAction):
    name: Annotated[str, Bounds(1, 5)]
    tags: Annotated[tuple[str, ...], Bounds(0, 2)] = ()
    pace: Pace = Pace.SLOW
    keen: bool = True
    options: Options | None = None


def test_the_generator_is_splitmix64s_finaliser():
    # Worked out apart from the code, with the published constants.
    def finalised(z):
        z = (z ^ z >> 30) * 13787848793156543929 % 2**64
        z = (z ^ z >> 27) * 10723151780598845931 % 2**64
        return z ^ z >> 31

    assert finalised(0x9E3779B97F4A7C15) == 0xE220A8397B1DCDAF
    for counter in (0, 12345, 2**52 - 1):
        following = (counter + 0x9E3779B97F4A7) % 2**52
        assert chance.pick(counter, 2**64) == (finalised(following), following)


def test_consecutive_picks_are_independent():
    counter, picks = chance.counter_for(0), []
    for _ in range(7200):
        face, counter = chance.pick(counter, 6)
        picks.append(face)
    pairs = Counter(zip(picks[::2], picks[1::2], strict=True))
    chi_squared = sum((pairs[a, b] - 100) ** 2 / 100 for a in range(6) for b in range(6))
    assert chi_squared < 66.6  # 35 degrees of freedom, one in a thousand


def test_any_whole_number_is_a_seed_and_its_counter_is_safe_in_javascript():
    counters = {chance.counter_for(seed) for seed in (0, 1, -1, 2**64, 10**5000)}
    assert len(counters) == 5 and all(0 <= counter < 2**53 for counter in counters)


@pytest.mark.parametrize("seed", ["1", 1.0, True])
def test_nothing_else_is_a_seed(seed):
    with pytest.raises(SetupError, match=f"A seed must be a whole number, not {seed!r}"):
        chance.counter_for(seed)


def test_a_weighted_urn_repeats_each_item():
    urn = chance.Weighted("abc", [2, 0, 3])
    assert (len(urn), "".join(urn)) == (5, "aaccc")


def test_piles_stay_sorted_and_lose_one_copy():
    assert piles.pile("bab") == ("a", "b", "b")
    assert piles.with_card(("a", "c"), "b") == ("a", "b", "c")
    assert piles.without(("a", "b", "b"), "b") == ("a", "b")
    assert piles.replaced((1, 2, 3), 1, 9) == (1, 9, 3)
    assert piles.distinct("bab") == ("b", "a")


def test_distances_are_fewest_steps():
    ring = lambda place: [(place + 1) % 5, (place - 1) % 5]  # noqa: E731
    assert graphs.distances_from(0, ring) == {0: 0, 1: 1, 4: 1, 2: 2, 3: 2}
    assert graphs.distances_from(0, ring, limit=1) == {0: 0, 1: 1, 4: 1}


def test_words():
    assert [words.counted(n, "wound") for n in (0, 1, 2)] == ["0 wounds", "1 wound", "2 wounds"]
    assert words.counted(2, "die", "dice") == "2 dice"
    assert [words.listed("abc"[:n]) for n in range(4)] == ["nothing", "a", "a and b", "a, b and c"]
    assert words.listed("ab", "or") == "a or b"
    assert [words.sentence(text) for text in ("it is", "Is it?")] == ["It is.", "Is it?"]
    assert tag_of(SignUp) == "sign_up"


def test_text_in_a_picture_stays_text():
    hostile = '<b>&"\x00'
    picture = svg.document(hostile, 10, 20.0, svg.label(hostile, 1.26, 2, id=hostile, fill=None))
    safe = "&lt;b&gt;&amp;&quot;\ufffd"
    assert picture == (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 20" width="10" height="20.0"'
        f' font-family="system-ui, sans-serif" role="img"><title>{safe}</title>'
        f'<text x="1.3" y="2" font-size="12" id="{safe}">{safe}</text></svg>'
    )


@pytest.mark.parametrize("highlight", [["ab"], "ab"])
def test_only_the_named_elements_are_highlighted(highlight):
    parts = [
        [svg.element("g", id="a"), None],
        svg.element("g", svg.element("g", id="ab", class_="k")),
    ]
    picture = svg.document("", 1, 1, parts, highlight=highlight)
    assert '<g id="a"></g><g><g id="ab" class="k highlight" style="filter' in picture


def test_an_id_holds_no_space_and_is_highlighted_by_either_spelling():
    given = ["a b", "a%20b", "a_b", "5%", "山\u3000田"]
    written = ["a%20b", "a%2520b", "a_b", "5%", "山%E3%80%80田"]
    parts = [svg.element("g", id=it) for it in given]
    assert re.findall(' id="(.*?)"', svg.document("", 1, 1, parts)) == written
    for spelling in (given[-1], written[-1]):
        picture = svg.document("", 1, 1, parts, highlight=[spelling])
        assert re.findall(' id="([^"]*)" class="highlight"', picture) == written[-1:]


@pytest.mark.parametrize("tail", ["कि", "e\u0301", "👩\u200d🚀", "👍🏽"])
def test_a_name_is_not_clipped_inside_a_letter_or_an_emoji(tail):
    assert svg.clipped(f"ab{tail}cd", 4) == "ab…"


def test_a_long_name_is_clipped():
    assert [svg.clipped(name, 4) for name in ("abcd", "abcde")] == ["abcd", "abc…"]


@pytest.mark.parametrize(
    ("value", "shape", "expected"),
    [
        ((1, "a"), tuple[int, str], []),
        ((1,), tuple[int, str], ["x must have 2 items"]),
        ((1, "a"), tuple[int, ...], ["x[1] must be of type int, not str"]),
        ([1], tuple[int, ...], ["x must be of type tuple, not list"]),
        (None, int | None, []),
        ("a", None | int, ["x must be of type int, not str"]),
        (1, Literal[1, "a"], []),
        (True, Literal[1, "a"], ["x must be one of 1, 'a'"]),
        ("", Annotated[str, "note", Bounds(1, 2)], ["the length of x must be from 1 to 2"]),
        (2, Annotated[int, Bounds(2, 2)], []),
        (Options(rounds=0), str | Options, ["x.rounds must be from 1 to 9"]),
    ],
)
def test_misfits(value, shape, expected):
    assert list(misfits(value, shape, "x")) == expected


def test_type_arguments_are_filled_in():
    assert field_shapes(pig.State)["agenda"] == tuple[pig.Task, ...]
    assert field_shapes(gowrules.Decision[pig.Roll])["suggested"] == pig.Roll | None
    assert "offered" not in field_shapes(pig.State)


def test_a_form_is_read_from_annotations():
    assert form_for(SignUp, "Sign up").fields == (
        FormField(name="name", kind=FieldKind.TEXT, low=1, high=5),
        FormField(name="tags", kind=FieldKind.TEXT, many=True, optional=True, low=0, high=2),
        FormField(name="pace", kind=FieldKind.CHOICE, optional=True, choices=("slow", "fast")),
        FormField(name="keen", kind=FieldKind.FLAG, optional=True),
        FormField(name="options", kind=FieldKind.RECORD, optional=True),
    )


def test_each_of_many_values_must_be_a_choice():
    action = SignUp(name="Ann", tags=("new", "old"))
    narrow, empty = (form_for(SignUp, "", tags=tags) for tags in (["new", "odd"], []))
    assert [(field.name, how) for field, how in form_misfits(narrow, action)] == [
        ("tags", "tags must be one of new, odd, not 'old'")
    ]
    assert (
        next(form_misfits(empty, action))[1] == "tags must be one of (none is available), not 'new'"
    )


def test_options_come_from_a_mapping_an_instance_or_the_defaults():
    wanted = Options(pace=Pace.FAST, loud=True, rounds=3, plan=(1, 2))
    given = {"pace": "fast", "loud": True, "rounds": 3, "plan": [1, 2]}
    assert arguments.read_options(given, Options) == wanted
    assert arguments.read_options(Options(pace="fast"), Options).pace is Pace.FAST
    assert arguments.read_options(None, Options) == Options()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (
            {"Pase": 1},
            "Unknown option 'Pase'. Did you mean 'pace'? Valid: pace, loud, rounds, plan.",
        ),
        ({"pace": 3}, "Unknown value of option pace: 3. Valid: slow, fast."),
        ({"loud": "false"}, "Option loud must be True or False, not 'false'."),
        ({"rounds": 10}, "Option rounds must be from 1 to 9."),
        ("fast", "options= takes this game's Options or a mapping, not 'fast'."),
    ],
)
def test_a_bad_option_names_the_valid_ones(given, message):
    with pytest.raises(SetupError) as error:
        arguments.read_options(given, Options)
    assert str(error.value) == message


def test_a_hint_keeps_the_words_own_case():
    assert arguments.did_you_mean(" ANNE ", ["Ann", "Bob"]) == " Did you mean 'Ann'?"


def test_a_game_needs_exactly_one_kind_of_chance():
    assert arguments.first_counter(None, True) is None
    assert arguments.first_counter(0, False) == chance.counter_for(0)
    for seed, manual in ((None, False), (0, True)):
        with pytest.raises(SetupError, match=r"either seed=.* or manual_chance=True"):
            arguments.first_counter(seed, manual)


@frozen(kw_only=True, slots=False, eq=False)
class Deck(Pack):
    cards: tuple[pig.Face, ...] = ()


def test_a_pack_must_be_for_the_game():
    deck = Deck(name="Mine")
    assert arguments.own_pack(deck, Deck) is deck
    with pytest.raises(SetupError, match="'Yours' is for another game"):
        arguments.own_pack(Pack(name="Yours"), Deck)
    with pytest.raises(SetupError, match=r"what load_pack returns .* got no pack"):
        arguments.own_pack("mine.toml", Deck)


def test_content_is_compared_by_fingerprint():
    one, twin, other = Deck(name="a"), Deck(name="a"), Deck(name="b")
    assert one == twin != other and one != "a" and hash(one) == hash(twin)
    assert copy.deepcopy(one) is one
    thawed = pickle.loads(pickle.dumps(one))
    assert "fingerprint" not in vars(thawed) and thawed == one
    assert (Deck(name="a").ids("cards"), BaseContent().faults()) == ([], ())


def test_a_pack_error_lists_each_fault_with_its_place():
    faults = [
        Fault(file="a.toml", entry="cards.x", field="power", cause="bad"),
        Fault(cause="worse"),
    ]
    error = pickle.loads(pickle.dumps(PackError(iter(faults))))
    assert (str(error), error.faults) == ("a.toml: cards.x: power: bad\nworse", tuple(faults))


def test_text_in_a_csv_cell_stays_text():
    given = ["Ann", "Mayfly", "=1+1", "7", "TRUE", "May 1", "a\x1b", "", 7]
    expected = ["Ann", "Mayfly", "'=1+1", "'7", "'TRUE", "'May 1", "a\\x1b", "'", 7]
    assert [escaping.csv_cell(value) for value in given] == expected


@pytest.mark.parametrize(
    ("given", "is_marked"),
    [(it, True) for it in ("\uff1d1+1", " =1", "\uff17", "(5)", "$5", "#N/A", "#DIV/0!", "'a")]
    + [(it, False) for it in ("🔥Ann", "[Clan] Bo", "_x", "「山」", "#team", "Zoë\xa0B")],
)
def test_a_cell_is_marked_only_if_a_spreadsheet_would_misread_it(given, is_marked):
    assert escaping.csv_cell(given) == "'" * is_marked + given


def test_a_control_sign_is_named():
    assert escaping.control_in("a\n\a", but="\n") == "the control character U+0007 (bell)"
    assert escaping.control_in("\u202e").endswith("U+202E (right-to-left override)")
    assert escaping.control_in("\x01").endswith("U+0001 (unnamed)")
    assert escaping.control_in("a\u200d\u3000\u200e") is None


def test_quoting_and_tidying_leave_a_name_as_it_is():
    assert escaping.quoted("O'a\xa0\x1b") == '"O\'a\xa0\\x1b"'
    assert words.one_line(" a \n\t b\xa0c  d\u3000\n") == "a b\xa0c  d\u3000"
    assert [*map(words.sentence, ("iPod", "ნინო", "it"))] == ["iPod.", "ნინო.", "It."]


def test_a_search_ignores_case_accents_and_joiners():
    assert words.bare("JÖTNAR\u3000Bjørn Łódź Æsir a\u200cb") == "jotnar bjorn lodz aesir ab"
    assert words.bare("कि") != words.bare("का")


@pytest.mark.parametrize(
    ("platform", "line"),
    [
        ("linux", r"""go 'C:\a.json' 'my game' 'a&b' '' 'A "B"' 'x y\'"""),
        ("win32", r'''go C:\a.json "my game" "a&b" "" "A ""B""" "x y\\"'''),
    ],
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, platform, line):
    monkeypatch.setattr("sys.platform", platform)
    typed = ("go", "C:\\a.json", "my game", "a&b", "", 'A "B"', "x y\\")
    assert escaping.command_line(*typed) == line
    assert escaping.installing("dask")[12:] in ("'gowrules[dask]'", '"gowrules[dask]"')


class Array:
    """All that the kernel knows of NumPy's arrays and scalars."""

    __array__ = None

    def __init__(self, value):
        self.tolist = lambda: value


def test_arrays_become_pythons_own_values():
    assert arguments.native([1, Array([[2], [3]])]) == (1, ((2,), (3,)))
    start = gowrules.step(pig.new_game(manual_chance=True), pig.Roll())
    rolled = gowrules.legal_actions(start)[-1]
    fields = {name: Array(it) for name, it in attrs.asdict(rolled).items()}
    assert gowrules.step(start, type(rolled)(**fields)) == gowrules.step(start, rolled)


def test_a_fault_in_describing_a_card_is_not_blamed_on_the_caller(monkeypatch):
    state = pig.new_game(seed=1)
    monkeypatch.setattr(
        type(state),
        "_game",
        SimpleNamespace(
            **attrs.asdict(state._game, recurse=False)
            | {"describe": lambda *_: {}["x"], "read": lambda it: it}
        ),
    )
    with pytest.raises(KeyError):
        gowrules.describe("card", state)


def test_a_pack_warns_of_nothing_unless_its_game_says_so():
    assert not Pack(name="Plain").warnings()
