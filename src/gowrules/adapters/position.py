"""A game in progress as both adapters see it: one player to act, and actions as numbers."""

import operator
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from gowrules.adapters.layout import Layout, layout_of
from gowrules.kernel.agenda import settle
from gowrules.kernel.api import decision, game_of, view
from gowrules.kernel.arguments import whole
from gowrules.kernel.errors import IllegalAction, Refusal
from gowrules.kernel.escaping import written
from gowrules.kernel.handlers import Chance
from gowrules.kernel.records import BaseAction

MOST_STEPS = 10_000


def checked_length(name: str, steps: object) -> int:
    """A limit on a game's length, if it is one."""
    return whole(name, steps, 1, 10**9)


class Position:
    """A state, and the steps left until the game is cut short. It never changes.

    One is made at every step, so it asks the top task's handler and builds no `Decision`. A game
    with an encoding therefore has one decision open at a time.

    Attributes:
        layout: The numbers in use: by default, those of the state's own content.
        player: The first player who may answer, who decides for the team. `None` if there is none.
        legal: The legal actions or outcomes by number, in the engine's order. It is empty once the
            game is over or cut short.
    """

    __slots__ = ("_question", "_urn", "layout", "legal", "player", "state", "steps_left")

    def __init__(self, state: Any, steps_left: int, layout: Layout | None = None) -> None:
        self.state, self.steps_left = state, steps_left
        self.layout = layout = layout or layout_of(game_of(state).name, state.content)
        self.player: str | None = None
        self._urn: dict[object, int] | None = None
        if steps_left < 1 or state.outcome is not None:
            self.legal: dict[int, BaseAction] = {}
            return
        task = state.agenda[0]
        self._question = question = state.handlers[type(task)]
        offered = state.offered or question.options(state, task)
        if isinstance(question, Chance):
            self.legal = layout.chances.numbered(offered, state)
            # How many there are of each item, in the order of the outcomes.
            urn: dict[object, int] = {}
            for item in question.urn(state, task):
                urn[item] = urn.get(item, 0) + 1
            self._urn = urn
        else:
            self.player = question.who(state, task)[0]
            self.legal = layout.choices.numbered(offered, state)

    @property
    def truncated(self) -> bool:
        """Whether the steps ran out before the game ended."""
        return self.steps_left < 1 and self.state.outcome is None

    def odds(self) -> list[tuple[int, float]]:
        """Each outcome of a draw or a roll with its probability, in the order of the numbers."""
        if self._urn is None:
            return []
        size = sum(self._urn.values())
        return sorted(zip(self.legal, [it / size for it in self._urn.values()], strict=True))

    def after(self, number: Any) -> "Position":
        """The position after the legal action with a number.

        It is what `step` gives. But a number is legal already, and `step` would judge a draw again.

        Raises:
            IllegalAction: There is none.
        """
        if type(number) is not int or number not in self.legal:
            number = self._checked(number)
        state, urn = self.state, self._urn
        answer = self.legal[number] if urn is None else [*urn][[*self.legal].index(number)]
        game, agenda = state._game, state.agenda
        table = game.thaw(state)
        table.agenda = agenda[1:]
        self._question.answer(table, agenda[0], answer)
        return Position(settle(game, table), self.steps_left - 1, self.layout)

    def returns(self) -> list[float]:
        """Each seat's reward: 1 for a win, and 0 for a draw or an unfinished game.

        A team that loses gets -1 each, and those who lose to a rival share -1.
        """
        outcome, players = self.state.outcome, self.state.players
        if outcome is None or not (outcome.winners or self.layout.cooperative):
            return [0.0] * len(players)
        loss = -1.0 if self.layout.cooperative else -1 / (len(players) - 1)
        return [1.0 if player in outcome.winners else loss for player in players]

    def observation(self, player: str) -> NDArray[np.float32]:
        """What a player may know. Only their view and their own legal actions are read."""
        return self.layout.vector(view(self.state, player), self._open_to(player))

    def text(self, player: str) -> str:
        """Likewise in words: the table, and what the player is asked."""
        seen = view(self.state, player)
        lines = [str(seen), f"Seen by {player}."]
        if seen.decision is not None:
            lines.append(f"Asked ({seen.decision.kind}): {seen.decision.prompt}")
        if numbers := sorted(self._open_to(player)):
            lines.append(f"Legal: {' '.join(map(str, numbers))}")
        return "\n".join(lines)

    def _checked(self, number: Any) -> int:
        """A legal number, which NumPy may have given, as an `int`."""
        with suppress(TypeError):
            if not isinstance(number, bool) and operator.index(number) in self.legal:
                return operator.index(number)
        if asked := self.legal and decision(self.state):
            code, rule = "not_offered", asked.rule
            cause = f"{written(number)} is not the number of a legal action. {asked.prompt}"
        else:
            code, rule, cause = "game_over", game_of(self.state).end_rule, "The game is over."
        raise IllegalAction(Refusal(code=code, rule=rule, message=cause))

    def _open_to(self, player: str) -> Collection[int]:
        return self.legal if player == self.player else ()

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[Any, int, Layout]]:
        return type(self), (self.state, self.steps_left, self.layout)
