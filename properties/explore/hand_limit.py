"""BG-INV-5: "a hand never exceeds its limit" is false. These searches refute it."""

from collections.abc import Hashable
from itertools import islice

import attrs

from gowrules import BaseAction, History
from gowrules.games import board_game
from gowrules.games.board_game.rules import GAME
from gowrules.testing import explore
from gowrules.verify.search import Search
from properties.explore.scenarios import small_board_game


def within_limit(state: board_game.State) -> bool:
    """Whether no Hero holds more cards than their Hand Limit."""
    return all(len(hero.hand) <= hero.hand_limit for hero in state.heroes)


def in_small_scenario() -> History[board_game.State, board_game.Action] | None:
    """The shortest counterexample that the small solo scenario has."""
    return explore(small_board_game("solo"), within_limit).counterexample


def in_our_pack() -> History[board_game.State, BaseAction] | None:
    """The shortest counterexample found in the first built-in Scenario, co-op or solo.

    There are too many states to visit, so those with the same outline count as one.
    """
    starts = [board_game.new_game(manual_chance=True, solo=solo) for solo in (False, True)]
    search = Search[board_game.State]()
    found = islice(search.spread(starts, key=_outline), 60_000)
    return next((search.history(number) for number, it in found if not within_limit(it)), None)


def _outline(seen: board_game.State) -> Hashable:
    """Where the Heroes are and how many cards they hold, whichever cards those are."""
    state = GAME.read(seen)
    heroes = [(hero.zone, len(hero.hand), hero.passed, len(hero.trees)) for hero in state.heroes]
    waiting = [
        (type(task), *map(_size, attrs.astuple(task, recurse=False))) for task in state.agenda
    ]
    progress = (state.round, state.synergy, state.tokens, len(state.kinds))
    return (state.content, *progress, *heroes, *waiting)


def _size(value: object) -> int | None:
    return len(value) if isinstance(value, tuple) else value if isinstance(value, int) else None
