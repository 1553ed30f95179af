"""The price list of phase 2."""

from itertools import accumulate
from typing import NamedTuple

from gowrules.games.gog.components import Piece, PieceKind, Resources


class Price(NamedTuple):
    """What something costs, and the rule that says so."""

    cost: Resources
    rule: str


_TWO_OF_EACH = Resources(food=2, wood=2, gold=2)

SOLDIER_STEPS = (
    Price(Resources(food=2), "GOG-BUY-1"),
    Price(Resources(wood=2), "GOG-BUY-3"),
    Price(Resources(gold=2), "GOG-BUY-4"),
    Price(Resources(food=2), "GOG-BUY-5"),
    Price(Resources(wood=2), "GOG-BUY-6"),
    Price(Resources(gold=2), "GOG-BUY-7"),
)
"""The next level of a soldier, by the level that it has: 0 for a new one."""

RECRUITS = tuple(
    accumulate(SOLDIER_STEPS, lambda so_far, step: Price(so_far.cost + step.cost, "GOG-BUY-12"))
)
"""GOG-BUY-12: a new soldier of each level from 1 costs every step up to that level."""

CITY = Price(_TWO_OF_EACH, "GOG-BUY-8")
BARN = Price(_TWO_OF_EACH, "GOG-BUY-9")
SCROLL = Price(Resources(gold=5), "GOG-BUY-10")
ABILITY = Price(_TWO_OF_EACH, "GOG-BUY-11")


def next_level(piece: Piece) -> Price:
    """The price of raising a piece that is below the top level."""
    return CITY if piece.kind is PieceKind.CITY else SOLDIER_STEPS[piece.level]
