"""The records of which a position is made."""

# mypy: implicit-reexport

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from attrs import field, frozen

from gowrules.games.card_game.content.cards import CardId, Count
from gowrules.games.card_game.content.effects import Change, Duration, Name, Stat
from gowrules.games.card_game.content.scenes import EnemyAttack
from gowrules.games.card_game.tasks import At, Index, Seat, Tally
from gowrules.kernel.copying import evolve, evolve_for
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Ref, Since


class Stage(StrEnum):
    """How far the team has come."""

    FIRST_QUEST = "first_quest"
    SECOND_QUEST = "second_quest"
    BOSS = "boss"


@frozen(kw_only=True, weakref_slot=False)
class Hero:
    """A hero and their cards. Piles are sorted, so `deck` says nothing of what comes next.

    Attributes:
        id: The hero's ID, which is also the player's.
        deck: The shuffled part of the deck.
        top: The cards that were put on top of it, topmost first.
        hand: The cards in hand.
        played: The cards whose action has not yet resolved.
        discard: The discard pile.
        damage: The damage taken.
        down: Whether the hero is knocked down.
        rage: The hero's rage.
        tokens: The hero's own tokens.
        carrier: For a carried hero, the ally on whom they ride.
    """

    id: Annotated[str, Ref("heroes")]
    deck: tuple[CardId, ...] = ()
    top: tuple[CardId, ...] = ()
    hand: tuple[CardId, ...] = ()
    played: tuple[CardId, ...] = ()
    discard: tuple[CardId, ...] = ()
    damage: Count = 0
    down: bool = False
    rage: Count = 0
    tokens: Count = 0
    carrier: Annotated[str, Ref("heroes")] | None = None

    @property
    def cards(self) -> tuple[str, ...]:
        """Every card that the player owns."""
        return self.top + self.deck + self.hand + self.played + self.discard


if TYPE_CHECKING:
    from attrs import evolve as evolve_hero
else:
    evolve_hero = evolve_for(Hero)


@frozen(kw_only=True)
class Tokens:
    """What lies on one scene card. `broken` holds the indexes of its broken armors."""

    damage: Tally = 0
    stunned: bool = False
    dead: bool = False
    broken: tuple[Index, ...] = ()
    counters: Tally = 0


@frozen(kw_only=True)
class Modifier:
    """A passing change to the number of the hero in one seat, such as a hand limit token."""

    seat: Seat
    stat: Stat
    amount: Change
    duration: Duration


@frozen(kw_only=True)
class Strike:
    """A hero's attack on the enemy that the scene card numbered `at` showed, until it lands."""

    seat: Seat
    at: At
    enemy: Name
    armor: Index | None
    strength: Tally
    stun: bool
    rage: Tally
    roll: Count | None = None

    def rolled(self, number: int) -> "Strike":
        """This attack, with the die's number."""
        return evolve(self, roll=number)


@growing
@frozen(kw_only=True)
class Hit:
    """The attack of the scene card numbered `at` on the hero in one seat, until it lands.

    `name` is that of the face which made it, since the card may turn meanwhile.
    """

    seat: Seat
    at: At
    attack: EnemyAttack
    name: Annotated[str, Since(2)] = field(default="", eq=False)
