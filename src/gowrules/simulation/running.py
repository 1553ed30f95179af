"""Handing out the games of a run, and gathering their results."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    wait,
)
from contextlib import closing
from typing import Any

from gowrules.bots.simple import GreedyBot, SeededBot
from gowrules.games import board_game
from gowrules.kernel.api import game_of, table_of
from gowrules.kernel.arguments import native, whole
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.simulation.playing import Job, NewBot, NewGame, play_batch, play_one
from gowrules.simulation.report import BY_CTRL_C, Report, report_of
from gowrules.simulation.results import Totals

LIMIT = 10_000

_SECONDS_A_BATCH = 0.25


def simulate(
    new_game: NewGame | Sequence[NewGame] = board_game.new_game,
    *,
    games: int = 100,
    bot: NewBot | Sequence[NewBot] = GreedyBot,
    seed: int = 0,
    limit: int = LIMIT,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games with bots, and report how they went.

    The report does not depend on the executor or its size. After Ctrl-C, or if the executor breaks
    down, it covers the games that had finished, and its `stopped` says why.

    Args:
        new_game: Sets up a game, given `seed=`: a game's `new_game`, or a `functools.partial` of
            it. Several, all of one game, are used in turn.
        games: How many to play in all.
        bot: Makes a bot from a seed, as a bot's class does. Several take a seat each, in order,
            and the last takes any seats left.
        seed: Fixes every game and every bot.
        limit: A game is `unfinished` after this many actions.
        executor: Where to play: by default, in this thread. It is left open. For processes,
            `new_game` and `bot` must be picklable.
        workers: How many of the executor's workers to keep busy: by default, one for each CPU
            here.
        progress: Called with the number of games played so far.

    Raises:
        SetupError: An argument is not valid, or `new_game` refuses its own.
    """
    games, limit, seed = whole("games=", games, 1), whole("limit=", limit, 1), native(seed)
    workers = (os.cpu_count() or 1) if workers is None else whole("workers=", workers, 1)
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise SetupError(f"executor= takes an open executor, not {written(executor)}.")
    if progress is not None and not callable(progress):
        raise SetupError(f"progress= takes a function, not {written(progress)}.")
    job = Job(_callables("new_game", new_game), _callables("bot", bot), seed, limit)
    game = _checked(job)
    parts = _here(job, games) if executor is None else _spread(job, games, executor, workers)
    totals, stopped = Totals(), None
    try:
        with closing(parts):
            for part in parts:
                totals += part
                if progress is not None:
                    progress(totals.played)
    except KeyboardInterrupt:
        stopped = BY_CTRL_C
    except _Breakdown as error:
        cause = error.args[0]
        if not totals.played and not isinstance(cause, BrokenExecutor | CancelledError):
            raise cause from None
        words = " ".join(str(cause).split()).rstrip(".") or "it gave no reason"
        stopped = f"the executor failed: {type(cause).__name__}: {words}"
    return report_of(totals, game=game, seed=seed, asked=games, stopped=stopped)


class _Breakdown(Exception):
    """The executor raised the error that is this one's argument."""


def _callables(name: str, given: Any) -> tuple[Any, ...]:
    every = tuple(given) if isinstance(given, list | tuple) else (given,)
    if not every or not all(map(callable, every)):
        raise SetupError(f"{name}= takes a function or a list of them, not {written(given)}.")
    return every


def _checked(job: Job) -> str:
    """The game's name. A bad set-up is one error here, and not a crash in every game."""
    try:
        starts = [table_of(new_game(seed=job.seed_of(0))) for new_game in job.new_games]
    except TypeError as error:
        raise SetupError(f"new_game= cannot be called with seed= alone: {error}.") from error
    names = sorted({game_of(start).name for start in starts})
    if len(names) > 1:
        raise SetupError(f"One run plays one game, not {' and '.join(names)}.")
    seats = max(len(start.players) for start in starts)
    if 0 < seats < len(job.new_bots):
        raise SetupError(f"There are {len(job.new_bots)} bots, but the players number {seats}.")
    for new_bot in job.new_bots:
        if isinstance(new_bot, SeededBot):
            raise SetupError(f"bot= takes a class, such as {type(new_bot).__name__}, not a bot.")
    return names[0]


def _here(job: Job, games: int) -> Generator[Totals, None, None]:
    return (play_one(job, index) for index in range(games))


def _spread(
    job: Job, games: int, executor: Executor, workers: int
) -> Generator[Totals, None, None]:
    """Keep two batches out for each worker. They shrink near the end, so that all end together."""
    out: set[Future[tuple[Totals, float]]] = set()
    first, size = 0, 1
    try:
        while out or first < games:
            while first < games and len(out) < 2 * workers:
                count = max(1, min(size, (games - first) // (2 * workers)))
                out.add(executor.submit(play_batch, job, first, count))
                first += count
            done, out = wait(out, return_when=FIRST_COMPLETED)
            for future in sorted(done, key=lambda it: it.cancelled() or bool(it.exception())):
                part, seconds = future.result()
                size = min(2 * size + 1, int(_SECONDS_A_BATCH * part.played / max(seconds, 1e-6)))
                yield part
    except Exception as error:
        raise _Breakdown(error) from error
    finally:
        for future in out:
            future.cancel()
