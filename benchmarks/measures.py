"""Each measurement, in CPU time, with ours and the peer's interleaved."""

import gc
import os
import pickle
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Mapping

import gowrules
from benchmarks import contestants
from gowrules.bots import GreedyBot
from gowrules.games import board_game

ROUNDS = 9


def rates(
    games: Mapping[str, contestants.Game], seconds: float
) -> dict[str, list[tuple[float, float]]]:
    """Decisions and games a second for each contestant, once a round, after a warm-up round."""
    found: dict[str, list[tuple[float, float]]] = {name: [] for name in games}
    for seed in range(ROUNDS + 1):
        for name, game in games.items():
            rng, decisions, played, start = random.Random(seed), 0, 0, time.process_time()
            while (elapsed := time.process_time() - start) < seconds:
                decisions += game(rng)
                played += 1
            found[name].append((decisions / elapsed, played / elapsed))
    return {name: rounds[1:] for name, rounds in found.items()}


def lone_answers(greedy: bool) -> float:
    """The share of the board game's decisions that have one legal action."""
    states = kept_states(100, greedy)
    return sum(len(gowrules.legal_actions(state)) == 1 for state in states) / len(states)


def kept_states(games: int, greedy: bool) -> list[board_game.State]:
    """Every state along some games, played at random or by the greedy bot."""
    rng, bot, states = random.Random(0), GreedyBot(0), []
    for _ in range(games):
        state = contestants.any_board_game(rng)
        while state.outcome is None:
            states.append(state)
            action = bot(state) if greedy else rng.choice(gowrules.legal_actions(state))
            state = gowrules.step(state, action)
    return states


def bytes_a_state(greedy: bool) -> float:
    """The memory that keeping every state of a game costs, a state."""
    tracemalloc.start()
    states = kept_states(40, greedy)
    gc.collect()
    count, (with_states, _) = len(states), tracemalloc.get_traced_memory()
    del states
    gc.collect()
    without_states, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (with_states - without_states) / count


_STARTS = (
    "import gowrules; gowrules.new_game(seed=1)",
    "from catanatron.game import Game; from catanatron.models.player import Color, RandomPlayer;"
    "Game([RandomPlayer(colour) for colour in Color], seed=1)",
)


def start_up() -> tuple[float, float]:
    """Seconds to import and make a first game, for us and Catanatron, both from cached bytecode."""
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def once(code: str) -> float:
            timed = f"import time; t = time.process_time(); {code}; print(time.process_time() - t)"
            return float(subprocess.check_output([sys.executable, "-c", timed], env=environment))

        ours, theirs = zip(
            *([once(code) for code in _STARTS] for _ in range(ROUNDS + 1)), strict=True
        )
    return statistics.median(ours[1:]), statistics.median(theirs[1:])


def _seconds(work: Callable[[], object], repeats: int) -> float:
    start = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - start) / repeats


def round_trip() -> tuple[float, float]:
    """Seconds to save and load in mid-game: our JSON, and Catanatron's pickle."""
    states = kept_states(1, greedy=True)
    state, rng = states[len(states) // 2], random.Random(0)
    catan = contestants.new_catan(rng)
    for _ in range(500):  # a random game lasts about a thousand decisions
        catan.execute(rng.choice(catan.state.playable_actions))
    rounds = [
        (
            _seconds(lambda: gowrules.from_json(gowrules.to_json(state), board_game.State), 50),
            _seconds(lambda: pickle.loads(pickle.dumps(catan)), 50),
        )
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    return ours, theirs


def latencies() -> tuple[float, float, float]:
    """The median, 99.9th percentile and worst nanoseconds of `legal_actions` plus `trace`."""
    rng, times = random.Random(0), []
    for state in kept_states(150, greedy=False) + kept_states(60, greedy=True):
        pick = rng.random()
        start = time.thread_time_ns()
        actions = gowrules.legal_actions(state)
        gowrules.trace(state, actions[int(pick * len(actions))])
        times.append(time.thread_time_ns() - start)
    times.sort()
    return times[len(times) // 2], times[len(times) * 999 // 1000], times[-1]
