import copy
import pickle
from pathlib import Path

import pytest

pytest.importorskip("pettingzoo")

import numpy as np
from gymnasium.spaces import Box
from pettingzoo.test import api_test, seed_test
from pettingzoo.test.state_test import test_state_space as state_space_test

import gowrules
from gowrules.adapters.pettingzoo import env
from gowrules.bots import GreedyBot
from gowrules.games import board_game
from gowrules.kits import Part, games_with

GAMES = games_with(Part.ENCODING)


def started(*game, seed=1, **setup):
    made = env(*game, **setup)
    made.reset(seed=seed)
    return made


def first_legal(made):
    return np.flatnonzero(made.last()[0]["action_mask"])[0]


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests(game):
    api_test(env(game, max_steps=150), num_cycles=100)
    seed_test(lambda: env(game, max_steps=40), num_cycles=50)
    state_space_test(env(game))


@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
def test_its_own_tests_take_the_layout_of_a_pack():
    api_test(env(layout="pack", scenario="out_of_hel", max_steps=60), num_cycles=30)


@pytest.mark.parametrize("game", GAMES)
def test_the_state_is_every_agents_observation_to_the_end(game):
    made = started(game, max_steps=20)
    for _ in made.agent_iter():
        seen = [made.observe(agent)["observation"] for agent in made.possible_agents]
        assert made.state() in made.state_space
        assert np.array_equal(made.state().reshape(len(seen), -1), seen)
        made.step(next(iter(made.legal_actions), None))


def test_the_state_holds_both_closed_hands():
    made = started(options={"open_hands": False})
    while gowrules.decision(made.game_state).kind != "turn":
        made.step(first_legal(made))
    for row, hero in zip(made.state().reshape(2, -1), made.game_state.heroes, strict=True):
        held = [hero.hand.count(card) for card in made.game_state.content.card]
        assert list(row[made.observation_layout[f"{hero.id}.hand"]]) == held != [0] * len(held)


@pytest.mark.parametrize("solo", [False, True])
def test_the_layout_of_a_pack_is_the_same_in_every_scenario(solo):
    first, meanings = env(layout="pack", solo=solo), {}
    for at, scenario in enumerate(board_game.scenarios()):
        wide = started(layout="pack", scenario=scenario, solo=solo, max_steps=80)
        own, bot = started(scenario=scenario, solo=solo, max_steps=80), GreedyBot(at)
        assert wide.observation_layout == first.observation_layout
        assert wide.observation_spaces == first.observation_spaces
        assert wide.action_spaces == first.action_spaces
        while wide.legal_actions:
            vector, narrow = (it.last()[0]["observation"] for it in (wide, own))
            assert np.flatnonzero(vector[wide.observation_layout["scenario"]]).size == 1
            assert sorted(vector[vector != 0]) == sorted(narrow[narrow != 0])
            for number, action in wide.legal_actions.items():
                if not isinstance(action, board_game.PickEnemy | board_game.Interact):
                    assert meanings.setdefault(number, action) == action
            action = bot(wide.game_state)
            for made in (wide, own):
                made.step(next(n for n, it in made.legal_actions.items() if it == action))


def test_the_layout_of_a_pack_covers_the_pack_given_and_survives_pickling(tmp_path):
    text = (Path(__file__).parents[2] / "examples" / "beacon_run.toml").read_text()
    own_card = '[cards.torch]\nname = "Torch"\nscenario = "beacon_run"\n'
    (tmp_path / "pack.toml").write_text(text + own_card)
    pack = gowrules.load_pack(tmp_path)
    ours, added = (started(layout="pack", pack=pack, scenario=it) for it in (None, "beacon_run"))
    assert ours.observation_spaces == added.observation_spaces
    assert ours.action_space("kratos").n > env(layout="pack").action_space("kratos").n
    copied = pickle.loads(pickle.dumps(added))
    assert np.array_equal(copied.state(), added.state())
    copied.reset(seed=1)
    assert np.array_equal(copied.state(), added.state())


def test_an_environment_that_was_pickled_with_a_shorter_observation_keeps_it():
    made = started("gog")
    whole = made.last()[0]
    for space in made.observation_spaces.values():
        space["observation"] = Box(-999, 999, (2389,), np.float32)
    assert made.last()[0] in made.observation_space("red")
    assert np.array_equal(made.last()[0]["action_mask"], whole["action_mask"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_its_own_way(game, copied):
    made = started(game)
    made.step(first_legal(made))
    before, other = made.game_state, copied(made)
    other.step(first_legal(other))
    assert made.game_state == before != other.game_state
    made.step(first_legal(made))
    assert made.game_state == other.game_state
    assert np.array_equal(made.last()[0]["observation"], other.last()[0]["observation"])


def test_it_plays_the_engines_game_and_rewards_the_whole_team():
    made, state, bot, rewards = started(seed=3), gowrules.new_game(seed=3), GreedyBot(0), {}
    for agent in made.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = made.last()
        assert (made.game_state, terminated, truncated) == (state, bool(state.outcome), False)
        if terminated:
            made.step(None)
            continue
        assert agent == gowrules.decision(state).players[0]
        assert set(np.flatnonzero(seen["action_mask"])) == set(made.legal_actions)
        action = bot(state)
        made.step(next(n for n, it in made.legal_actions.items() if it == action))
        state = gowrules.step(state, action)
    assert rewards == dict.fromkeys(state.players, 1 if state.outcome.winners else -1)


def test_only_the_selected_agent_has_a_mask():
    made = started("gog")
    assert [made.observe(agent)["action_mask"].sum() for agent in made.agents] == [4, 0]


@pytest.mark.parametrize("action", [0, -1, 10**30, None, "1", 1.0, True, [1]])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    made = started("gog")
    assert sorted(made.legal_actions) == [1, 2, 3, 4]
    before = made.game_state
    with pytest.raises(gowrules.IllegalAction, match="not the number of a legal action"):
        made.step(action)
    assert made.game_state is before


def test_a_game_is_truncated_at_its_limit():
    made = started("gog", max_steps=5)
    for _ in range(5):
        assert not any(made.truncations.values())
        made.step(first_legal(made))
    assert made.last()[1:4] == (0, False, True)
    with pytest.raises(gowrules.IllegalAction, match="over"):
        made.step(1)
    made.step(None)
    made.step(None)
    assert made.agents == []


def test_resets_without_a_seed_follow_from_the_last_seed():
    one, other = started(seed=5), started(seed=np.int64(5))
    first = one.game_state
    one.reset()
    other.reset()
    assert one.game_state == other.game_state != first


def test_rendering(capsys):
    state = gowrules.new_game(seed=1)
    assert started(render_mode="ansi").render() == str(state)
    assert started(render_mode="svg").render() == gowrules.to_svg(state)
    assert started().render() is None
    started(render_mode="human")
    assert capsys.readouterr().out == f"{state}\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "godtear"}, "Valid: board_game, card_game, gog"),
        ({"max_steps": 0}, "max_steps"),
        ({"render_mode": "rgb_array"}, "render mode"),
        ({"layout": "packs"}, "Did you mean 'pack'"),
        ({"senario": "x"}, "Did you mean 'scenario'"),
        ({"seed": 1}, "Unknown argument 'seed'"),
        ({"scenario": "x"}, "Unknown scenario"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(gowrules.SetupError, match=words):
        env(**arguments)


def test_it_must_be_reset_first():
    with pytest.raises(gowrules.SetupError, match="reset"):
        env().step(0)
