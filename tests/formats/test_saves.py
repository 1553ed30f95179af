"""States, histories, views, actions and events as JSON, on the smallest game."""

import json
from functools import partial

import pytest
from attrs import evolve

import gowrules
from gowrules import FormatError, GameState, History, SetupError, from_json, to_json
from gowrules.games import fateforge
from gowrules.kernel.history import replayed
from gowrules.kernel.invariants import Invariant
from tests.kernel import pig

START = pig.new_game(manual_chance=True)
ROLLING = gowrules.step(START, pig.Roll())
SAVE = (
    '{"format":"gowrules","version":2,"game":"pig","kind":"state","data":{"rng":null,'
    '"agenda":[{"type":"turn","seat":0}],"outcome":null,"scores":[0,0],"pot":0}, '
    '"content":{"goal":10,"faces":[1,2,2,3]}}'
)
HISTORY = replayed(START, [pig.Roll(), pig.Face(pips=3), pig.Hold()]).undo()


@pytest.fixture
def rules(monkeypatch):
    return partial(pig.change_rules, monkeypatch)


def test_the_text_of_a_save_is_fixed():
    assert to_json(START) == SAVE


@pytest.mark.parametrize(
    ("thing", "kinds"),
    [
        (ROLLING, (pig.State, GameState, GameState[pig.Action, pig.Event, pig.View])),
        (HISTORY, (History, History[pig.State, pig.Action])),
        (pig.Face(pips=2), (pig.Action, pig.Face, pig.Face | pig.Roll, gowrules.BaseAction)),
        (pig.Rolled(pips=2, rule="PIG-1"), (pig.Event, gowrules.BaseEvent)),
        (
            evolve(gowrules.view(ROLLING, None), decision=gowrules.decision(ROLLING)),
            (gowrules.GameView,),
        ),
        (gowrules.view(START, "ann"), (pig.View,)),
    ],
)
def test_round_trip(thing, kinds):
    for kind in kinds:
        assert from_json(to_json(thing), kind) == thing


def test_a_history_keeps_what_can_be_redone():
    assert from_json(to_json(HISTORY), History).redo().state.scores == (3, 0)


def test_a_loaded_state_has_been_through_the_kernel():
    assert from_json(SAVE, pig.State).offered == (pig.Roll(),)


@pytest.mark.parametrize(
    "text",
    [
        SAVE.encode(),
        SAVE.encode("utf-8-sig"),
        SAVE.encode("utf-16"),
        f"\ufeff{SAVE}\r\n",
        json.dumps(json.loads(SAVE)),
        json.dumps(json.loads(SAVE), indent=2, sort_keys=True),
        json.dumps(dict(reversed(json.loads(SAVE).items()))),
    ],
)
def test_a_save_survives_other_programs(text):
    assert from_json(text, pig.State) == START


def test_content_is_shared_only_while_it_is_identical():
    assert from_json(SAVE, pig.State).content is from_json(to_json(ROLLING), pig.State).content
    assert from_json(SAVE.replace('"goal":10', '"goal":11'), pig.State).content.goal == 11


def test_a_save_cut_off_anywhere_says_so():
    for length in range(1, len(SAVE)):
        with pytest.raises(FormatError, match="cut off"):
            from_json(SAVE[:length], pig.State)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"gowrules"', '"other"', "not from gowrules"),
        ('"version":2', '"version":3', "newer gowrules, in format version 3"),
        ('"version":2', '"version":0', "version: There is no format version 0"),
        ('"version":2', '"version":true', "version: Expected a whole number"),
        ('"version":2,', "", "version: This field is missing"),
        ('"pig"', '"os"', "game: Unknown game 'os'"),
        ('"pig"', "[]", "game: Expected text"),
        ('"state"', '"history"', "holds a history, not a state"),
        ('"kind"', '"extra":1,"kind"', "extra: Unknown field"),
        ('"kind"', '"content":{},"kind"', "'content' is given twice"),
        ('"pot":0', '"pot":0,"pot":1', "'pot' is given twice"),
        ('"goal":10', '"goal":10,"goal":10', "'goal' is given twice"),
        ('"pot":0', '"pot":NaN', "data.pot: Expected a whole number, not nan"),
        ('"pot":0', '"pot":0.0', "data.pot: Expected a whole number, not 0.0"),
        ('"pot":0', '"pot":false', "data.pot: Expected a whole number, not false"),
        ('"pot":0', f'"pot":{2**53}', "data.pot: Expected a whole number within"),
        ('"pot":0', f'"pot":{"9" * 5000}', "thousands of digits"),
        ('"pot":0', f'"pot":{"[" * 101}{"]" * 101}', "deeper than the limit of 100"),
        ('"pot":0', f'"pot":{"[" * 100_000}', "deeper than the limit of 100"),
        ('"pot":0', '"pot":0,"offered":[]', "data.offered: Unknown field"),
        ('"pot":0', '"pot":0,"content":{"goal":1,"faces":[]}', "data.content: Unknown field"),
        (',"pot":0', "", "data.pot: This field is missing"),
        ('"goal":10,', "", "content.goal: This field is missing"),
        ('"goal":10', '"goal":0', "content.goal: Must be from 1 to 100, not 0"),
        ('"rng":null', '"rng":-1', "data.rng: Must be from 0 to"),
        ('"turn"', '"Turn"', r"data.agenda\[0\].type: Unknown type 'Turn'. Did you mean 'turn'"),
        ('"turn"', '"bank"', "breaks the invariant PIG-INV-1"),
        ('"seat":0', '"seat":7', "cannot go on from this position .IndexError"),
        ('"pot":0', '"pot":\xa00', r"column \d+ \(found U\+00A0, no-break space\)"),
        ("3]}}", "3]}}}", "not valid JSON: Extra data"),
    ],
    ids=lambda text: text[:24],
)
def test_a_damaged_save_names_the_place_and_the_cause(old, new, message):
    assert old in SAVE
    with pytest.raises(FormatError, match=message):
        from_json(SAVE.replace(old, new), pig.State)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("name = 1", "not JSON"),
        ("[]", "not from gowrules"),
        ("null", "not from gowrules"),
        (b"\x89PNG", "not valid UTF-8"),
        (None, "Expected JSON as text or bytes"),
    ],
)
def test_foreign_text(text, message):
    with pytest.raises(FormatError, match=message):
        from_json(text, GameState)


def test_size_is_limited():
    with pytest.raises(FormatError, match="limit of 32,000,000"):
        from_json(SAVE.ljust(32_000_001), pig.State)


def test_an_action_may_come_bare_as_a_view_lists_it():
    listed = json.loads(to_json(gowrules.view(START, "ann")))["data"]["decision"]["actions"]
    assert from_json(json.dumps(listed[0]), pig.Action) == pig.Roll()
    with pytest.raises(FormatError, match="not from gowrules"):
        from_json(json.dumps(listed[0]), gowrules.BaseAction)


def test_a_narrower_kind_is_enforced():
    with pytest.raises(FormatError, match="This action is roll, not hold"):
        from_json(to_json(pig.Roll()), pig.Hold)


@pytest.mark.parametrize("thing", [3, None, pig.Turn(0), pig.Face(pips="3"), gowrules.BaseAction()])
def test_only_documents_are_written(thing):
    with pytest.raises(SetupError):
        to_json(thing)


@pytest.mark.parametrize("kind", [int, "state", [], None, pig.Roll | pig.Rolled, History[int, int]])
def test_only_documents_are_read(kind):
    with pytest.raises(SetupError):
        from_json(SAVE, kind)


def test_an_illegal_action_in_a_history_is_named():
    with pytest.raises(FormatError, match=r"data.actions\[1\]: It is not legal here"):
        from_json(to_json(HISTORY).replace('"pips":3', '"pips":6'), History)


def test_a_history_that_ends_in_a_violation_opens(rules):
    rules(invariants=(Invariant(rule="X-1", claim="No pot.", holds=lambda t: not t.pot),))
    assert gowrules.violations(from_json(to_json(HISTORY), History).state)
    for refused in (HISTORY.state, History(HISTORY.state)):
        with pytest.raises(FormatError, match="X-1"):
            from_json(to_json(refused), type(refused))


def test_a_history_whose_redo_crashes_opens(rules):
    played = to_json(HISTORY.redo())
    handlers = dict(pig.GAME.handlers)
    handlers[pig.Bank] = evolve(handlers[pig.Bank], run=lambda table, task: 1 / 0)
    rules(handlers=handlers)
    with pytest.raises(ZeroDivisionError):
        from_json(to_json(HISTORY), History).redo()
    with pytest.raises(FormatError, match=r"data.actions\[2\]: The rules fail .*ZeroDivision"):
        from_json(played, History)


def test_a_state_that_is_not_at_rest_is_refused_without_an_invariant(rules):
    rules(invariants=())
    with pytest.raises(FormatError, match="agenda: A saved game waits on a decision"):
        from_json(SAVE.replace('"turn"', '"bank"'), pig.State)


def test_an_older_version_lacks_just_the_fields_that_came_later():
    text = to_json(fateforge.new_game(seed=1))
    older, lacking = text.replace('"version":2', '"version":1'), '"edition":2,'
    state = from_json(older.replace(lacking, ""), GameState)
    assert state.content.edition == 1
    assert to_json(state) == text.replace(lacking, '"edition":1,')
    with pytest.raises(FormatError, match=r"content\.edition: Unknown field"):
        from_json(older, GameState)
    with pytest.raises(FormatError, match=r"content\.edition: This field is missing"):
        from_json(text.replace(lacking, ""), GameState)
