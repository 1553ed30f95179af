"""The package's search, with every check made on the way and on the whole graph."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from gowrules import BaseAction, GameState, legal_actions
from gowrules.kernel.api import game_of, table_of
from gowrules.kernel.records import BaseEvent
from gowrules.kernel.runs import step_with_runs
from gowrules.verify.findings import require, trying
from gowrules.verify.invariants import check_decision
from gowrules.verify.odds import goes_round, groups
from gowrules.verify.search import Search
from properties.explore.judging import Judge


class CheckedSearch(Search[GameState]):
    """A search that checks all the invariants on each state and edge.

    Attributes:
        happenings: The classes of the events seen on any edge.
    """

    def __init__(self) -> None:
        super().__init__()
        self.happenings: set[type] = set()

    def fill(self, start: GameState, most_states: int) -> None:
        """Visit every state and edge.

        Raises:
            Broken: A check failed on the state after those in `successors`, or on its `action`.
        """
        steps = partial(self._checked_steps, Judge(game_of(start)))
        too_many = f"It has over {most_states:,} states."
        for number, _ in self.spread([start], steps=steps):
            require(number < most_states, "size", too_many)

    def _checked_steps(
        self, judge: Judge, state: GameState
    ) -> Iterator[tuple[BaseAction, GameState]]:
        """Each step is taken once, a task at a time, which `properties.step` proves the same."""
        before = table_of(state)
        with trying():
            judge.check_state(before)
            check_decision(state)
        for action in legal_actions(state):
            with trying(action):
                after, runs = step_with_runs(before, action)
                judge.check_step(before, after, runs)
            self.happenings.update([type(it) for run in runs for it in run.tells(BaseEvent)])
            yield action, cast(GameState, after)

    def by_depth(self) -> list[int]:
        """How many states are 0, 1, 2 ... actions from the start, at the fewest."""
        depths = [0]
        for source, _ in self.came_from.values():
            depths.append(depths[source] + 1)
        return list(Counter(depths).values())


def first_loop(successors: Sequence[Sequence[int]]) -> tuple[int, bool] | None:
    """A state that play can come back to, if any, and whether it is cut off from every end.

    One that is cut off is given before any other.
    """
    loops = [set(group) for group in groups(successors) if goes_round(group, successors)]
    traps = [loop for loop in loops if all(loop.issuperset(successors[it]) for it in loop)]
    return (min(map(min, traps or loops)), bool(traps)) if loops else None
