"""What `board_game.forecast` costs: `python -m benchmarks.forecasting`."""

import argparse
import gc
import random
import time
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import gowrules
from benchmarks import contestants, measures
from gowrules.games import board_game
from gowrules.games.board_game.content.keywords import BOSS_SPACE
from gowrules.testing import BossSpec, MonsterSpec, position

TARGET = 20_000
_BATCH_SECONDS = 0.2


class Costs(NamedTuple):
    """Forecasts' CPU time, in steps' time, and the share of them that is exact."""

    forecasts: int
    median: float
    slow: float
    worst: float
    exact: float


def greedy_turns(games: int) -> list[board_game.State]:
    """Every turn of some greedy games."""
    states = measures.kept_states(games, greedy=True)
    return [it for it in states if (asked := gowrules.decision(it)) and asked.kind == "turn"]


def full_maps(count: int) -> list[board_game.State]:
    """Positions with three activations, the Boss and every Monster, scattered at random."""
    rng, states = random.Random(0), []
    for _ in range(count):
        game = gowrules.new_game(
            seed=rng.getrandbits(32), scenario=rng.choice(board_game.scenarios())
        )
        content, seen = game.content, gowrules.view(game, None)
        monsters = [
            MonsterSpec("b" if at else "a", rng.choice(content.map.zones))
            for at, kind in enumerate(seen.kinds)
            for _ in range(content.monster[kind].figures)
        ]
        states.append(
            position(
                scenario=content.scenario.id,
                kinds=seen.kinds,
                monsters=monsters,
                boss=BossSpec("active", kind=game.boss.kind),
                menace=max(BOSS_SPACE, content.menace.third_activation),
            )
        )
    return states


def _step_time(rng: random.Random) -> float:
    """The mean time of `legal_actions` and `step` in random play."""
    decisions, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < 0.05:
        decisions += contestants.our_board_game(rng)
    return elapsed / decisions


def costs(states: Sequence[board_game.State]) -> Costs:
    """Time each forecast once. A step is timed again for every few, as a machine's speed drifts."""
    rng, ratios, exact = random.Random(0), [], 0
    board_game.forecast(states[0])
    for _ in range(100):
        contestants.our_board_game(rng)
    # Sweeping the benchmark's own store of states is no cost of a forecast, nor of a step.
    gc.collect()
    gc.freeze()
    before = _step_time(rng)
    times: list[float] = []
    for count, state in enumerate(states, 1):
        start = time.process_time()
        exact += board_game.forecast(state).exact
        times.append(time.process_time() - start)
        if sum(times) > _BATCH_SECONDS or count == len(states):
            after = _step_time(rng)
            ratios += [2 * it / (before + after) for it in times]
            before, times = after, []
    gc.unfreeze()
    ratios.sort()
    slow = ratios[len(ratios) * 99 // 100]
    return Costs(len(ratios), median(ratios), slow, ratios[-1], exact / len(ratios))


def main() -> int:
    """Print a table, and fail if any forecast missed the target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    rows = {
        "Turns of greedy games": costs(greedy_turns(games)),
        "Full maps": costs(full_maps(games)),
    }
    print(f"In steps' time. The target is {TARGET:,} at worst.\n")
    print("| Positions | Count | Median | 99th percentile | Worst | Exact |")
    print("|---|--:|--:|--:|--:|--:|")
    for title, it in rows.items():
        times = " | ".join(f"{cost:,.0f}" for cost in (it.median, it.slow, it.worst))
        print(f"| {title} | {it.forecasts:,} | {times} | {it.exact:.1%} |")
    return 0 if all(it.worst <= TARGET for it in rows.values()) else 1


if __name__ == "__main__":
    raise SystemExit(main())
