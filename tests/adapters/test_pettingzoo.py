import copy
import pickle

import pytest

pytest.importorskip("pettingzoo")

import numpy as np
from pettingzoo.test import api_test, seed_test

import gowrules
from gowrules.adapters.pettingzoo import env
from gowrules.bots import GreedyBot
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
