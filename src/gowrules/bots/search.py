"""A bot that looks ahead, by Monte Carlo tree search."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf, sqrt
from random import Random
from typing import Any, TypeVar

from gowrules.bots.lookahead import Lookahead, Node, OutOfBudget
from gowrules.bots.simple import CarefulBot, GreedyBot
from gowrules.kernel.api import decision, reseed
from gowrules.kernel.arguments import native, whole
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.records import BaseAction

A = TypeVar("A", bound=BaseAction)

_STEPS = 1_000
_LEAST_WORLDS = 3
# Both are in standard errors of a rival's lead over the greedy action.
_EVIDENCE = 0.7
_HOPE = 0.7
# No rival is given up as hopeless until this share of the budget is spent.
_PATIENCE = 1 / 16


class SearchBot(CarefulBot):
    """Starts from `GreedyBot`'s action, and takes another where simulations show it to be better.

    It simulates only reseeded copies of the state, so it cannot see the real draws or a rival's
    secrets. A routine tie or a lone option costs it nothing.

    Args:
        seed: Fixes the futures that it imagines.
        steps: The most calls of `step` that it may make for one action.
        seconds: Also stop after this long. Its play then depends on the machine.

    Raises:
        SetupError: A budget is not a positive number.
    """

    def __init__(self, seed: int, *, steps: int = _STEPS, seconds: float | None = None) -> None:
        super().__init__(seed)
        steps, seconds = whole("steps=", steps, 1), native(seconds)
        if seconds is not None and not (type(seconds) in (int, float) and seconds > 0):
            raise SetupError(f"seconds= takes a number above 0, or None, not {written(seconds)}.")
        self._steps, self._seconds = steps, seconds
        self._greedy = GreedyBot(seed)

    def _prefer(self, state: Any, actions: Sequence[A], player: str | None) -> A:
        asked = decision(state, player=player)
        assert asked is not None
        if asked.suggested is not None or len(asked.actions) == 1:
            lone: A = asked.suggested or asked.actions[0]
            return lone
        me, random = player or asked.players[0], Random(self._below(2**52))
        usual: A = self._greedy(reseed(state, random.getrandbits(52), player=me), player=me)
        usual = usual if usual in asked.actions else asked.actions[0]
        rivals: list[A] = [action for action in asked.actions if action != usual]
        race = _Race(Lookahead(state, me, self._steps, self._seconds), random)
        return race.winner(usual, random.sample(rivals, len(rivals)))


class _Race:
    """The root of the tree: sequential halving, with all actions tried in the same futures."""

    def __init__(self, lookahead: Lookahead, random: Random) -> None:
        self._lookahead, self._random, self._root = lookahead, random, Node()
        self._leads: dict[BaseAction, list[float]] = {}

    def winner(self, usual: A, rivals: list[A]) -> A:
        """The rival that is shown to beat the usual action, if one is."""
        lookahead = self._lookahead
        patient_above = lookahead.steps * (1 - _PATIENCE)
        with suppress(OutOfBudget):
            rivals = self._affordable(usual, rivals)
            while rivals:
                stages = len(rivals).bit_length()
                kept_back = lookahead.steps * (stages - 1) // stages
                while rivals and lookahead.steps >= kept_back:
                    self._heat(usual, rivals)
                    if lookahead.steps < patient_above:
                        rivals = [it for it in rivals if self._lead(it, _HOPE, unknown=inf) > 0]
                rivals = sorted(rivals, key=lambda it: -self._lead(it, 0))[: (len(rivals) + 1) // 2]
        best = max(rivals, key=lambda it: self._lead(it, -_EVIDENCE), default=usual)
        return best if self._lead(best, -_EVIDENCE) > 0 else usual

    def _affordable(self, usual: A, rivals: list[A]) -> list[A]:
        """As many rivals as the budget can try a few times each."""
        budget = self._lookahead.steps
        self._lookahead.simulate(self._root, usual, self._random.getrandbits(52))
        length = max(1, budget - self._lookahead.steps)
        return rivals[: max(1, budget // (_LEAST_WORLDS * length))]

    def _heat(self, usual: A, rivals: list[A]) -> None:
        """Try every action in one more future."""
        world = self._random.getrandbits(52)
        par = self._lookahead.simulate(self._root, usual, world)
        for rival in rivals:
            lead = self._lookahead.simulate(self._root, rival, world) - par
            self._leads.setdefault(rival, []).append(lead)

    def _lead(self, rival: BaseAction, errors: float, unknown: float = -inf) -> float:
        """A rival's mean lead over the usual action, plus some standard errors."""
        leads = self._leads.get(rival, [])
        count = len(leads)
        if count < (_LEAST_WORLDS if errors else 1):
            return unknown
        mean = sum(leads) / count
        variance = sum((lead - mean) ** 2 for lead in leads) / max(count - 1, 1)
        return mean + errors * sqrt(variance / count)
