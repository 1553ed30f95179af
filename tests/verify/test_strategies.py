"""The strategies of `gowrules.testing`."""

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import gowrules
from gowrules import SetupError, testing
from gowrules.games import NAMES, board_game, gog, package_named
from properties.explore.scenarios import small_pack

QUICK = settings(max_examples=5, deadline=None, database=None, derandomize=True)
FINDING = settings(QUICK, max_examples=200, phases=[Phase.generate])


@pytest.mark.parametrize("game", NAMES)
@QUICK
@given(data=st.data())
def test_histories_are_real_games(game, data):
    kind = package_named(game).State
    history = data.draw(testing.histories(kind, max_actions=30))
    assert type(history.state) is kind and len(history.actions) <= 30
    assert not gowrules.violations(history.state)


@QUICK
@given(testing.new_games(board_game.State, manual_chance=True, solo=True, pack=small_pack("solo")))
def test_arguments_are_passed_on(state):
    assert state.players == ("kratos",) and state.content.scenario.id == "small"
    assert gowrules.decision(state).probabilities


def test_states_reach_options_half_built_actions_and_the_end():
    states = testing.states(board_game.State, max_actions=40, pack=small_pack("coop"))
    assert find(states, lambda it: not it.content.options.open_hands, settings=FINDING)
    assert find(states, lambda it: not it.outcome and gowrules.decision(it).draft, settings=FINDING)
    assert find(states, lambda it: it.outcome is not None, settings=FINDING)


def test_mistakes_are_named():
    with pytest.raises(SetupError, match="State class"):
        testing.states("board_game")
    with pytest.raises(SetupError, match="another game"):
        testing.states(gog.State, pack=small_pack("coop"))
    with pytest.raises(SetupError, match="max_actions"):
        testing.states(gog.State, max_actions=-1)
    with pytest.raises(SetupError, match="Unknown scenario"):
        testing.states(board_game.State, scenario="nowhere")
    with pytest.raises(SetupError, match="scenario"):
        testing.states(gog.State, scenario="small")
    assert not hasattr(testing, "strategy")
