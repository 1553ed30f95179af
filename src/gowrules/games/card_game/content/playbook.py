"""What each card can do in a set or a cost, worked out once for the content in play."""

from functools import lru_cache

from gowrules.games.card_game.actions import Banish, PlayCard, TakeUpgrade
from gowrules.games.card_game.content.cards import Card, CardType, Mode
from gowrules.games.card_game.content.scenes import Need


@lru_cache(maxsize=4096)
def play_card(card: str, mode: int) -> PlayCard:
    """The one `PlayCard` of a card's mode."""
    return PlayCard(card=card, mode=mode)


def may_join(mode: Mode, kind: CardType, merge_actions: bool) -> bool:
    """CG-R-6: one card gives the action; the rest are numbers, or say that they may join."""
    merges = merge_actions and mode.kind is kind
    return mode.kind is CardType.NUMBER or kind in mode.joins or merges


class Repertoire:
    """What each card can do for one kind of set.

    Attributes:
        openers: The plays that give the action, each with whether it has a number.
        joiners: Likewise, the plays that may be added.
        numbers: The cards that can add a number.
    """

    def __init__(self, cards: tuple[Card, ...], kind: CardType, merge_actions: bool) -> None:
        self.openers: dict[str, list[tuple[PlayCard, bool]]] = {}
        self.joiners: dict[str, list[tuple[PlayCard, bool]]] = {}
        self.numbers: dict[str, None] = {}
        for card in cards:
            for index, mode in enumerate(card.modes):
                entry = play_card(card.id, index), mode.number is not None
                if mode.kind is kind:
                    self.openers.setdefault(card.id, []).append(entry)
                if may_join(mode, kind, merge_actions):
                    self.joiners.setdefault(card.id, []).append(entry)
                    if mode.number is not None:
                        self.numbers[card.id] = None

    def plays(
        self, hand: tuple[str, ...], opening: bool, numbered: bool = False
    ) -> tuple[PlayCard, ...]:
        """The cards that can open a set, or else join one that may already have a number.

        CG-CARD-4: a set needs a number, so a card without one must leave one in hand. Hands vary
        too much for a cache to pay.
        """
        usable, last = self.openers if opening else self.joiners, None
        found: tuple[PlayCard, ...] = ()
        for card in hand:
            if card in usable and card != last:
                last = card
                for play, has_number in usable[card]:
                    if numbered or has_number or self._leaves_a_number(hand, card):
                        found += (play,)
        return found

    def _leaves_a_number(self, hand: tuple[str, ...], card: str) -> bool:
        return sum(map(self.numbers.__contains__, hand)) > (card in self.numbers)


class Playbook:
    """Every repertoire, and what each card pays.

    Attributes:
        payers: The cards that meet each need of a cost.
        worth: What each card pays towards a total: its greatest number.
        takes: The action that takes each card from the display; `banishes` likewise.
    """

    def __init__(self, cards: tuple[Card, ...], crystal: str, merge_actions: bool) -> None:
        self.melee = Repertoire(cards, CardType.MELEE, merge_actions)
        self.ranged = Repertoire(cards, CardType.RANGED, merge_actions)
        self.defense = Repertoire(cards, CardType.DEFENSE, merge_actions)
        self.payers = {
            need: {card.id: None for card in cards if _meets(card, need, crystal)} for need in Need
        }
        self.takes = {card.id: TakeUpgrade(card=card.id) for card in cards}
        self.banishes = {card.id: Banish(card=card.id) for card in cards}
        self.worth = {c.id: max((mode.number or 0 for mode in c.modes), default=0) for c in cards}


def _meets(card: Card, need: Need, crystal: str) -> bool:
    """CG-CARD-1: a card has the type of each of its modes, and is a number if it prints one."""
    if need is Need.CRYSTAL:
        return card.id == crystal
    if need is Need.NUMBER:
        return any(mode.number is not None for mode in card.modes)
    return need is Need.ANY or any(mode.kind.value == need.value for mode in card.modes)
