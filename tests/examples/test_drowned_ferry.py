"""A designer's pack, which is ours: it plays, and the usual mistakes in it are explained."""

from pathlib import Path

import pytest

import gowrules
from gowrules.bots import GreedyBot
from gowrules.cli import main
from gowrules.games import board_game
from gowrules.testing import HeroSpec, position

FILE = Path(__file__).with_name("drowned_ferry.toml")


@pytest.fixture(scope="module")
def ferry():
    return {"pack": gowrules.load_pack(FILE), "scenario": "drowned_ferry"}


@pytest.mark.parametrize("solo", [False, True])
def test_it_plays_to_the_end(ferry, solo):
    state, bot = gowrules.new_game(seed=1, solo=solo, **ferry), GreedyBot(seed=1)
    assert state.heroes[0].rage == (1 if solo else 0)  # The solo rule.
    assert bool(state.content.abilities) == solo
    for _ in range(2000):
        state = gowrules.step(state, bot(state))
        if state.outcome is not None:
            break
    assert state.outcome is not None
    assert gowrules.from_json(gowrules.to_json(state), board_game.State) == state
    assert 'id="zone-wreck"' in gowrules.to_svg(state)


def test_the_map_has_its_hindrance_and_red_area(ferry):
    board = gowrules.new_game(seed=1, **ferry).content.map
    assert board.neighbours("jetty") == ("reeds", "shoal", "wreck")
    assert board.exits("jetty") == ("reeds", "shoal")
    assert board.distance("reeds", "cairn") == 3


def test_the_coin_is_left_to_the_players(ferry):
    state = position(kratos=HeroSpec("camp", ["ferrymans_coin"]), **ferry)
    state = gowrules.step(state, board_game.Special(card="ferrymans_coin"))
    assert gowrules.decision(state).kind == "manual"


@pytest.mark.parametrize(
    ("right", "wrong", "help_"),
    [
        ('extends = "builtin"', "", 'put `extends = "builtin"` at the top'),
        ("drowned_ferry.tokens.bell", "drowned_fery.tokens.bell", "Did you mean 'drowned_ferry'?"),
        ('"hero_phase"', '"round_start"', "hero_phase, enemy_phase"),
        ('{ type = "heal", who', "{ who", "gain_rage"),
        ('start = "camp"', "start = camp", "text needs quotes"),
        ("bank   cairn", "bank   old cairn", "Each word of a row is one cell"),
    ],
)
def test_a_mistake_is_explained_once(tmp_path, right, wrong, help_):
    path = tmp_path / "pack.toml"
    path.write_text(FILE.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(gowrules.PackError) as caught:
        gowrules.load_pack(path)
    assert str(caught.value).count(help_) == 1


def test_playing_a_pack_starts_its_own_scenario(tmp_path):
    pack, save = Path(__file__).with_name("drowned_ferry.toml"), tmp_path / "game.json"
    main(["play", "--pack", str(pack), "--bot", "random", "--seed", "1", "--save", str(save)])
    history = gowrules.from_json(save.read_bytes(), gowrules.History)
    assert history.start.content.scenario.name == "The Drowned Ferry"
