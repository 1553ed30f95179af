"""Everything that the game can have on its agenda. Each task has its handler in a chapter.

Heroes are named by seat. A task may be out of date by the time that it runs, so its handler
checks again whatever it needs. Saves hold tasks, so their names and fields are a file format.
"""

from typing import Annotated, TypeAlias

from attrs import field, frozen

from gowrules.games.board_game.content.effects import (
    AttackBonus,
    Cost,
    Effects,
    EnemyAttack,
    EnemyEffect,
    HeroEffect,
    MoveCards,
    Pay,
    Peek,
    ZoneEffect,
)
from gowrules.games.board_game.content.keywords import (
    AbilityId,
    Aim,
    Amount,
    AttackId,
    Border,
    BossKind,
    CardId,
    Change,
    Die,
    Direction,
    EnemyDeck,
    Group,
    MonsterKind,
    Number,
    Prize,
    QuestId,
    Seat,
    SkillId,
    Text,
    TokenId,
    Trigger,
    ZoneId,
)
from gowrules.games.board_game.figures import Count, Laid
from gowrules.games.board_game.source import Cause, Source
from gowrules.kernel.records import BaseTask
from gowrules.kernel.shapes import Ref, Since


@frozen
class Fallen:
    """A Monster that died, or the Boss that was downed, with its consequences still to come."""

    enemy: str
    zone: ZoneId
    both_marks: bool


@frozen
class DealTree(BaseTask):
    """Deal a Hero a skill tree at random."""

    seat: Seat


@frozen
class SelectTree(BaseTask):
    """A Hero picks a skill tree."""

    seat: Seat


@frozen
class DrawMonsterKind(BaseTask):
    """Draw the next Monster kind."""


@frozen
class SetMonsterKind(BaseTask):
    """Make a Monster kind A, or else B."""

    kind: MonsterKind


@frozen
class DrawBoss(BaseTask):
    """Draw the Boss."""


@frozen
class SetBoss(BaseTask):
    """Put a Boss in waiting."""

    kind: BossKind


@frozen
class FinishSetup(BaseTask):
    """Build the Enemies' decks, and place the starting Monsters."""


@frozen
class BeginRound(BaseTask):
    """Begin a round with its Hero Phase."""


@frozen
class DiscardBeforeRefill(BaseTask):
    """A Hero discards one more card, or stops."""

    seat: Seat
    discarded: tuple[CardId, ...] = ()


@frozen
class PickFirstToRefill(BaseTask):
    """The team picks who draws first."""


@frozen
class Refill(BaseTask):
    """A Hero draws up to the Hand Limit."""

    seat: Seat


@frozen
class PickFirstToAct(BaseTask):
    """The team picks who acts first."""


@frozen
class Turn(BaseTask):
    """A Hero takes a turn."""

    seat: Seat


@frozen
class Sweep(BaseTask):
    """Discard the cards on Attack cards and in Co-op slots."""

    rule: str


@frozen
class ResetRage(BaseTask):
    """End a Rage action."""

    seat: Seat


@frozen
class DiscardSpecial(BaseTask):
    """Discard a Special card whose text has resolved."""

    card: CardId


@frozen
class PayForAbility(BaseTask):
    """Solo Kratos discards one more card for an ability, or is done."""

    ability: AbilityId
    paid: tuple[CardId, ...] = ()


@frozen
class Unlock(BaseTask):
    """Unlock solo Atreus's locked ability."""

    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class Walk(BaseTask):
    """A Hero takes one more step, or stops. In a Move action, Enemies react."""

    seat: Seat
    steps: Number
    is_move: bool
    card: CardId | None = None
    path: tuple[ZoneId, ...] = ()
    cause: Cause = field(default="", eq=False)


@frozen
class Shove(BaseTask):
    """A figure is forced to take steps."""

    figure: str
    steps: Amount
    direction: Direction
    origin: ZoneId | None
    source: Source


@frozen
class PutHero(BaseTask):
    """Put a Hero straight into a Zone."""

    seat: Seat
    zone: ZoneId
    cause: Cause = field(default="", eq=False)


@frozen
class UseObject(BaseTask):
    """Resolve the interaction of a token or a Monster."""

    seat: Seat
    target: str


@frozen
class OpenChest(BaseTask):
    """Turn up a chest's face."""

    seat: Seat
    token: TokenId


@frozen
class TakeToken(BaseTask):
    """Remove a token from the map."""

    token: TokenId
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class PlaceCards(BaseTask):
    """A Hero puts one more card on an Attack card, or is done."""

    seat: Seat
    attack: AttackId


@frozen
class ImproveAttack(BaseTask):
    """Add to the attack being made."""

    bonus: AttackBonus


@frozen
class AwaitTarget(BaseTask):
    """Keep an effect on the attack's target until after its damage."""

    effect: EnemyEffect
    cause: Cause = field(default="", eq=False)


@frozen
class PickTarget(BaseTask):
    """A Hero picks the attack's target."""

    seat: Seat


@frozen
class DamageEnemies(BaseTask):
    """Damage some Enemies, all at once."""

    enemies: tuple[str, ...]
    amount: Count
    dealer: Seat
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class ResolveFallen(BaseTask):
    """The team picks which kill, or the Boss's fall, resolves next."""

    fallen: tuple[Fallen, ...]
    dealer: Seat


@frozen
class RemoveMarks(BaseTask):
    """An Enemy sheds marks, one at a time."""

    enemy: str
    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class RollReward(BaseTask):
    """Roll the Reward die, and perhaps the Synergy die after it."""

    seat: Seat
    with_synergy: bool


@frozen
class RollSynergy(BaseTask):
    """Roll the Synergy die, then take both results."""

    seat: Seat
    reward: Annotated[str, Ref("faces")]


@frozen
class GainAttack(BaseTask):
    """A Hero gains the top card of their Attack deck."""

    seat: Seat
    cause: Cause = field(default="", eq=False)


@frozen
class HealHero(BaseTask):
    """A Hero sheds wounds."""

    seat: Seat
    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class WoundHero(BaseTask):
    """A Hero takes wounds. `blocked` is what a block has taken off them."""

    seat: Seat
    amount: Count
    rule: str
    cause: Cause = field(default="", eq=False)
    blocked: Annotated[Count, Since(2)] = field(default=0, eq=False)


@frozen
class AddRage(BaseTask):
    """A Hero gains Rage."""

    seat: Seat
    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class AddGuard(BaseTask):
    """A Hero gains guard."""

    seat: Seat
    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class Stun(BaseTask):
    """Stun a Hero or an Enemy."""

    figure: str
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class DrawExtra(BaseTask):
    """A Hero draws cards by an effect, whatever the Hand Limit."""

    seat: Seat
    amount: Amount
    cause: Cause = field(default="", eq=False)


@frozen
class StackUpgraded(BaseTask):
    """Put upgraded cards, unseen, on top of the deck."""

    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class AdvanceSynergy(BaseTask):
    """Gain Synergy, a point at a time."""

    seat: Seat | None
    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class PickRageGainer(BaseTask):
    """The team picks who gains a point past the top of the Synergy track as Rage."""

    cause: Cause = field(default="", eq=False)


@frozen
class DrawForSplit(BaseTask):
    """Turn up the cards to be split at Synergy 18."""

    amount: Amount


@frozen
class SplitCards(BaseTask):
    """Hand out the next of those cards. `taken` is by seat; `left` go back on the deck."""

    taken: tuple[Number, Number] = (0, 0)
    left: Number = 0


@frozen
class GrantCube(BaseTask):
    """Release a cube, for one of some Heroes."""

    prize: Prize
    seats: tuple[Seat, ...]
    cause: Cause = field(default="", eq=False)


@frozen
class AwardCube(BaseTask):
    """The team picks which of those Heroes gets it."""

    prize: Prize
    seats: tuple[Seat, ...]
    cause: Cause = field(default="", eq=False)


@frozen
class SpendUpgrade(BaseTask):
    """A Hero picks what an Upgrade buys."""

    seat: Seat
    cause: Cause = field(default="", eq=False)


@frozen
class BeginEnemyPhase(BaseTask):
    """Begin the Enemy Phase."""


@frozen
class NextActivation(BaseTask):
    """Begin another activation, if one is due. `planned` were due as the phase began."""

    done: Number
    planned: Number


@frozen
class RevealBehavior(BaseTask):
    """Reveal a Behavior card."""


@frozen
class RevealModifier(BaseTask):
    """Reveal a Modifier card, then follow the Behavior card."""


@frozen
class EndActivation(BaseTask):
    """Discard both revealed cards."""


@frozen
class AddActivation(BaseTask):
    """Add an activation to the Enemy Phase."""

    permanent: bool
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class ActivateGroup(BaseTask):
    """Activate the figures of a group that are now on the map."""

    group: Group
    aim: Aim
    steps: Effects
    source: Source


@frozen
class PickFigure(BaseTask):
    """The team picks which figure acts next."""

    figures: tuple[str, ...]
    aim: Aim
    steps: Effects
    source: Source


@frozen
class PickVictim(BaseTask):
    """A figure picks its target, and acts."""

    figure: str
    aim: Aim
    steps: Effects
    source: Source


@frozen
class Approach(BaseTask):
    """A figure steps toward its ideal range from a Hero."""

    figure: str
    victim: Seat
    steps: Amount
    cause: Cause = field(default="", eq=False)


@frozen
class Strike(BaseTask):
    """A figure attacks a Hero, if in range."""

    figure: str
    victim: Seat
    attack: EnemyAttack
    source: Source


@frozen
class Defend(BaseTask):
    """An attacked Hero blocks with one more card, or stops."""

    seat: Seat
    figure: str
    damage: Count
    cards: tuple[CardId, ...] = ()
    cause: Cause = field(default="", eq=False)


@frozen
class AddBlock(BaseTask):
    """Add to the block being made."""

    amount: Amount


@frozen
class TakeHit(BaseTask):
    """A blocked attack lands."""

    seat: Seat
    damage: Count
    cause: Cause = field(default="", eq=False)


@frozen
class SpawnMonsters(BaseTask):
    """Put a Monster in each Zone. Short of figures, the team picks which."""

    group: Group
    zones: tuple[ZoneId, ...]
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class AdvanceMenace(BaseTask):
    """Raise Menace, a point at a time."""

    amount: Amount
    rule: str
    cause: Cause = field(default="", eq=False)


@frozen
class SpawnBoss(BaseTask):
    """Spawn the Boss, if it is waiting and due."""

    rule: str


@frozen
class EnrageBoss(BaseTask):
    """Enrage the Boss, if it is on the map and due."""


@frozen
class FinishBoss(BaseTask):
    """A Hero fills one more Finishing Move slot, or stops."""

    seat: Seat
    card: CardId | None
    filled: tuple[Number, ...] = ()


@frozen
class ProgressQuest(BaseTask):
    """Advance a quest."""

    quest: QuestId
    amount: Amount
    source: Source


@frozen
class Resolve(BaseTask):
    """Resolve effects, in order."""

    effects: Effects
    source: Source


@frozen
class PickAffectedHero(BaseTask):
    """Pick the one Hero that an effect reaches."""

    effect: HeroEffect
    seats: tuple[Seat, ...]
    source: Source


@frozen
class PickAffectedEnemy(BaseTask):
    """Pick the one Enemy that an effect reaches."""

    effect: EnemyEffect
    source: Source


@frozen
class PickAffectedZone(BaseTask):
    """Pick the Zone whose Enemies an effect reaches."""

    effect: EnemyEffect
    source: Source


@frozen
class PickBranch(BaseTask):
    """Pick one branch of an effect. A branch that begins with the `cost` pays it."""

    branches: tuple[Effects, ...]
    source: Source
    cost: Annotated[tuple[Cost, ...], Since(2)] = ()


@frozen
class ApplyByHand(BaseTask):
    """Apply one more effect for a card's text, or stop."""

    text: Text
    source: Source


@frozen
class Announce(BaseTask):
    """Fire whatever waits for a trigger. `source` tells of the Hero and Enemy involved."""

    trigger: Trigger
    source: Source


@frozen
class FireSkill(BaseTask):
    """Use a skill that has been triggered; a limited one at its Hero's choice."""

    seat: Seat
    skill: SkillId
    source: Source


@frozen
class FireRule(BaseTask):
    """Resolve a special rule that has been triggered."""

    owner: Annotated[str, Ref("entries with rules")]
    index: Count
    source: Source


@frozen
class FireCards(BaseTask):
    """As `Announce`, for a hit or a block whose cards have rules. Those fire first."""

    cards: tuple[str, ...]
    trigger: Trigger
    source: Source


@frozen
class Defer(BaseTask):
    """Keep an effect that depends on the attack's target until that is picked."""

    later: Resolve


@frozen
class Land(BaseTask):
    """A Hero's attack strikes the target that was picked."""

    seat: Seat
    enemy: str


@frozen
class DrainRage(BaseTask):
    """A Hero loses Rage."""

    seat: Seat
    amount: Amount
    source: Source


@frozen
class AgreeToPay(BaseTask):
    """A Hero says whether to pay a cost that needs certain cards of their closed hand."""

    seat: Seat
    pay: Pay
    source: Source


@frozen
class PickCardToMove(BaseTask):
    """A Hero picks the next of the cards that an effect moves."""

    seat: Seat
    effect: MoveCards
    left: Amount
    source: Source


@frozen
class PickHiddenCard(PickCardToMove):
    """They pick it from a closed hand."""


@frozen
class DrawCardToMove(BaseTask):
    """Chance picks it."""

    seat: Seat
    effect: MoveCards
    left: Amount
    source: Source


@frozen
class PickCardToReady(BaseTask):
    """A Hero picks an Attack card to ready."""

    seat: Seat
    source: Source


@frozen
class Unload(BaseTask):
    """Discard the cards on an Attack card, one at a time."""

    seat: Seat
    attack: AttackId
    source: Source


@frozen
class LookAt(BaseTask):
    """Take cards off one of the Enemies' decks, to look at them."""

    deck: EnemyDeck
    amount: Amount
    source: Source


@frozen
class PutCardsBack(BaseTask):
    """Pick where the next of those cards goes."""

    effect: Peek
    source: Source


@frozen
class ChangeMarkers(BaseTask):
    """Lay markers like this one, or take them off."""

    laid: Laid
    amount: Change
    source: Source


@frozen
class ClearMarkers(BaseTask):
    """Take the markers off a figure that has left the map."""

    figure: str


@frozen
class PickSpot(BaseTask):
    """Pick the Zone, near another, where an effect happens."""

    effect: ZoneEffect
    near: ZoneId
    source: Source


@frozen
class PutToken(BaseTask):
    """Put a token in a Zone."""

    token: TokenId
    zone: ZoneId
    source: Source


@frozen
class SetHindrance(BaseTask):
    """Lay a hindrance on a border, or take it off."""

    between: Border
    present: bool
    source: Source


@frozen
class RollAgain(BaseTask):
    """Roll one of the dice that wait for their triggers again."""

    die: Die
    source: Source


@frozen
class TakeDice(BaseTask):
    """A Hero takes what those dice show."""


Task: TypeAlias = (
    DealTree
    | SelectTree
    | DrawMonsterKind
    | SetMonsterKind
    | DrawBoss
    | SetBoss
    | FinishSetup
    | BeginRound
    | DiscardBeforeRefill
    | PickFirstToRefill
    | Refill
    | PickFirstToAct
    | Turn
    | Sweep
    | ResetRage
    | DiscardSpecial
    | PayForAbility
    | Unlock
    | Walk
    | Shove
    | PutHero
    | UseObject
    | OpenChest
    | TakeToken
    | PlaceCards
    | ImproveAttack
    | AwaitTarget
    | PickTarget
    | DamageEnemies
    | ResolveFallen
    | RemoveMarks
    | RollReward
    | RollSynergy
    | GainAttack
    | HealHero
    | WoundHero
    | AddRage
    | AddGuard
    | Stun
    | DrawExtra
    | StackUpgraded
    | AdvanceSynergy
    | PickRageGainer
    | DrawForSplit
    | SplitCards
    | GrantCube
    | AwardCube
    | SpendUpgrade
    | BeginEnemyPhase
    | NextActivation
    | RevealBehavior
    | RevealModifier
    | EndActivation
    | AddActivation
    | ActivateGroup
    | PickFigure
    | PickVictim
    | Approach
    | Strike
    | Defend
    | AddBlock
    | TakeHit
    | SpawnMonsters
    | AdvanceMenace
    | SpawnBoss
    | EnrageBoss
    | FinishBoss
    | ProgressQuest
    | Resolve
    | PickAffectedHero
    | PickAffectedEnemy
    | PickAffectedZone
    | PickBranch
    | ApplyByHand
    | Announce
    | FireSkill
    | FireRule
    | FireCards
    | Defer
    | Land
    | DrainRage
    | AgreeToPay
    | PickCardToMove
    | PickHiddenCard
    | DrawCardToMove
    | PickCardToReady
    | Unload
    | LookAt
    | PutCardsBack
    | ChangeMarkers
    | ClearMarkers
    | PickSpot
    | PutToken
    | SetHindrance
    | RollAgain
    | TakeDice
)
