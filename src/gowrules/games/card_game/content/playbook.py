"""The actions that each card and ability offers, worked out once for the content in play."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from gowrules.games.card_game.actions import Banish, PlayCard, TakeUpgrade, UseAbility
from gowrules.games.card_game.content.cards import Ability, Card, CardType, Mode, Moment
from gowrules.games.card_game.content.effects import Condition
from gowrules.games.card_game.content.scenes import Need
from gowrules.kernel.content import read_only
from gowrules.kernel.piles import without

Specials: TypeAlias = tuple[tuple[PlayCard, Condition | None], ...]
Powers: TypeAlias = tuple[tuple[UseAbility, Condition | None], ...]


@lru_cache(maxsize=4096)
def play_card(card: str, mode: int) -> PlayCard:
    """The one `PlayCard` of a card's mode."""
    return PlayCard(card=card, mode=mode)


def may_join(mode: Mode, kind: CardType, merge_actions: bool) -> bool:
    """CG-R-6: one card gives the action; the rest are numbers, or say that they may join."""
    merges = merge_actions and mode.kind is kind
    return mode.kind is CardType.NUMBER or kind in mode.joins or merges


class Repertoire:
    """What each card can do for one kind of set."""

    def __init__(self, cards: tuple[Card, ...], kind: CardType, merge_actions: bool) -> None:
        # By card, the plays that give the action and those that may be added, each with whether
        # it has a number.
        self._openers: dict[str, list[tuple[PlayCard, bool]]] = {}
        self._joiners: dict[str, list[tuple[PlayCard, bool]]] = {}
        self._numbers: set[str] = set()
        for card in cards:
            for index, mode in enumerate(card.modes):
                entry = play_card(card.id, index), mode.number is not None
                if mode.kind is kind:
                    self._openers.setdefault(card.id, []).append(entry)
                if may_join(mode, kind, merge_actions):
                    self._joiners.setdefault(card.id, []).append(entry)
                    if mode.number is not None:
                        self._numbers.add(card.id)

    def plays(
        self, hand: tuple[str, ...], *, opening: bool, numbered: bool = False
    ) -> tuple[PlayCard, ...]:
        """The cards that can open a set, or else join one that may already have a number.

        CG-CARD-4: a set needs a number, so a card without one must leave one in hand. Hands vary
        too much for a cache to pay.
        """
        usable, last = self._openers if opening else self._joiners, None
        found: tuple[PlayCard, ...] = ()
        for card in hand:
            if card in usable and card != last:
                last = card
                for play, has_number in usable[card]:
                    if numbered or has_number or self._leaves_a_number(hand, card):
                        found += (play,)
        return found

    def _leaves_a_number(self, hand: tuple[str, ...], card: str) -> bool:
        return not self._numbers.isdisjoint(without(hand, card) if card in self._numbers else hand)


class Playbook:
    """Every repertoire, and what each card pays.

    Attributes:
        payers: The cards that meet each need of a cost.
        worth: What each card pays towards a total: its greatest number.
    """

    def __init__(self, cards: tuple[Card, ...], crystal: str, merge_actions: bool) -> None:
        self.melee = Repertoire(cards, CardType.MELEE, merge_actions)
        self.ranged = Repertoire(cards, CardType.RANGED, merge_actions)
        self.defense = Repertoire(cards, CardType.DEFENSE, merge_actions)
        self.payers = read_only(
            {need: frozenset(c.id for c in cards if _meets(c, need, crystal)) for need in Need}
        )
        self._takes = {card.id: TakeUpgrade(card=card.id) for card in cards}
        self._banishes = {card.id: Banish(card=card.id) for card in cards}
        self.worth = read_only(
            {c.id: max((mode.number or 0 for mode in c.modes), default=0) for c in cards}
        )

    def takes(self, cards: tuple[str, ...]) -> tuple[TakeUpgrade, ...]:
        """The ways to take one of these cards from the display."""
        return tuple(map(self._takes.__getitem__, dict.fromkeys(cards)))

    def banishes(self, cards: tuple[str, ...]) -> tuple[Banish, ...]:
        """The ways to banish one of these cards."""
        return tuple(map(self._banishes.__getitem__, dict.fromkeys(cards)))


def _meets(card: Card, need: Need, crystal: str) -> bool:
    """CG-CARD-1: a card has the type of each of its modes, and is a number if it prints one."""
    match need:
        case Need.MELEE | Need.RANGED | Need.DEFENSE | Need.SPECIAL:
            return any(mode.kind.value == need.value for mode in card.modes)
        case Need.NUMBER:
            return any(mode.number is not None for mode in card.modes)
        case Need.CRYSTAL:
            return card.id == crystal
        case Need.ANY:
            return True


def specials_at(moment: Moment, cards: tuple[Card, ...]) -> Mapping[str, Specials]:
    """The ways to play each card as a special in one window, and what each needs."""
    found: dict[str, Specials] = {}
    for card in cards:
        for index, mode in enumerate(card.modes):
            if mode.kind is CardType.SPECIAL and moment in mode.windows:
                found[card.id] = (*found.get(card.id, ()), (play_card(card.id, index), mode.needs))
    return read_only(found)


def powers_at(moment: Moment, abilities: tuple[Ability, ...]) -> tuple[tuple[str, Powers], ...]:
    """The companion abilities with options for one window, and what each option needs."""
    return tuple((one.id, powers) for one in abilities if (powers := _options(one, moment)))


def _options(ability: Ability, moment: Moment) -> Powers:
    return tuple(
        (UseAbility(ability=ability.id, option=index), power.needs)
        for index, power in enumerate(ability.options)
        if moment in power.windows
    )
