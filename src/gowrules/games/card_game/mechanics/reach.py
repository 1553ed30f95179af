"""What an attack can be aimed at."""

from functools import lru_cache

from gowrules.games.card_game.actions import Attack
from gowrules.games.card_game.content.cards import CardType
from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.mechanics.enemies import intact_armors
from gowrules.games.card_game.state import Table

_RANGED = CardType.RANGED


def in_reach(table: Table, layout: Layout, columns: tuple[int, ...], kind: CardType) -> list[int]:
    """CG-ATTACK-1: the undefeated enemies in the attacker's column, from either slot.

    CG-ATTACK-2: melee reaches the bottom row. CG-ATTACK-3: ranged reaches both.
    """
    first = 0 if kind is _RANGED else layout.columns
    found = []
    for column in columns:
        for at in layout.foes[column]:
            if at >= first and not table.tokens[at].dead:
                found.append(at)
    return found


def aims(table: Table, columns: tuple[int, ...], kind: CardType) -> tuple[Attack, ...]:
    """CG-R-7: a hopeless attack is legal. CG-R-9: it tests one armor of the card it targets."""
    layout = table.layout()
    found: tuple[Attack, ...] = ()
    for at in in_reach(table, layout, columns, kind):
        for armor in intact_armors(table, layout, at) or (None,):
            found += (_attack(layout.positions[at], armor),)
    return found


@lru_cache(maxsize=256)
def _attack(position: str, armor: int | None) -> Attack:
    return Attack(position=position, armor=armor)
