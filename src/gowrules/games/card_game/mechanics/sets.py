"""Sets and costs: which cards of a hand may be played or paid next.

CG-CARD-3: nothing but the hand limits them. Every card offered leaves a way to finish.
"""

from functools import lru_cache

from gowrules.games.card_game.actions import Discard, PlayCard
from gowrules.games.card_game.content.cards import CardType, Mode
from gowrules.games.card_game.content.packs import Components
from gowrules.games.card_game.content.playbook import Playbook, may_join
from gowrules.games.card_game.content.scenes import Need
from gowrules.kernel.piles import distinct, without


@lru_cache(maxsize=1024)
def discard_card(card: str) -> Discard:
    """The one `Discard` of a card."""
    return Discard(card=card)


def mode_of(content: Components, play: PlayCard) -> Mode:
    """CG-CARD-2: the alternative that a player declared."""
    return content.card[play.card].modes[play.mode]


def joins(content: Components, mode: Mode, kind: CardType) -> bool:
    """CG-R-6: whether a card may be added to a set of some kind."""
    return may_join(mode, kind, content.options.merge_actions)


def last_set_is_numbered(content: Components, draft: tuple[PlayCard, ...], kind: CardType) -> bool:
    """CG-CARD-4: whether the set being built, the last of the draft, has a number yet."""
    for play in reversed(draft):
        mode = content.card[play.card].modes[play.mode]
        if mode.number is not None:
            return True
        if not joins(content, mode, kind):
            break
    return False


def strength_of(content: Components, draft: tuple[PlayCard, ...]) -> int:
    """CG-CARD-5: the sum of the numbers."""
    return sum(mode_of(content, play).number or 0 for play in draft)


def can_pay(book: Playbook, hand: tuple[str, ...], needs: tuple[Need, ...], total: int) -> bool:
    """CG-R-12: a cost is paid in full from one hand, and each card pays one requirement."""
    if total > 0 and not _is_worth(book, hand, total):
        return False
    if not needs:
        return True
    if len(needs) > 2 and not all(
        sum(map(book.payers[n].__contains__, hand)) >= needs.count(n) for n in needs
    ):
        return False
    payers, last = book.payers[needs[0]], None
    if len(needs) == 1 and total <= 0:
        return not payers.isdisjoint(hand)
    for card in hand:
        if card in payers and card != last:
            last = card
            if can_pay(book, without(hand, card), needs[1:], total):
                return True
    return False


def _is_worth(book: Playbook, hand: tuple[str, ...], total: int) -> bool:
    """Whether the numbers on a hand's cards add up to a total."""
    for card in hand:
        total -= book.worth[card]
        if total <= 0:
            return True
    return False


def payments(
    book: Playbook, hand: tuple[str, ...], needs: tuple[Need, ...], total: int
) -> tuple[Discard, ...]:
    """The cards that can pay the first open requirement, and leave the rest payable."""
    if not needs:
        return tuple([discard_card(card) for card in distinct(hand) if book.worth[card]])
    payers, rest = book.payers[needs[0]], needs[1:]
    fitting = [card for card in distinct(hand) if card in payers]
    return tuple([discard_card(c) for c in fitting if can_pay(book, without(hand, c), rest, total)])
