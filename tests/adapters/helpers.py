"""Games to walk through, as the adapters see them."""

import random

from gowrules.adapters.position import Position
from gowrules.bots import GreedyBot
from gowrules.games import board_game as bg
from gowrules.games import card_game, gog

SETUPS = [
    *((bg, {"scenario": it, "solo": bool(n % 2)}) for n, it in enumerate(bg.scenarios())),
    (bg, {"options": {"skill_trees": "choice", "finisher_cost": "place_only"}}),
    *((card_game, {"players": count}) for count in (1, 2, 3, 4)),
    (gog, {"players": 2}),
    (gog, {"players": 4}),
]


def moves(state, seed, steps=600):
    """Each position and its move, in a game played well enough to go far, and not always well."""
    position, bot, rng = Position(state, steps), GreedyBot(seed), random.Random(seed)
    while position.legal:
        numbers = {action: number for number, action in position.legal.items()}
        action = bot(position.state) if rng.random() < 0.9 else rng.choice(list(numbers))
        yield position, numbers[action]
        position = position.after(numbers[action])


def walk(state, seed, steps=600):
    """The positions alone."""
    return (position for position, _ in moves(state, seed, steps))


def part(position, player, name):
    """One named part of a player's observation."""
    return list(position.observation(player)[position.layout.parts[name]])
