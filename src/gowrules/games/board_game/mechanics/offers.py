"""The commonest options. Listing actions is the hot path, so equal ones are built once."""

from functools import lru_cache
from typing import Final

from gowrules.games.board_game import actions
from gowrules.games.board_game.content.keywords import HEROES

DONE: Final = actions.Done()


@lru_cache(maxsize=8)
def pick_hero(seats: tuple[int, ...]) -> tuple[actions.PickHero, ...]:
    """The choice between some Heroes."""
    return tuple(actions.PickHero(hero=HEROES[seat]) for seat in seats)


@lru_cache(maxsize=2048)
def pick_enemy(figures: tuple[str, ...]) -> tuple[actions.PickEnemy, ...]:
    """The choice between some Enemies."""
    return tuple([_enemy(figure) for figure in figures])


@lru_cache(maxsize=2048)
def _enemy(figure: str) -> actions.PickEnemy:
    return actions.PickEnemy(enemy=figure)


@lru_cache(maxsize=2048)
def place(card: str) -> actions.Place:
    """The placing of a card."""
    return actions.Place(card=card)


@lru_cache(maxsize=2048)
def discard(card: str) -> actions.Discard:
    """The discarding of a card."""
    return actions.Discard(card=card)


@lru_cache(maxsize=2048)
def pick_zone(zones: tuple[str, ...]) -> tuple[actions.PickZone, ...]:
    """The choice between some Zones."""
    return tuple(actions.PickZone(zone=zone) for zone in zones)
