"""Phase 2: buying."""

from collections.abc import Iterator
from typing import TypeAlias, assert_never

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import (
    BuyAbility,
    BuyScroll,
    DrawAbility,
    EndPhase,
    RaiseBarn,
    RaiseCity,
    RaiseSoldier,
    Recruit,
)
from gowrules.games.gog.components import TOP_LEVEL, TOP_LIMIT, Piece, PieceKind, Resources
from gowrules.games.gog.content.geometry import around, letter_at
from gowrules.games.gog.events import AbilityDrawn, BarnRaised
from gowrules.games.gog.grid import Slot, Terrain
from gowrules.games.gog.mechanics import prices
from gowrules.games.gog.mechanics.board import place, set_level
from gowrules.games.gog.mechanics.holdings import move_scrolls, pay
from gowrules.games.gog.mechanics.house import limits
from gowrules.games.gog.mechanics.questions import PhaseChoice
from gowrules.games.gog.mechanics.refusals import not_drawn, not_own, wrong_moment
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import addressed, named_amounts
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Chance
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, say

Purchase: TypeAlias = Recruit | RaiseSoldier | RaiseCity | RaiseBarn | BuyScroll | BuyAbility


class PurchaseChoice(PhaseChoice[tasks.Buying, Purchase | EndPhase]):
    """GOG-R-8: a player makes any number of purchases, in any order, or none."""

    task, kind, rule = tasks.Buying, "buy", "GOG-R-8"

    def prompt(self, table: Table, task: tasks.Buying) -> Said:
        return say("{player}: buy something, or end the phase.", player=addressed(table.active))

    def options(self, table: Table, task: tasks.Buying) -> tuple[Purchase | EndPhase, ...]:
        return (EndPhase(), *_recruits(table), *_raises(table), *_goods(table))

    def answer(self, table: Table, task: tasks.Buying, action: Purchase | EndPhase) -> None:
        """Make one purchase and ask again, or end the phase."""
        match action:
            case EndPhase():
                return
            case Recruit():
                _recruit(table, action.slot, action.level)
            case RaiseSoldier() | RaiseCity():
                _raise_piece(table, action.slot)
            case RaiseBarn():
                _raise_barn(table)
            case BuyScroll():
                _buy_scroll(table)
            case BuyAbility():
                _buy_ability(table, action.with_scroll)
            case _:
                assert_never(action)
        table.queue(task)

    def explain_in_phase(
        self, table: Table, task: tasks.Buying, action: BaseAction
    ) -> Refusal | None:
        """Why a purchase is not on offer: something in its way, or else its price."""
        seat = table.seat(table.active)
        match action:
            case Recruit():
                price = prices.RECRUITS[action.level - 1]
                return _no_room(table, action.slot) or _dear(seat.resources, price)
            case RaiseSoldier():
                return _not_raised(table, action.slot, PieceKind.SOLDIER)
            case RaiseCity():
                return _not_raised(table, action.slot, PieceKind.CITY)
            case RaiseBarn() if seat.limit >= TOP_LIMIT:
                said = say("No barn holds more than {most}.", most=TOP_LIMIT)
                return refuse("top_barn", "GOG-GAT-12", said)
            case RaiseBarn():
                return _dear(seat.resources, prices.BARN)
            case BuyScroll() if not table.scroll_supply:
                return refuse("no_scrolls_left", "GOG-R-9", "The supply has no scroll to sell.")
            case BuyScroll():
                return _dear(seat.resources, prices.SCROLL)
            case BuyAbility() if not table.ability_deck:
                return refuse("no_abilities_left", "GOG-R-9", "The ability deck is empty.")
            case BuyAbility(with_scroll=True):
                return refuse("no_scroll", "GOG-BUY-11", "You have no scroll to pay with.")
            case BuyAbility():
                return _dear(seat.resources, prices.ABILITY)
        return None


def _recruits(table: Table) -> list[Recruit]:
    """GOG-BUY-2, GOG-R-8: a recruit needs empty land that touches one of the buyer's cities."""
    held = table.seat(table.active).resources
    levels = [level for level, price in enumerate(prices.RECRUITS, 1) if held.covers(price.cost)]
    if not levels or len(table.soldiers(table.active)) >= limits.MOST_SOLDIERS:
        return []
    occupied = [piece.slot for piece in table.pieces]
    return [
        Recruit(slot=slot, level=level)
        for slot in _beside_cities(table)
        if slot not in occupied and letter_at(table.terrain, slot) != Terrain.WATER
        for level in levels
    ]


def _beside_cities(table: Table) -> tuple[Slot, ...]:
    side = table.content.side
    return distinct(it for city in table.cities(table.active) for it in around(city.slot, 1, side))


def _raises(table: Table) -> Iterator[RaiseSoldier | RaiseCity]:
    """GOG-R-8: soldiers, anywhere, and cities rise a level at a time, to 6."""
    held = table.seat(table.active).resources
    for piece in table.pieces:
        if (
            piece.owner == table.active
            and piece.level < TOP_LEVEL
            and held.covers(prices.next_level(piece).cost)
        ):
            yield (RaiseCity if piece.kind is PieceKind.CITY else RaiseSoldier)(slot=piece.slot)


def _goods(table: Table) -> Iterator[RaiseBarn | BuyScroll | BuyAbility]:
    """GOG-R-9: scrolls are sold only from the supply, and abilities only from their deck."""
    seat = table.seat(table.active)
    if seat.limit < TOP_LIMIT and seat.resources.covers(prices.BARN.cost):
        yield RaiseBarn()
    if table.scroll_supply > 0 and seat.resources.covers(prices.SCROLL.cost):
        yield BuyScroll()
    if table.ability_deck and seat.resources.covers(prices.ABILITY.cost):
        yield BuyAbility()
    if table.ability_deck and seat.scrolls > 0:
        yield BuyAbility(with_scroll=True)


def _recruit(table: Table, slot: Slot, level: int) -> None:
    """GOG-BUY-1, GOG-BUY-12: a new soldier, at level 1 or outright at a higher one."""
    price = prices.RECRUITS[level - 1]
    if pay(table, *price):
        soldier = Piece(kind=PieceKind.SOLDIER, slot=slot, owner=table.active, level=level)
        place(table, soldier, price.rule)
        table.queue(tasks.Searching(slot))


def _raise_piece(table: Table, slot: Slot) -> None:
    piece = table.piece_at(slot)
    if piece is not None and piece.level < TOP_LEVEL and pay(table, *prices.next_level(piece)):
        set_level(table, piece, piece.level + 1, prices.next_level(piece).rule)


def _raise_barn(table: Table) -> None:
    """GOG-GAT-12: barns lift the limit to 6, then to 7."""
    limit = table.seat(table.active).limit + 1
    if limit <= TOP_LIMIT and pay(table, *prices.BARN):
        table.put(table.active, evolve(table.seat(table.active), limit=limit))
        table.tell(BarnRaised, player=table.active, limit=limit, rule="GOG-GAT-12")


def _buy_scroll(table: Table) -> None:
    if pay(table, *prices.SCROLL):
        move_scrolls(table, None, table.active, 1, prices.SCROLL.rule)


def _buy_ability(table: Table, with_scroll: bool) -> None:
    """GOG-BUY-11, GOG-R-9: paid in resources, or with a scroll that returns to the supply."""
    if with_scroll:
        move_scrolls(table, table.active, None, 1, prices.ABILITY.rule)
    if with_scroll or pay(table, *prices.ABILITY):
        table.queue(tasks.DrawingAbility())


def _no_room(table: Table, slot: Slot) -> Refusal | None:
    if len(table.soldiers(table.active)) >= limits.MOST_SOLDIERS:
        return limits.TOO_MANY_SOLDIERS
    if slot not in _beside_cities(table):
        return refuse("not_by_city", "GOG-BUY-2", "A recruit must touch one of your cities.")
    if letter_at(table.terrain, slot) == Terrain.WATER:
        said = say("Nothing can stand on the water at {slot}.", slot=slot)
        return refuse("water", "GOG-R-8", said)
    if table.piece_at(slot) is not None:
        said = say("A recruit needs an empty slot, and {slot} is taken.", slot=slot)
        return refuse("occupied", "GOG-R-8", said)
    return None


def _not_raised(table: Table, slot: Slot, kind: PieceKind) -> Refusal | None:
    piece, refusal = table.piece_at(slot), not_own(table, slot, kind, "GOG-R-8")
    if piece is None or refusal is not None:
        return refusal
    if piece.level >= TOP_LEVEL:
        return refuse("top_level", "GOG-R-8", say("Level {most} is the highest.", most=TOP_LEVEL))
    return _dear(table.seat(table.active).resources, prices.next_level(piece))


def _dear(held: Resources, price: prices.Price) -> Refusal:
    said = say(
        "That costs {cost}, and you have {held}.",
        cost=named_amounts(price.cost),
        held=named_amounts(held),
    )
    return refuse("cannot_afford", price.rule, said)


class AbilityDraw(Chance[Table, tasks.DrawingAbility, str]):
    """GOG-R-9: the buyer of an ability gets the top card of the shuffled deck."""

    task, kind, rule = tasks.DrawingAbility, "draw_ability", "GOG-R-9"

    def prompt(self, table: Table, task: tasks.DrawingAbility) -> Said:
        return say("Which ability card does {player} draw?", player=table.active)

    def urn(self, table: Table, task: tasks.DrawingAbility) -> tuple[str, ...]:
        return table.ability_deck

    def outcome(self, task: tasks.DrawingAbility, card: str) -> DrawAbility:
        return DrawAbility(card=card)

    def answer(self, table: Table, task: tasks.DrawingAbility, card: str) -> None:
        seat = table.seat(table.active)
        table.ability_deck = without(table.ability_deck, card)
        table.put(table.active, evolve(seat, abilities=with_card(seat.abilities, card)))
        table.tell(AbilityDrawn, player=seat.id, card=card, rule="GOG-R-9")

    def explain(
        self, table: Table, task: tasks.DrawingAbility, action: BaseAction
    ) -> Refusal | None:
        if not isinstance(action, DrawAbility):
            return wrong_moment(table, self, action)
        return not_drawn("ability", action.card, table.content.abilities, "GOG-R-9")


HANDLERS = (PurchaseChoice(), AbilityDraw())
