"""The ways that an Enemy Phase can end, their odds, and which odds favour the players."""

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from gowrules.games.board_game.state import Table


class Ending(NamedTuple):
    """How the phase ends. Less is better, field by field.

    Attributes:
        total: The Heroes' wounds together.
        peril: The health left to the Hero who has least, negated.
    """

    lost: bool
    total: int
    menace: int
    peril: int
    wounds: tuple[int, ...]


def ending_of(table: Table) -> Ending:
    """The ending, were the phase to stop here."""
    wounds = tuple([hero.wounds for hero in table.heroes])
    peril = max([hero.wounds - hero.health for hero in table.heroes])
    lost = table.outcome is not None and not table.outcome.winners
    return Ending(lost, sum(wounds), table.menace, peril, wounds)


class Odds:
    """Each ending's weight, out of `whole`. Whole numbers add far faster than fractions."""

    __slots__ = ("_sums", "weights", "whole")

    def __init__(self, weights: dict[Ending, int]) -> None:
        self.weights, self.whole = weights, sum(weights.values())
        self._sums: tuple[int, ...] = ()

    def means(self, whole: int) -> list[int]:
        """The mean of each of an ending's numbers, times a multiple of `self.whole`."""
        if not self._sums:
            lost = total = menace = peril = 0
            for ending, weight in self.weights.items():
                lost += weight * ending.lost
                total += weight * ending.total
                menace += weight * ending.menace
                peril += weight * ending.peril
            self._sums = lost, total, menace, peril
        return [it * (whole // self.whole) for it in self._sums]

    def from_worst(self, whole: int) -> list[tuple[Ending, int]]:
        """Each ending from the worst, with its chance, times a multiple of `self.whole`."""
        scale = whole // self.whole
        return sorted([(it, weight * scale) for it, weight in self.weights.items()], reverse=True)


def mixed(parts: Sequence[tuple[int, Odds]]) -> Odds:
    """The odds before a chance, given each outcome's weight and the odds after it."""
    whole = lcm(*[odds.whole for _, odds in parts])
    weights: dict[Ending, int] = {}
    for weight, odds in parts:
        scale = weight * whole // odds.whole
        for ending, share in odds.weights.items():
            weights[ending] = weights.get(ending, 0) + scale * share
    return Odds(weights)


def favoured(choices: Sequence[Odds]) -> Odds:
    """The odds with the least means. Of several, those in which the worst endings are rarest."""
    whole = lcm(*[odds.whole for odds in choices])
    means = [odds.means(whole) for odds in choices]
    least = min(means)
    tied = [odds for odds, its in zip(choices, means, strict=True) if its == least]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda odds: odds.from_worst(whole))
