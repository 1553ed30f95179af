import pickle
from collections import Counter

import pytest

import gowrules
from gowrules.bots import BOTS, GreedyBot, RandomBot, simple
from gowrules.kits import Heuristics
from tests.kernel import pig

EVERY_BOT = pytest.mark.parametrize("make", [RandomBot, GreedyBot])


def played(bot, state):
    actions = []
    while state.outcome is None:
        actions.append(bot(state))
        state = gowrules.step(state, actions[-1])
    return actions, state


def with_pot(*pips):
    state = pig.new_game(manual_chance=True)
    for face in pips:
        state = gowrules.step(gowrules.step(state, pig.Roll()), pig.Face(pips=face))
    return state


@EVERY_BOT
def test_the_seed_alone_fixes_the_play(make):
    games = [played(make(seed), pig.new_game(manual_chance=True))[0] for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


@EVERY_BOT
def test_a_pickled_bot_plays_on_as_the_original(make):
    bot, start = make(3), pig.new_game(manual_chance=True)
    first = played(bot, start)
    copy = pickle.loads(pickle.dumps(bot))
    assert played(copy, start) == played(bot, start) != first


@EVERY_BOT
def test_chance_is_sampled_by_its_probabilities(make):
    bot, rolling = make(0), gowrules.step(pig.new_game(manual_chance=True), pig.Roll())
    counts = Counter(bot(rolling).pips for _ in range(2000))
    # The die is 1, 2, 2, 3. A standard deviation is about 22.
    assert [counts[pips] for pips in (1, 2, 3)] == pytest.approx([500, 1000, 500], abs=90)


@EVERY_BOT
def test_a_finished_game_is_refused(make):
    _, over = played(make(0), pig.new_game(seed=0))
    with pytest.raises(gowrules.SetupError, match="the game is over"):
        make(0)(over)


@EVERY_BOT
def test_a_player_who_is_not_asked_is_refused(make):
    state = pig.new_game(seed=0)
    assert make(0)(state, player="ann") == pig.Roll()
    with pytest.raises(gowrules.SetupError, match="bob has nothing to decide"):
        make(0)(state, player="bob")


@EVERY_BOT
def test_bad_arguments_are_refused(make):
    with pytest.raises(gowrules.SetupError, match="whole number"):
        make("1")
    with pytest.raises(gowrules.SetupError, match="Expected a game's state"):
        make(1)("state")


def test_random_bot_picks_evenly():
    bot, state = RandomBot(0), with_pot(2)
    assert sum(bot(state) == pig.Hold() for _ in range(1000)) == pytest.approx(500, abs=65)


def test_greedy_bot_with_no_policy_takes_a_win():
    assert {GreedyBot(seed)(with_pot(3, 3, 2, 2)) for seed in range(20)} == {pig.Hold()}
    assert {GreedyBot(seed)(with_pot(3, 3, 3)) for seed in range(20)} == {pig.Hold(), pig.Roll()}


def test_greedy_bot_follows_the_policy_of_the_game(monkeypatch):
    def policy(state, seed):
        return pig.Roll() if seed == 7 else pig.Hold()

    heuristics = Heuristics(greedy_action=policy, evaluate=lambda state, player: 0.5)
    monkeypatch.setattr(simple, "bot_of", {"pig": heuristics}.get)
    assert GreedyBot(7)(with_pot(3, 3, 2, 2)) == pig.Roll()


def test_every_named_bot_finishes_a_game():
    for make in BOTS.values():
        assert played(make(1), pig.new_game(seed=1))[1].outcome.reason == "goal"
