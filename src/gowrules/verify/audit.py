"""One game, played with every check, and the short history of its failure."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from attrs import frozen

from gowrules.bots.simple import FuzzBot, GreedyBot
from gowrules.kernel.api import Transition, legal_actions, reseed, trace, why_not
from gowrules.kernel.history import History, replayed
from gowrules.kernel.records import BaseAction
from gowrules.verify.findings import Broken, Tally, require, trying
from gowrules.verify.invariants import check_decision, check_state, check_step
from gowrules.verify.inventing import Guesser, open_forms
from gowrules.verify.legality import check_completion, check_legality
from gowrules.verify.replaying import check_manual_replay, check_saves, opening_picks
from gowrules.verify.secrecy import check_revealing, check_secrecy
from gowrules.verify.showing import check_showing

StepCheck: TypeAlias = Callable[[Any, Any, Transition[Any, Any], Tally], None]
Inspection: TypeAlias = Callable[[Any, Random, Tally], None]

_SHORTENING_STEPS = 20_000


@frozen
class Checks:
    """What is checked beside the invariants: at every step, and at some positions."""

    steps: tuple[StepCheck, ...] = (check_manual_replay, check_revealing)
    inspections: tuple[Inspection, ...] = (
        check_legality,
        check_completion,
        check_saves,
        check_secrecy,
        check_showing,
    )


class Audit:
    """A game in progress. Each method raises `Broken` if a check fails."""

    def __init__(self, start: Any, tally: Tally, checks: Checks = Checks()) -> None:
        self.start = self.state = start
        self.actions: list[BaseAction] = []
        self._tally, self._checks = tally, checks
        self._inspected: set[tuple[type, ...]] = set()
        self._inspection_seed: int | None = None

    def begin(self, new_game: Callable[..., Any], seed: int | None) -> None:
        """Check the start, which has manual chance. With a seed, go on to that seed's start.

        Its draws are played one at a time first, so that a fault in set-up has a history too.
        """
        with trying():
            check_state(self.start)
            check_decision(self.start)
            if seed is None:
                return
            for action in opening_picks(self.start, seed):
                self.play(action)
            seeded = new_game(seed=seed)
            same = seeded == reseed(self.start, seed) and reseed(seeded, None) == self.state
            require(same, "manual chance", "Set-up goes differently under manual chance.")
        self.start = self.state = seeded
        self.actions = []

    def play(self, action: BaseAction) -> None:
        """Take a legal action, and check the step and the state that it leaves."""
        before = self.state
        with trying(action):
            transition = trace(before, action)
            check_state(transition.state)
            check_step(before, action, transition.state)
            check_decision(transition.state)
            for check in self._checks.steps:
                check(before, action, transition, self._tally)
        self._tally["steps"] += 1
        self.state = transition.state
        self.actions.append(action)

    def inspect(self, seed: int) -> None:
        """Make the costly checks of the present position."""
        self._tally["positions inspected"] += 1
        self._inspection_seed = seed
        with trying():
            for check in self._checks.inspections:
                check(self.state, Random(seed), self._tally)
        self._inspection_seed = None

    def enter(self, random: Random) -> bool:
        """Fill in an open form with values that no example has, if some are found that it takes."""
        if not open_forms(self.state):
            return False
        guesser = Guesser(self.state, random)
        for _ in range(5):
            action = guesser.entry()
            with trying(action):
                fresh = action not in legal_actions(self.state) and not why_not(self.state, action)
            if fresh:
                self._tally["forms entered"] += 1
                self.play(action)
                return True
        return False

    def play_on(self, seed: int, steps: int, care: float) -> None:
        """Play some steps, and inspect each kind of decision when it first comes up.

        Args:
            seed: Fixes every choice.
            steps: The most actions to take.
            care: The share of them that the greedy bot picks, which steers into the late game.
        """
        random, careful, careless = Random(seed), GreedyBot(seed), FuzzBot(seed)
        for _ in range(steps):
            kind = tuple(type(task) for task in self.state.agenda[:1])
            if kind not in self._inspected or random.random() < 0.02:
                self._inspected.add(kind)
                self.inspect(random.getrandbits(32))
            if self.state.outcome is not None:
                return
            with trying():
                if random.random() > 0.2 or not self.enter(random):
                    self.play((careful if random.random() < care else careless)(self.state))

    def history(self, broken: Broken) -> History[Any, Any]:
        """The game up to a failure, less every action that the failure is found not to need.

        An action that crashes, or that is refused, is left as the one to redo.
        """
        actions, broken = self._shortened(broken)
        history = replayed(self.start, actions)
        if broken.action is None:
            return history
        try:
            return history.play(broken.action)
        except Exception:
            return replayed(self.start, actions, (broken.action,))

    def _shortened(self, broken: Broken) -> tuple[list[BaseAction], Broken]:
        actions, spent = self.actions, Counter[str]()
        size = len(actions)
        while size and spent["steps"] < _SHORTENING_STEPS:
            at = len(actions) - size
            while at >= 0 and spent["steps"] < _SHORTENING_STEPS:
                again = Audit(self.start, spent, self._checks)
                fewer = actions[:at] + actions[at + size :]
                if found := again._fails(fewer, broken, self._inspection_seed):
                    actions, broken = again.actions, found
                at = min(at - max(1, size // 2), len(actions) - size)
            size = size // 2 if size > 4 else size - 1
        return actions, broken

    def _fails(
        self, actions: Sequence[BaseAction], like: Broken, inspection_seed: int | None
    ) -> Broken | None:
        """The same failure, if those of the actions that are still legal lead to it."""
        last = () if like.action is None or inspection_seed is not None else (like.action,)
        try:
            with trying():
                for action in (*actions, *last):
                    if why_not(self.state, action) is None:
                        self.play(action)
            if inspection_seed is not None:
                self.inspect(inspection_seed)
        except Broken as broken:
            return broken if broken.args == like.args else None
        return None
