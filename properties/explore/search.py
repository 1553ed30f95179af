"""Breadth-first search of any game under manual chance."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any

from attrs import define, field

from gowrules import BaseAction, History, decision, legal_actions, step, trace
from gowrules.kernel.history import replayed
from gowrules.verify.findings import Broken, require, trying
from gowrules.verify.invariants import check_decision, check_state, check_step


@define
class Graph:
    """The states found so far, numbered in the order of finding.

    Attributes:
        successors: For each visited state, where each of its legal actions leads.
        chances: For each state that waits on chance, the probability of each action.
        by_depth: How many states are 0, 1, 2 ... actions from the start, at the fewest.
        happenings: The classes of the events seen on any edge.
    """

    states: list[Any]
    successors: list[tuple[int, ...]] = field(factory=list)
    chances: dict[int, tuple[Fraction, ...]] = field(factory=dict)
    by_depth: list[int] = field(factory=list)
    happenings: set[type] = field(factory=set)
    _came_from: dict[int, tuple[int, BaseAction]] = field(factory=dict)

    def fill(self, most_states: int) -> None:
        """Visit every state and edge from the first state, and check all the invariants on each.

        Raises:
            Broken: A check failed on the state after those in `successors`, or on its `action`.
        """
        numbers = {self.states[0]: 0}
        while len(self.successors) < len(self.states):
            level = self.states[len(self.successors) :]
            self.by_depth.append(len(level))
            for state in level:
                self._visit(state, numbers)
                require(len(numbers) <= most_states, "size", f"It has over {most_states:,} states.")

    def _visit(self, state: Any, numbers: dict[Any, int]) -> None:
        number, targets = len(self.successors), []
        with trying():
            check_state(state)
            check_decision(state)
        for action in legal_actions(state):
            with trying(action):
                transition = trace(state, action)
                check_step(state, transition.state, transition.events)
            self.happenings.update(map(type, transition.events))
            target = numbers.setdefault(transition.state, len(numbers))
            if target == len(self.states):
                self.states.append(transition.state)
                self._came_from[target] = number, action
            targets.append(target)
        if (asked := decision(state)) is not None and asked.probabilities:
            self.chances[number] = asked.probabilities
        self.successors.append(tuple(targets))

    def history(self, number: int, then: BaseAction | None = None) -> History[Any, Any]:
        """A shortest way to a state. `then` is left to redo, since it may crash."""
        actions = []
        while number:
            number, action = self._came_from[number]
            actions.append(action)
        return replayed(self.states[0], reversed(actions), () if then is None else (then,))

    def backwards(self) -> list[list[int]]:
        """For each state, the state that each edge into it comes from."""
        sources: list[list[int]] = [[] for _ in self.states]
        for number, targets in enumerate(self.successors):
            for target in targets:
                sources[target].append(number)
        return sources

    def cut_off_from_the_end(self) -> int | None:
        """The first state from which no way leads to an end, if there is one."""
        sources = self.backwards()
        stack = [number for number, state in enumerate(self.states) if state.outcome is not None]
        reached = set(stack)
        while stack:
            fresh = set(sources[stack.pop()]) - reached
            reached |= fresh
            stack += fresh
        return next((number for number in range(len(sources)) if number not in reached), None)

    def best_chance(self) -> Fraction:
        """The chance of a win, if all players pull together and choose perfectly.

        Raises:
            Broken: Play can come back to a state, so that working back from the ends never closes.
        """
        sources, waiting = self.backwards(), [len(targets) for targets in self.successors]
        ready = [number for number, count in enumerate(waiting) if not count]
        values: dict[int, Fraction] = {}
        while ready:
            number = ready.pop()
            values[number] = self._value(number, [values[it] for it in self.successors[number]])
            for source in sources[number]:
                waiting[source] -= 1
                if not waiting[source]:
                    ready.append(source)
        if 0 not in values:
            raise Broken("cycle", "Play can come back to a position, so a game need not end.")
        return values[0]

    def _value(self, number: int, next_values: list[Fraction]) -> Fraction:
        if not next_values:
            return Fraction(bool(self.states[number].outcome.winners))
        if number not in self.chances:
            return max(next_values)
        weighted = zip(self.chances[number], next_values, strict=True)
        return sum((chance * value for chance, value in weighted), Fraction())


def shortest(
    starts: Iterable[Any],
    is_wanted: Callable[[Any], bool],
    *,
    most_states: int,
    key: Callable[[Any], Hashable] = lambda state: state,
) -> History[Any, Any] | None:
    """The fewest actions from any of the starts to a wanted state, if the search finds one.

    Of the states with one `key`, only the first is followed. With a key that leaves something
    out, the result is a real game, but there may be a shorter one.
    """
    queue = deque((start, tuple[Any, ...](), start) for start in starts)
    seen = {key(start) for start, _, _ in queue}
    for start, _, _ in queue:
        if is_wanted(start):
            return History(start)
    while queue and len(seen) <= most_states:
        start, actions, state = queue.popleft()
        for action in legal_actions(state):
            after = step(state, action)
            if is_wanted(after):
                return replayed(start, (*actions, action))
            if (name := key(after)) not in seen:
                seen.add(name)
                queue.append((start, (*actions, action), after))
    return None
