"""What a view costs as JSON, in each game: `python -m benchmarks.views`."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

import gowrules
from benchmarks import contestants, measures
from gowrules.bots import RandomBot
from gowrules.games import card_game, fateforge, godtear, gog

Start = Callable[[random.Random], Any]

STARTS: dict[str, Start] = {
    "Board game": contestants.any_board_game,
    "Card game": lambda rng: card_game.new_game(
        seed=rng.getrandbits(32), players=rng.randint(1, 4)
    ),
    "Godtear": lambda rng: godtear.new_game(seed=rng.getrandbits(32)),
    "Fateforge": lambda rng: fateforge.new_game(seed=rng.getrandbits(32)),
    "Gog": lambda rng: gog.new_game(seed=rng.getrandbits(32), players=rng.randint(2, 4)),
}
LONGEST = 1_000
"""A game is left after this many decisions."""


def _states(state: Any, choose: Callable[[Any], Any]) -> Iterator[Any]:
    for _ in range(LONGEST):
        if state.outcome is not None:
            return
        yield state
        state = gowrules.step(state, choose(state))


def _deciders_view(state: Any) -> Any:
    asked = gowrules.decision(state)
    return gowrules.view(state, asked.players[0] if asked and asked.players else None)


def sizes(start: Start, games: int) -> tuple[int, int, int]:
    """Bytes of the median and the largest light view, and of the largest content."""
    rng, light, contents = random.Random(0), [], set()
    for seed in range(games):
        for state in _states(start(rng), RandomBot(seed)):
            view = _deciders_view(state)
            light.append(len(gowrules.to_json(view, content=False)))
            contents.add(view.content)
    return int(median(light)), max(light), max(len(gowrules.to_json(it)) for it in contents)


def _each(work: Callable[[Any], object], things: list[Any]) -> float:
    begun = time.process_time()
    for thing in things:
        work(thing)
    return (time.process_time() - begun) / len(things)


def _round(start: Start, rng: random.Random) -> tuple[float, ...]:
    states: list[Any] = []
    begun = time.process_time()
    while len(states) < LONGEST:
        states += _states(start(rng), lambda state: rng.choice(gowrules.legal_actions(state)))
    step = (time.process_time() - begun) / len(states)
    asked = [(state, _deciders_view(state).player) for state in states]
    making = _each(lambda it: gowrules.view(*it), asked)
    views = [gowrules.view(*it) for it in asked]
    light = _each(partial(gowrules.to_json, content=False), views)
    return making / step, light / step, _each(gowrules.to_json, views) / step


def times(start: Start) -> tuple[float, ...]:
    """Steps' time to make a view, to write it without content, and to write it whole."""
    rng = random.Random(0)
    rounds = [_round(start, rng) for _ in range(measures.ROUNDS + 1)]
    return tuple(map(median, zip(*rounds[1:], strict=True)))


def main() -> None:
    """Print a row for each game."""
    print("| Game | Light view, median | Largest | Content | `view` | Light JSON | Whole JSON |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, start in STARTS.items():
        kilobytes = [f"{size / 1000:.1f} kB" for size in sizes(start, games=20)]
        print("|", " | ".join([name, *kilobytes, *(f"{it:.1f}" for it in times(start))]), "|")


if __name__ == "__main__":
    main()
