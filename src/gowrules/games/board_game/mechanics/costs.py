"""What a Hero has to pay with."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from typing import TypeAlias, assert_never

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Ignorable, Pile
from gowrules.games.board_game.mechanics import lasting, selectors
from gowrules.games.board_game.mechanics.colours import fits
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.tasks import DrawCardToMove, PickCardToMove
from gowrules.kernel.copying import evolve

_Part: TypeAlias = fx.LoseRage | fx.MoveCards | fx.Wound | fx.StunHero | fx.HeroMarker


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


def spare(table: Table, task: PickCardToMove | DrawCardToMove) -> Sequence[str]:
    """BG-R-45: the movable cards that the rest of a cost can do without.

    If it can no longer be paid in full, because a rule has taken cards meanwhile, they all are.
    """
    seat, effect, source = task.seat, task.effect, task.source
    cards = movable(table, seat, effect)
    later = [
        it
        for it in source.owed
        if isinstance(it, fx.MoveCards)
        and it.out_of is effect.out_of
        and seat in selectors.heroes_for(table, it, source)
    ]
    if not later:
        return cards
    rest = [evolve(effect, amount=task.left - 1), *later]
    return [card for card in cards if _has_cards_for(table, seat, rest, (card,))] or cards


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
    """BG-R-45: all parts of a cost can be paid together, by each Hero whom they could reach.

    No closed hand is looked through, but that of the Hero who is `asked`.
    """
    owed: list[list[_Part]] = [[] for _ in table.heroes]
    for cost in pay.cost:
        if isinstance(cost, fx.OnHeroes):
            seats = selectors.heroes_for(table, cost, source)
            if not seats:
                return False
            for seat in seats:
                if seat == asked or not _is_hidden(table, cost):
                    owed[seat].append(cost)
    return all(
        _can_bear(table, seat, cost, parts) for seat, parts in enumerate(owed) for cost in parts
    )


def _can_bear(table: Table, seat: int, cost: _Part, parts: Sequence[_Part]) -> bool:
    """Whether a Hero can pay one of their parts, with the others that draw on the same thing."""
    hero = table.heroes[seat]
    match cost:
        case fx.LoseRage():
            return hero.rage >= sum(it.amount for it in parts if isinstance(it, fx.LoseRage))
        case fx.MoveCards():
            moves = [it for it in parts if isinstance(it, fx.MoveCards)]
            return _has_cards_for(table, seat, [it for it in moves if it.out_of is cost.out_of])
        case fx.Wound():
            wounds = sum(it.amount for it in parts if isinstance(it, fx.Wound))
            return hero.wounds + wounds < hero.health
        case fx.StunHero():
            return not (hero.stunned or lasting.ignores(table, hero.id, Ignorable.STUN))
        case fx.HeroMarker():
            kind = cost.marker
            more = sum(
                it.amount for it in parts if isinstance(it, fx.HeroMarker) and it.marker == kind
            )
            out = [it.figure for it in table.markers if it.marker == kind]
            return -out.count(hero.id) <= more <= table.content.marker[kind].copies - len(out)
        case _:
            assert_never(cost)


def _has_cards_for(
    table: Table, seat: int, moves: Sequence[fx.MoveCards], spent: tuple[str, ...] = ()
) -> bool:
    """BG-R-45: a card pays for one part, so any few parts must have enough cards between them."""
    return all(
        reduce(or_, (Counter(movable(table, seat, it)) - Counter(spent) for it in some)).total()
        >= sum(it.amount for it in some)
        for size in range(len(moves))
        for some in combinations(moves, size + 1)
    )
