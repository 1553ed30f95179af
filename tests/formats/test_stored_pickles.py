"""What a release pickled still unpickles, equal to the same thing made today, and works."""

import pickle
from functools import cache
from pathlib import Path

import attrs
import pytest

import gowrules
from gowrules.games import package_named
from tests.formats.guard.names import named
from tests.formats.guard.store import FOLDERS, STORED, game_of, read, unpickled
from tests.formats.guard.values import afresh, matches, one_of_each_class

pytestmark = pytest.mark.parametrize("folder", FOLDERS)


def again(thing):
    return pickle.loads(pickle.dumps(thing))


def records(folder):
    """Each pickled record, with the plain data that was stored of it."""
    return zip(unpickled(folder)["records"], read(folder, "things")["records"], strict=True)


def rebuilt(thing, stored):
    """The same thing opened from JSON, or built by its constructor."""
    if "document" in stored:
        return afresh(stored["document"])
    return attrs.evolve(thing) if "class" in stored else type(thing)(stored["value"])


@cache
def public_members(folder):
    """The attributes of each public class, but for the adapters', which are not records."""
    modules = read(Path(folder).parent, "names")["modules"]
    return {
        named(f"{module}.{name}"): stored["attributes"] + stored["instance_attributes"]
        for module, names in modules.items()
        for name, stored in names.items()
        if "attributes" in stored and ".adapters." not in module
    }


def test_each_record_is_what_it_was_and_pickles_again(folder):
    for thing, stored in records(folder):
        assert matches(thing, stored), type(thing)
        assert matches(again(thing), stored), type(thing)
        if not isinstance(thing, Exception):
            fresh = rebuilt(thing, stored)
            assert thing == fresh
            if type(thing).__name__ not in read(folder, "things")["unhashable"]:
                assert hash(thing) == hash(fresh), type(thing)


def test_everything_within_them_has_its_public_members(folder):
    for cls, thing in one_of_each_class(unpickled(folder)).items():
        members = [name for it in cls.__mro__ for name in public_members(folder).get(it, ())]
        assert [name for name in members if not hasattr(thing, name)] == [], cls
        assert isinstance(thing, Exception) or type(again(thing)) is cls


def assert_same_members(thing, fresh, members):
    for name in members.get(type(thing), ()):
        assert getattr(thing, name) == getattr(fresh, name), (type(thing), name)
        assert_same_members(getattr(thing, name), getattr(fresh, name), members)


def test_each_state_plays_on_as_its_save_does(folder):
    states = [pair for pair in records(folder) if isinstance(pair[0], gowrules.GameState)]
    assert states
    for state, stored in states:
        fresh = afresh(stored["document"])
        assert_same_members(state, fresh, public_members(folder))
        assert gowrules.view(state, None) == gowrules.view(fresh, None)
        assert gowrules.to_svg(state) == gowrules.to_svg(fresh)
        for _ in range(5):
            assert gowrules.decision(state) == gowrules.decision(fresh)
            for action in gowrules.legal_actions(state)[-1:]:
                state, fresh = gowrules.step(state, action), gowrules.step(fresh, action)
        assert again(state) == again(fresh) == fresh


def test_each_pack_is_its_files_and_starts_the_same_game(folder):
    new_game = package_named(game_of(folder)).new_game
    pack, fresh = unpickled(folder)["pack"], gowrules.load_pack(STORED / folder / "whole")
    assert new_game(seed=1, pack=pack) == new_game(seed=1, pack=fresh)
    assert again(pack) == again(fresh) == pack
    assert hash(pack) == hash(fresh)


def test_each_bot_plays_as_a_new_one_with_its_seed(folder):
    state = package_named(game_of(folder)).new_game(seed=1)
    for seed, bot in unpickled(folder)["bots"].items():
        fresh = type(bot)(seed)
        assert [bot(state), again(bot)(state)] == [fresh(state), fresh(state)]
