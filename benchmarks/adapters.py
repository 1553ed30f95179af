"""The adapters, beside the engine and PettingZoo's chess: `python -m benchmarks.adapters`."""

import random
from collections.abc import Sequence
from statistics import median
from typing import Any

import numpy as np

import gowrules.adapters.openspiel  # noqa: F401
from benchmarks import contestants, measures
from gowrules.adapters.pettingzoo import env
from gowrules.games import board_game

SETUPS = [(name, solo) for name in board_game.scenarios() for solo in (False, True)]
"""Those that `contestants.any_board_game` picks from."""

ENGINE, CHESS = "The engine, board game", "PettingZoo's `chess_v6`"
OUR_ZOO, OUR_SPIEL = "PettingZoo, board game", "OpenSpiel, board game"


def petting_zoo(table: Any) -> contestants.Game:
    """An AEC environment. Each step observes, and picks at random from the mask."""

    def game(rng: random.Random) -> int:
        table.reset(seed=rng.getrandbits(32))
        steps = 0
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                table.step(None)
            else:
                table.step(rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
                steps += 1
        return steps

    return game


def any_of(games: Sequence[contestants.Game]) -> contestants.Game:
    """One of some games, at random."""
    return lambda rng: rng.choice(games)(rng)


def entrants() -> dict[str, tuple[contestants.Game, str]]:
    """Each row's game, and the row that it is compared with."""
    from pettingzoo.classic.chess import chess  # type: ignore[import-untyped, unused-ignore]

    def boards(layout: str) -> contestants.Game:
        return any_of(
            [petting_zoo(env(scenario=it, solo=solo, layout=layout)) for it, solo in SETUPS]
        )

    cards = [petting_zoo(env("card_game", players=count)) for count in (1, 2, 3, 4)]
    names = [f"gowrules_board_game(scenario={it},solo={solo})" for it, solo in SETUPS]
    return {
        CHESS: (petting_zoo(chess.env()), CHESS),
        OUR_ZOO: (boards("scenario"), CHESS),
        f'{OUR_ZOO}, `layout="pack"`': (boards("pack"), CHESS),
        "PettingZoo, card game": (any_of(cards), CHESS),
        "PettingZoo, Gog": (petting_zoo(env("gog", max_steps=500)), CHESS),
        ENGINE: (contestants.our_board_game, ENGINE),
        OUR_SPIEL: (any_of([contestants.open_spiel(name) for name in names]), ENGINE),
    }


def main() -> None:
    """Print each adapter's rate, and the two targets."""
    rows = entrants()
    rates = measures.rates({name: game for name, (game, _) in rows.items()}, seconds=0.6)
    ratios = {
        name: median(a / b for (a, _), (b, _) in zip(rates[name], rates[peer], strict=True))
        for name, (_, peer) in rows.items()
    }
    print("| Through | Decisions a second | Games a second | Ratio | To |\n|---|--:|--:|--:|---|")
    for name, (_, peer) in rows.items():
        decisions, games = map(median, zip(*rates[name], strict=True))
        print(f"| {name} | {decisions:,.0f} | {games:,.0f} | {ratios[name]:.2f} | {peer} |")
    print("\n| Measure | Figure | Target | |\n|---|---|---|---|")
    for name, peer, target in ((OUR_ZOO, "`chess_v6`", 5), (OUR_SPIEL, "the engine", 0.5)):
        verdict = "met" if ratios[name] >= target else "MISSED"
        print(f"| {name} | {ratios[name]:.2f}x {peer} | {target}x | {verdict} |")


if __name__ == "__main__":
    main()
