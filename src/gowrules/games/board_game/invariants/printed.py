"""The predicates' own reading of what is printed. The handlers have theirs in `Content`."""

from collections.abc import Iterable
from functools import lru_cache

from gowrules.games.board_game.content.components import (
    BehaviorCard,
    BonusCard,
    Dashboard,
    ModifierCard,
)
from gowrules.games.board_game.content.in_play import Content


def players(content: Content) -> tuple[str, ...]:
    """Kratos and then Atreus, or in solo play Kratos alone."""
    return ("kratos",) if content.solo else ("kratos", "atreus")


def dashboard(content: Content, seat: int) -> Dashboard:
    """A Hero's dashboard, which in solo play is turned to its solo side."""
    card = content.hero[players(content)[seat]]
    return card.solo if content.solo and card.solo is not None else card


def copies(cards: Iterable[BonusCard | BehaviorCard | ModifierCard], card: str) -> int:
    """How many copies of a card there are among some entries."""
    return sum([entry.copies for entry in cards if entry.id == card])


@lru_cache(maxsize=64)
def zones(content: Content) -> frozenset[str]:
    """Each word of the map's drawing, but for the marks of the outside and of barred areas."""
    rows = (row for tile in content.maps[0].tiles for row in tile.rows)
    return frozenset(word for row in rows for word in row.split()) - {".", "#"}
