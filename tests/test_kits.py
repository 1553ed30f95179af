"""Each game's kit is what its meta says, and the meta's facts fit the game."""

import inspect
import subprocess
import sys
from enum import Enum
from importlib import import_module
from importlib.util import find_spec
from random import Random

import attrs
import pytest

import gowrules
from gowrules import kits
from gowrules.bots import GreedyBot
from gowrules.games import NAMES, package_named
from gowrules.kernel.shapes import field_shapes
from gowrules.kits import Part, meta_of
from gowrules.verify.setups import pack_for, some_setup

every_game = pytest.mark.parametrize("game", NAMES)

GIVES = {
    Part.BOT: ("BOT", kits.Heuristics),
    Part.ENCODING: ("ENCODING", kits.Encoding),
    Part.TERMINAL: ("TERMINAL", kits.Frontend),
    Part.POSITIONS: ("position", type(lambda: None)),
    Part.PROOFS: ("model", type(lambda: None)),
}


@every_game
@pytest.mark.parametrize("part", Part)
def test_a_part_is_there_unless_the_meta_says_why_not(game, part):
    module, lacks = f"gowrules.games.{game}.kit.{part}", meta_of(game).lacks
    if part in lacks:
        assert lacks[part], f"Say in META.lacks why {game} has no {part}."
        assert not find_spec(module), f"{module} is there, so take it out of META.lacks."
        return
    assert find_spec(module), f"Add {game}/kit/{part}.py, or put Part.{part.name} in META.lacks."
    if part is Part.ENCODING:
        pytest.importorskip("numpy")
    name, cls = GIVES[part]
    given = getattr(import_module(module), name, None)
    assert isinstance(given, cls), f"{module} must give {name}, of type {cls.__name__}."


def test_no_fact_has_a_default():
    records = (kits.Meta, kits.Parameters, kits.Heuristics, kits.Encoding, kits.Frontend)
    fields = [field for record in records for field in attrs.fields(record)]
    assert [field.name for field in fields if field.default is not attrs.NOTHING] == []


@pytest.mark.parametrize("fact", ["scenarios", "openspiel"])
def test_facts_that_disagree_are_refused(fact):
    with pytest.raises(TypeError, match=fact):
        attrs.evolve(meta_of("board_game"), **{fact: None})


def test_the_metas_and_the_bots_need_no_library_and_no_tool():
    script = (
        "import sys; from gowrules import games, kits\n"
        "for game in games.NAMES: kits.bot_of(game)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {f"gowrules.games.{game}.kit.meta" for game in NAMES} <= set(loaded)
    unwanted = ("rich", "numpy", "gowrules.cli", "gowrules.adapters")
    assert [module for module in loaded if module.startswith(unwanted)] == []


@every_game
def test_each_option_that_is_not_a_closed_set_has_samples(game):
    open_ended = {
        name
        for name, shape in field_shapes(package_named(game).Options).items()
        if not (isinstance(shape, type) and issubclass(shape, bool | Enum))
    }
    assert set(meta_of(game).samples) == open_ended, "Give META.samples values for each of these."


@every_game
def test_each_flag_that_applies_reaches_new_game(game):
    meta, pack, new_game = meta_of(game), pack_for(game, None), package_named(game).new_game
    unclaimed = set(kits.Flags.__annotations__) - set(meta.flags)
    assert not unclaimed & set(inspect.signature(new_game).parameters), "Add it to META.flags."
    assert set(meta.hints) <= unclaimed
    usual = new_game(seed=1, **meta.read_flags({}, pack))
    assert usual == new_game(seed=1)
    for flag in meta.flags:
        # A flag that is named for no argument can only be `--players`, which takes a count.
        values = meta.setups(pack).get(flag, range(meta.seats[0], meta.seats[1] + 1))
        starts = (new_game(seed=1, **meta.read_flags({flag: one}, pack)) for one in values)
        assert any(start != usual for start in starts), f"--{flag} changes nothing."


@every_game
def test_the_facts_fit_the_games_that_the_verifier_sets_up(game):
    meta, random, bot = meta_of(game), Random(1), GreedyBot(1)
    for seed in range(6):
        setup = some_setup(game, None, random.choice)
        state = package_named(game).new_game(seed=seed, **setup)
        for _ in range(40):
            state = state if state.outcome else gowrules.step(state, bot(state))
        assert meta.label(setup)
        assert meta.seats[0] <= len(state.players) <= meta.seats[1]
        assert meta.rounds(state) in (0, meta.clock(state)[0])
        assert {group.by for group in meta.groups(state)} <= set(meta.group_order)
