"""What the plans for one clicked thing cost, in steps' time."""

import random
import time

import gowrules
from benchmarks import contestants, measures
from gowrules.games import board_game


def _a_step() -> float:
    """Seconds for a decision of random play."""
    rng, start = random.Random(0), time.process_time()
    decisions = sum(contestants.our_board_game(rng) for _ in range(60))
    return (time.process_time() - start) / decisions


def _clicked(state: board_game.State, thing: str) -> float:
    start = time.thread_time()
    list(gowrules.plans(state, involving=[thing]))
    return time.thread_time() - start


def clicks(games: int = 20) -> tuple[float, float]:
    """The median and 99th percentile, over each thing that a plan involves in greedy turns."""
    states = measures.kept_states(games, greedy=True)
    turns = [it for it in states if (asked := gowrules.decision(it)) and asked.kind == "turn"]
    ratios: list[float] = []
    # A step is timed again beside each share of the turns, as a machine's speed drifts.
    for share in (turns[start::5] for start in range(5)):
        step = _a_step()
        for state in share:
            things = {thing for plan in gowrules.plans(state) for thing in plan.involves}
            ratios += [_clicked(state, thing) / step for thing in things]
    ratios.sort()
    return ratios[len(ratios) // 2], ratios[len(ratios) * 99 // 100]
