"""Abilities, cards and spots that pay for themselves, so that a hero step need not end.

Everything that a player can repeat costs cards, rage or a companion's ability. So each use is
priced in cards, at the best that its effects can do, and must give back less than it took.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Final, NamedTuple

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import (
    HAND_LIMIT,
    Ability,
    Card,
    CardType,
    Dashboard,
    HeroSheet,
    Mode,
    Power,
)
from gowrules.games.card_game.content.scenes import Box, Hook, Quest, Spot
from gowrules.games.card_game.content.walking import every, within
from gowrules.kernel.errors import Fault

_ENDLESS: Final = "so a hero step need not end"
_ATTACKS: Final = (CardType.MELEE, CardType.RANGED)


class _Gain(NamedTuple):
    """The most that some effects give. Discards, wounds and spent tokens count against it."""

    cards: int = 0
    rage: int = 0
    refreshes: int = 0
    tokens: int = 0
    health: int = 0


def _gain(effects: fx.Effects) -> _Gain:
    return _Gain(*map(sum, zip(*map(_gain_of, effects), strict=True)))


def _best(*ways: fx.Effects) -> _Gain:
    return _Gain(*map(max, zip(*map(_gain, ways), strict=True)))


def _gain_of(effect: fx.Effect) -> _Gain:
    match effect:
        case fx.DrawCards():
            return _Gain(cards=effect.amount)
        case fx.DiscardCards(who=fx.Who.SELF | fx.Who.ALL):
            return _Gain(cards=-effect.amount)
        case fx.GainRage():
            return _Gain(rage=max(effect.amount, 0))
        case fx.Refresh():
            return _Gain(refreshes=effect.amount)
        case fx.GainTokens():
            return _Gain(tokens=effect.amount)
        case fx.Heal():
            return _Gain(health=effect.amount)
        case fx.DamageHero(who=fx.Who.SELF | fx.Who.ALL):
            return _Gain(health=-effect.amount)
        case fx.Choose():
            return _best(*(branch.effects for branch in effect.branches))
        case fx.When():
            return _best(effect.then, effect.otherwise)
    return _Gain()


def _wears_out(use: Mode | Power | Spot) -> bool:
    """Whether each use costs health, or a token that it needs."""
    gain, needs = _gain(use.effects), None if isinstance(use, Spot) else use.needs
    return gain.health < 0 or (gain.tokens < 0 and bool(every(needs, fx.HasTokens)))


def _hooked(boxes: tuple[Box, ...], hook: Hook) -> fx.Effects:
    return tuple(effect for box in boxes if box.on is hook for effect in box.effects)


class _Purse:
    """What rage and refreshes are worth to the hero with one dashboard.

    Attributes:
        refunds_rage: Whether the rage ability can give back all that it costs.
    """

    def __init__(self, hero: HeroSheet, side: str, abilities: tuple[Ability, ...]) -> None:
        self.hero, self.side = hero, side
        self.dashboard: Dashboard = getattr(hero, side)
        options = every(abilities, Power) if side == "solo" else []
        self._refreshed = [_Gain(), *(_gain(it.effects) for it in options if not _wears_out(it))]
        power, full = self.dashboard.ability, self.dashboard.rage
        ways = self._ways(() if _wears_out(power) else power.effects)
        self.refunds_rage = any(rage >= full for _, rage in ways)
        # An ability that pays for itself is reported alone, not with all that feeds it.
        rates = (Fraction(cards, full - rage) for cards, rage in ways if not self.refunds_rage)
        self._rate = max([Fraction(), *rates])

    def _ways(self, effects: fx.Effects) -> list[tuple[int, int]]:
        """The cards and rage that effects give, for each option that their refreshes may buy."""
        gain = _gain(effects)
        return [
            (gain.cards + gain.refreshes * each.cards, gain.rage + gain.refreshes * each.rage)
            for each in self._refreshed
        ]

    def worth(self, effects: fx.Effects, rage: int = 0) -> Fraction:
        """What some effects and some further rage give back, in cards."""
        return max(cards + (gained + rage) * self._rate for cards, gained in self._ways(effects))

    def worth_of(self, mode: Mode) -> Fraction:
        """What playing a card gives back. A defense waits for a hit, so it cannot be repeated."""
        if _wears_out(mode) or (mode.kind is CardType.DEFENSE and not mode.joins):
            return Fraction()
        attacks = mode.kind in _ATTACKS
        passives = _hooked(self.dashboard.passives, Hook.DAMAGE_DEALT) if attacks else ()
        return self.worth(mode.effects + passives, attacks + mode.rage)


def loops(
    cards: tuple[Card, ...],
    heroes: tuple[HeroSheet, ...],
    abilities: tuple[Ability, ...],
    scenes: dict[str, Quest],
) -> Iterator[Fault]:
    """A warning for each thing that pays for itself. `scenes` are by entry, as `quests.ID`."""
    purses = [
        _Purse(hero, side, abilities)
        for hero in heroes
        for side in ("dashboard", "solo")
        if getattr(hero, side)
    ]
    yield from _abilities(abilities, purses)
    yield from _cards(cards, purses)
    best = max([mode.number or 0 for mode in every(cards, Mode)], default=0)
    for entry, quest in scenes.items():
        yield from _spots(entry, quest, [it for it in purses if it.hero.standees], max(best, 1))


def _abilities(abilities: tuple[Ability, ...], purses: list[_Purse]) -> Iterator[Fault]:
    for purse in purses:
        if purse.refunds_rage:
            cause = f"It can give back the {purse.dashboard.rage} rage that it costs, {_ENDLESS}"
            yield Fault(entry=f"heroes.{purse.hero.id}", field=f"{purse.side}.ability", cause=cause)
    for ability in abilities:
        for field, option in within(ability, Power):
            if _gain(option.effects).refreshes and not _wears_out(option):
                cause = f"It can refresh itself, {_ENDLESS}"
                yield Fault(entry=f"abilities.{ability.id}", field=field, cause=cause)


def _cards(cards: tuple[Card, ...], purses: list[_Purse]) -> Iterator[Fault]:
    """A card that only replaces itself runs out, unless the rest of the deck fits in a hand."""
    for card in cards:
        owners = [it for it in purses if card.rune or card.id in it.hero.deck]
        for field, mode in within(card, Mode):
            if purse := next((it for it in owners if it.worth_of(mode) > 1), None):
                cause = f"It can bring {purse.hero.name} more cards than it costs, {_ENDLESS}"
                yield Fault(entry=f"cards.{card.id}", field=field, cause=cause)
    for purse in purses:
        free = {card.id for card in cards if any(purse.worth_of(it) == 1 for it in card.modes)}
        deck = purse.hero.deck
        count = sum(card in free for card in deck)
        if count > 1 and len(deck) - count < HAND_LIMIT:
            cause = f"{count} of its cards can keep drawing each other, {_ENDLESS}"
            yield Fault(entry=f"heroes.{purse.hero.id}", field="deck", cause=cause)


def _spots(entry: str, quest: Quest, purses: list[_Purse], best: int) -> Iterator[Fault]:
    """`best` is the greatest number on any card, so it pays a total with the fewest cards."""
    rules = _hooked((*quest.boxes, *every(quest.scene, Box)), Hook.INTERACTION)
    for card in quest.scene:
        for field, spot in within(card, Spot, f"scene.{card.id}"):
            if _wears_out(spot) or _is_used_up(spot, card.id, quest):
                continue
            cost = len(spot.cost) + ceil(spot.total / best)
            for purse in purses:
                passives = _hooked(purse.dashboard.passives, Hook.INTERACTION)
                if purse.worth(spot.effects + rules + passives) >= cost:
                    gives = f"can bring {purse.hero.name} as many cards as it costs"
                    cause = f"It {gives if cost else 'costs nothing'}, {_ENDLESS}"
                    yield Fault(entry=entry, field=field, cause=cause)
                    break


def _is_used_up(spot: Spot, at: str, quest: Quest) -> bool:
    """Whether using a spot turns its card away, and no spot turns it back."""
    diagrams = every(tuple(every(quest.scene, Spot)), fx.FlipCards)
    returns = any(at in it.front for it in diagrams) and any(at in it.back for it in diagrams)
    own = (it for it in spot.effects if isinstance(it, fx.FlipCards))
    return not returns and any(at in it.front + it.back for it in own)
