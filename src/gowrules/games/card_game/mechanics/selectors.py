"""The heroes and enemies that an effect names."""

from typing import assert_never

from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.effects import Which, Who
from gowrules.games.card_game.mechanics.heroes import beneficiary
from gowrules.games.card_game.mechanics.standees import columns_of
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Origin
from gowrules.kernel.piles import without


def _columns_meant(table: Table, origin: Origin) -> tuple[int, ...]:
    """The column of the scene card that bears an effect, or else of its hero."""
    if origin.at is not None:
        return (origin.at % (len(table.backs) // 2),)
    return columns_of(table, beneficiary(table, origin.seat))


def _seats_in(table: Table, columns: tuple[int, ...]) -> tuple[int, ...]:
    found: tuple[int, ...] = ()
    for seat in table.seats():
        for column in columns_of(table, seat):
            if column in columns and seat not in found:
                found += (seat,)
    return found


def heroes_meant(table: Table, who: Who, origin: Origin) -> list[int]:
    """The standing heroes whom a selector names, or offers, in seat order."""
    own, seats = beneficiary(table, origin.seat), table.seats()
    match who:
        case Who.COLUMN:
            seats = _seats_in(table, _columns_meant(table, origin))
        case Who.ALL | Who.CHOSEN:
            pass
        case Who.SELF:
            seats = (own,)
        case Who.ALLY:
            seats = without(seats, own)
        case Who.ACTIVE:
            seats = (beneficiary(table, None),)
        case Who.STRUCK:
            seats = tuple(hit.seat for hit in table.hits[:1])
        case Who.CARRIER:
            seats = tuple(s for s in seats if table.heroes[s].id == table.heroes[own].carrier)
        case _:
            assert_never(who)
    return [seat for seat in seats if not table.heroes[seat].down]


def enemies_meant(table: Table, effect: fx.EnemyEffect, origin: Origin) -> list[int]:
    """The cards of the undefeated enemies that a selector names, or offers."""
    layout = table.layout()
    cards = [at for at, own in enumerate(layout.parts) if own and not table.tokens[at].dead]
    if effect.enemy is not None:
        return [at for at in cards if layout.faces[at].enemy == effect.enemy][:1]
    match effect.which:
        case Which.CHOSEN:
            return cards
        case Which.THIS:
            return [at for at in cards if at == origin.at]
        case Which.COLUMN:
            return [at for at in cards if at % layout.columns in _columns_meant(table, origin)]
        case Which.ALL:
            return [own[0] for own in layout.enemies.values() if own[0] in cards]
