"""OpenSpiel's information states, and search that cannot see secrets."""

import pickle
import random

import pytest

pytest.importorskip("pyspiel")

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

import gowrules
import gowrules.adapters.openspiel
from gowrules.bots import GreedyBot
from gowrules.games import board_game, gog

CLOSED = "gowrules_board_game(open_hands=False,max_game_length={})"
GAMES = [CLOSED, "gowrules_card_game(max_game_length={})", "gowrules_gog(max_game_length={})"]


def states(name, length, seed=1):
    """Each state of a game that is played well."""
    state, bot = pyspiel.load_game(name.format(length)).new_initial_state(), GreedyBot(seed)
    while not state.is_terminal():
        yield state
        state = state.child(number_of(state, bot(state.game_state)))


def number_of(state, action):
    return next(number for number, it in state.game_actions.items() if it == action)


def secret_draw(name):
    """A chance node that deals seat 1 a card, which seat 0 may not see."""
    for state in states(name, 1000):
        if state.is_chance_node() and len(actions := list(state.game_actions.values())) > 1:
            for event in gowrules.trace(state.game_state, actions[0]).events:
                if isinstance(event, gog.TreasureDrawn) and event.player == "blue":
                    return state
                if isinstance(event, board_game.CardMoved) and event.hero == "atreus":
                    return state
    raise AssertionError("No secret was dealt.")


def twins(name):
    """Two states in which seat 0 has a choice, and which differ in a card that seat 1 drew."""
    before = secret_draw(name)
    short = pyspiel.load_game(name.format(before.move_number() + 60))
    pair, bot = [short.new_initial_state(), short.new_initial_state()], GreedyBot(1)
    for state, outcome in zip(pair, before.legal_actions(), strict=False):
        for number in (*before.history(), outcome):
            state.apply_action(number)
    while pair[0].current_player() != 0 or len(pair[0].legal_actions()) < 2:
        shared = sorted(set(pair[0].legal_actions()) & set(pair[1].legal_actions()))
        good = number_of(pair[0], bot(pair[0].game_state))
        pair = [state.child(good if good in shared else shared[0]) for state in pair]
    assert pair[0].game_state != pair[1].game_state
    return pair


@pytest.fixture(scope="module", params=[GAMES[0], GAMES[2]], ids=["board_game", "gog"])
def pair(request):
    return twins(request.param)


def test_a_rivals_draw_is_in_their_information_state_alone(pair):
    one, other = pair
    assert one.information_state_string(0) == other.information_state_string(0)
    assert one.information_state_string(1) != other.information_state_string(1)


def test_a_sample_owes_nothing_to_the_secret_and_the_samples_vary(pair):
    worlds = set()
    for seed in range(8):
        one, other = (it.resample_from_infostate(0, random.Random(seed).random) for it in pair)
        assert (one.game_state, one.history()) == (other.game_state, other.history())
        assert one.information_state_string(1) == other.information_state_string(1)
        assert one.serialize() and not gowrules.violations(one.game_state)
        worlds.add(one.game_state)
    assert len(worlds) > 2


def test_ismcts_searches_the_same_tree_whatever_the_secret(pair):
    def searched(state):
        rng, sample, leaves = np.random.RandomState(1), random.Random(1).random, []

        class Recording(mcts.RandomRolloutEvaluator):
            def evaluate(self, leaf):
                leaves.append(leaf.game_state)
                return super().evaluate(leaf)

        bot = ismcts.ISMCTSBot(state.get_game(), Recording(1, rng), 2, 12, random_state=rng)
        # The stock bot makes this very call, with a sampler that is seeded from the clock.
        bot.set_resampler(lambda it, player: it.resample_from_infostate(player, sample))
        return bot.get_policy(state), leaves

    one, other = map(searched, pair)
    assert one == other and len(one[1]) > 5


@pytest.mark.parametrize("by_observation", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_the_stock_ismcts_plays_to_the_end(name, by_observation):
    game, rng = pyspiel.load_game(name.format(45)), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, 2, 4, use_observation_string=by_observation)
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(state.legal_actions()[0] if state.is_chance_node() else bot.step(state))
    assert decisions > 3


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_keeps_the_information_state_of_any_seat_at_any_node(name):
    sample = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for state in states(name, 130):
        for seat in range(2):
            found = state.resample_from_infostate(seat, sample)
            assert found.information_state_string(seat) == state.information_state_string(seat)
            assert found.current_player() == state.current_player()
            assert found.game_state.manual_chance


def test_a_deal_that_would_end_a_rivals_choice_is_not_taken():
    def could_lapse(state):
        asked = gowrules.decision(state.game_state)
        return (asked.kind, asked.players) == ("place", ("atreus",)) and not asked.draft[1:]

    state = next(filter(could_lapse, states(CLOSED, 400)))
    for seed in range(40):
        found = state.resample_from_infostate(0, random.Random(seed).random)
        assert could_lapse(found) and found.observation_string(0) == state.observation_string(0)


def test_two_ways_to_one_position_are_told_apart():
    state = next(it for it in states(GAMES[2], 200) if "place_soldier" in it.observation_string(0))
    first, second = state.legal_actions()[:2]
    one, other = state.child(first), state.child(second)
    for it, number in ((one, second), (other, first)):
        while it.current_player() != 0:
            it.apply_action(it.legal_actions()[0])
        it.apply_action(number)
        it.apply_action(it.legal_actions()[0])
    assert one.observation_string(1) == other.observation_string(1)
    assert one.information_state_string(1) != other.information_state_string(1)


@pytest.mark.parametrize("name", GAMES)
def test_an_information_state_is_the_same_however_it_is_reached(name):
    asked_often = pyspiel.load_game(name.format(100)).new_initial_state()
    *_, asked_once = states(name, 41)
    unasked, seen = asked_often.clone(), set()
    for number in asked_once.history():
        seen.add(asked_often.information_state_string(0))
        asked_often.apply_action(number)
        unasked.apply_action(number)
    assert len(seen) == 40
    copies = [pickle.loads(pickle.dumps(it)) for it in (asked_often, unasked)]
    for state in (asked_often.clone(), *copies):
        assert state.information_state_string(0) == asked_once.information_state_string(0)


def test_there_is_a_string_and_no_tensor():
    game = pyspiel.load_game("gowrules_gog")
    observer, state = make_observation(game, INFO_STATE_OBS_TYPE), game.new_initial_state()
    assert game.get_type().provides_information_state_string
    assert (observer.tensor, game.get_type().provides_information_state_tensor) == (None, False)
    assert observer.string_from(state, 1) == state.information_state_string(1)
    with pytest.raises(gowrules.SetupError, match="no information state tensor"):
        state.information_state_tensor(0)


@pytest.mark.parametrize(
    ("seat", "sampler", "words"), [(2, random.random, "player_id"), (0, 0.5, "takes a function")]
)
def test_bad_arguments_for_a_sample(seat, sampler, words):
    state = pyspiel.load_game("gowrules_gog").new_initial_state()
    with pytest.raises(gowrules.SetupError, match=words):
        state.resample_from_infostate(seat, sampler)
