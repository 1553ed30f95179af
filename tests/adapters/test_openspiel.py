import pickle

import pytest

pytest.importorskip("pyspiel")

import numpy as np
import pyspiel
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import mcts

import gowrules
import gowrules.adapters.openspiel
from gowrules.kits import Part, games_with

GAMES = [f"gowrules_{game}" for game in games_with(Part.ENCODING)]


def past_chance(state, rng):
    while state.is_chance_node():
        outcomes, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choice(outcomes, p=odds))
    return state


@pytest.mark.parametrize(
    ("cls", "name"), [("_BoardGame", "board_game"), ("_CardGame", "card_game"), ("_Gog", "gog")]
)
def test_a_game_is_pickled_under_its_released_name(cls, name):
    game = pickle.loads(f"cgowrules.adapters.openspiel\n{cls}\n)R.".encode())
    assert game.get_type().short_name == f"gowrules_{name}"
    assert type(pickle.loads(pickle.dumps(game))) is type(game)


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_test(name):
    game = pyspiel.load_game(name, {"max_game_length": 150})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_its_mcts_plays_to_the_end(name):
    game, rng = pyspiel.load_game(name, {"max_game_length": 50}), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state, decisions = game.new_initial_state(), 0
    while not past_chance(state, rng).is_terminal():
        state.apply_action(bot.step(state))
        decisions += 1
    assert decisions > 5


def test_a_whole_game_ends_with_the_engines_outcome():
    state, rng = pyspiel.load_game(GAMES[0]).new_initial_state(), np.random.RandomState(1)
    while not past_chance(state, rng).is_terminal():
        assert state.returns() == [0, 0]
        state.apply_action(rng.choice(state.legal_actions()))
    assert (state.game_state.outcome.winners, state.returns()) == ((), [-1, -1])


def test_its_learning_environment_takes_the_game():
    environment = rl_environment.Environment("gowrules_card_game", players=3)
    seen = environment.reset().observations
    assert len(seen["info_state"]) == 3
    assert not environment.step([seen["legal_actions"][seen["current_player"]][0]]).last()


def test_chance_is_explicit():
    state = pyspiel.load_game("gowrules_gog(players=4)").new_initial_state()
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    assert [(state.action_to_string(n), odds) for n, odds in state.chance_outcomes()] == [
        (f"go_first player={colour}", 0.25) for colour in ("red", "blue", "green", "yellow")
    ]


@pytest.mark.parametrize("name", GAMES)
def test_an_illegal_action_is_refused_and_changes_nothing(name):
    state = pyspiel.load_game(name).new_initial_state()
    legal, before = state.legal_actions(), state.game_state
    for action in (max(legal) + 1, 10**9):
        with pytest.raises(gowrules.IllegalAction):
            state.apply_action(action)
    assert (state.history(), state.game_state) == ([], before)


def test_a_game_is_truncated_at_its_limit():
    state = pyspiel.load_game("gowrules_gog(max_game_length=9)").new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert (len(state.history()), state.returns(), state.legal_actions()) == (9, [0, 0], [])


def test_parameters_reach_the_engine_and_survive_pickling():
    text = "gowrules_board_game(solo=True,monsters=wolves+draugr,open_hands=False)"
    game = pickle.loads(pickle.dumps(pyspiel.load_game(text)))
    state = past_chance(game.new_initial_state(), np.random.RandomState(1))
    ours = pickle.loads(pickle.dumps(state)).game_state
    assert (game.num_players(), ours.kinds) == (1, ("wolves", "draugr"))
    assert not ours.content.options.open_hands
    team = pyspiel.load_game("gowrules_card_game(heroes=atreus+kratos)").new_initial_state()
    assert team.game_state.players == ("atreus", "kratos")


@pytest.mark.parametrize("parameters", [{"scenario": "nowhere"}, {"max_game_length": 0}])
def test_bad_parameters(parameters):
    with pytest.raises(gowrules.SetupError):
        pyspiel.load_game(GAMES[0], parameters)
