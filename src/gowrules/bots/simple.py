"""The bots that do not search: one picks at random, and one takes what looks best now."""

from collections.abc import Sequence
from functools import cached_property, partial
from math import lcm
from typing import Any, Protocol, TypeVar, cast

from gowrules.bots.looping import LoopWatch
from gowrules.kernel.api import decision, game_of, legal_actions, reseed, step, why_not
from gowrules.kernel.chance import counter_for, pick
from gowrules.kernel.decisions import Decision, Plan
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.game import GameState
from gowrules.kernel.gestures import plan_by
from gowrules.kernel.questions import open_to
from gowrules.kernel.records import BaseAction
from gowrules.kits import bot_of

A = TypeVar("A", bound=BaseAction)
T = TypeVar("T")


class Bot(Protocol):
    """Anything that picks an action in a position of any game."""

    def __call__(self, state: GameState[A, Any, Any], *, player: str | None = None) -> A:
        """A legal action: with `player`, one that this player may take.

        Raises:
            SetupError: The game is over, or `player` has nothing to decide.
        """


def hint(bot: Bot, state: GameState[A, Any, Any], *, player: str | None = None) -> Plan[A]:
    """The whole gesture that a bot would make: one of `plans(state, player=player)`.

    Raises:
        SetupError: The game is over, or `player` has nothing to decide.
    """
    if not callable(bot):
        raise SetupError(f"Expected a bot, not {written(bot)}.")
    return plan_by(bot if player is None else partial(bot, player=player), state, player)


def is_manual(state: GameState[Any, Any, Any]) -> bool:
    """Whether players are carrying out a `manual` text. The first action then finishes it.

    No bot can read the text, so whatever it applied would be made up.
    """
    return any(asking.kind == "manual" for _, asking in open_to(game_of(state).read(state), None))


class SeededBot:
    """What the bots share: a generator of their own, and answering for chance.

    Two bots with one seed give the same answers to the same series of positions, in any process.
    """

    _applies_by_hand = False

    def __init__(self, seed: int) -> None:
        self._counter = counter_for(seed)
        self._seed = int(seed)

    def __call__(self, state: GameState[A, Any, Any], *, player: str | None = None) -> A:
        """A legal action: with `player`, one that this player may take.

        Under manual chance, a draw or a roll is sampled by its probabilities.

        Raises:
            SetupError: The game is over, or `player` has nothing to decide.
        """
        game_of(state)
        actions = legal_actions(state, player=player)
        if not actions:
            cause = "the game is over" if state.outcome else f"{player} has nothing to decide"
            raise SetupError(f"The bot has no action to pick: {cause}.")
        # A seeded game never waits for chance, so its decision need not be built.
        if state.manual_chance and (asked := decision(state, player=player)):
            if asked.probabilities:
                return self._sample(asked)
            actions = asked.actions
        if len(actions) == 1 or (not self._applies_by_hand and is_manual(state)):
            return actions[0]
        return self._choose(state, actions, player)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._seed})"

    def _choose(self, state: Any, actions: Sequence[A], player: str | None) -> A:
        """One of several actions, none of which is chance's."""
        raise NotImplementedError

    def _below(self, size: int) -> int:
        index, self._counter = pick(self._counter, size)
        return index

    def _any_of(self, items: Sequence[T]) -> T:
        return items[self._below(len(items))]

    def _sample(self, asked: Decision[A]) -> A:
        tickets = lcm(*(chance.denominator for chance in asked.probabilities))
        drawn = self._below(tickets)
        for action, chance in zip(asked.actions, asked.probabilities, strict=True):
            drawn -= int(chance * tickets)
            if drawn < 0:
                return action
        raise AssertionError("The probabilities add up to less than 1.")


class RandomBot(SeededBot):
    """Picks any legal action, each as likely as the next. It applies nothing for a `manual` text.

    Args:
        seed: Fixes the series of picks.
    """

    def _choose(self, state: Any, actions: Sequence[A], player: str | None) -> A:
        return self._any_of(actions)


class FuzzBot(RandomBot):
    """A `RandomBot` for finding bugs, which also applies any effect for a `manual` text."""

    _applies_by_hand = True


class CarefulBot(SeededBot):
    """A bot with preferences. Once they lead it into a loop, it ends that phase at random."""

    @cached_property
    def _watch(self) -> LoopWatch:
        return LoopWatch()

    def _choose(self, state: Any, actions: Sequence[A], player: str | None) -> A:
        action = self._prefer(state, actions, player)
        return self._any_of(actions) if self._watch.is_stuck(state, action, player) else action

    def _prefer(self, state: Any, actions: Sequence[A], player: str | None) -> A:
        """The best of several actions, none of which is chance's."""
        raise NotImplementedError


class GreedyBot(CarefulBot):
    """Picks what looks best at once, by rules of thumb written for the game.

    In a game that has none, it takes the decision's `suggested` action. Failing that it wins at
    once if it can, and otherwise picks at random among the actions that do not lose at once.

    Args:
        seed: Fixes how it breaks ties.
    """

    def _prefer(self, state: Any, actions: Sequence[A], player: str | None) -> A:
        policy = bot_of(game_of(state).name)
        action = cast(A, policy.greedy_action(state, self._seed)) if policy else None
        # A policy answers the first open decision, which may be another player's.
        if action is None or (player is not None and why_not(state, action, player=player)):
            action = self._without_policy(state, player)
        return action

    def _without_policy(self, state: GameState[A, Any, Any], player: str | None) -> A:
        asked = decision(state, player=player)
        assert asked is not None
        if asked.suggested is not None:
            return asked.suggested
        me = player or next(iter(asked.players), None)
        imagined: Any = reseed(state, self._below(2**32), player=me)
        worth = [_worth(imagined, action, me) for action in asked.actions]
        best = max(worth)
        return self._any_of([a for a, w in zip(asked.actions, worth, strict=True) if w == best])


def _worth(state: Any, action: BaseAction, player: str | None) -> int:
    """1 if the action wins at once, -1 if it ends the game otherwise, and else 0."""
    outcome = None if why_not(state, action) else step(state, action).outcome
    if outcome is None:
        return 0
    return 1 if player in outcome.winners or (player is None and outcome.winners) else -1
