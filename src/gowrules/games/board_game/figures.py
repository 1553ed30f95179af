"""The Heroes and Enemies as they stand."""

# mypy: implicit-reexport

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Final, TypeAlias

from attrs import frozen

from gowrules.games.board_game.content.keywords import (
    BOSS,
    HEROES,
    AttackId,
    BossKind,
    CardId,
    Group,
    HeroId,
    MarkerId,
    MonsterKind,
    SkillId,
    Symbol,
    TreeId,
    ZoneId,
)
from gowrules.kernel.copying import evolve_for, hastened
from gowrules.kernel.shapes import Bounds

Count: TypeAlias = Annotated[int, Bounds(0, 10**9)]


@hastened
@frozen(kw_only=True, weakref_slot=False)
class Placed:
    """A card lying on an Attack card or in a Co-op slot, whose ID is `holder`."""

    holder: str
    card: CardId


@frozen(kw_only=True, weakref_slot=False)
class Hero:
    """A Hero.

    Attributes:
        id: `kratos` or `atreus`, which is also the player's ID.
        zone: Where the Hero stands.
        health: The wounds at which the game is lost.
        hand_limit: The hand size that a refill draws up to.
        attacks: The Attack cards owned.
        hand: The cards held, sorted.
        wounds: The damage taken.
        rage: The space on the Rage track.
        guard: How much less each Enemy attack deals this round.
        stunned: Whether the Hero must stand up before acting.
        passed: Whether the Hero has passed this round.
        placed: The cards on Attack cards and in Co-op slots.
        trees: The skill trees in play.
        skills: The skills owned.
    """

    id: HeroId
    zone: ZoneId
    health: Count
    hand_limit: Count
    attacks: tuple[AttackId, ...]
    attack_deck: tuple[AttackId, ...]
    hand: tuple[CardId, ...] = ()
    wounds: Count = 0
    rage: Count = 0
    guard: Count = 0
    stunned: bool = False
    passed: bool = False
    placed: tuple[Placed, ...] = ()
    trees: tuple[TreeId, ...] = ()
    skills: tuple[SkillId, ...] = ()
    health_upgraded: bool = False
    hand_limit_cubes: Count = 0


if TYPE_CHECKING:
    from attrs import evolve as evolve_hero
else:
    evolve_hero = evolve_for(Hero)


@hastened
@frozen(kw_only=True, weakref_slot=False)
class Marks:
    """BG-ATTACK-11: the damage on an Enemy, by Hero. `marks["kratos"]` works too."""

    kratos: Count = 0
    atreus: Count = 0

    @property
    def total(self) -> int:
        """The damage from both."""
        return self.kratos + self.atreus

    def __getitem__(self, hero: str) -> int:
        return {HEROES[0]: self.kratos, HEROES[1]: self.atreus}[hero]

    def plus(self, seat: int, amount: int) -> "Marks":
        """These marks with more, or fewer, of one Hero's."""
        if seat == 0:
            return Marks(kratos=self.kratos + amount, atreus=self.atreus)
        return Marks(kratos=self.kratos, atreus=self.atreus + amount)


@hastened
@frozen(kw_only=True, weakref_slot=False)
class Monster:
    """A Monster on the map.

    Attributes:
        id: Its group and a number that no other figure has had, such as `a1`.
        kind: The ID of its reference card.
        zone: Where it stands.
        marks: The damage taken.
        stunned: Whether it forfeits its next activation.
    """

    id: str
    kind: MonsterKind
    zone: ZoneId
    marks: Marks = Marks()
    stunned: bool = False


class Stage(StrEnum):
    """The Boss's state, in the order that it goes through them."""

    WAITING = "waiting"
    ACTIVE = "active"
    DOWNED = "downed"
    DEFEATED = "defeated"


# Looking a member up on its enum is slow on Python 3.11, and these two are on the hot path.
ACTIVE: Final = Stage.ACTIVE
DOWNED: Final = Stage.DOWNED


@frozen(kw_only=True)
class Slot:
    """A Finishing Move slot: the colour that it `needs`, and the `card` in it."""

    needs: Symbol
    card: CardId | None = None


@frozen(kw_only=True, weakref_slot=False)
class Boss:
    """The Boss.

    Attributes:
        kind: The ID of its dashboard: `None` until set-up has drawn it.
        stage: How far it has come.
        enraged: Whether it has its Enraged ability.
        zone: Where it stands: `None` while it is off the map.
        marks: The damage taken.
        stunned: Whether it forfeits its next activation.
        slots: Its Finishing Move.
    """

    kind: BossKind | None = None
    stage: Stage = Stage.WAITING
    enraged: bool = False
    zone: ZoneId | None = None
    marks: Marks = Marks()
    stunned: bool = False
    slots: tuple[Slot, ...] = ()

    @property
    def id(self) -> str:
        """Its figure ID, `boss`."""
        return BOSS


@frozen(kw_only=True, weakref_slot=False)
class Laid:
    """One marker in play: on a `figure`, or else in a `zone`."""

    marker: MarkerId
    figure: str | None = None
    zone: ZoneId | None = None


@frozen(weakref_slot=False)
class Seen:
    """The cards of an Enemies' deck that the players have looked at.

    Attributes:
        top: Those on the deck, top first.
        bottom: Those under it, likewise.
        held: Those that are still to be put back, sorted.
    """

    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    held: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        """How many there are."""
        return len(self.top) + len(self.bottom) + len(self.held)


Enemy: TypeAlias = Monster | Boss

MONSTER_GROUPS = (Group.A, Group.B)
_GROUP_BY_LETTER = {"a": Group.A, "b": Group.B}


def group_of(figure: str) -> Group:
    """The group that an Enemy's ID belongs to: `a`, `b` or `boss`."""
    return Group.BOSS if figure == BOSS else _GROUP_BY_LETTER[figure[0]]
