"""Everything that the referee may still have to do or ask."""

from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.fateforge.content.records import Band
from gowrules.kernel.records import BaseTask
from gowrules.kernel.shapes import Ref


@frozen
class StartShopping(BaseTask):
    """A hero is given their gold."""

    hero: Annotated[str, Ref("heroes")]


@frozen
class Shop(BaseTask):
    """The hero buys skills."""


@frozen
class StartStory(BaseTask):
    """The story goes on."""


@frozen
class Story(BaseTask):
    """The party is between scenes."""


@frozen
class SetUpScene(BaseTask):
    """The scene is laid out as its set-up says."""

    replay: bool


@frozen
class OfferReplay(BaseTask):
    """The party pays a fate token or gives up."""


@frozen
class DrawCorruption(BaseTask):
    """A hero draws a Corruption card."""

    hero: Annotated[str, Ref("heroes")]


@frozen
class StartRound(BaseTask):
    """Preparation begins."""


@frozen
class Upkeep(BaseTask):
    """The spell is kept or expires."""


@frozen
class Prepare(BaseTask):
    """The party finishes Preparation."""


@frozen
class StartTurn(BaseTask):
    """A hero's turn begins."""

    hero: Annotated[str, Ref("heroes")]


@frozen
class Turn(BaseTask):
    """The hero acts."""


@frozen
class SpellHits(BaseTask):
    """A spell's damage is entered, target by target."""


@frozen
class StartHenchmen(BaseTask):
    """The henchmen's turn begins."""


@frozen
class Henchmen(BaseTask):
    """The henchmen act."""


@frozen
class LastReactions(BaseTask):
    """Enemies react after the last turn, which ended as its hero Exited or went down."""


@frozen
class StartEnemyTurns(BaseTask):
    """Enemy Turns begin."""


@frozen
class EnemyTurns(BaseTask):
    """The enemies act."""


@frozen
class CleanUp(BaseTask):
    """Figures return to the map, and toughness is restored."""


@frozen
class EndRound(BaseTask):
    """The scene ends or goes on."""


@frozen
class Act(BaseTask):
    """A figure begins a band of its card."""

    figure: str
    band: Band
    net: bool


@frozen
class Walk(BaseTask):
    """A henchman or an unmounted enemy takes its entered steps."""


@frozen
class Approach(BaseTask):
    """A stack takes a step towards its target."""


@frozen
class Wander(BaseTask):
    """The acting figure takes a step with the random-movement modifier."""


@frozen
class PickWander(BaseTask):
    """Chance picks that step's zone."""


@frozen
class Engage(BaseTask):
    """The acting figure attacks, if anyone is in range."""


@frozen
class HenchmanStrike(BaseTask):
    """A henchman's attack is entered."""


@frozen
class EnemyStrike(BaseTask):
    """An enemy's attack is entered."""


@frozen
class ThrowNet(BaseTask):
    """The acting enemy nets a hero."""


@frozen
class RideOn(BaseTask):
    """A stack takes a step after its attack."""


@frozen
class PickRide(BaseTask):
    """Chance picks that step's zone."""


@frozen
class Swerve(BaseTask):
    """A stack takes a step after its attack, with the random-movement modifier."""


@frozen
class PickSwerve(BaseTask):
    """Chance picks that step's zone."""


@frozen
class EndAct(BaseTask):
    """The acting figure is done."""


Task: TypeAlias = (
    StartShopping
    | Shop
    | StartStory
    | Story
    | SetUpScene
    | OfferReplay
    | DrawCorruption
    | StartRound
    | Upkeep
    | Prepare
    | StartTurn
    | Turn
    | SpellHits
    | StartHenchmen
    | Henchmen
    | LastReactions
    | StartEnemyTurns
    | EnemyTurns
    | CleanUp
    | EndRound
    | Act
    | Walk
    | Approach
    | Wander
    | PickWander
    | Engage
    | HenchmanStrike
    | EnemyStrike
    | ThrowNet
    | RideOn
    | PickRide
    | Swerve
    | PickSwerve
    | EndAct
)
