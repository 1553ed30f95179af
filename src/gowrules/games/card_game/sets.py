"""Sets and costs: which cards of a hand may be played or paid next.

CG-CARD-3: nothing but the hand limits them. Every card offered leaves a way to finish.
"""

from functools import lru_cache

from gowrules.games.card_game.actions import Discard, PlayCard
from gowrules.games.card_game.content.cards import Card, CardType, Mode
from gowrules.games.card_game.content.packs import Components
from gowrules.games.card_game.content.scenes import Need
from gowrules.kernel.piles import distinct, without

_HANDS = 1 << 15


@lru_cache(maxsize=4096)
def play_card(card: str, mode: int) -> PlayCard:
    """The one `PlayCard` of a card's mode."""
    return PlayCard(card=card, mode=mode)


@lru_cache(maxsize=1024)
def discard_card(card: str) -> Discard:
    """The one `Discard` of a card."""
    return Discard(card=card)


def mode_of(content: Components, play: PlayCard) -> Mode:
    """CG-CARD-2: the alternative that a player declared."""
    return content.card[play.card].modes[play.mode]


def joins(content: Components, mode: Mode, kind: CardType) -> bool:
    """CG-R-6: one card gives the action; the rest are numbers, or say that they may join."""
    merges = mode.kind is kind and content.options.merge_actions
    return mode.kind is CardType.NUMBER or kind in mode.joins or merges


class Repertoire:
    """What each card can do for one kind of set.

    Attributes:
        openers: The plays that give the action, each with whether it has a number.
        joiners: Likewise, the plays that may be added.
        numbers: The cards that can add a number.
    """

    def __init__(self, content: Components, kind: CardType) -> None:
        self.openers: dict[str, list[tuple[PlayCard, bool]]] = {}
        self.joiners: dict[str, list[tuple[PlayCard, bool]]] = {}
        self.numbers: dict[str, None] = {}
        for card in content.cards:
            for index, mode in enumerate(card.modes):
                entry = play_card(card.id, index), mode.number is not None
                if mode.kind is kind:
                    self.openers.setdefault(card.id, []).append(entry)
                if joins(content, mode, kind):
                    self.joiners.setdefault(card.id, []).append(entry)
                    if mode.number is not None:
                        self.numbers[card.id] = None

    def plays(self, hand: tuple[str, ...], opening: bool, numbered: bool) -> tuple[PlayCard, ...]:
        """CG-CARD-4: a set needs a number, so a card without one must leave one in hand."""
        usable, numbers = self.openers if opening else self.joiners, self.numbers
        found: tuple[PlayCard, ...] = ()
        last = None
        for card in hand:
            if card in usable and card != last:
                last = card
                for play, has_number in usable[card]:
                    if numbered or has_number or any(c in numbers for c in without(hand, card)):
                        found += (play,)
        return found


@lru_cache(maxsize=256)
def repertoire(content: Components, kind: CardType) -> Repertoire:
    """What each card can do for one kind of set."""
    return Repertoire(content, kind)


def openers(content: Components, hand: tuple[str, ...], kind: CardType) -> tuple[PlayCard, ...]:
    """The cards that can start a set."""
    return repertoire(content, kind).plays(hand, True, False)


def joiners(
    content: Components, hand: tuple[str, ...], kind: CardType, numbered: bool
) -> tuple[PlayCard, ...]:
    """The cards that can be added to a set, which may already have a number."""
    return repertoire(content, kind).plays(hand, False, numbered)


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


def best_number(card: Card) -> int:
    """What a card pays towards a total."""
    return max((mode.number or 0 for mode in card.modes), default=0)


@lru_cache(maxsize=4096)
def meets(content: Components, card: str, need: Need) -> bool:
    """CG-CARD-1: a card has the type of each of its modes, and is a number if it prints one."""
    modes = content.card[card].modes
    if need is Need.CRYSTAL:
        return card == content.supplies.crystal.card
    if need is Need.NUMBER:
        return any(mode.number is not None for mode in modes)
    return need is Need.ANY or any(mode.kind.value == need.value for mode in modes)


@lru_cache(maxsize=_HANDS)
def can_pay(
    content: Components, hand: tuple[str, ...], needs: tuple[Need, ...], total: int
) -> bool:
    """CG-R-12: a cost is paid in full from one hand, and each card pays one requirement."""
    if not needs:
        return total <= 0 or sum(best_number(content.card[card]) for card in hand) >= total
    return len(needs) <= len(hand) and any(
        meets(content, card, needs[0]) and can_pay(content, without(hand, card), needs[1:], total)
        for card in distinct(hand)
    )


def payments(
    content: Components, hand: tuple[str, ...], needs: tuple[Need, ...], total: int
) -> tuple[Discard, ...]:
    """The cards that can pay the first open requirement, and leave the rest payable."""
    found = []
    for card in distinct(hand):
        number = 0 if needs else best_number(content.card[card])
        fits = meets(content, card, needs[0]) if needs else number > 0
        if fits and can_pay(content, without(hand, card), needs[1:], total - number):
            found.append(discard_card(card))
    return tuple(found)
