"""A player in a campaign: their warband, their godtears and how far they are in the round."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.godtear.content.cards import CardId
from gowrules.games.godtear.content.champions import MOST_LEVELS, ChampionId
from gowrules.games.godtear.content.options import Face
from gowrules.kernel.pickling import growing
from gowrules.kernel.shapes import Bounds, Ref, Since

ORGANISER = "organiser"
"""The player ID of whoever signs players up and enters results. It sees no secrets."""

MOST_TURNS = 5
LONGEST_NAME = 40

PlayerName: TypeAlias = Annotated[str, Bounds(1, LONGEST_NAME)]
Godtears: TypeAlias = Annotated[int, Bounds(0, 1_000_000)]
Rounds: TypeAlias = Annotated[int, Bounds(0, 400)]
Turns: TypeAlias = Annotated[int, Bounds(0, MOST_TURNS)]


class Step(StrEnum):
    """What a player does next. `waiting` is for a card; `battle` follows a submitted line-up.

    A player who has dropped out stays at `left`.
    """

    WAITING = "waiting"
    LINE_UP = "line_up"
    BATTLE = "battle"
    HARVEST = "harvest"
    SPENDING = "spending"
    DONE = "done"
    LEFT = "left"


@frozen(kw_only=True)
class Member:
    """A champion in a warband. It has levels 1 to `level` of `aspect`."""

    champion: ChampionId
    aspect: str | None = None
    level: Annotated[int, Bounds(0, MOST_LEVELS)] = 0


@frozen(kw_only=True)
class Result:
    """GT-GAME-6: one round of one player.

    Attributes:
        card: The act card that they held.
        opponent: Whom they met: `None` for a bye.
        won: Whether they won.
        turns: The turns that they took.
        harvest: The godtears that they harvested, once the dice are kept.
    """

    card: CardId
    opponent: PlayerName | None
    won: bool
    turns: Turns
    harvest: Godtears = 0


@frozen(kw_only=True)
class LineUp:
    """The three champions that a player fields in this round."""

    player: PlayerName
    champions: Annotated[tuple[ChampionId, ...], Bounds(3, 3)]


@growing
@frozen(kw_only=True)
class Entrant:
    """A player. Everything here is public.

    Attributes:
        name: Their name, which is also their player ID.
        warband: Their champions, in the order in which they joined.
        dismissed: The champions that have left it for good.
        stock: The godtears that they can spend. GT-R-3: they start with none.
        harvested: All that they ever harvested.
        paid: All that they paid for upgrades.
        forfeited: All that they gave up for free upgrades.
        card: The act card that they hold.
        ending: The ending that they took, once the campaign is over.
        step: What they do next.
        results: One for each round that they have played.
        dice: The faces showing in their harvest.
        rerolls_used: The rerolls that they have made in this round.
        has_bought: Whether they have bought an upgrade in this round.
        ranking_dice: In the long format, what they have rolled for the order of picks.
        may_replace: In the long format, whether their line-up was submitted for them and awaits
            its result, so that with a recruit they may replace it.
        took_over: For a latecomer, the phantom's card with which they joined.
        missed: For a latecomer, the rounds before the first that they play.
        former_names: What they were called before, oldest first.
    """

    name: PlayerName
    warband: tuple[Member, ...]
    dismissed: tuple[ChampionId, ...] = ()
    stock: Godtears = 0
    harvested: Godtears = 0
    paid: Godtears = 0
    forfeited: Godtears = 0
    card: CardId | None = None
    ending: Annotated[str, Ref("endings")] | None = None
    step: Step = Step.WAITING
    results: tuple[Result, ...] = ()
    dice: Annotated[tuple[Face, ...], Bounds(0, 3)] = ()
    rerolls_used: Turns = 0
    has_bought: bool = False
    ranking_dice: tuple[Face, ...] = ()
    may_replace: Annotated[bool, Since(2)] = False
    took_over: Annotated[CardId | None, Since(2)] = None
    missed: Annotated[Rounds, Since(2)] = 0
    former_names: Annotated[tuple[PlayerName, ...], Since(2)] = ()

    @property
    def champions(self) -> tuple[str, ...]:
        """The IDs of the champions in their warband."""
        return tuple(member.champion for member in self.warband)

    @property
    def won(self) -> bool:
        """Whether their latest result is a win."""
        return len(self.results) > 0 and self.results[-1].won

    @property
    def rerolls_left(self) -> int:
        """GT-TEAR-3: one for each turn that they took in their latest game, less those used."""
        return self.results[-1].turns - self.rerolls_used if self.results else 0
