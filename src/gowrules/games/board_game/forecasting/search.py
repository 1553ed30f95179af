"""The exact odds: every outcome of chance, and the best answer to every question."""

from typing import Final

from gowrules.games.board_game.forecasting.decks import Decks
from gowrules.games.board_game.forecasting.odds import Ending, Odds, favoured, mixed
from gowrules.games.board_game.forecasting.tree import Roll, Tie, Tree, Way
from gowrules.games.board_game.forecasting.work import TASK, Exhausted

# Effects that loop through a roll have no last fork.
_DEEPEST: Final = 60


def _is_loss(way: Way) -> bool:
    return isinstance(way, Ending) and way.lost


class Search:
    """Works odds out, and keeps them. It raises `Exhausted` if the tree is too large."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._ends: dict[tuple[Tie, bool], list[Way]] = {}
        # From some ways on no card is drawn from the decks as they are, so any decks will do.
        self._whatever_the_decks: dict[Way, Odds] = {}
        self._by_decks: dict[tuple[Way, Decks | None], Odds] = {}

    def known(self, way: Way, decks: Decks | None) -> Odds | None:
        """The odds from here, if they have been worked out."""
        return self._whatever_the_decks.get(way) or self._by_decks.get((way, decks))

    def odds(self, way: Way, decks: Decks | None = None, depth: int = 0) -> Odds:
        """The odds from here, given the decks that the present activation will leave."""
        if found := self.known(way, decks):
            return found
        if depth > _DEEPEST:
            raise Exhausted
        tree, depth = self._tree, depth + 1
        if isinstance(way, Ending):
            found, any_decks = Odds({way: 1}), True
        elif isinstance(way, Tie):
            found, any_decks = self._best(way, False, decks, depth)
            if all(it.lost for it in found.weights) and any(map(_is_loss, self._ends[way, False])):
                # The game stops at a loss, so the figures' order decides how it then stands.
                found, any_decks = self._best(way, True, decks, depth)
        elif isinstance(way, Roll):
            ways = [(weight, tree.rolled(way, it)) for it, weight in way.urn.items()]
            found = self._mixed([(weight, self.odds(it, decks, depth)) for weight, it in ways])
            any_decks = all(it in self._whatever_the_decks for _, it in ways)
        else:
            parts = [
                (weight, self.odds(tree.played(way, cards), left, depth))
                for weight, cards, left in tree.deals(way, decks)
            ]
            found, any_decks = self._mixed(parts), way.decks is not None
        if any_decks:
            self._whatever_the_decks[way] = found
        else:
            self._by_decks[way, decks] = found
        return found

    def _mixed(self, parts: list[tuple[int, Odds]]) -> Odds:
        self._tree.work.spend(2 * TASK + sum([2 + len(it.weights) // 2 for _, it in parts]))
        return mixed(parts)

    def _best(
        self, tie: Tie, every_order: bool, decks: Decks | None, depth: int
    ) -> tuple[Odds, bool]:
        """The best odds that the players can pick, and whether they hold for any decks."""
        if (tie, every_order) not in self._ends:
            self._ends[tie, every_order] = self._tree.ends(tie, every_order, lambda _: True)
        ends = self._ends[tie, every_order]
        choices = [self.odds(it, decks, depth) for it in ends]
        self._tree.work.spend(2 * TASK + sum([4 + len(it.weights) for it in choices]))
        return favoured(choices), all(it in self._whatever_the_decks for it in ends)
