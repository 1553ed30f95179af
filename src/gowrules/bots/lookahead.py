"""Simulations for `SearchBot`: down a tree of actions, then on by the game's rules of thumb."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from math import inf, sqrt
from random import Random
from typing import Any, TypeAlias

from attrs import define, field

from gowrules.bots.simple import is_manual
from gowrules.kernel.api import decision, game_of, legal_actions, reseed, step
from gowrules.kernel.records import BaseAction
from gowrules.kits import bot_of, meta_of

_VISITS_TO_GROW = 16
_PRIOR_OF_HABIT = 0.8
_CURIOSITY = 1.5
_LONGEST_ROLLOUT = 250


class OutOfBudget(Exception):
    """The search may take no more steps."""


@define
class Node:
    """The simulations that began with one series of actions, whatever chance then did.

    Attributes:
        total: The sum of their values, to whoever took the last of those actions.
        squares: The sum of the squares of those values.
        children: By the next action. `None` stands for whatever the rules of thumb pick.
    """

    visits: int = 0
    total: float = 0.0
    squares: float = 0.0
    children: "dict[BaseAction | None, Node]" = field(factory=dict)


_Path: TypeAlias = list[tuple[Node, str]]


class Lookahead:
    """The simulations for one decision of one player.

    Attributes:
        steps: How many more steps they may take.
    """

    def __init__(self, state: Any, player: str, steps: int, seconds: float | None) -> None:
        self.steps = steps
        self._state, self._player = state, player
        self._deadline = inf if seconds is None else time.monotonic() + seconds
        game = game_of(state).name
        self._habits, self._clock = bot_of(game), meta_of(game).clock

    def simulate(self, root: Node, action: BaseAction, world: int) -> float:
        """The worth of an action, from 0 to 1, in one imagined future.

        Raises:
            OutOfBudget: The steps or the seconds ran out first.
        """
        self._spend()
        # The real seed and the rivals' secrets go no further than this line.
        state = reseed(self._state, world, player=self._player)
        luck, first_round = _Luck(world, self._clock), self._clock(state)[0]
        node: Node | None = root.children.setdefault(action, Node())
        path: _Path = [(root.children[action], self._player)]
        # Under manual chance, reseeding settles any open draw, which may rule the action out.
        if action in legal_actions(state):
            state = luck.step(state, action)
        for _ in range(_LONGEST_ROLLOUT):
            # Lines of play compare fairly once each has reached the start of the next round.
            if state.outcome is not None or (self._habits and self._clock(state)[0] != first_round):
                break
            actions, chosen = legal_actions(state), None
            if node is not None and len(actions) > 1 and not is_manual(state):
                node, chosen = _descend(node, state, path, luck.random, habit=bool(self._habits))
            self._spend()
            state = luck.step(state, chosen or self._by_habit(state, actions, luck))
        for visited, mover in path:
            worth = self._worth(state, mover)
            visited.visits += 1
            visited.total += worth
            visited.squares += worth**2
        return self._worth(state, self._player)

    def _spend(self) -> None:
        if self.steps < 1 or time.monotonic() > self._deadline:
            raise OutOfBudget
        self.steps -= 1

    def _by_habit(self, state: Any, actions: Sequence[BaseAction], luck: "_Luck") -> BaseAction:
        if len(actions) == 1:
            return actions[0]
        if self._habits is None:
            return luck.random.choice(actions)
        return self._habits.greedy_action(state, luck.world)

    def _worth(self, state: Any, player: str) -> float:
        if self._habits is not None:
            return self._habits.evaluate(state, player)
        return 0.5 if state.outcome is None else float(player in state.outcome.winners)


class _Luck:
    """One imagined future, shared by the actions that are compared in it.

    Each step has a seed of its own, named by the phase, the kind of action and how often that kind
    has been taken. So the enemies draw the same cards even if one line of play rolled more dice.
    """

    def __init__(self, world: int, clock: Callable[[Any], tuple[object, object]]) -> None:
        self.world, self.random, self._clock = world, Random(world), clock
        self._taken: Counter[tuple[object, ...]] = Counter()

    def step(self, state: Any, action: BaseAction) -> Any:
        moment = (*self._clock(state), type(action).__name__)
        self._taken[moment] += 1
        name = f"{self.world} {moment} {self._taken[moment]}"
        index = legal_actions(state).index(action)
        state = reseed(state, int.from_bytes(name.encode()))
        # The state's own copy of an action is the quickest for `step` to accept.
        return step(state, legal_actions(state)[index])


def _descend(
    node: Node, state: Any, path: _Path, random: Random, *, habit: bool
) -> tuple[Node | None, BaseAction | None]:
    """The child to visit and its action, by PUCT. A node with few visits is a leaf."""
    asked = decision(state) if node.visits >= _VISITS_TO_GROW else None
    if asked is None or not asked.players:
        return None, None
    if asked.suggested is not None:
        return node, asked.suggested
    priors: dict[BaseAction | None, float] = {None: _PRIOR_OF_HABIT} if habit else {}
    share = (1 - sum(priors.values())) / len(asked.actions)
    priors |= dict.fromkeys(random.sample(asked.actions, len(asked.actions)), share)
    tried = node.children.values()
    usual = sum(it.total for it in tried) / max(sum(it.visits for it in tried), 1)
    # The more that values vary, the less a few of them say.
    spread = sqrt(max(node.squares / node.visits - (node.total / node.visits) ** 2, 1e-4))
    curiosity = _CURIOSITY * spread * sqrt(node.visits)

    def promise(action: BaseAction | None) -> float:
        child = node.children.get(action) or Node()
        # Each child starts with one visit of the usual value.
        return (child.total + usual + curiosity * priors[action]) / (child.visits + 1)

    best = max(priors, key=promise)
    path.append((node.children.setdefault(best, Node()), asked.players[0]))
    return node.children[best], best
