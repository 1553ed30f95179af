"""The odds of the coming Enemy Phase."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import State, Table
from gowrules.games.board_game.text.names import named
from gowrules.kernel.errors import EndlessChain, SetupError

if TYPE_CHECKING:
    from gowrules.games.board_game.forecasting.odds import Ending, Odds

# In units of work: for the exact search, for an estimate, and for the one phase that any estimate
# must play out.
_EXACT: Final = 600_000
_ESTIMATE: Final = 150_000
_ONE_PHASE: Final = 6_000_000


@frozen(kw_only=True)
class Forecast:
    """How things may stand when the Enemy Phase ends, or the game does. It prints readably.

    A distribution maps each value that can occur, from the least, to its chance.

    Attributes:
        wounds: By Hero's ID, the distribution of their `wounds`, those that they have now included.
        menace: The distribution of the space on the Menace track.
        loss: The chance that the game is lost.
        exact: `False` if the phase can go too many ways, so that these are estimates.
    """

    wounds: Mapping[str, Mapping[int, Fraction]] = field(hash=False)
    menace: Mapping[int, Fraction] = field(hash=False)
    loss: Fraction
    exact: bool
    _names: Mapping[str, str] = field(factory=dict, eq=False, repr=False)

    def __str__(self) -> str:
        rows = {f"Wounds on {self._names.get(it, it)}": self.wounds[it] for it in self.wounds}
        odds = "Odds" if self.exact else "Estimated odds"
        lines = [
            f"{odds} of the totals after the Enemy Phase, with no blocks and the best answers:",
            *(
                f"{title}: " + ", ".join(f"{value} ({_percent(row[value])})" for value in row)
                for title, row in (*rows.items(), ("Menace", self.menace))
            ),
            f"Chance of a loss: {_percent(self.loss)}",
        ]
        return "\n".join(lines)


def _percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    rounded = round(100 * chance)
    if chance.denominator == 1 or 0 < rounded < 100:
        return f"{rounded}%"
    return "over 99%" if rounded else "under 1%"


def forecast(state: State) -> Forecast:
    """The odds of the coming Enemy Phase, or of what is left of this one.

    The Heroes do nothing more: they take `Done` or `Pass` wherever it is offered, so nobody blocks.
    Every other question gets the answer that most favours the players, who know only the cards
    revealed so far: the least chance of a loss, then the fewest expected wounds in all, then the
    least expected Menace, then the most expected health left to the Hero who has least.

    The result never depends on the seed or on a secret. Past a fixed amount of work it is an
    estimate. In set-up it covers the first Enemy Phase, and a finished game gives how it ended.

    Raises:
        SetupError: It is not a state of the board game.
        EndlessChain: The pack has a loop of effects, so that the phase does not end.
    """
    if not isinstance(state, State):
        raise SetupError("Only a state of the board game has a forecast.")
    table = GAME.read(state)
    odds, exact = _odds(table)

    def distribution(value_of: "Callable[[Ending], int]") -> dict[int, Fraction]:
        weights = Counter[int]()
        for ending, weight in odds.weights.items():
            weights[value_of(ending)] += weight
        return {value: Fraction(weights[value], odds.whole) for value in sorted(weights)}

    def wounds(seat: int) -> dict[int, Fraction]:
        return distribution(lambda ending: ending.wounds[seat])

    return Forecast(
        wounds={hero.id: wounds(seat) for seat, hero in enumerate(table.heroes)},
        menace=distribution(lambda ending: ending.menace),
        loss=distribution(lambda ending: ending.lost).get(True, Fraction(0)),
        exact=exact,
        names={hero.id: named(table, hero.id).words for hero in table.heroes},
    )


def _odds(table: Table) -> "tuple[Odds, bool]":
    """The odds of each ending, and whether they are exact."""
    # These load on first use, so that `import gowrules` does not pay for them.
    from gowrules.games.board_game.forecasting.sampling import Sampler
    from gowrules.games.board_game.forecasting.search import Search
    from gowrules.games.board_game.forecasting.tree import Tree
    from gowrules.games.board_game.forecasting.work import Exhausted, Work

    tree = Tree(table, Work(_EXACT))
    search = Search(tree)
    try:
        return search.odds(tree.root()), True
    except Exhausted:
        tree.work.left = _ONE_PHASE
    try:
        return Sampler(tree, search).estimate(_ESTIMATE), False
    except Exhausted:
        raise EndlessChain(
            "The Enemy Phase does not end: the content has a loop of effects."
        ) from None
