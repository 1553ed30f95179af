"""The closed vocabulary of effects. A tuple of them is a sequence.

An effect's *origin* is its token's Zone, else its Hero's, else its Enemy's.
"""

from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.conditions import Condition
from gowrules.games.board_game.content.keywords import (
    Aim,
    Amount,
    Dealer,
    Direction,
    Group,
    Number,
    QuestId,
    Rune,
    SpawnPoint,
    Text,
    TokenId,
    Which,
    Who,
    ZoneId,
)
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds


@frozen(kw_only=True)
class OnHeroes(Tagged):
    """An effect on the Heroes named by `who`, if they are `within` that distance of its origin.

    Attributes:
        who: The Heroes that it reaches.
        within: Only those within this distance of the effect's origin.
    """

    who: Who = Who.SELF
    within: Number | None = None


@frozen(kw_only=True)
class Heal(OnHeroes):
    """The Hero sheds wounds.

    Attributes:
        amount: How many wounds.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class Wound(OnHeroes):
    """The Hero takes direct wounds, which cannot be blocked.

    Attributes:
        amount: How many wounds.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class GainRage(OnHeroes):
    """The Hero gains Rage.

    Attributes:
        amount: How much Rage.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class DrawCards(OnHeroes):
    """The Hero draws cards, even past the Hand Limit.

    Attributes:
        amount: How many cards.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class Guard(OnHeroes):
    """Damage reduction: each Enemy attack on the Hero deals less, until the round ends.

    Attributes:
        amount: How much less each attack deals.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class StunHero(OnHeroes):
    """The Hero is stunned."""


@frozen(kw_only=True)
class NewAttack(OnHeroes):
    """The Hero gains the top card of their Attack deck."""

    who: Who = Who.ALL


@frozen(kw_only=True)
class Upgrade(OnHeroes):
    """The Hero gets an Upgrade cube."""


@frozen(kw_only=True)
class RaiseHandLimit(OnHeroes):
    """The Hero gets a Hand Limit cube."""


@frozen(kw_only=True)
class GrantMove(OnHeroes):
    """The Hero takes a Move action without paying for it. Enemies react."""


@frozen(kw_only=True)
class Slip(OnHeroes):
    """The Hero may take steps that are no Move action, so Enemies do not react.

    Attributes:
        steps: The most steps.
    """

    steps: Amount = 1


@frozen(kw_only=True)
class Displace(OnHeroes):
    """The Hero is forced to take steps, as far as hindrances allow. Enemies do not react.

    Attributes:
        steps: How many steps.
        direction: Which way, seen from the effect's origin.
    """

    steps: Amount = 1
    direction: Direction = Direction.AWAY


@frozen(kw_only=True)
class SendTo(OnHeroes):
    """The Hero is put straight into a Zone. Enemies do not react.

    Attributes:
        zone: Where the Hero is put.
    """

    zone: ZoneId


@frozen(kw_only=True)
class OnEnemies(Tagged):
    """An effect on the Enemies named by `which`.

    Only figures `among` that group count, picked `within` that distance of the effect's origin.
    With `splash`, it also reaches those within that distance of the figure or Zone picked.

    Attributes:
        which: The effect's own Enemy, a picked one, all in a picked Zone, or all.
        among: Only figures of this group.
        within: Only a figure or Zone within this distance of the effect's origin.
        splash: Also those within this distance of that figure or Zone.
    """

    which: Which = Which.TARGET
    among: Group = Group.ENEMIES
    within: Number | None = None
    splash: Number | None = None


@frozen(kw_only=True)
class Damage(OnEnemies):
    """The Enemies take damage, all at once. It is no attack, so reduction does not apply.

    Attributes:
        amount: How much damage.
        marks: Whose damage it counts as.
    """

    amount: Amount = 1
    marks: Dealer = Dealer.OWNER


@frozen(kw_only=True)
class StunEnemy(OnEnemies):
    """The Enemies are stunned."""


@frozen(kw_only=True)
class Push(OnEnemies):
    """The Enemies are forced to take steps.

    Attributes:
        steps: How many steps.
        direction: Which way, seen from the effect's origin.
    """

    steps: Amount = 1
    direction: Direction = Direction.AWAY


@frozen(kw_only=True)
class HealEnemy(OnEnemies):
    """The Enemies shed marks.

    Attributes:
        amount: How many marks.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class ExtraRange(Tagged):
    """The attack being made reaches farther.

    Attributes:
        amount: How many Zones farther.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class ExtraPower(Tagged):
    """The attack being made deals more damage.

    Attributes:
        amount: How much more damage.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class Pierce(Tagged):
    """The attack being made ignores its target's reduction."""


@frozen(kw_only=True)
class ExtraBlock(Tagged):
    """The block being made cancels more damage.

    Attributes:
        amount: How much more damage is cancelled.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class GainSynergy(Tagged):
    """Synergy rises.

    Attributes:
        amount: How many spaces.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class RaiseMenace(Tagged):
    """Menace rises.

    Attributes:
        amount: How many spaces.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class AddUpgradedCard(Tagged):
    """The upgraded deck's top card goes on top of the deck.

    Attributes:
        amount: How many cards.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class UnlockAbility(Tagged):
    """In solo play, Atreus's locked ability is unlocked."""


@frozen(kw_only=True)
class Spawn(Tagged):
    """`count` Monsters of `group` (`a`, `b` or `own`) appear at each point in `at`.

    Attributes:
        group: Which Monsters: `a`, `b`, or `own` for the card's owner.
        count: How many at each point, while figures last.
        at: The points where they appear.
    """

    group: Group = Group.OWN
    count: Amount = 1
    at: Annotated[tuple[SpawnPoint, ...], Bounds(1, 6)]


@frozen(kw_only=True)
class EnemyMove(Tagged):
    """Within `activate`: the figure steps toward its ideal range from its target.

    Attributes:
        steps: The most steps.
    """

    steps: Amount = 1


@frozen(kw_only=True)
class EnemyAttack(Tagged):
    """Within `activate`: the figure attacks its target, or with `sweep` every Hero, if in range.

    `bonus` changes the damage and `extra_range` the range. `then` follows each attack made, blocked
    or not, with its victim as the `target`.

    Attributes:
        bonus: Added to the damage. It may be negative.
        extra_range: Added to the range.
        sweep: Whether it attacks every Hero in range.
        then: What follows each attack made.
    """

    bonus: Annotated[int, Bounds(-99, 99)] = 0
    extra_range: Number = 0
    sweep: bool = False
    then: "tuple[Effect, ...]" = ()


@frozen(kw_only=True)
class Activate(Tagged):
    """Each figure of `group` targets a Hero and does `steps`: by default, a basic activation.

    Attributes:
        group: The figures that act.
        aim: The Hero whom each one targets.
        steps: What each one does: by default, a move and then an attack.
    """

    group: Group = Group.OWN
    aim: Aim = Aim.NEAREST
    steps: "tuple[Effect, ...]" = (EnemyMove(), EnemyAttack())


@frozen(kw_only=True)
class ExtraActivation(Tagged):
    """This round's Enemy Phase has one more activation. It does not stack."""


@frozen(kw_only=True)
class AdvanceQuest(Tagged):
    """A quest comes nearer to its goal.

    Attributes:
        quest: The quest's ID.
        amount: How much progress.
    """

    quest: QuestId
    amount: Amount = 1


@frozen(kw_only=True)
class CompleteQuest(Tagged):
    """A quest is complete.

    Attributes:
        quest: The quest's ID.
    """

    quest: QuestId


@frozen(kw_only=True)
class RemoveToken(Tagged):
    """A token leaves the map.

    Attributes:
        token: The token's ID.
    """

    token: TokenId


@frozen(kw_only=True)
class ChooseOne(Tagged):
    """Its Hero, or else the team, picks one branch. An empty branch makes the rest optional.

    Attributes:
        branches: The lists of effects to pick from.
    """

    branches: "Annotated[tuple[tuple[Effect, ...], ...], Bounds(2, 12)]"


@frozen(kw_only=True)
class OnRune(Tagged):
    """On a Behavior card: `effects` happen if the revealed rune is one of `runes`.

    Attributes:
        runes: The runes on which it acts.
        effects: What happens on them.
    """

    runes: Annotated[tuple[Rune, ...], Bounds(1, 99)]
    effects: "tuple[Effect, ...]"


@frozen(kw_only=True)
class If(Tagged):
    """`then` happens if the condition holds, and `otherwise` if not.

    Attributes:
        condition: What is tested.
        then: What happens if it holds.
        otherwise: What happens if it does not.
    """

    condition: Condition
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


@frozen(kw_only=True)
class Manual(Tagged):
    """Shows a card's text, and lets the players apply ordinary effects one at a time.

    Attributes:
        text: What the players are to do.
    """

    text: Text


HeroEffect: TypeAlias = (
    Heal
    | Wound
    | GainRage
    | DrawCards
    | Guard
    | StunHero
    | NewAttack
    | Upgrade
    | RaiseHandLimit
    | GrantMove
    | Slip
    | Displace
    | SendTo
)
EnemyEffect: TypeAlias = Damage | StunEnemy | Push | HealEnemy
AttackBonus: TypeAlias = ExtraRange | ExtraPower | Pierce
Effect: TypeAlias = (
    HeroEffect
    | EnemyEffect
    | AttackBonus
    | ExtraBlock
    | GainSynergy
    | RaiseMenace
    | AddUpgradedCard
    | UnlockAbility
    | Spawn
    | EnemyMove
    | EnemyAttack
    | Activate
    | ExtraActivation
    | AdvanceQuest
    | CompleteQuest
    | RemoveToken
    | ChooseOne
    | OnRune
    | If
    | Manual
)
Effects: TypeAlias = tuple[Effect, ...]
