"""Everything that the game may still have to do or ask.

Seats, standees, columns and scene cards (`at`) are numbered from 0.
"""

from typing import Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.card_game.content.cards import CardId, CardType, Count, Moment
from gowrules.games.card_game.content.effects import Choose, Effect, EnemyEffect, HeroEffect, Manual
from gowrules.games.card_game.content.scenes import MOST_COLUMNS, EnemyAttack, Rune, Trigger
from gowrules.kernel.pickling import growing
from gowrules.kernel.records import BaseTask
from gowrules.kernel.shapes import Bounds, Ref, Since

Seat: TypeAlias = Annotated[int, Bounds(0, 3)]
Standee: TypeAlias = Annotated[int, Bounds(0, 7)]
At: TypeAlias = Annotated[int, Bounds(0, 2 * MOST_COLUMNS - 1)]
Index: TypeAlias = Annotated[int, Bounds(0, 9)]
Tally: TypeAlias = Annotated[int, Bounds(0, 10**9)]
QuestId: TypeAlias = Annotated[str, Ref("quests")]


@frozen(cache_hash=True)
class Cause:
    """What bears a text that is being carried out: an event's `cause`, and its `cause_name`."""

    id: str
    name: str


NO_CAUSE = Cause("", "")
Because: TypeAlias = Annotated[Cause, Since(2)]
"""A field that only explains. `==` leaves it out, so never key a cache on a record that has one."""


@growing
@frozen
class Origin:
    """Whose effect it is (`None`: nobody's), the scene card that bears it, and its rule."""

    seat: Seat | None
    at: At | None
    rule: str
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class DealQuest(BaseTask):
    """Lay out one quest or boss card."""

    boss: bool


@frozen
class PickQuest(BaseTask):
    """The team picks what to face next."""


@frozen
class BuildScene(BaseTask):
    """Begin a quest or boss fight."""

    quest: QuestId


@frozen
class PlaceStandee(BaseTask):
    """A player puts a standee on a new scene."""

    standee: Standee


@frozen
class PickCarrier(BaseTask):
    """A carried hero picks whom to ride on."""

    seat: Seat


@frozen
class SetUpScene(BaseTask):
    """Run the boxes that set a scene up."""


@frozen
class ApplyHindrance(BaseTask):
    """Turn a rejected quest or boss card over."""

    quest: QuestId


@frozen
class CloseEvent(BaseTask):
    """An event is over: test the quest's conditions."""


@frozen
class CleanUp(BaseTask):
    """Clear a won scene, and rest the heroes."""


@frozen
class BeginRound(BaseTask):
    """Start a round with its preparation."""


@frozen
class Refill(BaseTask):
    """Count one player's draws."""

    seat: Seat


@frozen
class DrawCard(BaseTask):
    """Draw one card."""

    seat: Seat
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class BeginTurn(BaseTask):
    """Start a player's turn."""

    seat: Seat


@frozen
class HeroChoice(BaseTask):
    """The active hero's next choice."""

    seat: Seat


@frozen
class BuildAttack(BaseTask):
    """Add a card to the attack set, or aim it."""

    seat: Seat


@frozen
class Lend(BaseTask):
    """A carried hero adds a card to the carrier's finished set, or stops."""

    seat: Seat
    kind: CardType


@frozen
class DeclareAttack(BaseTask):
    """Make the attack of a set to which cards may have been lent. The first `own` are not lent."""

    seat: Seat
    at: At
    armor: Index | None
    own: Count


@frozen
class RollDie(BaseTask):
    """Roll against the attack under way."""


@frozen
class MeetArmor(BaseTask):
    """Find whether the attack under way meets armor or the die."""


@frozen
class LandAttack(BaseTask):
    """Work out the attack under way. Its cause is the card that makes it stunning."""

    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class DiscardPlayed(BaseTask):
    """Discard cards whose action has resolved."""

    seat: Seat
    cards: tuple[CardId, ...]


@frozen
class PaySpot(BaseTask):
    """Discard one more card for a spot, having met `paid` needs and `total` of its number."""

    seat: Seat
    at: At
    spot: Index
    paid: Index = 0
    total: Tally = 0


@frozen
class Window(BaseTask):
    """Find, among `left` heroes clockwise from a seat, the first with something to play."""

    moment: Moment
    seat: Seat
    left: Index


@frozen
class Respond(BaseTask):
    """A hero plays or passes. If they pass, `left` more heroes have yet to."""

    moment: Moment
    seat: Seat
    left: Index


@frozen
class BeginSceneStep(BaseTask):
    """Start a turn's scene step, or the extra one."""

    extra: bool


@frozen
class Reveal(BaseTask):
    """Move the top upgrade card to the display."""


@frozen
class Activate(BaseTask):
    """Carry on with one scene card's activation, from its attack numbered `entry`."""

    at: At
    rune: Rune
    entry: Index = 0
    attacked: bool = False


@frozen
class RunBox(BaseTask):
    """Run an activation box, unless its card has turned."""

    at: At
    box: Index


@frozen
class Assault(BaseTask):
    """An enemy picks its targets."""

    at: At
    attack: EnemyAttack
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class AimRanged(BaseTask):
    """The leader picks among the farthest columns."""

    at: At
    attack: EnemyAttack
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class BeginHit(BaseTask):
    """An enemy's attack reaches one hero. `name` is that of the face which made it."""

    seat: Seat
    at: At
    attack: EnemyAttack
    name: Annotated[str, Since(2)] = field(default="", eq=False)


@frozen
class Defend(BaseTask):
    """The hero hit starts a defense set, or declines."""

    seat: Seat


@frozen
class BuildDefense(BaseTask):
    """The hero hit plays another defense card, or stops."""

    seat: Seat


@frozen
class CloseDefense(BaseTask):
    """Face a hit with sets to which cards may have been lent. The first `own` are not lent."""

    seat: Seat
    own: Count


@frozen
class LandHit(BaseTask):
    """Work out the hit under way."""

    defense: Tally


@frozen
class FireTrigger(BaseTask):
    """Fire a face's triggers of one kind, if it still shows. `seat` caused it."""

    at: At
    back: bool
    on: Trigger
    seat: Seat | None
    rune: Rune | None = None
    first: Index = 0


@frozen
class FindDefeat(BaseTask):
    """Defeat the first enemy whose damage has reached its health."""

    seat: Seat | None


@frozen
class Resolve(BaseTask):
    """Carry out one effect."""

    effect: Effect
    origin: Origin


@frozen
class PickHero(BaseTask):
    """Pick an effect's hero."""

    effect: HeroEffect
    origin: Origin


@frozen
class AffectHero(BaseTask):
    """Carry out an effect on one hero."""

    effect: HeroEffect
    seat: Seat
    rule: str
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class PickEnemy(BaseTask):
    """Pick an effect's enemy."""

    effect: EnemyEffect
    origin: Origin


@frozen
class AffectEnemy(BaseTask):
    """Carry out an effect on one enemy."""

    effect: EnemyEffect
    at: At
    origin: Origin


@frozen
class PickBranch(BaseTask):
    """Pick one of an effect's alternatives."""

    effect: Choose
    origin: Origin


@frozen
class PickDiscard(BaseTask):
    """A hero discards a card for an effect."""

    seat: Seat
    rule: str
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class PickBanish(BaseTask):
    """A hero banishes a card for an effect."""

    seat: Seat
    rule: str
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class PickMove(BaseTask):
    """A hero moves for an effect."""

    seat: Seat
    rule: str
    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class PickRefresh(BaseTask):
    """The lone player makes one spent ability usable again."""

    cause: Because = field(default=NO_CAUSE, eq=False)


@frozen
class RunManual(BaseTask):
    """The players apply one more effect for a printed text, or finish."""

    effect: Manual
    origin: Origin


@frozen
class BeginUpgrades(BaseTask):
    """Start the upgrade phase of a round, or the one that closes a quest."""

    closing: bool


@frozen
class PickUpgrade(BaseTask):
    """A player takes or banishes a card."""

    seat: Seat


@frozen
class EndUpgrades(BaseTask):
    """Put the display away and pass the lead."""


Task: TypeAlias = (
    DealQuest
    | PickQuest
    | BuildScene
    | PlaceStandee
    | PickCarrier
    | SetUpScene
    | ApplyHindrance
    | CloseEvent
    | CleanUp
    | BeginRound
    | Refill
    | DrawCard
    | BeginTurn
    | HeroChoice
    | BuildAttack
    | Lend
    | DeclareAttack
    | RollDie
    | MeetArmor
    | LandAttack
    | DiscardPlayed
    | PaySpot
    | Window
    | Respond
    | BeginSceneStep
    | Reveal
    | Activate
    | RunBox
    | Assault
    | AimRanged
    | BeginHit
    | Defend
    | BuildDefense
    | CloseDefense
    | LandHit
    | FireTrigger
    | FindDefeat
    | Resolve
    | PickHero
    | AffectHero
    | PickEnemy
    | AffectEnemy
    | PickBranch
    | PickDiscard
    | PickBanish
    | PickMove
    | PickRefresh
    | RunManual
    | BeginUpgrades
    | PickUpgrade
    | EndUpgrades
)
