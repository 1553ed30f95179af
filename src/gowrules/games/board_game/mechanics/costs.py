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
    cards = piles.get(effect.out_of, ())
    if effect.card is None and effect.colour is None:
        return cards
    return [
        card
        for card in cards
        if effect.card in (None, card)
        and (effect.colour is None or fits(table.content.card[card], effect.colour))
    ]


def _is_hidden(table: Table, cost: fx.Cost) -> bool:
    """BG-R-33: whether it needs certain cards of a closed hand."""
    return (
        not table.content.options.open_hands
        and isinstance(cost, fx.MoveCards)
        and cost.out_of is Pile.HAND
        and (cost.colour or cost.card) is not None
    )


def next_to_agree(table: Table, pay: fx.Pay, source: Source, after: int = -1) -> int | None:
    """BG-R-45: the next Hero who alone knows whether they can pay their part of a cost."""
    seats = [
        seat
        for cost in pay.cost
        if isinstance(cost, fx.OnHeroes) and _is_hidden(table, cost)
        for seat in selectors.heroes_for(table, cost, source)
    ]
    return min((seat for seat in seats if seat > after), default=None)


def can_pay(table: Table, pay: fx.Pay, source: Source, asked: int | None = None) -> bool:
    """BG-R-45: each part of a cost can be paid in full, by each Hero whom it could reach.

    No closed hand is looked through, but that of the Hero who is `asked`.
    """
    for cost in pay.cost:
        if isinstance(cost, fx.OnHeroes):
            seats = selectors.heroes_for(table, cost, source)
            known = [seat for seat in seats if seat == asked or not _is_hidden(table, cost)]
            if not seats or not all(_can_bear(table, seat, cost) for seat in known):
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
