"""The kinds of decision, by who answers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Protocol, TypeVar

from gowrules.games.board_game import actions
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.mechanics import hands
from gowrules.games.board_game.mechanics.refusals import unanswered
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import Task
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import A, Chance, Choice, K
from gowrules.kernel.records import BaseAction


class _ForHero(Protocol):
    @property
    def seat(self) -> int: ...


class _FromEffect(Protocol):
    @property
    def source(self) -> Source: ...


AnyTask = TypeVar("AnyTask", bound=Task)
HeroTask = TypeVar("HeroTask", bound=_ForHero)
EffectTask = TypeVar("EffectTask", bound=_FromEffect)

_ALONE: Final = tuple((hero,) for hero in HEROES)


class _Choice(Choice[Table, K, A]):
    """A players' choice. `first` tells one who tries something else what must be finished."""

    first = "Something else must be settled first."

    def explain(self, table: Table, task: K, action: BaseAction) -> Refusal:
        return unanswered(self, table, task, action, self.first)


class _Chance(Chance[Table, AnyTask, str]):
    """A draw or a roll, of IDs."""

    def explain(self, table: Table, task: AnyTask, action: BaseAction) -> Refusal:
        return unanswered(self, table, task, action, "What came up must be entered first.")


class TeamChoice(_Choice[AnyTask, A]):
    """A joint choice: any player may enter it."""

    def who(self, table: Table, task: AnyTask) -> tuple[str, ...]:
        return table.content.players


class HeroChoice(_Choice[HeroTask, A]):
    """The choice of the task's Hero."""

    def who(self, table: Table, task: HeroTask) -> tuple[str, ...]:
        return _ALONE[task.seat]


class EffectChoice(_Choice[EffectTask, A]):
    """The choice of an effect's Hero, or else of the team."""

    def who(self, table: Table, task: EffectTask) -> tuple[str, ...]:
        return table.content.players if task.source.hero is None else _ALONE[task.source.hero]

    def follows(self, table: Table, task: EffectTask) -> bool:
        return task.source.hero is not None


@lru_cache(maxsize=4096)
def _draw(card: str) -> actions.Draw:
    return actions.Draw(card=card)


class Drawing(_Chance[AnyTask]):
    """A draw from a pile of IDs."""

    def outcome(self, task: AnyTask, card: str) -> actions.Draw:
        return _draw(card)


class DrawingFromDeck(Drawing[AnyTask]):
    """A draw of the deck's top card. With the deck empty, it is tried again after a reshuffle."""

    def urn(self, table: Table, task: AnyTask) -> Sequence[str]:
        return hands.next_cards(table)

    def otherwise(self, table: Table, task: AnyTask) -> None:
        if hands.reshuffle(table):
            table.queue(task)


@lru_cache(maxsize=4096)
def _roll(face: str) -> actions.Roll:
    return actions.Roll(face=face)


class Rolling(_Chance[AnyTask]):
    """A roll of a die."""

    def outcome(self, task: AnyTask, face: str) -> actions.Roll:
        return _roll(face)
