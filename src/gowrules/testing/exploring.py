"""Putting a claim to every state that play can reach."""

from collections.abc import Callable
from fractions import Fraction
from typing import Generic, cast

from attrs import frozen

from gowrules.kernel.api import Playable, reseed, table_of
from gowrules.kernel.arguments import whole
from gowrules.kernel.errors import SetupError
from gowrules.kernel.game import GameState
from gowrules.kernel.history import A, E_co, History, S
from gowrules.kernel.questions import open_to
from gowrules.verify.search import Search


@frozen(kw_only=True)
class Exploration(Generic[S, A, E_co]):
    """What `explore` found.

    Attributes:
        counterexample: A shortest way to a state where the claim is false, under manual chance.
            `None` if none was found, which proves the claim only if the search is `complete`.
        complete: Whether every state that play can reach was visited, and the claim held in all.
        win_chance: The exact chance of winning under best play. `None` unless `complete`.
        visited: How many distinct states were visited, the first included.
    """

    counterexample: History[S, A, E_co] | None
    complete: bool
    win_chance: Fraction | None
    visited: int


def explore(
    state: Playable[S, A, E_co],
    claim: Callable[[S], bool] | None = None,
    *,
    player: str | None = None,
    limit: int = 100_000,
) -> Exploration[S, A, E_co]:
    """Visit the states that can follow this one, nearest first, until one makes a claim false.

    Every legal action and every outcome of chance is followed, so a seed is ignored. Of a decision
    with forms only the listed examples are followed, and the search is then not complete.

    Best play sees the whole state, secrets included, but no draw or roll that is still to come.
    Play that never ends is no win.

    Args:
        state: Where to begin, in any game.
        claim: What should hold of every state, this one and finished ones included. An error that
            it raises is passed on, with a note of the actions that led there. Leave it out for
            the odds alone.
        player: Whose chance to give, against rivals who all play to stop them. Teammates help.
            With `None`, everyone pulls together and anyone's win counts.
        limit: The most states to visit. All are held in memory until the search ends.

    Raises:
        SetupError: An argument is not valid.
    """
    table_of(state, player)
    if claim is not None and not callable(claim):
        raise SetupError(f"claim must be a function of a state, not {type(claim).__name__}.")
    limit = whole("limit=", limit, 1)
    search, all_listed = Search[GameState](), True
    for number, reached in search.spread([cast(GameState, reseed(state, None))]):
        if number == limit:
            return Exploration(counterexample=None, complete=False, win_chance=None, visited=limit)
        try:
            holds = claim is None or bool(claim(cast(S, reached)))
        except Exception as error:
            error.add_note(f"The claim raised this after: {list(search.history(number).actions)}")
            raise
        if not holds:
            way = cast("History[S, A, E_co]", search.history(number))
            return Exploration(
                counterexample=way, complete=False, win_chance=None, visited=number + 1
            )
        all_listed = all_listed and not _has_forms(reached)
    return Exploration(
        counterexample=None,
        complete=all_listed,
        win_chance=search.win_chance(player) if all_listed else None,
        visited=len(search.states),
    )


def _has_forms(state: GameState) -> bool:
    """Whether any open decision, first or not, may accept an action that it does not list."""
    table = table_of(state)
    return any(question.forms(table, task) for task, question in open_to(table, None))
