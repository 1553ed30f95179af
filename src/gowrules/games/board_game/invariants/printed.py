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


def is_zone(content: Content, zone: str) -> bool:
    """Whether it is a word of the map's drawing, and no mark of the outside or of a barred area."""
    return zone.strip(".#") != "" and any(zone in words for words in _drawing(content))


@lru_cache(maxsize=64)
def _drawing(content: Content) -> tuple[list[str], ...]:
    return tuple(row.split() for tile in content.maps[0].tiles for row in tile.rows)


def is_border(content: Content, a: str, b: str) -> bool:
    """Whether two Zones are drawn side by side, or have a passage between them."""
    board = content.maps[0]
    drawn = {
        (tile.x + across, tile.y + down): word
        for tile in board.tiles
        for down, row in enumerate(tile.rows)
        for across, word in enumerate(row.split())
        if word != "."
    }
    pairs = [
        (word, drawn.get(at)) for (x, y), word in drawn.items() for at in ((x + 1, y), (x, y + 1))
    ]
    return not {(a, b), (b, a)}.isdisjoint((*pairs, *board.passages))
