"""Moving Bonus cards out of a hand, and off the deck."""

from collections.abc import Sequence

from gowrules.games.board_game.events import Area, CardMoved, DeckName, Reshuffled
from gowrules.games.board_game.figures import Placed, evolve_hero
from gowrules.games.board_game.state import Table
from gowrules.kernel.piles import with_card, without

_DECK, _HAND, _DISCARD = Area.DECK, Area.HAND, Area.DISCARD


def show_hand(table: Table) -> None:
    """BG-R-33: with closed hands, the partner has just learnt something of a hand."""
    if not table.content.options.open_hands:
        table.reveal(known=True)


def play(
    table: Table,
    seat: int,
    card: str,
    to: Area,
    rule: str,
    holder: str | None = None,
    blocked: int = 0,
) -> None:
    """Take a card out of a hand. The caller puts it in its new place."""
    hero = table.heroes[seat]
    table.put(seat, evolve_hero(hero, hand=without(hero.hand, card)))
    if table.log is not None:
        show_hand(table)
        table.tell(
            CardMoved,
            card=card,
            origin=Area.HAND,
            destination=to,
            hero=hero.id,
            holder=holder,
            blocked=blocked,
            rule=rule,
        )


def place(table: Table, seat: int, placed: Placed, on: Area, rule: str) -> None:
    """Move a card from a hand to an Attack card or a Co-op slot."""
    play(table, seat, placed.card, on, rule, placed.holder)
    hero = table.heroes[seat]
    table.put(seat, evolve_hero(hero, placed=(*hero.placed, placed)))


def discard(table: Table, seat: int, card: str, rule: str, blocked: int = 0) -> None:
    """BG-DECK-2: a discarded card reaches the pile at once."""
    play(table, seat, card, _DISCARD, rule, None, blocked)
    table.discard = with_card(table.discard, card)


def next_cards(table: Table) -> Sequence[str]:
    """The cards that the deck's top card may turn out to be."""
    if not table.deck_top:
        return table.deck
    top = table.deck_top[0]
    return table.upgraded if top is None else (top,)


def take_top(table: Table, card: str) -> None:
    """Take the deck's top card, which turned out to be this one of `next_cards`."""
    if not table.deck_top:
        table.deck = without(table.deck, card)
        return
    if table.deck_top[0] is None:
        table.upgraded = without(table.upgraded, card)
    table.deck_top = table.deck_top[1:]


def draw(table: Table, seat: int, card: str, rule: str, cause: str = "") -> None:
    """Move the deck's top card to a hand."""
    take_top(table, card)
    hero = table.heroes[seat]
    table.put(seat, evolve_hero(hero, hand=with_card(hero.hand, card)))
    if table.log is not None:
        table.tell(
            CardMoved,
            card=card,
            origin=_DECK,
            destination=_HAND,
            hero=hero.id,
            rule=rule,
            cause=cause,
        )


def reshuffle(table: Table) -> bool:
    """BG-DECK-1, BG-R-6: the discard pile replaces an empty deck. With none, the draw stops."""
    if not table.discard:
        return False
    table.deck, table.discard = table.discard, ()
    table.tell(Reshuffled, deck=DeckName.BONUS, size=len(table.deck), rule="BG-DECK-1")
    return True
