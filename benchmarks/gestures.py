"""What plans and forecasts cost, in steps' time."""

import gc
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

import gowrules
from benchmarks import contestants, measures
from gowrules.games import board_game
from gowrules.games.board_game.content.keywords import BOSS_SPACE
from gowrules.testing import BossSpec, MonsterSpec, position

_BATCH_SECONDS = 0.2


class Costs(NamedTuple):
    """The CPU time of some calls, in steps' time: the median, the 99th percentile and the worst."""

    median: float
    slow: float
    worst: float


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


def _costs(calls: Sequence[Callable[[], object]]) -> Costs:
    """Time each call once. A step is timed again for every few, as a machine's speed drifts."""
    rng, ratios = random.Random(0), []
    calls[0]()
    for _ in range(100):
        contestants.our_board_game(rng)
    # Sweeping the benchmark's own store of states is no cost of a call, nor of a step.
    gc.collect()
    gc.freeze()
    before = _step_time(rng)
    times: list[float] = []
    for count, call in enumerate(calls, 1):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
        if sum(times) > _BATCH_SECONDS or count == len(calls):
            after = _step_time(rng)
            ratios += [2 * it / (before + after) for it in times]
            before, times = after, []
    gc.unfreeze()
    ratios.sort()
    return Costs(median(ratios), ratios[len(ratios) * 99 // 100], ratios[-1])


def clicks(states: Sequence[board_game.State]) -> Costs:
    """Listing all the plans that involve one thing, for each thing that some plan involves."""

    def click(state: board_game.State, thing: str) -> object:
        return list(gowrules.plans(state, involving=[thing]))

    return _costs(
        [
            partial(click, state, thing)
            for state in states
            for thing in sorted({it for plan in gowrules.plans(state) for it in plan.involves})
        ]
    )


def forecasts(states: Sequence[board_game.State]) -> tuple[Costs, float]:
    """A forecast of each state, and the share that are exact."""
    exact: dict[int, bool] = {}

    def forecast(at: int) -> None:
        exact[at] = board_game.forecast(states[at]).exact

    costs = _costs([partial(forecast, at) for at in range(len(states))])
    return costs, sum(exact.values()) / len(states)
