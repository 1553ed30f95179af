"""What the group settles before a campaign starts."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.godtear.content.cards import MOST_PLAYERS
from gowrules.kernel.shapes import Bounds

ADVISED_ACTS = 3
MOST_ACTS = 20

Face: TypeAlias = Annotated[int, Bounds(0, 99)]
Acts: TypeAlias = Annotated[int, Bounds(1, MOST_ACTS)]
Chapters: TypeAlias = Annotated[tuple[Acts, ...], Bounds(0, 20)]
PlannedChapter: TypeAlias = Annotated[tuple[str, ...], Bounds(2, MOST_PLAYERS)]


class Format(StrEnum):
    """How players get their next cards: by the cards' links, or by picking."""

    STANDARD = "standard"
    LONG = "long"


@frozen(kw_only=True)
class Options:
    """The choices that `new_game` takes as `options=`.

    Attributes:
        format: Standard or long.
        die: GT-R-1: the faces of the die for harvests and for ranking winners.
        acts: GT-LONG-9: in the long format, the acts of each chapter. Empty gives each 3.
        plan: GT-CUS-3: in the long format, the cards of each chapter, as whole pairs. Empty
            follows the pack's links.
    """

    format: Format = Format.STANDARD
    die: Annotated[tuple[Face, ...], Bounds(1, 100)] = (0, 0, 1, 1, 1, 2)
    acts: Chapters = ()
    plan: Annotated[tuple[PlannedChapter, ...], Bounds(0, 20)] = ()
