"""Looking for a win in each of a pack's scenarios and modes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from gowrules.bots import GreedyBot
from gowrules.games import package_named
from gowrules.kernel.api import step
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.history import History, replayed
from gowrules.kits import Arguments, meta_of
from gowrules.verify.findings import Broken, trying


class Opening(NamedTuple):
    """The arguments of a `new_game`, but for the seed, and the state that they give."""

    setup: Arguments
    state: Any


class Found(NamedTuple):
    """A game that was won or, if it is `broken`, one whose next action to redo crashes."""

    seed: int
    history: History[Any, Any]
    broken: Broken | None = None


def openings(game: str, pack: Pack) -> Iterator[Opening]:
    """For each scenario, the plainest set-up, and then each that differs in one argument.

    The options are the defaults. A set-up that `new_game` refuses is left out.
    """
    arguments, new_game = dict(meta_of(game).setups(pack)), package_named(game).new_game
    scenarios = [{"scenario": one} for one in arguments.pop("scenario", ())] or [{}]
    plainest = {"pack": pack} | {name: values[0] for name, values in arguments.items()}
    changes = [
        {name: value} for name, values in arguments.items() for value in dict.fromkeys(values)
    ]
    for scenario in scenarios:
        for change in changes or [{}]:
            setup = {**plainest, **scenario, **change}
            with suppress(SetupError):
                yield Opening(setup, new_game(manual_chance=True, **setup))


def modes(game: str, pack: Pack) -> list[Arguments]:
    """The plainest set-up for each scenario and each number of players."""
    first: dict[tuple[str | None, int], Arguments] = {}
    for setup, state in openings(game, pack):
        first.setdefault((setup.get("scenario"), len(state.players)), setup)
    return list(first.values())


def first_win(game: str, setup: Arguments, *, seeds: Iterable[int], limit: int) -> Found | None:
    """The first game that anyone wins, or that crashes, with the greedy bot in every seat."""
    for seed in seeds:
        state = start = package_named(game).new_game(seed=seed, **setup)
        bot, played = GreedyBot(seed), list[Any]()
        try:
            while state.outcome is None and len(played) < limit:
                with trying():
                    action = bot(state)
                with trying(action):
                    state = step(state, action)
                played.append(action)
        except Broken as broken:
            undone = [] if broken.action is None else [broken.action]
            return Found(seed, replayed(start, played, undone), broken)
        if state.outcome is not None and state.outcome.winners:
            return Found(seed, replayed(start, played))
    return None
