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
    """Each of these enemies has been defeated in this scene."""

    enemies: Annotated[tuple[Name, ...], Bounds(1, 16)]


@final
@frozen(kw_only=True)
class Showing(Tagged):
    """These scene cards show their fronts, and those their backs."""

    front: Positions = ()
    back: Positions = ()


@final
@frozen(kw_only=True)
class Counted(Tagged):
    """A marked area of the scene holds at least this many counters."""

    counter: Name
    at_least: Amount


@final
@frozen(kw_only=True)
class HeroesDown(Tagged):
    """At least this many heroes are down."""

    at_least: Amount = 1


@final
@frozen(kw_only=True)
class Wounded(Tagged):
    """Some standing hero has at least this much damage."""

    at_least: Amount = 1


@final
@frozen(kw_only=True)
class HasTokens(Tagged):
    """The effect's hero holds at least this many of their own tokens."""

    at_least: Amount = 1


@final
@frozen(kw_only=True)
class RoundReached(Tagged):
    """This round of the quest, or a later one, has begun."""

    round: Amount


@final
@frozen(kw_only=True)
class AllOf(Tagged):
    """Every condition holds."""

    conditions: "tuple[Condition, ...]"


@final
@frozen(kw_only=True)
class AnyOf(Tagged):
    """Some condition holds."""

    conditions: "tuple[Condition, ...]"


@final
@frozen(kw_only=True)
class Not(Tagged):
    """The condition does not hold."""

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
    """Deal damage that cannot be defended against."""

    amount: Amount = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class Heal(Tagged):
    """Remove damage from a hero."""

    amount: Amount = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class GainCard(Tagged):
    """Put a supply card on top of a hero's deck."""

    supply: Supply
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class DrawCards(Tagged):
    """Draw, whatever the hand limit."""

    amount: Repeats = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class DiscardCards(Tagged):
    """Discard cards of the hero's choice."""

    amount: Repeats = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class BanishCard(Tagged):
    """Banish a card of the hero's choice from their discard pile."""

    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class GainRage(Tagged):
    """Gain rage, or lose it if the amount is negative."""

    amount: Change = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class GainTokens(Tagged):
    """Gain hero tokens, or lose them if the amount is negative."""

    amount: Change = 1
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class Modify(Tagged):
    """Change one of a hero's numbers for a time."""

    stat: Stat
    amount: Change
    duration: Duration = Duration.EVENT
    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class MoveHero(Tagged):
    """Move a standee to another column, without spending the turn's move."""

    who: Who = Who.SELF


@frozen(kw_only=True, cache_hash=True)
class DamageEnemy(Tagged):
    """Deal damage with no roll. Intact armor prevents it."""

    amount: Amount = 1
    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class HealEnemy(Tagged):
    """Remove damage from an enemy."""

    amount: Amount = 1
    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class StunEnemy(Tagged):
    """Give an enemy a stun token."""

    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class EnemyAttacks(Tagged):
    """Make an enemy use the first attack on its card."""

    which: Which = Which.CHOSEN
    enemy: Name | None = None


@frozen(kw_only=True, cache_hash=True)
class FlipCards(Tagged):
    """Turn these scene cards to their fronts, and those to their backs."""

    front: Positions = ()
    back: Positions = ()


@frozen(kw_only=True, cache_hash=True)
class AddCounters(Tagged):
    """Add counters to a marked area, or remove them if the amount is negative."""

    counter: Name
    amount: Change = 1


@frozen(kw_only=True, cache_hash=True)
class Refresh(Tagged):
    """Make spent companion abilities usable again."""

    amount: Repeats = 1


@frozen(kw_only=True, cache_hash=True)
class Branch:
    """One of the alternatives of `Choose`."""

    effects: "tuple[Effect, ...]" = ()


@frozen(kw_only=True, cache_hash=True)
class Choose(Tagged):
    """Carry out one of the branches."""

    branches: Annotated[tuple[Branch, ...], Bounds(2, 9)]


@frozen(kw_only=True, cache_hash=True)
class When(Tagged):
    """Carry out `then` if the condition holds, or else `otherwise`."""

    condition: Condition
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


@frozen(kw_only=True, cache_hash=True)
class Manual(Tagged):
    """Show a printed text, and let the players apply ordinary effects one at a time."""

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
