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

    Every event ends with a test, so it avoids `match`, `isinstance` and generators: all slower.
    """
    if type(condition) is fx.RoundReached:
        return table.round >= condition.round
    if type(condition) is fx.Defeated:
        for enemy in condition.enemies:
            if enemy not in table.defeated:
                return False
        return True
    if type(condition) is fx.AllOf:
        for inner in condition.conditions:
            if not holds(table, inner, seat):
                return False
        return True
    if type(condition) is fx.Showing:
        return _shows(table.layout(), condition.front, condition.back)
    if type(condition) is fx.AnyOf:
        for inner in condition.conditions:
            if holds(table, inner, seat):
                return True
        return False
    if type(condition) is fx.Counted:
        return counters_in(table, condition.counter) >= condition.at_least
    if type(condition) is fx.HasTokens:
        return table.heroes[beneficiary(table, seat)].tokens >= condition.at_least
    if type(condition) is fx.Wounded:
        for hero in table.heroes:
            if hero.damage >= condition.at_least and not hero.down:
                return True
        return False
    if type(condition) is fx.HeroesDown:
        return sum(hero.down for hero in table.heroes) >= condition.at_least
    if type(condition) is fx.Not:
        return not holds(table, condition.condition, seat)
    assert_never(condition)


@lru_cache(maxsize=4096)
def _shows(layout: Layout, front: tuple[str, ...], back: tuple[str, ...]) -> bool:
    return all(layout.backs[layout.positions.index(at)] == (at in back) for at in front + back)
