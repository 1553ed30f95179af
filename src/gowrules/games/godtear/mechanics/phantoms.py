"""GT-R-4: the cards that are in play though no player holds them."""

from collections.abc import Iterable

from gowrules.games.godtear.mechanics.players import still_in
from gowrules.games.godtear.state import Table
from gowrules.kernel.piles import pile


def in_play(table: Table) -> tuple[str, ...]:
    """Both cards of every table of this round or, between rounds, of the next."""
    return _with_partners(table, (*_held(table), *table.deck, *table.vacant))


def phantom_cards(table: Table) -> tuple[str, ...]:
    """The cards that phantoms hold in this round."""
    return tuple(card for card in in_play(table) if card not in _held(table))


def vacant_among(table: Table, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Those of some cards at whose table no player sits, or can come to sit from the deck."""
    taken = _with_partners(table, (*_held(table), *table.deck))
    return tuple(card for card in cards if card not in taken)


def wins(table: Table, card: str) -> bool:
    """GT-R-2, GT-R-4: whether a card follows its link for a win, once the round is played.

    One card of each table must, or the next would not pair up. So a phantom's card loses to a bye,
    and keeps the result of a battle. With no player's result at its table, the first card wins.
    """
    partner = table.content.card[card].partner
    for entrant in still_in(table):
        if entrant.results and entrant.results[-1].card in (card, partner):
            return entrant.won == (entrant.results[-1].card == card)
    return card < partner


def _held(table: Table) -> tuple[str, ...]:
    return tuple(entrant.card for entrant in table.entrants if entrant.card is not None)


def _with_partners(table: Table, cards: Iterable[str]) -> tuple[str, ...]:
    return pile({it for card in cards for it in (card, table.content.card[card].partner)})
