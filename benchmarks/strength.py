"""How often the bots win: `python -m benchmarks.strength [board_game|gog|balance|card_game]`."""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from gowrules import decision, simulate, step
from gowrules.bots import GreedyBot, RandomBot, SearchBot
from gowrules.games import board_game, card_game, gog
from gowrules.simulation import Report, Row
from gowrules.simulation.playing import NewBot

SEED = 2
GAMES = {"board_game": 48, "gog": 60, "balance": 200, "card_game": 200}
SETUPS = [
    partial(board_game.new_game, scenario=scenario, solo=solo)
    for scenario in board_game.scenarios()
    for solo in (False, True)
]
TEAMS: dict[str, int | tuple[str, ...]] = {
    "Solo": 1,
    "2 players": 2,
    "3 players": 3,
    "4 players": 4,
    "Kratos and Mimir": ("kratos", "mimir"),
}


def whole(report: Report) -> Report:
    """The report, if every game in it was played."""
    if report.crashed or report.stopped:
        raise SystemExit(f"{report}\n{report.crashes}")
    return report


def rate(row: Row) -> str:
    """A win rate, with its 95% interval."""
    return f"{row.win_rate:.0%} ({row.interval[0]:.0%} to {row.interval[1]:.0%})"


def search_against_greedy(pool: Executor, games: int, search: NewBot) -> bool:
    """Every Scenario, co-op and solo, on the same seeds. The target is a lead of 15 points."""
    rows = []
    for name, bot in (("GreedyBot", GreedyBot), ("SearchBot", search)):
        row = whole(simulate(SETUPS, games=games, bot=bot, seed=SEED, executor=pool)).overall
        print(f"{name} wins {row.wins} of {row.games} board games: {rate(row)}", flush=True)
        rows.append(row)
    state, thinker, turns, began = SETUPS[0](seed=SEED), search(SEED), 0, time.process_time()
    while (asked := decision(state)) is not None:
        state, turns = step(state, thinker(state)), turns + (asked.kind == "turn")
    seconds = (time.process_time() - began) / turns
    print(f"SearchBot takes {seconds:.2f} CPU-seconds a turn, over the {turns} turns of one game")
    return rows[1].win_rate - rows[0].win_rate >= 0.15


def search_against_random(pool: Executor, games: int, search: NewBot) -> bool:
    """Two-player Gog, half of it from each seat. The target is 90%."""
    wins, each = 0, max(games // 2, 1)
    for seed, colour in enumerate(("red", "blue"), start=SEED):
        bots: list[NewBot] = [search, RandomBot] if colour == "red" else [RandomBot, search]
        report = whole(simulate(gog.new_game, games=each, bot=bots, seed=seed, executor=pool))
        wins += dict(report.overall.winners).get(colour, 0)
    print(f"SearchBot beats RandomBot in {wins} of {2 * each} games of Gog")
    return wins >= 0.9 * 2 * each


def balance(pool: Executor, games: int) -> bool:
    """A Markdown table. The targets: RandomBot wins under 5%, and GreedyBot 15% to 85%."""
    run = partial(simulate, SETUPS, games=games * len(SETUPS), seed=SEED, executor=pool)
    greedy, random = (
        [row for row in whole(run(bot=bot)).groups if row.by == "scenario"]
        for bot in (GreedyBot, RandomBot)
    )
    print("| Scenario | Greedy, co-op | Greedy, solo | Random, co-op | Random, solo |")
    print("|---|---|---|---|---|")
    for at in range(0, len(SETUPS), 2):
        rates = [*map(rate, greedy[at : at + 2])]
        rates += (f"{row.win_rate:.1%}" for row in random[at : at + 2])
        print(f"| {greedy[at].name} | {' | '.join(rates)} |")
    in_range = all(0.15 <= row.win_rate <= 0.85 for row in greedy)
    return in_range and all(row.win_rate < 0.05 for row in random)


def card_balance(pool: Executor, games: int) -> bool:
    """The card game's table, by team. The targets are those of `balance`."""
    print("| Team | Greedy | Random |\n|---|---|---|")
    met = True
    for name, team in TEAMS.items():
        setup = partial(card_game.new_game, players=team)
        greedy, random = (
            whole(simulate(setup, games=games, bot=bot, seed=SEED, executor=pool)).overall
            for bot in (GreedyBot, RandomBot)
        )
        print(f"| {name} | {rate(greedy)} | {random.win_rate:.1%} |", flush=True)
        met = met and 0.15 <= greedy.win_rate <= 0.85 and random.win_rate < 0.05
    return met


def main() -> int:
    """Run one measure. The exit status is 1 if it misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=GAMES, default="board_game")
    parser.add_argument("--games", type=int, help="in all; for a table, of each set-up")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each CPU)")
    parser.add_argument("--steps", type=int, help="SearchBot's budget, if not its default")
    arguments = parser.parse_args()
    games = arguments.games or GAMES[arguments.measure]
    search = partial(SearchBot, **({"steps": arguments.steps} if arguments.steps else {}))
    measures: dict[str, Callable[[Executor, int], bool]] = {
        "board_game": partial(search_against_greedy, search=search),
        "gog": partial(search_against_random, search=search),
        "balance": balance,
        "card_game": card_balance,
    }
    with ProcessPoolExecutor(arguments.jobs) as pool:
        met = measures[arguments.measure](pool, games)
    print("The target is met." if met else "The target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
