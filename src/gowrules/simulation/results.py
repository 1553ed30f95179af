"""Results that add up. They hold only whole numbers, so the order of adding cannot matter."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import TypeAlias

from attrs import evolve, field, frozen

from gowrules.kits import Group

CRASHES_KEPT = 10
_Z = NormalDist().inv_cdf(0.975)

Counts: TypeAlias = tuple[tuple[str, int], ...]


@frozen(kw_only=True)
class Row:
    """The results of one group of games. Those that crashed are left out.

    Attributes:
        by: What the games have in common, such as `scenario`, `monster` or `boss`; or `all`.
        id: The ID of that scenario, monster or boss.
        name: Its name.
        games: How many were played.
        wins: How many the team won or, in a competitive game, the first seat.
        losses: For the others, each `Outcome.reason` or `unfinished` with its count, most first.
        winners: Each player who won any game with how many, most first.
        actions: The actions taken in all the games.
        shortest: The fewest actions in one game.
        longest: The most.
        rounds: The rounds in all the games: 0 in the card game and Fateforge.
    """

    by: str
    id: str
    name: str
    games: int
    wins: int
    losses: Counts
    winners: Counts
    actions: int
    shortest: int
    longest: int
    rounds: int

    @property
    def win_rate(self) -> float:
        """The share of the games that were won, from 0 to 1."""
        return self.wins / max(self.games, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the win rate."""
        games, wins = self.games, self.wins
        middle = wins + _Z**2 / 2
        spread = _Z * sqrt(wins * (games - wins) / max(games, 1) + _Z**2 / 4)
        low, high = (middle - spread) / (games + _Z**2), (middle + spread) / (games + _Z**2)
        return low if wins else 0.0, high if wins < games else 1.0

    @property
    def mean_actions(self) -> float:
        """The mean length of a game, in actions."""
        return self.actions / max(self.games, 1)

    @property
    def mean_rounds(self) -> float | None:
        """The mean length of a game, in rounds, where rounds are counted."""
        return self.rounds / self.games if self.rounds else None


@frozen(kw_only=True)
class Crash:
    """A game in which the rules or a bot raised an error.

    Attributes:
        number: Its place in the run, from 1.
        seed: The `seed=` that sets it up.
        error: The error's class and message.
        traceback: Where it was raised.
        replay: Its history, as text for `from_json` or `gowrules replay`. An action that crashed
            the rules is there, undone. It is `None` if the game could not be set up or saved.
    """

    number: int
    seed: int
    error: str
    traceback: str = field(eq=False, repr=False)
    replay: str | None = field(repr=False)


@frozen
class Totals:
    """The results of any number of games, in a size that does not grow with that number."""

    rows: Mapping[Group, Row] = field(factory=dict)
    played: int = 0
    crashed: int = 0
    crashes: tuple[Crash, ...] = ()

    def __add__(self, other: "Totals") -> "Totals":
        rows = dict(self.rows)
        for group, row in other.rows.items():
            rows[group] = _joined(rows[group], row) if group in rows else row
        crashes = sorted(self.crashes + other.crashes, key=lambda crash: crash.number)
        played, crashed = self.played + other.played, self.crashed + other.crashed
        return Totals(rows, played, crashed, tuple(crashes[:CRASHES_KEPT]))


def _joined(one: Row, other: Row) -> Row:
    return evolve(
        one,
        games=one.games + other.games,
        wins=one.wins + other.wins,
        losses=_added(one.losses, other.losses),
        winners=_added(one.winners, other.winners),
        actions=one.actions + other.actions,
        shortest=min(one.shortest, other.shortest),
        longest=max(one.longest, other.longest),
        rounds=one.rounds + other.rounds,
    )


def _added(one: Counts, other: Counts) -> Counts:
    counts = Counter(dict(one))
    counts.update(dict(other))
    return tuple(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))
