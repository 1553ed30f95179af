import random

import pytest

from gowrules import legal_actions, reseed, step
from gowrules.games import gog
from gowrules.games.gog.kit.bot import evaluate, greedy_action
from tests.games.gog.helpers import (
    buying,
    city,
    holding,
    position,
    rolled,
    soldier,
)


def finish_turn(state):
    while state.outcome is None and state.active == "red":
        state = step(state, greedy_action(state, 0))
    return state


@pytest.mark.parametrize(
    "state",
    [
        buying(red=holding(5, 5, 5, scrolls=4)),
        rolled((3, 4), soldier("red", (2, 2), 2), city("blue", (5, 6))),
        rolled((1, 3), *[soldier("red", it) for it in ((0, 0), (0, 11), (11, 11), (8, 1))]),
    ],
    ids=["scrolls", "conquest", "corners"],
)
def test_greedy_takes_a_win_in_reach(state):
    won = finish_turn(state)
    assert (evaluate(won, "red"), evaluate(won, "blue")) == (1, 0)


@pytest.mark.parametrize("seed", range(6))
def test_greedy_beats_random_play_and_reads_no_secret(seed):
    state = gog.new_game(seed=seed, options={"round_limit": 60})
    me, chooser = state.players[seed % 2], random.Random(seed)
    while state.outcome is None:
        action = chooser.choice(legal_actions(state))
        if state.active == me:
            action, guess = greedy_action(state, seed), reseed(state, 1, player=me)
            assert (greedy_action(guess, seed), evaluate(guess, me)) == (
                action,
                evaluate(state, me),
            )
            assert 0 < evaluate(state, me) < 1
        state = step(state, action)
    assert state.outcome.winners == (me,)


def test_more_of_anything_stands_better():
    plain = evaluate(position(), "red")
    assert evaluate(position(red=holding(scrolls=2)), "red") > plain
    assert evaluate(position(blue=holding(scrolls=2)), "red") < plain
    assert evaluate(position(soldier("red", (11, 2)), city("red", (4, 4))), "red") > plain
