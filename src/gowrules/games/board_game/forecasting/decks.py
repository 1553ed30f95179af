"""The Enemies' two decks, followed apart from the position, by the game's own handlers."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, TypeAlias

from gowrules.games.board_game import tasks
from gowrules.games.board_game.forecasting.work import TASK, Work
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.kernel.handlers import Chance

_NO_BEHAVIORS: Final = Behaviors()
_NO_MODIFIERS: Final = Modifiers()


class Deck:
    """The Behavior or the Modifier cards, between activations. Equal decks are one object."""

    def __init__(self, cards: Behaviors | Modifiers) -> None:
        self.cards = cards
        self.draws: list[tuple[int, str | None, Deck]] = []


Decks: TypeAlias = tuple[Deck, Deck]
Cards: TypeAlias = tuple[str | None, str | None]
"""An activation's Behavior card and Modifier card. A pack may have none of either."""


def _take_away(table: Table) -> None:
    table.behaviors, table.modifiers = _NO_BEHAVIORS, _NO_MODIFIERS


def _drawing(table: Table, task: tasks.Task) -> Chance[Table, tasks.Task, str]:
    handler = GAME.editions[table.content.edition][type(task)]
    assert isinstance(handler, Chance)
    return handler


def reveal(table: Table, cards: Cards) -> None:
    """Do the two draws at the top of an agenda with these cards, and leave the table no decks."""
    (behavior, modifier), task = cards, table.agenda[1]
    table.agenda = table.agenda[2:]
    if modifier is not None:
        table.behaviors, table.modifiers = Behaviors(revealed=behavior), Modifiers((modifier,))
        _drawing(table, task).answer(table, task, modifier)
    _take_away(table)


class Dealer:
    """Knows what each deck can reveal, and what is then left of it."""

    def __init__(self, state: Table, work: Work) -> None:
        self._state, self._work = state, work
        self._decks: dict[Behaviors | Modifiers, Deck] = {}
        self._deals: dict[Decks, list[tuple[int, Cards, Decks]]] = {}

    def decks_on(self, table: Table) -> Decks | None:
        """A table's decks, unless `reveal` took them away and nothing has rebuilt them."""
        if table.behaviors is _NO_BEHAVIORS:
            return None
        return self._deck(table.behaviors), self._deck(table.modifiers)

    def deals(self, decks: Decks) -> Sequence[tuple[int, Cards, Decks]]:
        """Each way to open an activation: its weight, its cards, and the decks after it."""
        if decks not in self._deals:
            self._deals[decks] = [
                (weight * times, (behavior, modifier), (behaviors, modifiers))
                for weight, behavior, behaviors in self._draws(decks[0])
                for times, modifier, modifiers in self._draws(decks[1])
            ]
        self._work.spend(len(self._deals[decks]))
        return self._deals[decks]

    def _deck(self, cards: Behaviors | Modifiers) -> Deck:
        return self._decks.setdefault(cards, Deck(cards))

    def _draws(self, deck: Deck) -> Sequence[tuple[int, str | None, Deck]]:
        if deck.draws:
            return deck.draws
        table = GAME.thaw(self._state)
        _take_away(table)
        task: tasks.Task
        if isinstance(deck.cards, Behaviors):
            table.behaviors, task, field = deck.cards, tasks.RevealBehavior(), "behaviors"
        else:
            table.modifiers, task, field = deck.cards, tasks.RevealModifier(), "modifiers"
        drawing, end = _drawing(table, task), tasks.EndActivation()
        if not drawing.urn(table, task):
            drawing.otherwise(table, task)
        draws: list[tuple[int, str | None, Deck]] = []
        for card, weight in Counter(drawing.urn(table, task)).items():
            self._work.spend(5 * TASK + weight // 2)
            after = GAME.thaw(table)
            drawing.answer(after, task, card)
            GAME.editions[after.content.edition][tasks.EndActivation].run(after, end)
            draws.append((weight, card, self._deck(getattr(after, field))))
        deck.draws = draws or [(1, None, deck)]
        return deck.draws
