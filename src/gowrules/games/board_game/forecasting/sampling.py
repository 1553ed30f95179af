"""An estimate: the mean of as many phases, played out, as the work allows."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Final

from gowrules.games.board_game.forecasting.decks import Decks
from gowrules.games.board_game.forecasting.odds import Ending, Odds, ending_of, mixed
from gowrules.games.board_game.forecasting.search import Search
from gowrules.games.board_game.forecasting.tree import Roll, Tie, Tree, Way
from gowrules.games.board_game.forecasting.work import TASK, Exhausted
from gowrules.kernel.chance import Weighted, pick

_CIRCLE: Final = 2**32
_GOLDEN_STRIDE: Final = 0x9E3779B9


def _so_far(way: Way) -> tuple[Ending, int]:
    """How things stand, and then how much is still to do, so that a needless loop is left."""
    return (way, 0) if isinstance(way, Ending) else (ending_of(way.table), len(way.table.agenda))


class Sampler:
    """Plays phases out, as far as a position whose odds an unfinished search has left."""

    def __init__(self, tree: Tree, search: Search) -> None:
        self._tree, self._search = tree, search
        self._counter = 0
        self._points: dict[Hashable, int] = {}
        self._answers: dict[Tie, Way] = {}

    def estimate(self, allowed: int) -> Odds:
        """The odds for so much work. One phase is played first, with the tree's own allowance."""
        work = self._tree.work
        before, root = work.left, self._tree.root()
        samples = Counter([self._play(root)])
        work.left = allowed - (before - work.left)
        with suppress(Exhausted):
            while True:
                samples[self._play(root)] += 1
        return mixed([(count, odds) for odds, count in samples.items()])

    def _play(self, way: Way) -> Odds:
        tree = self._tree
        decks: Decks | None = None
        while True:
            tree.work.spend(3 * TASK)
            if found := self._search.known(way, decks):
                return found
            if isinstance(way, Ending):
                return self._search.odds(way)
            if isinstance(way, Tie):
                way = self._answer(way)
            elif isinstance(way, Roll):
                at = self._draw((way, decks), [*way.urn.values()])
                way = tree.rolled(way, [*way.urn][at])
            else:
                deals = tree.deals(way, decks)
                _, cards, decks = deals[self._draw((way, decks), [it[0] for it in deals])]
                way = tree.played(way, cards)

    def _answer(self, tie: Tie) -> Way:
        """Where a tie is best taken, looking no further ahead than one figure's move and attack."""
        if tie not in self._answers:
            ends = self._tree.ends(tie, False, lambda it: it.within_a_figure)
            self._tree.work.spend(TASK * len(ends))
            self._answers[tie] = min(ends, key=_so_far)
        return self._answers[tie]

    def _draw(self, fork: Hashable, weights: Sequence[int]) -> int:
        """An outcome's index. A fork's draws start at random, and then spread evenly."""
        if fork not in self._points:
            self._points[fork], self._counter = pick(self._counter, _CIRCLE)
        point = self._points[fork] = (self._points[fork] + _GOLDEN_STRIDE) % _CIRCLE
        urn = Weighted(range(len(weights)), weights)
        return urn[point * len(urn) // _CIRCLE]
