"""The kernel's contract, on a sample of positions from whole games of every rule set."""

import ast
import copy
import inspect
import os
import pickle
import pkgutil
import re
import subprocess
import sys
from collections.abc import Mapping, MutableMapping, MutableSequence, MutableSet
from functools import cache
from importlib import import_module
from typing import get_args, get_type_hints
from xml.etree import ElementTree

import attrs
import pytest

import gowrules
from gowrules.bots import GreedyBot, RandomBot
from gowrules.games import NAMES, game_named, package_named
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import field_shapes, members
from tests.kernel import pig

ARGUMENTS = {"gog": {"options": {"round_limit": 6, "tiles_per_side": 2}}}
POSITIONS_A_GAME = 25

every_game = pytest.mark.parametrize("name", NAMES)


@cache
def whole_game(name, manual):
    chance = {"manual_chance": True} if manual else {"seed": 11}
    history = gowrules.History(package_named(name).new_game(**chance, **ARGUMENTS.get(name, {})))
    bot = GreedyBot(3) if name == "board_game" and not manual else RandomBot(3)
    states = [history.state]
    while history.state.outcome is None:
        history = history.play(bot(history.state))
        states.append(history.state)
    return history, states


def steps(name):
    """Evenly spread (state, action, next state), under both kinds of chance."""
    for manual in (False, True):
        history, states = whole_game(name, manual)
        taken = list(zip(states, history.actions, states[1:], strict=False))
        yield from taken[:: len(taken) // POSITIONS_A_GAME + 1]


@every_game
def test_a_seed_is_all_that_a_new_game_needs(name):
    new_game = package_named(name).new_game
    assert new_game(seed=1) == new_game(seed=1) != new_game(seed=2)
    assert not new_game(seed=1).manual_chance
    assert new_game(manual_chance=True).manual_chance


@every_game
@pytest.mark.parametrize(
    "arguments",
    [{}, {"seed": 1, "manual_chance": True}, {"seed": "1"}, {"seed": 1, "options": {"nope": 1}}],
)
def test_bad_arguments_are_refused(name, arguments):
    with pytest.raises(gowrules.SetupError):
        package_named(name).new_game(**arguments)


@every_game
def test_actions_are_listed_once_and_all_are_accepted(name):
    for state, _, _ in steps(name):
        listed = gowrules.legal_actions(state)
        assert listed and len(set(listed)) == len(listed)
        for action in listed[:: len(listed) // 6 + 1]:
            twin = copy.deepcopy(action)
            assert gowrules.why_not(state, twin) is None
            assert gowrules.step(state, twin) == gowrules.step(state, action)


@every_game
def test_a_step_changes_nothing_and_breaks_no_invariant(name):
    for state, action, after in steps(name):
        before = pickle.dumps(state)
        assert gowrules.step(state, action) == after == gowrules.trace(state, action).state
        assert pickle.loads(before) == state
        assert gowrules.violations(after, state) == ()


def assert_frozen(thing):
    if isinstance(thing, tuple):
        for item in thing:
            assert_frozen(item)
    elif attrs.has(type(thing)):
        for field in attrs.fields(type(thing)):
            value = getattr(thing, field.name)
            with pytest.raises(AttributeError):
                setattr(thing, field.name, value)
            # Content and the fields outside the constructor hold private look-up tables.
            if field.init and field.name != "content":
                assert_frozen(value)
    else:
        assert not isinstance(thing, list | dict | set)


@every_game
def test_states_actions_and_events_are_frozen_hashable_and_picklable(name):
    for state, action, _ in list(steps(name))[::5]:
        for thing in (state, action, *gowrules.trace(state, action).events):
            assert_frozen(thing)
            twin = pickle.loads(pickle.dumps(thing))
            assert twin == thing and hash(twin) == hash(thing)
        assert copy.deepcopy(state) is state


@every_game
def test_public_records_take_keywords_only(name):
    game = package_named(name)
    for cls in (game.State, game.View, *members(game.Action), *members(game.Event)):
        assert cls.__name__ in game.__all__
        assert all(field.kw_only for field in attrs.fields(cls) if field.init), cls


def shapes_within(shape, seen):
    """Add to `seen` a type, and every type that a value of it may hold."""
    if shape not in seen:
        seen.add(shape)
        is_record = isinstance(shape, type) and attrs.has(shape)
        for inner in field_shapes(shape).values() if is_record else get_args(shape):
            shapes_within(inner, seen)


@every_game
def test_every_tagged_record_is_in_a_union(name):
    """Outside its union, mypy asks for no meaning or words for it, and no file can hold it."""
    package, game, held = package_named(name), game_named(name), set()
    for shape in (game.action, game.event, game.task, game.state_class, game.pack_class):
        shapes_within(shape, held)
    used = {base for shape in held if isinstance(shape, type) for base in shape.__mro__}
    strays = {
        cls.__name__
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if ".kit." not in module.name
        for cls in vars(import_module(module.name)).values()
        if isinstance(cls, type) and issubclass(cls, Tagged) and cls not in used
    }
    assert not strays, f"Add {', '.join(sorted(strays))} to a union."


@every_game
def test_a_decision_says_who_may_answer(name):
    for state, _, _ in steps(name):
        asked = gowrules.decision(state)
        assert asked.prompt and set(asked.actions) <= set(gowrules.legal_actions(state))
        assert asked.suggested in (None, *asked.actions)
        assert sum(asked.probabilities) == (0 if asked.players else 1)
        for player in state.players:
            mine = gowrules.legal_actions(state, player=player)
            assert (asked.actions[0] in mine) == (player in asked.players)
            assert gowrules.view(state, player).decision == gowrules.decision(state, player=player)
            if player not in asked.players:
                with pytest.raises(gowrules.IllegalAction):
                    gowrules.step(state, asked.actions[0], player=player)


@every_game
@pytest.mark.parametrize("junk", [None, 0, "pass", [], pig.Roll(), pig.Roll])
def test_what_is_not_an_action_of_the_game_is_refused(name, junk):
    state = package_named(name).new_game(seed=1)
    with pytest.raises(gowrules.IllegalAction, match="is not an action of") as refused:
        gowrules.step(state, junk)
    assert refused.value.refusal == gowrules.why_not(state, junk)


@every_game
def test_a_stale_action_is_refused_as_why_not_says(name):
    history, _ = whole_game(name, False)
    refusals = 0
    for state, _, _ in steps(name):
        for stale in history.actions[:: len(history.actions) // 12 + 1]:
            if refusal := gowrules.why_not(state, stale):
                refusals += 1
                assert stale not in gowrules.legal_actions(state)
                with pytest.raises(gowrules.IllegalAction) as refused:
                    gowrules.step(state, stale)
                assert refused.value.refusal == refusal
    assert refusals > 100, "Too few stale actions were refused for this to be a test."


@every_game
def test_a_finished_game_takes_nothing(name):
    history, _ = whole_game(name, False)
    end = history.state
    assert gowrules.legal_actions(end) == () and gowrules.decision(end) is None
    assert set(end.outcome.winners) <= set(end.players)
    assert gowrules.why_not(end, history.actions[-1]).code == "game_over"


@every_game
def test_everything_can_be_described_and_drawn_from_a_view(name):
    for state, action, after in steps(name):
        seen = gowrules.view(after, None)
        lines = [gowrules.describe(action, state)]
        events = gowrules.trace(state, action).events_for(None)
        lines += [gowrules.describe(event, seen) for event in events]
        assert all(line and "\n" not in line for line in lines)
        assert str(after) == str(seen)
    assert ElementTree.fromstring(gowrules.to_svg(seen)).tag.endswith("svg")
    assert gowrules.to_svg(after) == after._repr_svg_() == seen._repr_svg_()


@every_game
def test_no_view_shows_the_seed(name):
    for state, _, _ in list(steps(name))[::4]:
        if not state.manual_chance:
            other = gowrules.reseed(state, 999)
            assert other != state
            for player in (None, *state.players):
                views = (gowrules.to_json(gowrules.view(one, player)) for one in (state, other))
                assert next(views) == next(views)


@every_game
def test_everything_round_trips_through_json(name):
    game = package_named(name)
    history, _ = whole_game(name, False)
    assert gowrules.from_json(gowrules.to_json(history), gowrules.History) == history
    for state, action, _ in steps(name):
        things = [(state, game.State), (action, game.Action)]
        things += [(event, game.Event) for event in gowrules.trace(state, action).events]
        for thing, kind in things:
            assert gowrules.from_json(gowrules.to_json(thing), kind) == thing


PLAY_ON = """
import sys, gowrules
for line in sys.stdin:
    state = gowrules.from_json(line, gowrules.GameState)
    for turn in range(30):
        if actions := gowrules.legal_actions(state):
            state = gowrules.step(state, actions[turn * 7 % len(actions)])
    print(gowrules.to_json(state).strip())
"""


def test_a_save_plays_on_identically_in_another_process_under_another_hash_seed():
    states = [state for name in NAMES for state, _, _ in list(steps(name))[::3]]
    states += whole_game("board_game", False)[1][:120]
    expected = []
    for state in states:
        for turn in range(30):
            if actions := gowrules.legal_actions(state):
                state = gowrules.step(state, actions[turn * 7 % len(actions)])
        expected.append(gowrules.to_json(state).strip())
    saves = "".join(gowrules.to_json(state).strip() + "\n" for state in states)
    for hash_seed in ("1", "2"):
        other = subprocess.run(
            [sys.executable, "-c", PLAY_ON],
            input=saves,
            env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        assert other.stdout.splitlines() == expected


def test_importing_the_library_loads_no_other_game_no_kit_no_command_and_no_extra():
    script = "import sys, gowrules; gowrules.new_game(seed=1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    unwanted = ("gowrules.cli", "gowrules.adapters", "rich", "hypothesis", "numpy", "dask")
    unwanted += tuple(f"gowrules.games.{name}" for name in NAMES if name != "board_game")
    assert "gowrules.games.board_game" in loaded
    assert [module for module in loaded if module.startswith(unwanted)] == []
    assert [module for module in loaded if ".kit" in module] == []


@every_game
def test_thawing_copies_every_field_to_its_own_place(name):
    state = package_named(name).new_game(seed=1)
    fields = [field.name for field in attrs.fields(type(state)) if field.init]
    table = state._game.thaw(attrs.evolve(state, **{field: field for field in fields}))
    assert [getattr(table, field) for field in fields] == fields


@every_game
def test_a_state_declares_its_public_fields_as_its_table_has_them(name):
    """A type checker sees only these declarations, so they must not drift."""
    state_class = package_named(name).State
    module = sys.modules[state_class.__module__]
    (declared,) = (
        node
        for node in ast.parse(inspect.getsource(module)).body
        if getattr(node, "name", "") == "State"
    )
    shown = {
        node.target.id: eval(ast.unparse(node.annotation), vars(module))
        for node in declared.body
        if isinstance(node, ast.AnnAssign)
    }
    hints = get_type_hints(state_class) | {"content": field_shapes(state_class)["content"]}
    for field, shape in shown.items():
        real = hints.get(field) or get_type_hints(getattr(state_class, field).fget)["return"]
        assert shape == real, field
    assert state_class.__doc__, "Give State a docstring that lists its public fields."
    listed = set(re.findall(r"^ +(\w+): ", state_class.__doc__, re.MULTILINE))
    assert listed <= {*shown, "outcome"}


def changeable(thing, place, seen):
    """The places, among all that public attributes lead to, where a caller could change it."""
    if isinstance(thing, str | int | None) or seen.setdefault(id(thing), place) is not place:
        return
    seen[place] = thing  # kept alive, so that its id is not reused
    if isinstance(thing, MutableMapping | MutableSequence | MutableSet):
        yield place
    elif isinstance(thing, Mapping | tuple | frozenset):
        items = thing.items() if isinstance(thing, Mapping) else enumerate(thing)
        for key, item in items:
            yield from changeable(item, f"{place}[{key!r}]", seen)
    elif attrs.has(type(thing)):
        for name in dir(thing):
            if not name.startswith("_"):
                yield from changeable(getattr(thing, name), f"{place}.{name}", seen)


@every_game
def test_no_table_of_the_content_can_be_changed(name):
    """Games share their content, so a change would corrupt later ones."""
    state = whole_game(name, False)[0].state
    for content in (state.content, gowrules.view(state, None).content):
        assert list(changeable(content, "content", {})) == []
