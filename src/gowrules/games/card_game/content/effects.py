"""The closed vocabulary of conditions and effects in which every card is written."""

from enum import StrEnum
from typing import Annotated, TypeAlias, final

from attrs import frozen

from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds

Name: TypeAlias = Annotated[str, Bounds(1, 60)]
Text: TypeAlias = Annotated[str, Bounds(0, 600)]
Amount: TypeAlias = Annotated[int, Bounds(1, 99)]
Change: TypeAlias = Annotated[int, Bounds(-99, 99)]
Repeats: TypeAlias = Annotated[int, Bounds(1, 20)]
Positions: TypeAlias = Annotated[tuple[Name, ...], Bounds(0, 16)]


class Who(StrEnum):
    """The heroes whom an effect touches. A hero who is down is never one of them."""

    SELF = "self"
    CHOSEN = "chosen"
    ALLY = "ally"
    ALL = "all"
    ACTIVE = "active"
    CARRIER = "carrier"
    STRUCK = "struck"
    COLUMN = "column"


class Which(StrEnum):
    """The enemies that an effect touches. A defeated enemy is never one of them."""

    CHOSEN = "chosen"
    COLUMN = "column"
    THIS = "this"
    ALL = "all"


class Supply(StrEnum):
    """The three open piles of CG-SETUP-9."""

    STUN = "stun"
    POISON = "poison"
    CRYSTAL = "crystal"


class Stat(StrEnum):
    """A number that a modifier changes for one hero."""

    STRENGTH = "strength"
    ROLL = "roll"
    DEFENSE = "defense"
    ENEMY_STRENGTH = "enemy_strength"
    HAND_LIMIT = "hand_limit"


class Duration(StrEnum):
    """How long a modifier lasts. `event` is the present or next attack or hit of this turn."""

    EVENT = "event"
    TURN = "turn"
    ROUND = "round"
    QUEST = "quest"
    GAME = "game"


@final
@frozen(kw_only=True)
class Defeated(Tagged):
    """Each of these enemies has been defeated in this scene.

    Attributes:
        enemies: The enemies' IDs.
    """

    enemies: Annotated[tuple[Name, ...], Bounds(1, 16)]


@final
@frozen(kw_only=True)
class Showing(Tagged):
    """These scene cards show their fronts, and those their backs.

    Attributes:
        front: The positions that must show their fronts.
        back: The positions that must show their backs.
    """

    front: Positions = ()
    back: Positions = ()


@final
@frozen(kw_only=True)
class Counted(Tagged):
    """A marked area of the scene holds at least this many counters.

    Attributes:
        counter: The marked area's ID.
        at_least: The fewest counters.
    """

    counter: Name
    at_least: Amount


@final
@frozen(kw_only=True)
class HeroesDown(Tagged):
    """At least this many heroes are down.

    Attributes:
        at_least: The fewest heroes.
    """

    at_least: Amount = 1


@final
@frozen(kw_only=True)
class Wounded(Tagged):
    """Some standing hero has at least this much damage.

    Attributes:
        at_least: The least damage.
    """

    at_least: Amount = 1


@final
@frozen(kw_only=True)
class HasTokens(Tagged):
    """The effect's hero holds at least this many of their own tokens.

    Attributes:
        at_least: The fewest tokens.
    """

    at_least: Amount = 1


@final
@frozen(kw_only=True)
class RoundReached(Tagged):
    """This round of the quest, or a later one, has begun.

    Attributes:
        round: The round, counted from 1.
    """

    round: Amount


@final
@frozen(kw_only=True)
class AllOf(Tagged):
    """Every condition holds.

    Attributes:
        conditions: Those that must all hold.
    """

    conditions: "tuple[Condition, ...]"


@final
@frozen(kw_only=True)
class AnyOf(Tagged):
    """Some condition holds.

    Attributes:
        conditions: Those of which one must hold.
    """

    conditions: "tuple[Condition, ...]"


@final
@frozen(kw_only=True)
class Not(Tagged):
    """The condition does not hold.

    Attributes:
        condition: What must not hold.
    """

    condition: "Condition"


Condition: TypeAlias = (
    Defeated
    | Showing
    | Counted
    | HeroesDown
    | Wounded
    | HasTokens
    | RoundReached
    | AllOf
    | AnyOf
    | Not
)


@frozen(kw_only=True, cache_hash=True)
class DamageHero(Tagged):
    """Deal damage that cannot be defended against.

    Attributes:
        amount: How much damage.
        who: The heroes who take it.
    """

    amount: Amount = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class Heal(Tagged):
    """Remove damage from a hero.

    Attributes:
        amount: How much damage.
        who: The heroes who are healed.
    """

    amount: Amount = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class GainCard(Tagged):
    """Put a supply card on top of a hero's deck.

    Attributes:
        supply: The supply that the card comes from.
        who: The heroes who gain one.
    """

    supply: Supply
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class DrawCards(Tagged):
    """Draw, whatever the hand limit.

    Attributes:
        amount: How many cards.
        who: The heroes who draw.
    """

    amount: Repeats = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class DiscardCards(Tagged):
    """Discard cards of the hero's choice.

    Attributes:
        amount: How many cards.
        who: The heroes who discard.
    """

    amount: Repeats = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class BanishCard(Tagged):
    """Banish a card of the hero's choice from their discard pile.

    Attributes:
        who: The heroes who banish one.
    """

    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class GainRage(Tagged):
    """Gain rage, or lose it if the amount is negative.

    Attributes:
        amount: How much rage.
        who: The heroes whose rage changes.
    """

    amount: Change = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class GainTokens(Tagged):
    """Gain hero tokens, or lose them if the amount is negative.

    Attributes:
        amount: How many tokens.
        who: The heroes whose tokens change.
    """

    amount: Change = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class Modify(Tagged):
    """Change one of a hero's numbers for a time.

    Attributes:
        stat: The number that changes.
        amount: What is added to it. It may be negative.
        duration: How long that lasts.
        who: The heroes whose number changes.
    """

    stat: Stat
    amount: Change
    duration: Duration = Duration.EVENT
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class MoveHero(Tagged):
    """Move a standee to another column, without spending the turn's move.

    Attributes:
        who: The heroes who move.
    """

    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class DamageEnemy(Tagged):
    """Deal damage with no roll. Intact armor prevents it.

    Attributes:
        amount: How much damage.
        which: The enemies that take it.
        enemy: One enemy's ID, in place of `which`.
    """

    amount: Amount = 1
    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class HealEnemy(Tagged):
    """Remove damage from an enemy.

    Attributes:
        amount: How much damage.
        which: The enemies that are healed.
        enemy: One enemy's ID, in place of `which`.
    """

    amount: Amount = 1
    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class StunEnemy(Tagged):
    """Give an enemy a stun token.

    Attributes:
        which: The enemies that are stunned.
        enemy: One enemy's ID, in place of `which`.
    """

    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class EnemyAttacks(Tagged):
    """Make an enemy use the first attack on its card.

    Attributes:
        which: The enemies that attack.
        enemy: One enemy's ID, in place of `which`.
    """

    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class FlipCards(Tagged):
    """Turn these scene cards to their fronts, and those to their backs.

    Attributes:
        front: The positions to turn to their fronts.
        back: The positions to turn to their backs.
    """

    front: Positions = ()
    back: Positions = ()


@frozen(kw_only=True, cache_hash=True)
class AddCounters(Tagged):
    """Add counters to a marked area, or remove them if the amount is negative.

    Attributes:
        counter: The marked area's ID.
        amount: How many counters.
    """

    counter: Name
    amount: Change = 1


@frozen(kw_only=True, cache_hash=True)
class Refresh(Tagged):
    """Make spent companion abilities usable again.

    Attributes:
        amount: How many abilities.
    """

    amount: Repeats = 1


@frozen(kw_only=True, cache_hash=True)
class Branch:
    """One of the alternatives of `Choose`.

    Attributes:
        effects: What happens if it is picked.
    """

    effects: "tuple[Effect, ...]" = ()


@frozen(kw_only=True, cache_hash=True)
class Choose(Tagged):
    """Carry out one of the branches.

    Attributes:
        branches: The alternatives that the players pick from.
    """

    branches: Annotated[tuple[Branch, ...], Bounds(2, 9)]


@frozen(kw_only=True, cache_hash=True)
class When(Tagged):
    """Carry out `then` if the condition holds, or else `otherwise`.

    Attributes:
        condition: What is tested.
        then: What happens if it holds.
        otherwise: What happens if it does not.
    """

    condition: Condition
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


@frozen(kw_only=True, cache_hash=True)
class Manual(Tagged):
    """Show a printed text, and let the players apply ordinary effects one at a time.

    Attributes:
        text: What the players are to do.
    """

    text: Text


HeroEffect: TypeAlias = (
    DamageHero
    | Heal
    | GainCard
    | DrawCards
    | DiscardCards
    | BanishCard
    | GainRage
    | GainTokens
    | Modify
    | MoveHero
)
EnemyEffect: TypeAlias = DamageEnemy | HealEnemy | StunEnemy | EnemyAttacks
Effect: TypeAlias = (
    HeroEffect | EnemyEffect | FlipCards | AddCounters | Refresh | Choose | When | Manual
)
Effects: TypeAlias = Annotated[tuple[Effect, ...], Bounds(0, 20)]
