"""What every chapter needs to ask a question: who answers, and the commonest options.

Listing actions is the hot path, so equal actions and lists of them are built once.
"""

from functools import lru_cache
from typing import Final, Protocol

from gowrules.games.board_game import actions
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.refusals import refuse

DONE: Final = actions.Done()
NOT_IN_HAND: Final = refuse("not_in_hand", "BG-HERO-10", "That card is not in your hand.")
_ALONE: Final = tuple((hero,) for hero in HEROES)


class _ForHero(Protocol):
    @property
    def seat(self) -> int: ...


class _FromEffect(Protocol):
    @property
    def source(self) -> Source: ...


def team(table: Table, task: object) -> tuple[str, ...]:
    """A joint choice: any player may enter it."""
    return table.content.players


def its_hero(table: Table, task: _ForHero) -> tuple[str, ...]:
    """The choice of the task's Hero."""
    return _ALONE[task.seat]


def effects_hero(table: Table, task: _FromEffect) -> tuple[str, ...]:
    """The choice of an effect's Hero, or else of the team."""
    return table.content.players if task.source.hero is None else _ALONE[task.source.hero]


@lru_cache(maxsize=8)
def pick_hero(seats: tuple[int, ...]) -> tuple[actions.PickHero, ...]:
    """The choice between some Heroes."""
    return tuple(actions.PickHero(hero=HEROES[seat]) for seat in seats)


@lru_cache(maxsize=2048)
def pick_enemy(figures: tuple[str, ...]) -> tuple[actions.PickEnemy, ...]:
    """The choice between some Enemies."""
    return tuple(actions.PickEnemy(enemy=figure) for figure in figures)


@lru_cache(maxsize=2048)
def pick_zone(zones: tuple[str, ...]) -> tuple[actions.PickZone, ...]:
    """The choice between some Zones."""
    return tuple(actions.PickZone(zone=zone) for zone in zones)


def drawn(task: object, card: str) -> actions.Draw:
    """The outcome of a draw."""
    return actions.Draw(card=card)


def rolled(task: object, face: str) -> actions.Roll:
    """The outcome of a roll."""
    return actions.Roll(face=face)
