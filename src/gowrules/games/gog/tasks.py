"""What the game still has to do or ask. Each task is the active player's."""

from typing import Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.gog.components import Phase, Pips, PlayerId
from gowrules.games.gog.grid import Slot
from gowrules.kernel.records import BaseTask
from gowrules.kernel.shapes import Since


@frozen
class ChoosingCorner(BaseTask):
    """Pick a home corner."""


@frozen
class ChoosingFirst(BaseTask):
    """Chance picks the first player."""


@frozen
class DrawingTile(BaseTask):
    """Draw a map tile."""


@frozen
class LayingTile(BaseTask):
    """Lay the drawn tile."""


@frozen
class Draining(BaseTask):
    """Clear the water from the slots that set-up needs."""


@frozen
class Mustering(BaseTask):
    """With 3 or 4 players, put out the starting soldiers."""


@frozen
class PlacingSoldier(BaseTask):
    """With 2 players, put out one starting soldier."""


@frozen
class PlacingGog(BaseTask):
    """Stand Gog in the centre."""


@frozen
class PlacingAngel(BaseTask):
    """Stand the Angel in the centre."""


@frozen
class StartingTurn(BaseTask):
    """Queue the phases of a turn."""


@frozen
class StartingPhase(BaseTask):
    """Enter a phase."""

    phase: Phase


@frozen
class Gathering(BaseTask):
    """Collect from every source that pays."""


@frozen
class Trading(BaseTask):
    """Trade, or end phase 1."""


@frozen
class Buying(BaseTask):
    """Buy, or end phase 2."""


@frozen
class DrawingAbility(BaseTask):
    """Draw the ability card just paid for."""


@frozen
class PlayingTreasure(BaseTask):
    """Play a treasure card, or end phase 3."""


@frozen
class TakingDice(BaseTask):
    """Queue the rolls of phase 4 and their use."""


@frozen
class Rolling(BaseTask):
    """Roll one die."""


@frozen
class SpendingDie(BaseTask):
    """Choose a die and its use."""


@frozen
class Moving(BaseTask):
    """Choose where the piece on a slot goes."""

    die: Pips
    origin: Slot


@frozen
class Attacking(BaseTask):
    """Settle the fight between the pieces on two slots. `cause` lengthened the march to it."""

    origin: Slot
    target: Slot
    cause: Annotated[str, Since(2)] = field(default="", eq=False)


@frozen
class Conquering(BaseTask):
    """Take the spoils of a rival's city."""

    victim: PlayerId


@frozen
class Eliminating(BaseTask):
    """Put out every player who is beaten."""


@frozen
class Searching(BaseTask):
    """Take what lies on the slot that a soldier has reached."""

    slot: Slot


@frozen
class DrawingTreasure(BaseTask):
    """Draw a treasure card."""


@frozen
class EndingTurn(BaseTask):
    """Hand the turn on."""


@frozen
class EndingRound(BaseTask):
    """Start the next round, unless that was the last."""


Task: TypeAlias = (
    ChoosingCorner
    | ChoosingFirst
    | DrawingTile
    | LayingTile
    | Draining
    | Mustering
    | PlacingSoldier
    | PlacingGog
    | PlacingAngel
    | StartingTurn
    | StartingPhase
    | Gathering
    | Trading
    | Buying
    | DrawingAbility
    | PlayingTreasure
    | TakingDice
    | Rolling
    | SpendingDie
    | Moving
    | Attacking
    | Conquering
    | Eliminating
    | Searching
    | DrawingTreasure
    | EndingTurn
    | EndingRound
)
