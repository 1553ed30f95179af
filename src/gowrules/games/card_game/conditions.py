"""Whether a condition of a quest, card or effect holds."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from gowrules.games.card_game.content.effects import (
    AllOf,
    AnyOf,
    Condition,
    Counted,
    Defeated,
    HasTokens,
    HeroesDown,
    Not,
    RoundReached,
    Showing,
    Wounded,
)
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.enemies import counters_in
from gowrules.games.card_game.heroes import beneficiary
from gowrules.games.card_game.state import Table


def holds(table: Table, condition: Condition, seat: int | None = None) -> bool:
    """Test a condition for the hero in a seat, or for nobody in particular."""
    return _TESTS[type(condition)](table, condition, seat)


def _defeated(table: Table, condition: Defeated, seat: int | None) -> bool:
    for enemy in condition.enemies:  # noqa: SIM110 (a generator is slower)
        if enemy not in table.defeated:
            return False
    return True


def _wounded(table: Table, condition: Wounded, seat: int | None) -> bool:
    for hero in table.heroes:  # noqa: SIM110 (a generator is slower)
        if hero.damage >= condition.at_least and not hero.down:
            return True
    return False


def _all_of(table: Table, condition: AllOf, seat: int | None) -> bool:
    for inner in condition.conditions:  # noqa: SIM110 (a generator is slower)
        if not holds(table, inner, seat):
            return False
    return True


def _showing(table: Table, condition: Showing, seat: int | None) -> bool:
    return _shows(table.layout(), condition.front, condition.back)


@lru_cache(maxsize=4096)
def _shows(layout: Layout, front: tuple[str, ...], back: tuple[str, ...]) -> bool:
    return all(layout.backs[layout.positions.index(at)] == (at in back) for at in front + back)


_TESTS: Mapping[type, Callable[[Table, Any, int | None], bool]] = {
    Defeated: _defeated,
    Showing: _showing,
    Counted: lambda table, it, seat: counters_in(table, it.counter) >= it.at_least,
    HeroesDown: lambda table, it, seat: sum(hero.down for hero in table.heroes) >= it.at_least,
    Wounded: _wounded,
    HasTokens: lambda table, it, seat: table.heroes[beneficiary(table, seat)].tokens >= it.at_least,
    RoundReached: lambda table, it, seat: table.round >= it.round,
    AllOf: _all_of,
    AnyOf: lambda table, it, seat: any(holds(table, inner, seat) for inner in it.conditions),
    Not: lambda table, it, seat: not holds(table, it.condition, seat),
}
