"""Train an agent with NumPy alone, by REINFORCE, and compare it with `RandomBot`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import gowrules
from gowrules.adapters.pettingzoo import env
from gowrules.bots import RandomBot

LESSONS, TRIALS, RATE = 200, 50, 0.2

pack = gowrules.load_pack(Path(__file__).with_name("beacon_run.toml"))
table = env(pack=pack, scenario="beacon_run", solo=True)
rng = np.random.default_rng(0)

# The policy is linear in two parts of the observation: where Kratos stands, and what he is asked.
cells = np.r_[table.observation_layout["kratos.zone"], table.observation_layout["decision"]]
weights = np.zeros((table.action_space("kratos").n, len(cells)))


def play(seed: int) -> tuple[bool, NDArray[np.float64]]:
    """Whether the policy wins a game, and the gradient of the log-probability of its actions."""
    table.reset(seed=seed)
    gradient = np.zeros_like(weights)
    while True:
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            return reward > 0, gradient
        inputs, legal = seen["observation"][cells], np.flatnonzero(seen["action_mask"])
        odds = np.exp(weights[legal] @ inputs)
        odds /= odds.sum()
        action = rng.choice(legal, p=odds)
        gradient[legal] += np.outer((legal == action) - odds, inputs)
        table.step(action)


def random_bot_wins(seed: int) -> bool:
    """Whether `RandomBot` wins the same game."""
    state, bot = (
        gowrules.new_game(seed=seed, pack=pack, scenario="beacon_run", solo=True),
        RandomBot(seed),
    )
    while state.outcome is None:
        state = gowrules.step(state, bot(state))
    return bool(state.outcome.winners)


usual = 0.0
for seed in range(LESSONS):
    won, gradient = play(seed)
    weights += RATE * (won - usual) * gradient
    usual += 0.05 * (won - usual)

unseen = range(LESSONS, LESSONS + TRIALS)
print(f"The agent wins {sum(play(seed)[0] for seed in unseen)} of {TRIALS} new games.")
print(f"RandomBot wins {sum(map(random_bot_wins, unseen))} of them.")
