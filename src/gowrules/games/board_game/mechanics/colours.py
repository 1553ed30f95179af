"""Which cards fit which places."""

from functools import lru_cache

from gowrules.games.board_game.content.components import AttackCard, BonusCard
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import Colour, Symbol

_ANY = Symbol.ANY


def fits(card: BonusCard, place: Symbol | Colour) -> bool:
    """BG-DECK-5, BG-R-9: a card serves as any of its colours, and with none fits no colour."""
    return _serves(card.colours, place)


def _serves(colours: tuple[Colour, ...], place: Symbol | Colour) -> bool:
    return place in colours or place is _ANY


def fits_attack(card: BonusCard, attack: AttackCard) -> bool:
    """BG-ATTACK-2, BG-ATTACK-6: a placed card shares a colour, either one, with the Attack card."""
    return any(fits(card, colour) for colour in attack.colours)


def most_matched(content: Content, cards: tuple[str, ...], symbols: tuple[Symbol, ...]) -> int:
    """BG-R-13: the most symbols that these cards can meet, with each card meeting one."""
    return matches(colours_of(content, cards), symbols)


def colours_of(content: Content, cards: tuple[str, ...]) -> tuple[tuple[Colour, ...], ...]:
    """The colours of each of some cards, sorted."""
    return tuple(sorted([content.card[card].colours for card in cards]))


@lru_cache(maxsize=8192)
def matches(cards: tuple[tuple[Colour, ...], ...], symbols: tuple[Symbol, ...]) -> int:
    """`most_matched`, given the cards' colours."""
    card_at: dict[int, int] = {}

    def seat_card(card: int, tried: list[int]) -> bool:
        # Take a free symbol, or one whose card can move to another.
        for at, symbol in enumerate(symbols):
            if at not in tried and _serves(cards[card], symbol):
                tried.append(at)
                if at not in card_at or seat_card(card_at[at], tried):
                    card_at[at] = card
                    return True
        return False

    return sum(seat_card(card, []) for card in range(len(cards)))


def covers(content: Content, cards: tuple[str, ...], symbols: tuple[Symbol, ...]) -> bool:
    """Whether these cards meet every symbol."""
    return len(cards) >= len(symbols) and most_matched(content, cards, symbols) == len(symbols)
