"""Noticing that a pack has a loop, which the rules of thumb would go round for ever."""

from collections import Counter
from typing import Any

from attrs import define, field

from gowrules.kernel.api import game_of, reseed, step
from gowrules.kernel.questions import waiting_for
from gowrules.kernel.records import BaseAction
from gowrules.kits import bot_of, meta_of

_SUSPICIOUS_REPEATS = 30
_LONGEST_PHASE = 1_000


@define
class LoopWatch:
    """What one bot has done in the present phase of the present round.

    Repeating an action is only a cause for suspicion, since a bot may be shown the same position
    many times. The test is to play on, by the rules of thumb, and see whether the phase ends.
    """

    _phase: object = None
    _taken: Counter[BaseAction] = field(factory=Counter)
    _stuck: bool = False

    def is_stuck(self, state: Any, action: BaseAction, player: str | None) -> bool:
        """Note an action that the bot means to take, and say whether this phase has a loop."""
        phase = meta_of(game_of(state).name).clock(state)
        if phase != self._phase:
            self._phase, self._taken, self._stuck = phase, Counter(), False
        self._taken[action] += 1
        if not self._stuck and self._taken[action] >= _SUSPICIOUS_REPEATS:
            self._taken.clear()
            viewer = player or next(iter(waiting_for(game_of(state).read(state))), None)
            self._stuck = _never_ends(reseed(state, 0, player=viewer))
        return self._stuck


def _never_ends(state: Any) -> bool:
    """Whether the rules of thumb stay in this phase. A game that has none is played at random."""
    game = game_of(state).name
    habits, clock = bot_of(game), meta_of(game).clock
    if habits is None:
        return False
    phase = clock(state)
    for _ in range(_LONGEST_PHASE):
        state = step(state, habits.greedy_action(state, 0))
        if state.outcome is not None or clock(state) != phase:
            return False
    return True
