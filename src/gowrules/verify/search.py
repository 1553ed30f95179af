"""Breadth-first search of any game under manual chance."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from typing import Any, Generic, TypeVar, cast

from gowrules.kernel.api import Playable, decision, legal_actions, step
from gowrules.kernel.game import GameState
from gowrules.kernel.history import History, replayed
from gowrules.kernel.records import BaseAction
from gowrules.verify.odds import Node, chance_of_winning

S = TypeVar("S", bound=GameState)


def _every_step(state: S) -> Iterator[tuple[BaseAction, S]]:
    return ((action, cast(S, step(state, action))) for action in legal_actions(state))


class Search(Generic[S]):
    """The states found so far, numbered in the order of finding.

    Attributes:
        states: Each of them once, nearest first.
        came_from: For each but a start, the state and the action by which it was first reached.
        successors: For each state whose actions have all been followed, where they lead.
    """

    def __init__(self) -> None:
        self.states: list[S] = []
        self.came_from: dict[int, tuple[int, BaseAction]] = {}
        self.successors: list[tuple[int, ...]] = []

    def spread(
        self,
        starts: Iterable[S],
        *,
        steps: Callable[[S], Iterable[tuple[BaseAction, S]]] = _every_step,
        key: Callable[[S], Hashable] = lambda state: state,
    ) -> Iterator[tuple[int, S]]:
        """Give each state with its number as it is found, for as long as the caller goes on.

        Args:
            starts: Where to begin.
            steps: Each legal action of a state, in order, with the state that it leads to.
            key: States with one key count as the first of them. If it leaves something out, every
                history is still a real game, but there may be a shorter one.
        """
        states, numbers = self.states, dict[Hashable, int]()
        for start in starts:
            if (number := numbers.setdefault(key(start), len(states))) == len(states):
                states.append(start)
                yield number, start
        for source, state in enumerate(states):
            targets = []
            for action, after in steps(state):
                if (number := numbers.setdefault(key(after), len(states))) == len(states):
                    states.append(after)
                    self.came_from[number] = source, action
                    yield number, after
                targets.append(number)
            self.successors.append(tuple(targets))

    def history(self, number: int, then: BaseAction | None = None) -> History[S, BaseAction]:
        """A shortest way to a state. `then` is left to redo, since it may crash."""
        actions = []
        while number in self.came_from:
            number, action = self.came_from[number]
            actions.append(action)
        start = cast("Playable[S, BaseAction, Any]", self.states[number])
        return replayed(start, reversed(actions), () if then is None else (then,))

    def win_chance(self, player: str | None = None) -> Fraction:
        """After a whole search, the chance of a win from the first state under best play.

        Everyone plays against `player`, but for those who win in just the same endings. With no
        `player`, all pull together and any win counts.
        """
        endings = {state.outcome.winners for state in self.states if state.outcome}
        rivals = {
            other
            for other in self.states[0].players
            if player is not None and any((other in won) != (player in won) for won in endings)
        }

        def node(state: S, targets: tuple[int, ...]) -> Node:
            if (asked := decision(state)) is None:
                winners = state.outcome.winners if state.outcome else ()
                return Node(won=bool(winners) if player is None else player in winners)
            # Of several open decisions the first is answered, and its actions are listed first.
            return Node(
                targets=targets[: len(asked.actions)],
                chances=asked.probabilities,
                hostile=not rivals.isdisjoint(asked.players),
            )

        return chance_of_winning(list(map(node, self.states, self.successors)))
