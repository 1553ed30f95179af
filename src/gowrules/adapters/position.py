"""A game in progress as both adapters see it: one player to act, and actions as numbers."""

import operator
from functools import cached_property, lru_cache
from typing import Any, Self

from attrs import frozen

from gowrules.adapters.features import Features
from gowrules.adapters.numbering import Numbering
from gowrules.kernel.api import decision, game_of, step, view
from gowrules.kernel.arguments import whole
from gowrules.kernel.decisions import Decision
from gowrules.kernel.errors import IllegalAction, Refusal
from gowrules.kernel.handlers import Choice
from gowrules.kernel.records import BaseAction
from gowrules.kits import Encoding, encoding_of

MOST_STEPS = 10_000


def checked_length(name: str, steps: object) -> int:
    """A limit on a game's length, if it is one."""
    return whole(name, steps, 1, 10**9)


@lru_cache(maxsize=32)
def _numberings(game: str, content: object) -> tuple[Numbering, Numbering]:
    return encoding_of(game).choices(content), encoding_of(game).chances(content)


@frozen(slots=False)
class Position:
    """A state, and the steps left until the game is cut short."""

    state: Any
    steps_left: int

    @property
    def choices(self) -> Numbering:
        """The numbers of the players' actions."""
        return _numberings(game_of(self.state).name, self.state.content)[0]

    @property
    def chances(self) -> Numbering:
        """The numbers of chance's outcomes."""
        return _numberings(game_of(self.state).name, self.state.content)[1]

    @property
    def truncated(self) -> bool:
        """Whether the steps ran out before the game ended."""
        return self.steps_left < 1 and self.state.outcome is None

    @cached_property
    def asked(self) -> Decision[Any] | None:
        """The open decision: `None` once the game is over or cut short."""
        return None if self.truncated else decision(self.state)

    @property
    def player(self) -> str | None:
        """The first player who may answer, who decides for the team. `None` if there is none."""
        return self.asked.players[0] if self.asked and self.asked.players else None

    @cached_property
    def legal(self) -> dict[int, BaseAction]:
        """The legal actions or outcomes by number, in the decision's order."""
        if self.asked is None:
            return {}
        numbering, encoding = self.choices if self.player else self.chances, self._encoding
        return numbering.numbered(
            self.asked.actions, lambda action: encoding.standing_in(self.state, action)
        )

    def action(self, number: Any) -> BaseAction:
        """The legal action that a number stands for.

        Raises:
            IllegalAction: There is none.
        """
        try:
            if not isinstance(number, bool):
                return self.legal[operator.index(number)]
        except (KeyError, TypeError):
            pass
        if self.asked is None:
            code, rule, cause = "game_over", game_of(self.state).end_rule, "The game is over."
        else:
            code, rule = "not_offered", self.asked.rule
            cause = f"{number!r:.40} is not the number of a legal action. {self.asked.prompt}"
        raise IllegalAction(Refusal(code=code, rule=rule, message=cause))

    def after(self, number: Any) -> "Position":
        """The position after the legal action with a number."""
        return Position(step(self.state, self.action(number)), self.steps_left - 1)

    def returns(self) -> list[float]:
        """Each seat's reward: 1 for a win, and 0 for a draw or an unfinished game.

        A team that loses gets -1 each, and those who lose to a rival share -1.
        """
        outcome, players = self.state.outcome, self.state.players
        if outcome is None or not (outcome.winners or self._encoding.cooperative):
            return [0.0] * len(players)
        loss = -1.0 if self._encoding.cooperative else -1 / (len(players) - 1)
        return [1.0 if player in outcome.winners else loss for player in players]

    def observation(self, player: str) -> Features:
        """What a player may know. Only their view is read."""
        return _observation(view(self.state, player))

    @property
    def _encoding(self) -> Encoding[Any, Any, Any]:
        return encoding_of(game_of(self.state).name)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[Any, int]]:
        return type(self), (self.state, self.steps_left)


def _observation(seen: Any) -> Features:
    game, out = game_of(seen), Features()
    kinds = sorted(it.kind for it in game.handlers.values() if isinstance(it, Choice))
    out.which("player", seen.player, seen.content.players)
    out.counts("waiting_for", seen.waiting_for, seen.content.players)
    out.which("decision", seen.decision and seen.decision.kind, kinds)
    out.number("draft.length", seen.decision and len(seen.decision.draft))
    encoding_of(game.name).observe(seen, out)
    return out
