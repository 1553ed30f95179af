"""The closed vocabulary of effects. A tuple of them is a sequence.

An effect's *origin* is its token's Zone, else its Hero's, else its Enemy's.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar, TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.conditions import Condition, Tally, parts_of
from gowrules.games.board_game.content.keywords import (
    Aim,
    Amount,
    Border,
    CardId,
    Change,
    Colour,
    Dealer,
    DeckPlace,
    Die,
    Direction,
    EnemyDeck,
    Group,
    Ignorable,
    MarkerId,
    Number,
    Pile,
    QuestId,
    Rune,
    SpawnPoint,
    Stat,
    Text,
    TokenId,
    Which,
    Who,
    ZoneId,
)
from gowrules.kernel.pickling import growing
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds, Since

_NEVER_FALLS = (
    "{}: {} never falls, so no effect lowers it. Give the card a `manual` text, and set the track "
    "with `adjust`, which is `fix` in the terminal."
)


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
class LoseRage(OnHeroes):
    """The Hero loses Rage, down to none.

    Attributes:
        amount: How much Rage.
    """

    amount: Amount = 1


@frozen(kw_only=True)
class MoveCards(OnHeroes):
    """The Hero picks Bonus cards, one at a time, and moves them. By default they are discarded.

    Attributes:
        amount: How many cards, while there are any.
        out_of: Where they are: the Hero's `hand`, the `discard` pile, or set `aside`.
        into: Where they go. The `deck` takes them on top.
        colour: Only cards of this colour.
        card: Only copies of this card.
        at_random: Whether chance picks them.
    """

    amount: Amount = 1
    out_of: Pile = Pile.HAND
    into: Pile = Pile.DISCARD
    colour: Colour | None = None
    card: CardId | None = None
    at_random: bool = False


@frozen(kw_only=True)
class Ready(OnHeroes):
    """The Hero discards the cards on one of their Attack cards, which can then be used again."""


@frozen(kw_only=True)
class HeroMarker(OnHeroes):
    """The Hero gains markers, or loses them.

    Attributes:
        marker: The marker's ID.
        amount: How many. A negative number takes them off.
    """

    marker: MarkerId
    amount: Change = 1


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
class EnemyMarker(OnEnemies):
    """The Enemies gain markers, or lose them.

    Attributes:
        marker: The marker's ID.
        amount: How many each. A negative number takes them off.
    """

    marker: MarkerId
    amount: Change = 1


@frozen(kw_only=True)
class OnZones(Tagged):
    """An effect in a Zone: by default, at its origin.

    Attributes:
        zone: The Zone, by its ID.
        at: Or else the Zone by what is in it, as for a spawn.
        within: If given, a Zone is picked within this distance of that one.
    """

    zone: ZoneId | None = None
    at: SpawnPoint = SpawnPoint.HERE
    within: Number | None = None


@frozen(kw_only=True)
class ZoneMarker(OnZones):
    """The Zone gains markers, or loses them.

    Attributes:
        marker: The marker's ID.
        amount: How many. A negative number takes them off.
    """

    marker: MarkerId
    amount: Change = 1


@frozen(kw_only=True)
class PlaceToken(OnZones):
    """A token comes to the Zone, from wherever it is.

    Attributes:
        token: The token's ID.
    """

    token: TokenId


@frozen(kw_only=True)
class AddHindrance(Tagged):
    """A hindrance comes to lie between two Zones.

    Attributes:
        between: Two adjacent Zones.
    """

    between: Border


@frozen(kw_only=True)
class RemoveHindrance(Tagged):
    """The hindrance between two Zones goes.

    Attributes:
        between: Two adjacent Zones.
    """

    between: Border


@frozen(kw_only=True)
class Lasting(Tagged):
    """An effect of a rule that is `always` in force: by default, on the figure that has the rule.

    Attributes:
        who: Or else on these Heroes.
        among: Or else on the Enemies of this group.
    """

    who: Who | None = None
    among: Group | None = None


@frozen(kw_only=True)
class Modify(Lasting):
    """One of the figure's numbers is higher, or lower.

    Attributes:
        stat: Its attacks' `damage` or `range`, its `reduction` of attacks, or its moves' `steps`.
        amount: How much higher. It may be negative.
    """

    stat: Stat
    amount: Change = 1


@frozen(kw_only=True)
class Ignore(Lasting):
    """The figure, or its attacks, ignore something.

    Attributes:
        what: What is ignored.
    """

    what: Ignorable


@frozen(kw_only=True)
class Peek(Tagged):
    """The players look at the top cards of one of the Enemies' decks, and put each somewhere.

    Attributes:
        deck: Which deck.
        amount: How many cards.
        places: Where each may go: on `top`, at the `bottom`, or to the `discard` pile.
    """

    deck: EnemyDeck = EnemyDeck.BEHAVIOR
    amount: Amount = 1
    places: Annotated[tuple[DeckPlace, ...], Bounds(1, 3)] = (DeckPlace.TOP,)


@frozen(kw_only=True)
class Reroll(Tagged):
    """A die that has just been rolled is rolled again, and the new result stands.

    Attributes:
        die: Which die.
    """

    die: Die = Die.REWARD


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

    never_less: ClassVar[str] = _NEVER_FALLS.format("BG-INV-2", "Synergy")
    amount: Amount = 1


@frozen(kw_only=True)
class RaiseMenace(Tagged):
    """Menace rises.

    Attributes:
        amount: How many spaces.
    """

    never_less: ClassVar[str] = _NEVER_FALLS.format("BG-INV-1", "Menace")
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


@growing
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
        ignores: `blocks` if it cannot be blocked, and `reduction` if guard does not lessen it.
    """

    bonus: Change = 0
    extra_range: Number = 0
    sweep: bool = False
    then: "tuple[Effect, ...]" = ()
    ignores: Annotated[tuple[Ignorable, ...], Bounds(0, 2), Since(2)] = ()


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
class ForEach(Tally, Tagged):
    """Some effects happen for each thing that a tally counts.

    Attributes:
        effects: Each has its `amount`, `steps` or `count` multiplied. One with none is repeated.
        most: The most that is counted.
    """

    effects: "tuple[Effect, ...]"
    most: Amount = 99


Cost: TypeAlias = LoseRage | MoveCards | Wound | StunHero | HeroMarker | RaiseMenace


@frozen(kw_only=True)
class Pay(Tagged):
    """Its Hero, or else the team, may pay a cost, if all of it can be paid.

    Attributes:
        cost: The effects that are the cost.
        then: What happens once it is paid.
        otherwise: What happens if it is not.
    """

    cost: Annotated[tuple[Cost, ...], Bounds(1, 6)]
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()

    @property
    def branches(self) -> "tuple[tuple[Effect, ...], ...]":
        """Paying, and not paying."""
        return (*self.cost, *self.then), self.otherwise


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
    | LoseRage
    | MoveCards
    | Ready
    | HeroMarker
)
EnemyEffect: TypeAlias = Damage | StunEnemy | Push | HealEnemy | EnemyMarker
ZoneEffect: TypeAlias = ZoneMarker | PlaceToken
LastingEffect: TypeAlias = Modify | Ignore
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
    | ZoneEffect
    | AddHindrance
    | RemoveHindrance
    | LastingEffect
    | Peek
    | Reroll
    | ForEach
    | Pay
)
Effects: TypeAlias = tuple[Effect, ...]


def lists_in(effect: Effect) -> Iterator[tuple[str, Effects]]:
    """The lists of effects that an effect holds, each with the path of its field."""
    match effect:
        case Activate():
            yield "steps", effect.steps
        case EnemyAttack():
            yield "then", effect.then
        case OnRune() | ForEach():
            yield "effects", effect.effects
        case If():
            yield from (("then", effect.then), ("otherwise", effect.otherwise))
        case Pay():
            yield from (("cost", effect.cost), ("then", effect.then))
            yield "otherwise", effect.otherwise
        case ChooseOne():
            yield from ((f"branches[{at}]", it) for at, it in enumerate(effect.branches))


def nested(effects: Effects) -> Iterator[Effect]:
    """Each of some effects, and every one within it."""
    for effect in effects:
        yield effect
        for _, inner in lists_in(effect):
            yield from nested(inner)


def number_of(effect: Effect) -> str | None:
    """The field that says how much an effect does, if it has one."""
    numbers = (it for it in ("amount", "steps", "count") if type(getattr(effect, it, None)) is int)
    return next(numbers, None)


def changed_by(effect: LastingEffect) -> Stat | Ignorable:
    """The number that a lasting effect changes, or what it ignores."""
    return effect.stat if isinstance(effect, Modify) else effect.what


def may_add_reach(part: Tagged) -> bool:
    """BG-R-15: whether it is an effect that may itself bring a Hero's target into range."""
    if isinstance(part, Modify):
        return part.stat in (Stat.RANGE, Stat.STEPS)
    moving = Slip | GrantMove | Displace | SendTo | Push | Activate
    return isinstance(part, ExtraRange | Manual | moving)


def reads_the_target(effect: Effect) -> bool:
    """BG-R-41: whether its own meaning depends on its Enemy, which an attack may not yet have."""
    match effect:
        case If() | ForEach():
            parts = parts_of(effect.condition if isinstance(effect, If) else effect)
            return any(isinstance(it, Tally) and it.reads_the_target for it in parts)
        case Spawn():
            return SpawnPoint.TARGET in effect.at
    return isinstance(effect, OnZones) and effect.at is SpawnPoint.TARGET
