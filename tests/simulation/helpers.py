"""Set-ups and bots for simulations. Worker processes import them from here."""

import os

from gowrules import legal_actions
from gowrules.games import board_game

HOSTILE_PACK = """
game = "board_game"
extends = "builtin"
name = "Odd names"

[bosses.valkyrie]
name = "=1+1<b>&\\"[red]"
"""


def first_action(seed):
    return lambda state: legal_actions(state)[0]


def cheat(seed):
    """In about half of its games, it takes an illegal action in round 2."""

    def bot(state):
        if seed % 2 and state.round == 2:
            return board_game.Move(card="no_such_card")
        return legal_actions(state)[-1]

    return bot


def dies(seed):
    os._exit(1)
