"""What effects, markers and the Enemies' cards are worth, whatever the position."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final, NamedTuple

from gowrules.games.board_game import Content, printed
from gowrules.games.board_game.content.effects import (
    Effects,
    OnEnemies,
    lists_in,
    number_of,
)
from gowrules.games.board_game.printed import Stat

FLAT: Final[Mapping[type, float]] = {
    printed.GainRage: 0.6,
    printed.GainSynergy: 0.8,
    printed.DrawCards: 1.2,
    printed.AddUpgradedCard: 0.6,
    printed.ExtraBlock: 1.0,
    printed.ExtraPower: 1.0,
    printed.ExtraRange: 0.2,
    printed.Guard: 0.3,
    printed.Slip: 0.2,
    printed.NewAttack: 2.0,
    printed.Upgrade: 3.0,
    printed.RaiseHandLimit: 4.0,
    printed.Wound: -1.0,
    printed.StunHero: -1.5,
    printed.RaiseMenace: -2.0,
    printed.LoseRage: -0.6,
    printed.Peek: 0.5,
}
"""The effects that are always worth the same, for each point of their `amount`."""

_USUAL: Final[Mapping[type, float]] = {
    **FLAT,
    printed.Heal: 0.6,
    printed.Damage: 1.0,
    printed.StunEnemy: 0.8,
    printed.HealEnemy: -1.0,
    printed.Reroll: 0.3,
    printed.Spawn: -2.0,
    printed.EnemyMove: -0.2,
    printed.EnemyAttack: -1.5,
    printed.ExtraActivation: -3.0,
}
_STATS: Final = {Stat.DAMAGE: 1.0, Stat.REDUCTION: 0.8, Stat.RANGE: 0.4, Stat.STEPS: 0.3}
_IGNORING: Final = 0.4
_STAYING: Final = 2


class MarkerWorth(NamedTuple):
    """What one marker is worth to the team, in three parts.

    `boon` is what it lastingly does for its bearer, on whichever side. The others are what its
    rules do to the Heroes, and to Enemies.
    """

    boon: float
    to_heroes: float
    to_enemies: float

    def on(self, *, hero: bool) -> float:
        """Its worth on a Hero, or on an Enemy."""
        return (self.boon if hero else -self.boon) + self.to_heroes + self.to_enemies

    def among(self, heroes: float, enemies: float) -> float:
        """Its worth in a Zone with so many figures."""
        return heroes * (self.boon + self.to_heroes) + enemies * (self.to_enemies - self.boon)


def _possible(effects: Effects, rune: str | None = None) -> Iterator[printed.Effect]:
    """The effects within these that may happen, on a rune. What need not be paid is left out."""
    for effect in effects:
        yield effect
        if not isinstance(effect, printed.OnRune) or rune in effect.runes:
            for name, inner in lists_in(effect):
                if not isinstance(effect, printed.Pay) or name == "otherwise":
                    yield from _possible(inner, rune)


def _usual(effect: printed.Effect) -> float:
    name = number_of(effect)
    number: int = 1 if name is None else getattr(effect, name)
    return _USUAL.get(type(effect), 0.0) * number


@lru_cache(maxsize=4096)
def card_worth(content: Content, card_id: str) -> float:
    """What a Bonus card is worth by its figures, with the power that it adds only at times."""
    card = content.card[card_id]
    power = card.power + sum(
        it.amount for it in _possible(card.effects) if isinstance(it, printed.ExtraPower)
    )
    return 0.3 * power + 0.1 * (card.block + len(card.colours))


@lru_cache(maxsize=1024)
def marker_worth(content: Content, marker: str) -> MarkerWorth:
    """What a marker's rules come to. One that never comes off by itself counts double."""
    kind = content.marker[marker]
    effects = [it for rule in kind.rules for it in _possible(rule.effects)]
    boon = sum(_STATS[it.stat] * it.amount for it in effects if isinstance(it, printed.Modify))
    boon += _IGNORING * sum(isinstance(it, printed.Ignore) for it in effects)
    to_enemies = sum(_usual(it) for it in effects if isinstance(it, OnEnemies))
    to_heroes = sum(map(_usual, effects)) - to_enemies
    times = _STAYING if kind.until is None else 1
    return MarkerWorth(times * boon, times * to_heroes, times * to_enemies)


@lru_cache(maxsize=4096)
def danger(content: Content, behavior: str, rune: str, figures: int) -> float:
    """The harm in a Behavior card, on a rune, if its `activate` finds so many figures."""
    return -sum(
        _usual(inner) * (figures if isinstance(effect, printed.Activate) else 1)
        for effect in content.behavior[behavior].effects
        for inner in _possible((effect,), rune)
    )
