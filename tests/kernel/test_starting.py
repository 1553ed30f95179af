"""`trace_new_game`, and `new_game` as its twin."""

import inspect
import pickle
from random import Random
from typing import get_type_hints

import pytest

import gowrules
from gowrules.games import NAMES, board_game, card_game, package_named
from gowrules.verify.setups import some_setup

every_game = pytest.mark.parametrize("game", [*map(package_named, NAMES)], ids=NAMES)


def setups(game):
    name = game.__name__.rpartition(".")[2]
    return [some_setup(name, None, Random(seed).choice) for seed in range(8)]


@every_game
@pytest.mark.parametrize("chance", [{"seed": 3}, {"manual_chance": True}])
def test_tracing_gives_the_same_state_and_events_that_can_be_told_and_saved(game, chance):
    for setup in setups(game):
        begun = game.trace_new_game(**chance, **setup)
        assert begun.state == game.new_game(**chance, **setup)
        for player in (None, *begun.state.players):
            for event in begun.events_for(player):
                assert gowrules.describe(event, gowrules.view(begun.state, player))
                assert gowrules.from_json(gowrules.to_json(event), game.Event) == event


@every_game
def test_a_seeds_events_are_those_of_entering_its_draws_by_hand(game):
    for seed, setup in enumerate(setups(game)):
        seeded = game.trace_new_game(seed=seed, **setup)
        steps = [game.trace_new_game(manual_chance=True, **setup)]
        for outcome in seeded._picked:
            steps.append(gowrules.trace(steps[-1].state, outcome))
        assert seeded.events == tuple(event for step in steps for event in step.events)
        assert steps[-1].state == gowrules.reseed(seeded.state, None)


@every_game
def test_set_up_reveals_something_exactly_if_it_draws(game):
    """The other three games open on a player's choice, before any draw."""
    assert game.trace_new_game(seed=1).revealed == (game in (board_game, card_game))
    assert not game.trace_new_game(manual_chance=True).revealed


def test_the_board_games_set_up_is_told_in_order():
    """BG-SETUP-4: 2 trees each. BG-EX-1: 3 Raiders and 2 Wolves start on the map."""
    events = gowrules.trace_new_game(seed=1, monsters=["raiders", "wolves"]).events
    trees = [it.hero for it in events if isinstance(it, board_game.TreeGained)]
    figures = [it.kind for it in events if isinstance(it, board_game.Spawned)]
    assert trees == ["kratos", "kratos", "atreus", "atreus"]
    assert figures == ["raiders"] * 3 + ["wolves"] * 2
    assert isinstance(events[-1], board_game.PhaseBegan)


def test_a_closed_hand_that_set_up_deals_is_hidden_from_others():
    """BG-SOLO-4: Kratos draws 4. BG-R-33: with closed hands, only he sees which."""
    begun = gowrules.trace_new_game(seed=1, solo=True, options={"open_hands": False})

    def drawn(player):
        return [it.card for it in begun.events_for(player) if isinstance(it, board_game.CardMoved)]

    assert sorted(drawn("kratos")) == sorted(begun.state.heroes[0].hand)
    assert drawn(None) == [None] * 4


@every_game
def test_both_look_like_functions_written_by_hand(game):
    plain, traced = map(inspect.signature, (game.new_game, game.trace_new_game))
    assert plain.parameters == traced.parameters
    assert list(plain.parameters)[:2] == ["seed", "manual_chance"]
    assert plain.return_annotation is game.State
    assert traced.return_annotation == gowrules.Transition[game.State, game.Event]
    assert get_type_hints(game.new_game).keys() == {*plain.parameters, "return"}
    assert "manual_chance:" in game.new_game.__doc__
    for function in (game.new_game, game.trace_new_game):
        assert pickle.loads(pickle.dumps(function)) is function


@every_game
def test_a_pickle_of_new_game_names_it_as_every_release_has(game):
    assert pickle.dumps(game.new_game, 0).startswith(f"c{game.__name__}.setup\nnew_game\n".encode())
