"""What a Hero has to pay with."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Pile
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.mechanics import selectors
from gowrules.games.board_game.mechanics.colours import fits
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table


def movable(table: Table, seat: int, effect: fx.MoveCards) -> Sequence[str]:
    """BG-R-44: the cards of which an effect moves the next. Solo Kratos has nobody to give to."""
    piles = {
        Pile.HAND: table.heroes[seat].hand,
        Pile.DISCARD: table.discard,
        Pile.ASIDE: table.aside,
    }
    if effect.into is Pile.PARTNER and effect.out_of is Pile.HAND and table.content.solo:
        return ()
    return [
        card
        for card in piles.get(effect.out_of, ())
        if effect.card in (None, card)
        and (effect.colour is None or fits(table.content.card[card], effect.colour))
    ]


def sifts_a_closed_hand(table: Table, effects: fx.Effects) -> bool:
    """BG-R-33: whether what comes of some effects tells something of cards that are hidden."""
    return not table.content.options.open_hands and any(
        isinstance(it, fx.MoveCards) and it.out_of is Pile.HAND and (it.colour or it.card)
        for it in effects
    )


def can_pay(table: Table, pay: fx.Pay, source: Source) -> bool:
    """BG-R-45: each part of a cost can be paid in full, by each Hero whom it could reach."""
    for cost in pay.cost:
        if isinstance(cost, fx.OnHeroes):
            seats = selectors.heroes_for(table, cost, source)
            if not seats or not all(_can_bear(table, seat, cost) for seat in seats):
                return False
    return True


def _can_bear(
    table: Table,
    seat: int,
    cost: fx.LoseRage | fx.MoveCards | fx.Wound | fx.StunHero | fx.HeroMarker,
) -> bool:
    hero = table.heroes[seat]
    match cost:
        case fx.LoseRage():
            return hero.rage >= cost.amount
        case fx.MoveCards():
            return len(movable(table, seat, cost)) >= cost.amount
        case fx.Wound():
            return hero.wounds + cost.amount < hero.health
        case fx.StunHero():
            return not hero.stunned
        case fx.HeroMarker():
            return table.markers.count(Laid(marker=cost.marker, figure=hero.id)) >= -cost.amount
        case _:
            assert_never(cost)
