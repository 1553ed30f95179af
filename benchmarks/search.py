"""The exhaustive search of a small scenario, with every invariant, beside plain decisions."""

import random
import time
from pathlib import Path
from statistics import median

from benchmarks import contestants
from properties.explore.results import searched
from properties.explore.scenarios import SCENARIOS

_ROUNDS = 3


def checked() -> tuple[float, float]:
    """States a second, and how many random decisions of the board game take as long as one."""
    rounds = []
    for seed in range(_ROUNDS):
        found = searched(SCENARIOS["solo"], None, Path("reports/solo.json"))
        if found["failure"] is not None:
            raise RuntimeError(f"The search failed: {found['failure']}")
        rng, began = random.Random(seed), time.process_time()
        decisions = sum(contestants.our_board_game(rng) for _ in range(1000))
        states = found["states"] / found["seconds"]
        rounds.append((states, decisions / (time.process_time() - began) / states))
    states, steps = map(median, zip(*rounds, strict=True))
    return states, steps
