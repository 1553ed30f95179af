"""One random game in each library, made of branching decisions.

A branching decision lists the legal actions, picks one at random, and applies it so that the
earlier state is still usable. Set-up and chance are timed, and are not counted as decisions.
"""

import random
from collections.abc import Callable
from typing import Any

import gowrules
from gowrules.games import board_game

Game = Callable[[random.Random], int]
"""Plays one game, and gives its number of decisions."""


def played_out(state: Any, rng: random.Random) -> int:
    """Finish a game of ours."""
    decisions = 0
    while state.outcome is None:
        state = gowrules.step(state, rng.choice(gowrules.legal_actions(state)))
        decisions += 1
    return decisions


def any_board_game(rng: random.Random) -> board_game.State:
    """A new board game, of any Scenario, co-op or solo."""
    scenario = rng.choice(board_game.scenarios())
    return gowrules.new_game(seed=rng.getrandbits(32), scenario=scenario, solo=rng.random() < 0.5)


def our_board_game(rng: random.Random) -> int:
    """The board game."""
    return played_out(any_board_game(rng), rng)


def our_card_game(rng: random.Random) -> int:
    """The card game, for any number of players."""
    from gowrules.games import card_game

    return played_out(card_game.new_game(seed=rng.getrandbits(32), players=rng.randint(1, 4)), rng)


def python_chess(rng: random.Random) -> int:
    """Chess. A copy has no move stack, so the 75-move rule ends a game in place of repetition."""
    import chess

    position, decisions = chess.Board(), 0
    while position.halfmove_clock < 150 and not position.is_insufficient_material():
        if not (moves := list(position.generate_legal_moves())):
            break
        position = position.copy(stack=False)
        position.push(rng.choice(moves))
        decisions += 1
    return decisions


def new_catan(rng: random.Random) -> Any:
    """A four-player Catanatron game."""
    from catanatron.game import Game as Catan
    from catanatron.models.player import Color, RandomPlayer

    return Catan([RandomPlayer(colour) for colour in Color], seed=1 + rng.getrandbits(30))


def catanatron(rng: random.Random) -> int:
    """Catan, without Catanatron's own check of legality."""
    from catanatron.game import TURNS_LIMIT

    catan, decisions = new_catan(rng), 0
    while catan.winning_color() is None and catan.state.num_turns < TURNS_LIMIT:
        action, catan = rng.choice(catan.state.playable_actions), catan.copy()
        catan.execute(action, validate_action=False)
        decisions += 1
    return decisions


def open_spiel(name: str) -> Game:
    """One of OpenSpiel's games. Its chance nodes are applied in place."""
    import open_spiel.python.games  # noqa: F401
    import pyspiel

    rules = pyspiel.load_game(name)

    def game(rng: random.Random) -> int:
        node, decisions = rules.new_initial_state(), 0
        while not node.is_terminal():
            if node.is_chance_node():
                outcomes, odds = zip(*node.chance_outcomes(), strict=True)
                node.apply_action(rng.choices(outcomes, odds)[0])
            else:
                action, node = rng.choice(node.legal_actions()), node.clone()
                node.apply_action(action)
                decisions += 1
        return decisions

    return game
