"""What content can count, and the conditions that it can test."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.keywords import (
    Colour,
    Counted,
    Group,
    MarkerId,
    Number,
    QuestId,
    TokenId,
    Which,
    Who,
    ZoneId,
)
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds


@frozen(kw_only=True)
class Tally:
    """A number read from the table.

    What belongs to figures is added up over the Enemies that `which` or `among` names, or else over
    the Heroes that `who` does.

    Attributes:
        count: What is counted.
        who: The Heroes. By default, the effect's own.
        which: The effect's own Enemy, which is its `target`, or `all`.
        among: Only Enemies of this group.
        within: Only what is within this distance of the effect's origin.
        around: `target` measures that from the effect's Enemy instead.
        zone: Only what is in this Zone.
        marker: Only markers of this kind.
        colour: Only cards of this colour.
    """

    count: Counted
    who: Who | None = None
    which: Which | None = None
    among: Group | None = None
    within: Number | None = None
    around: Literal["origin", "target"] = "origin"
    zone: ZoneId | None = None
    marker: MarkerId | None = None
    colour: Colour | None = None

    @property
    def reads_the_target(self) -> bool:
        """Whether it depends on the effect's Enemy."""
        return self.which is Which.TARGET or self.around == "target"

    @property
    def is_of_enemies(self) -> bool:
        """Whether the figures that it names are Enemies."""
        return self.which is not None or self.among is not None


Limit: TypeAlias = Annotated[int, Bounds(0, 999)] | Tally | None


@frozen(kw_only=True)
class ZoneClear(Tagged):
    """No Enemy is in `zone`: by default, where the effect or the object is.

    Attributes:
        zone: The Zone, if it is not the effect's origin.
    """

    zone: ZoneId | None = None


@frozen(kw_only=True)
class HeroIn(Tagged):
    """A Hero is in `zone`.

    Attributes:
        zone: The Zone's ID.
    """

    zone: ZoneId


@frozen(kw_only=True)
class QuestDone(Tagged):
    """The quest is complete.

    Attributes:
        quest: The quest's ID.
    """

    quest: QuestId


@frozen(kw_only=True)
class TokenGone(Tagged):
    """The token has left the map.

    Attributes:
        token: The token's ID.
    """

    token: TokenId


@frozen(kw_only=True)
class MenaceAtLeast(Tagged):
    """Menace has reached `space`.

    Attributes:
        space: The space of the Menace track.
    """

    space: Number


@frozen(kw_only=True)
class Has(Tally, Tagged):
    """A tally is within some limits. With neither given, it is at least 1.

    Attributes:
        at_least: The least that it may be: a number, or another tally.
        at_most: The most that it may be, likewise.
    """

    at_least: Limit = None
    at_most: Limit = None


@frozen(kw_only=True)
class Not(Tagged):
    """A condition does not hold.

    Attributes:
        condition: What must not hold.
    """

    condition: "Condition"


@frozen(kw_only=True)
class All(Tagged):
    """Several conditions all hold.

    Attributes:
        conditions: What must hold.
    """

    conditions: "Annotated[tuple[Condition, ...], Bounds(1, 12)]"


@frozen(kw_only=True)
class Any(Tagged):
    """At least one of several conditions holds.

    Attributes:
        conditions: Those of which one must hold.
    """

    conditions: "Annotated[tuple[Condition, ...], Bounds(1, 12)]"


Condition: TypeAlias = (
    ZoneClear | HeroIn | QuestDone | TokenGone | MenaceAtLeast | Has | Not | All | Any
)


def parts_of(thing: Condition | Limit) -> Iterator[Condition | Tally]:
    """A condition or a tally, and every one within it."""
    match thing:
        case None | int():
            return
        case Not():
            inner: Iterable[Condition | Limit] = (thing.condition,)
        case All() | Any():
            inner = thing.conditions
        case Has():
            inner = (thing.at_least, thing.at_most)
        case _:
            inner = ()
    yield thing
    for part in inner:
        yield from parts_of(part)
