"""Whether a condition of a quest, card or effect holds."""

from typing import assert_never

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
from gowrules.games.card_game.enemies import counters_in
from gowrules.games.card_game.heroes import beneficiary
from gowrules.games.card_game.state import Table


def holds(table: Table, condition: Condition, seat: int | None = None) -> bool:
    """Test a condition for the hero in a seat, or for nobody in particular."""
    if isinstance(condition, Defeated):
        return bool(table.defeated) and all(enemy in table.defeated for enemy in condition.enemies)
    if isinstance(condition, Counted):
        return counters_in(table, condition.counter) >= condition.at_least
    if isinstance(condition, RoundReached):
        return table.round >= condition.round
    if isinstance(condition, Showing):
        return _showing(table, condition.front, False) and _showing(table, condition.back, True)
    if isinstance(condition, HasTokens):
        return table.heroes[beneficiary(table, seat)].tokens >= condition.at_least
    if isinstance(condition, Wounded):
        return any(not hero.down and hero.damage >= condition.at_least for hero in table.heroes)
    if isinstance(condition, HeroesDown):
        return sum(hero.down for hero in table.heroes) >= condition.at_least
    if isinstance(condition, AllOf):
        return all(holds(table, inner, seat) for inner in condition.conditions)
    if isinstance(condition, AnyOf):
        return any(holds(table, inner, seat) for inner in condition.conditions)
    if isinstance(condition, Not):
        return not holds(table, condition.condition, seat)
    assert_never(condition)


def _showing(table: Table, positions: tuple[str, ...], back: bool) -> bool:
    for position in positions:
        if table.backs[table.layout().positions.index(position)] != back:
            return False
    return True
