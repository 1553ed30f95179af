"""Every way to mend a position by hand. Each has its function in `refereeing/`.

A field marked `Ref` holds one of the IDs that `refereeing.ids` lists under that kind. Columns
count from 1, and armors from 0.
"""

from typing import Annotated, Literal, TypeAlias

from attrs import frozen

from gowrules.kernel.changes import BaseChange
from gowrules.kernel.shapes import Ref

_Hero: TypeAlias = Annotated[str, Ref("heroes")]
_Position: TypeAlias = Annotated[str, Ref("positions")]
_Place: TypeAlias = Annotated[str, Ref("places")]


@frozen
class SetDamage(BaseChange):
    """Set the damage on a hero or a scene card. Enough knocks a hero down, or defeats an enemy.

    Attributes:
        target: A hero's ID, or a position such as `top_1`.
        damage: The tokens on it. A hero who gets up must be placed in the same adjustment.
    """

    target: Annotated[str, Ref("targets")]
    damage: int

    def _words(self) -> str:
        return "the damage on {target} is set to {damage}"


@frozen
class SetStat(BaseChange):
    """Set a hero's rage, or their own tokens."""

    stat: Literal["rage", "tokens"]
    hero: _Hero
    value: int

    def _words(self) -> str:
        return "{hero}'s count of {stat} is set to {value}"


@frozen
class SetModifier(BaseChange):
    """Set how much a number of a hero's, such as the hand limit, is modified for a while.

    Attributes:
        stat: `hand_limit`, `strength`, `roll`, `defense` or `enemy_strength`.
        hero: Whose it is.
        amount: It replaces all their modifiers of that number and duration. 0 leaves none.
        duration: `event`, `turn`, `round`, `quest` or `game`.
    """

    stat: Annotated[str, Ref("stats")]
    hero: _Hero
    amount: int
    duration: Annotated[str, Ref("durations")]

    def _words(self) -> str:
        return "{hero}'s {stat} is modified by {amount} for the {duration}"


@frozen
class SetStatus(BaseChange):
    """Mark an enemy stunned or defeated, an ability spent, a hero as moved, or the quest won.

    Attributes:
        status: What is marked. A defeat and a win have their consequences.
        target: The enemy's position, or the ID of the ability, the active hero or the quest. To
            take a defeat back, the enemy's ID will do too.
        on: Whether it holds.
    """

    status: Literal["stunned", "defeated", "spent", "moved", "won"]
    target: Annotated[str, Ref("marked")]
    on: bool = True

    def _words(self) -> str:
        return "{target} counts as {status}" if self.on else "{target} does not count as {status}"


@frozen
class SetArmor(BaseChange):
    """Break or restore one armor of a scene card. The first is number 0."""

    position: _Position
    armor: int
    broken: bool = True

    def _words(self) -> str:
        return f"armor {self.armor} of {{position}} is {'broken' if self.broken else 'intact'}"


@frozen
class SetSide(BaseChange):
    """Turn a scene card to its `front` or `back`. Only its damage stays, and it gives no reward."""

    position: _Position
    side: Annotated[str, Ref("sides")]

    def _words(self) -> str:
        return "{position} shows its {side}"


@frozen
class PlaceFigure(BaseChange):
    """Put a standee in a column, at its `front` or `back`. In a full one, two trade places."""

    figure: Annotated[str, Ref("standees")]
    column: int
    slot: Annotated[str, Ref("slots")] = "front"

    def _words(self) -> str:
        return "{figure} is put at the {slot} of column {column}"


@frozen
class SetCarrier(BaseChange):
    """Say on whom a carried hero rides."""

    hero: Annotated[str, Ref("riders")]
    carrier: _Hero

    def _words(self) -> str:
        return "{hero} rides on {carrier}"


@frozen
class SetCount(BaseChange):
    """Set the `round`, or the tokens in the marked area of the scene card at a position."""

    counter: Annotated[str, Ref("counters")]
    count: int

    def _words(self) -> str:
        return "the count for {counter} is set to {count}"


@frozen
class SetTurn(BaseChange):
    """Begin a hero's turn in place of this hero step. The display needs a card for each turn past.

    Attributes:
        hero: Whose turn it is.
        leader: Who has the first player token, if that changes too.
    """

    hero: _Hero
    leader: _Hero | None = None

    def _words(self) -> str:
        return "it is {hero}'s turn" + ("" if self.leader is None else ", and {leader} leads")


@frozen
class MoveCard(BaseChange):
    """Move a card. None of its text resolves.

    Attributes:
        card: Its ID.
        origin: Where it is: `upgrade_deck`, `display`, `supply` or `banished`; or a hero's ID and
            then `_hand`, `_discard`, `_deck` or `_top`, as in `kratos_hand`.
        destination: Where it goes, likewise. A deck has it shuffled in, and `_top` puts it on top.
    """

    card: Annotated[str, Ref("cards")]
    origin: _Place
    destination: _Place

    def _words(self) -> str:
        return "{card} goes from {origin} to {destination}"


Change: TypeAlias = (
    SetDamage
    | SetStat
    | SetModifier
    | SetStatus
    | SetArmor
    | SetSide
    | PlaceFigure
    | SetCarrier
    | SetCount
    | SetTurn
    | MoveCard
)
