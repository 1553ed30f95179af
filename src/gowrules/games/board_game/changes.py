"""Every way to mend a position by hand. Each has its function in `refereeing/`.

A field marked `Ref` holds one of the IDs that `refereeing.ids` lists under that kind.
"""

from typing import Annotated, Literal, TypeAlias

from attrs import frozen

from gowrules.kernel.changes import BaseChange
from gowrules.kernel.shapes import Ref

_Hero: TypeAlias = Annotated[str, Ref("heroes")]
_Place: TypeAlias = Annotated[str, Ref("places")]


@frozen
class SetWounds(BaseChange):
    """Set a Hero's wounds. As many as their health lose the game."""

    hero: _Hero
    wounds: int

    def _words(self) -> str:
        return "{hero}'s wounds are set to {wounds}"


@frozen
class SetStat(BaseChange):
    """Set a Hero's Rage, guard, Hand Limit or health. The last two follow from their cubes."""

    stat: Literal["rage", "guard", "hand_limit", "health"]
    hero: _Hero
    value: int

    def _words(self) -> str:
        return "{hero}'s {stat} is set to {value}"


@frozen
class SetStatus(BaseChange):
    """Say whether a figure is stunned, or whether a Hero has passed this round."""

    status: Literal["stunned", "passed"]
    figure: Annotated[str, Ref("figures")]
    on: bool = True

    def _words(self) -> str:
        return "{figure} counts as {status}" if self.on else "{figure} does not count as {status}"


@frozen
class SetMarks(BaseChange):
    """Set one Hero's marks on an Enemy. If they fill its health, that Hero has felled it."""

    enemy: Annotated[str, Ref("enemies")]
    hero: Annotated[str, Ref("dealers")]
    marks: int

    def _words(self) -> str:
        return "{hero}'s marks on {enemy} are set to {marks}"


@frozen
class PlaceFigure(BaseChange):
    """Put a figure or a token in a Zone, or take one off the map. Nothing reacts, and nobody rolls.

    Attributes:
        figure: A Hero, a Monster, `boss` or a token; or `a` or `b` for a new Monster.
        zone: Where it goes: `None` for the supply.
    """

    figure: Annotated[str, Ref("pieces")]
    zone: Annotated[str, Ref("zones")] | None

    def _words(self) -> str:
        return "{figure} leaves the map" if self.zone is None else "{figure} is put in {zone}"


@frozen
class SetBossStage(BaseChange):
    """Take the Boss on or back to a stage, with no Battlecry, Last Breath or roll.

    Attributes:
        stage: A `Stage`: `waiting`, `active`, `downed` or `defeated`.
    """

    stage: Annotated[str, Ref("stages")]

    def _words(self) -> str:
        return "the Boss is {stage}"


@frozen
class SetTrack(BaseChange):
    """Move the Menace or Synergy marker, up or down. The milestones on its way give nothing.

    Attributes:
        track: A `Track`: `menace` or `synergy`.
        space: Where the marker goes. The Boss, its rage, the third activation and a loss follow it.
    """

    track: Annotated[str, Ref("tracks")]
    space: int

    def _words(self) -> str:
        return "{track} is set to {space}"


@frozen
class SetCount(BaseChange):
    """Set the round, its activations, a quest's progress, or this round's uses of a skill.

    Attributes:
        counter: `round`, `activations`, or the ID of a quest, an owned skill or a locked ability;
            or of an Attack card, for whether it has been readied.
        count: Its number. A quest that comes to its goal gives its reward.
    """

    counter: Annotated[str, Ref("counters")]
    count: int

    def _words(self) -> str:
        return "the count for {counter} is set to {count}"


@frozen
class SetTurn(BaseChange):
    """Give the turn that is about to be taken to a Hero."""

    hero: _Hero

    def _words(self) -> str:
        return "it is {hero}'s turn"


@frozen
class MoveCard(BaseChange):
    """Move a Bonus, Behavior or Modifier card, or a chest's face. None of its text resolves.

    Attributes:
        card: Its ID.
        origin: Where it is: `deck` or `discard`, meaning those of its own kind. For a Bonus card
            also `upgraded_deck`, `aside`, a Hero's ID for their hand, the ID of an Attack card or
            a Co-op slot, or a Finishing Move slot from `slot_1`.
        destination: Where it goes, likewise. In a deck, it is shuffled in.
    """

    card: Annotated[str, Ref("cards")]
    origin: _Place
    destination: _Place

    def _words(self) -> str:
        return "{card} goes from {origin} to {destination}"


@frozen
class SetInPlay(BaseChange):
    """Bring in or take out an Attack card, a skill, a skill tree, a token or the locked ability."""

    thing: Annotated[str, Ref("things")]
    in_play: bool = True

    def _words(self) -> str:
        return "{thing} is in play" if self.in_play else "{thing} is out of play"


@frozen
class SetMarkers(BaseChange):
    """Set how many markers of a kind are on a figure, or in a Zone."""

    marker: Annotated[str, Ref("markers")]
    bearer: Annotated[str, Ref("bearers")]
    count: int

    def _words(self) -> str:
        return "the {marker} markers of {bearer} are set to {count}"


@frozen
class SetBorder(BaseChange):
    """Say whether a hindrance lies between two adjacent Zones."""

    zone: Annotated[str, Ref("zones")]
    neighbour: Annotated[str, Ref("zones")]
    hindered: bool

    def _words(self) -> str:
        return f"{'a' if self.hindered else 'no'} hindrance lies between {{zone}} and {{neighbour}}"


Change: TypeAlias = (
    SetWounds
    | SetStat
    | SetStatus
    | SetMarks
    | PlaceFigure
    | SetBossStage
    | SetTrack
    | SetCount
    | SetTurn
    | MoveCard
    | SetInPlay
    | SetMarkers
    | SetBorder
)
