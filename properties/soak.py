"""Whole games by the bots, with every invariant checked at every step."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import gowrules
from gowrules.bots import Bot, GreedyBot, RandomBot
from gowrules.games import board_game, card_game, fateforge, godtear, gog
from gowrules.verify.invariants import check_state, check_step

_MOST_STEPS = 20_000


def _board_game(number: int) -> tuple[Any, str]:
    scenarios = board_game.scenarios()
    scenario, solo = scenarios[number // 4 % len(scenarios)], number // 2 % 2 == 1
    state = gowrules.new_game(seed=number, scenario=scenario, solo=solo)
    return state, f"{scenario}, {'solo' if solo else 'co-op'}"


def _card_game(number: int) -> tuple[Any, str]:
    players = 1 + number // 2 % 4
    return card_game.new_game(seed=number, players=players), f"{players} players"


def _gog(number: int) -> tuple[Any, str]:
    options = {"round_limit": 30, "variant": ("short", "long")[number % 2]}
    return gog.new_game(seed=number, players=2 + number % 3, options=options), ""


# How to start each game, how many to play, and with which bots in turn.
_Plan = tuple[Callable[[int], tuple[Any, str]], int, Sequence[Callable[[int], Bot]]]
PLANS: dict[str, _Plan] = {
    "board_game": (_board_game, 5000, (GreedyBot, RandomBot)),
    "card_game": (_card_game, 2000, (GreedyBot, RandomBot)),
    "godtear": (lambda number: (godtear.new_game(seed=number), ""), 1000, (RandomBot,)),
    "fateforge": (lambda number: (fateforge.new_game(seed=number), ""), 1000, (RandomBot,)),
    "gog": (_gog, 1000, (RandomBot,)),
}


def finished(state: Any, bot: Bot) -> tuple[Any, int]:
    """The end of a game, and its steps. A violation, a dead end or a stall raises."""
    steps = 0
    while state.outcome is None:
        if steps == _MOST_STEPS:
            raise RuntimeError(f"The game has not ended after {steps:,} steps.")
        after = gowrules.step(state, action := bot(state))
        check_state(after)
        check_step(state, action, after)
        state, steps = after, steps + 1
    return state, steps


def soak(name: str, games: int) -> Iterator[tuple[str, str, Any, int]]:
    """The bot, the set-up, the end and the steps of each game. A game's number is its seed."""
    start, _, bots = PLANS[name]
    for number in range(games):
        state, setting = start(number)
        bot = bots[number % len(bots)](number)
        try:
            yield type(bot).__name__, setting, *finished(state, bot)
        except Exception as error:
            error.add_note(f"in game {number} of {name}")
            raise


def main() -> None:
    """Play, and print how the games ended."""
    parser = argparse.ArgumentParser(prog="python -m properties.soak", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"of {', '.join(PLANS)}")
    parser.add_argument("--share", type=float, default=1.0, help="the part of the games to play")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(PLANS):
        sys.exit(f"Unknown game: {', '.join(sorted(unknown))}")
    for name in arguments.names or PLANS:
        games, steps, endings = round(PLANS[name][1] * arguments.share), 0, Counter[str]()
        wins = Counter[str]()
        for bot, setting, end, length in soak(name, games):
            steps += length
            if setting and end.outcome.winners:
                wins[f"wins by {bot} in {setting}"] += 1
            if isinstance(end, board_game.State) and end.boss.stage is board_game.Stage.DEFEATED:
                wins[f"wins by {bot} over {end.boss.kind}"] += 1
            endings[f"games by {bot} ended in {end.outcome.reason}"] += 1
        print(f"{name}: {games:,} games, {steps:,} steps, no exception, dead end or violation")
        for what, count in (*sorted(endings.items()), *sorted(wins.items())):
            print(f"  {count:5} {what}")


if __name__ == "__main__":
    main()
