"""Whether a condition of a quest, card or effect holds."""

# ruff: noqa: SIM110

from functools import lru_cache
from typing import assert_never

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.mechanics.enemies import counters_in
from gowrules.games.card_game.mechanics.heroes import beneficiary
from gowrules.games.card_game.state import Table


def holds(table: Table, condition: fx.Condition, seat: int | None = None) -> bool:
    """Test a condition for the hero in a seat, or for nobody in particular.

    Every event ends with a test, so it avoids `match` and generators, which are slower.
    """
    if isinstance(condition, fx.RoundReached):
        return table.round >= condition.round
    if isinstance(condition, fx.Defeated):
        for enemy in condition.enemies:
            if enemy not in table.defeated:
                return False
        return True
    if isinstance(condition, fx.AllOf):
        for inner in condition.conditions:
            if not holds(table, inner, seat):
                return False
        return True
    if isinstance(condition, fx.Showing):
        return _shows(table.layout(), condition.front, condition.back)
    if isinstance(condition, fx.AnyOf):
        for inner in condition.conditions:
            if holds(table, inner, seat):
                return True
        return False
    if isinstance(condition, fx.Counted):
        return counters_in(table, condition.counter) >= condition.at_least
    if isinstance(condition, fx.HasTokens):
        return table.heroes[beneficiary(table, seat)].tokens >= condition.at_least
    if isinstance(condition, fx.Wounded):
        for hero in table.heroes:
            if hero.damage >= condition.at_least and not hero.down:
                return True
        return False
    if isinstance(condition, fx.HeroesDown):
        return sum(hero.down for hero in table.heroes) >= condition.at_least
    if isinstance(condition, fx.Not):
        return not holds(table, condition.condition, seat)
    assert_never(condition)


@lru_cache(maxsize=4096)
def _shows(layout: Layout, front: tuple[str, ...], back: tuple[str, ...]) -> bool:
    return all(layout.backs[layout.positions.index(at)] == (at in back) for at in front + back)
