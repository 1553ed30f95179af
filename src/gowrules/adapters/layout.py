"""What each action number and each cell of an observation means, for some content."""

from array import array
from collections.abc import Collection
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gowrules.adapters.features import Features
from gowrules.games import game_named
from gowrules.kernel.content import BaseContent
from gowrules.kernel.decisions import Decision
from gowrules.kernel.game import GameView
from gowrules.kernel.handlers import Choice
from gowrules.kits import encoding_of

LARGEST = 999
"""No value of an observation is further from 0."""

_LOW, _HIGH = np.float32(-LARGEST), np.float32(LARGEST)


class Layout:
    """A game's encoding, worked out for some content. `layout_of` keeps them.

    Attributes:
        cooperative: Whether the players win and lose together.
        choices: The numbers of the players' actions.
        chances: The numbers of chance's outcomes.
        parts: The slice of an observation that holds each named part.
        size: The length of an observation.
    """

    def __init__(self, game: str, content: Any) -> None:
        encoding, out = encoding_of(game), Features[GameView]()
        self._game, self._content, self._features = game, content, out
        self.cooperative = encoding.cooperative
        self.choices, self.chances = encoding.choices(content), encoding.chances(content)

        handlers, later = game_named(game).handlers.values(), encoding.later_kinds
        kinds = sorted(
            it.kind for it in handlers if isinstance(it, Choice) and it.kind not in later
        )
        out.which("player", content.players)
        out.counts("waiting_for", content.players)
        asked = out.within("", lambda seen: seen.decision)
        asked.which("decision", kinds, lambda it: None if it.kind in later else it.kind)
        asked.number("draft.length", lambda it: len(it.draft))
        encoding.features(content, out)
        for kind in later:
            asked.number(f"decision.{kind}", partial(_is_of_kind, kind))
        out.reserve("legal", range(len(self.choices)))
        self.parts, self.size = out.layout, out.size
        self._zeros = array("f", [0]) * self.size

    def vector(self, seen: GameView, legal: Collection[int]) -> NDArray[np.float32]:
        """A view, and the numbers that its player may take."""
        cells, start = self._zeros[:], self.parts["legal"].start
        self._features.write(seen, cells)
        for number in legal:
            cells[start + number] = 1
        vector = np.frombuffer(cells, np.float32)
        return np.maximum(np.minimum(vector, _HIGH), _LOW)

    def __reduce__(self) -> tuple[Any, ...]:
        return layout_of, (self._game, self._content)


def _is_of_kind(kind: str, decision: Decision[Any]) -> bool:
    return decision.kind == kind


@lru_cache(maxsize=32)
def layout_of(game: str, content: BaseContent) -> Layout:
    """The layout for a game's content, or for that content widened to a whole pack."""
    return Layout(game, content)
