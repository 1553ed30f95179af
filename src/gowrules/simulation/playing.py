"""A worker's part: playing numbered games. A game depends on its number and the seed alone."""

import time
import traceback
from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import frozen

from gowrules.files import to_json
from gowrules.kernel.api import decision, game_of, step
from gowrules.kernel.chance import counter_for
from gowrules.kernel.game import GameState
from gowrules.kernel.history import replayed
from gowrules.kernel.records import BaseAction
from gowrules.kits import meta_of
from gowrules.simulation.groups import ALL
from gowrules.simulation.results import Crash, Row, Totals

NewGame: TypeAlias = Callable[..., GameState[Any, Any, Any]]
NewBot: TypeAlias = Callable[[int], Callable[[Any], Any]]


@frozen
class Job:
    """All that a worker needs to play any game of a run."""

    new_games: tuple[NewGame, ...]
    new_bots: tuple[NewBot, ...]
    seed: int
    limit: int

    def seed_of(self, index: int) -> int:
        """One game's seed. Runs with neighbouring seeds share no game."""
        return counter_for(self.seed) // 2 + index


def play_batch(job: Job, first: int, count: int) -> tuple[Totals, float]:
    """The results of some games in a row, and the seconds that they took."""
    began = time.perf_counter()
    totals = sum((play_one(job, index) for index in range(first, first + count)), Totals())
    return totals, time.perf_counter() - began


def play_one(job: Job, index: int) -> Totals:
    """The result of one game, or its crash."""
    seed, start, played, tried = job.seed_of(index), None, list[BaseAction](), list[BaseAction]()
    try:
        state = start = job.new_games[index % len(job.new_games)](seed=seed)
        # A bot's seed differs from the game's, so that its picks do not follow the draws.
        bots = [new_bot(counter_for(seed) + seat) for seat, new_bot in enumerate(job.new_bots)]
        while state.outcome is None and len(played) < job.limit:
            tried.append(bots[_seat(state, len(bots) - 1)](state))
            state = step(state, tried[0])
            played.append(tried.pop())
        return _result(state, len(played))
    except Exception as error:
        crash = Crash(
            number=index + 1,
            seed=seed,
            error=f"{type(error).__name__}: {error}",
            traceback=traceback.format_exc(),
            replay=_replay(start, played, tried),
        )
        return Totals(played=1, crashed=1, crashes=(crash,))


def _seat(state: GameState[Any, Any, Any], last: int) -> int:
    """The seat of the first player who may answer, or `last` if that is less."""
    asked = decision(state) if last else None
    return min(state.players.index(asked.players[0]), last) if asked and asked.players else 0


def _result(state: GameState[Any, Any, Any], actions: int) -> Totals:
    winners = state.outcome.winners if state.outcome else ()
    won = bool(winners) and state.players[0] in winners
    reason = state.outcome.reason if state.outcome else "unfinished"
    meta = meta_of(game_of(state).name)
    rows = {
        group: Row(
            by=group.by,
            id=group.id,
            name=group.name,
            games=1,
            wins=int(won),
            losses=() if won else ((reason, 1),),
            winners=tuple((player, 1) for player in sorted(winners)),
            actions=actions,
            shortest=actions,
            longest=actions,
            rounds=meta.rounds(state),
        )
        for group in (ALL, *meta.groups(state))
    }
    return Totals(rows, played=1)


def _replay(start: Any, played: list[BaseAction], tried: list[BaseAction]) -> str | None:
    undone = [it for it in tried if start is not None and isinstance(it, start._game.action)]
    try:
        return to_json(replayed(start, played, undone))
    except Exception:
        # Whatever crashed the game may stop it being saved, and must not hide the crash.
        return None
