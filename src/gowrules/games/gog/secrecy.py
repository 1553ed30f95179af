"""Keeping treasure cards secret: in views, in events and from a bot's look-ahead."""

from gowrules.games.gog.components import Seat
from gowrules.games.gog.events import Event, TreasureDrawn
from gowrules.games.gog.state import Table
from gowrules.games.gog.view import SeatView, View
from gowrules.kernel.chance import dealt
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import pile
from gowrules.kernel.questions import decision_in_view, waiting_for


def view_of(table: Table, player: str | None) -> View:
    """GOG-INV-8: of piles and of rivals' hands, a view holds the size alone."""
    return View(
        content=table.content,
        player=player,
        outcome=table.outcome,
        decision=decision_in_view(table, player),
        waiting_for=waiting_for(table),
        hand=() if player is None else table.seat(player).treasures,
        seats=tuple(map(_public, table.seats)),
        active=table.active,
        terrain=table.terrain,
        tiles_left=len(table.tile_pile),
        treasures_left=len(table.treasure_deck),
        abilities_left=len(table.ability_deck),
        played_treasures=table.played_treasures,
        scroll_supply=table.scroll_supply,
        drawn_tile=table.drawn_tile,
        pieces=table.pieces,
        first_player=table.first_player,
        round=table.round,
        phase=table.phase,
        dice=table.dice,
    )


def _public(seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        corners=seat.corners,
        resources=seat.resources,
        limit=seat.limit,
        scrolls=seat.scrolls,
        treasure_count=len(seat.treasures),
        abilities=seat.abilities,
        conquered_by=seat.conquered_by,
        out=seat.out,
    )


def redact(table: Table, event: Event, player: str | None) -> Event:
    """Others see that a treasure card was drawn, and not which."""
    if isinstance(event, TreasureDrawn) and event.player != player:
        return evolve(event, card=None)
    return event


def redraw(table: Table, player: str) -> None:
    """Deal the rivals' hands again, from all the treasure cards that a player has not seen."""
    assert table.rng is not None
    rivals = [seat for seat in table.seats if seat.id != player]
    unseen = pile(table.treasure_deck + tuple(c for seat in rivals for c in seat.treasures))
    for seat in rivals:
        hand, unseen, table.rng = dealt(table.rng, unseen, len(seat.treasures))
        table.put(seat.id, evolve(seat, treasures=pile(hand)))
    table.treasure_deck = unseen
