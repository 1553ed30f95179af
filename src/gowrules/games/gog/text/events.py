"""Each event in words."""

from typing import assert_never

from gowrules.games.gog import events
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.text.cards import card_text
from gowrules.games.gog.text.names import amounts, card_name, ending, located, named, turned
from gowrules.kernel.words import counted, listed


def event_text(event: events.Event, content: Content) -> str:
    """What happened, as a clause, and the card that caused it."""
    cause = f" ({card_name(event.cause, content)})" if event.cause else ""
    return _what_happened(event, content) + cause


def _what_happened(event: events.Event, content: Content) -> str:
    match event:
        case events.CornerChosen():
            return f"{event.player} takes the corner {event.corner}"
        case events.FirstPlayerChosen():
            return f"{event.player} goes first"
        case events.TileDrawn():
            return f"{event.player} draws the tile {card_name(event.tile, content)}"
        case events.TileLaid():
            way = turned(event.rotation)
            return (
                f"{event.player} lays {card_name(event.tile, content)} in cell {event.cell}, {way}"
            )
        case events.SlotCleared():
            return f"the {event.was.name.lower()} slot at {event.slot} becomes plain"
        case events.TurnBegan():
            return f"round {event.round}: {event.player}'s turn begins"
        case events.PhaseBegan():
            return f"{event.player}'s {event.phase} phase begins"
        case events.ResourcesGained():
            lost = f", with no room for {amounts(event.lost)}" if event.lost.total else ""
            return f"{event.player} gains {amounts(event.gained)}{lost}"
        case events.ResourcesPaid():
            return f"{event.player} pays {amounts(event.paid)}"
        case events.BarnRaised():
            return f"{event.player} may now hold {event.limit} of each resource"
        case events.ScrollsMoved():
            origin, to = event.origin or "the supply", event.to or "the supply"
            return f"{to} gets {counted(event.count, 'scroll')} from {origin}"
        case events.AbilityDrawn():
            return f"{event.player} draws {card_text(event.card, content)}"
        case events.TreasureDrawn():
            card = "a treasure card" if event.card is None else card_text(event.card, content)
            return f"{event.player} draws {card}"
        case events.TreasurePlayed():
            return f"{event.player} plays {card_name(event.card, content)}"
        case events.DieRolled():
            return f"{event.player} rolls a {event.pips}"
        case events.DieSpent():
            return f"{event.player} spends the {event.pips}"
        case events.PiecePlaced():
            return f"{named(event.piece)} is placed at {event.piece.slot}"
        case events.PieceMoved():
            return f"{named(event.piece)} moves from {event.origin} to {event.piece.slot}"
        case events.PieceRemoved():
            return f"{located(event.piece)} leaves the map"
        case events.LevelChanged():
            piece, change = event.piece, f"from level {event.was} to {event.piece.level}"
            return f"{piece.owner}'s {piece.kind} at {piece.slot} goes {change}"
        case events.Attacked():
            odds = f"strength {event.attack} against {event.defence}"
            if event.abilities:
                odds += f", counting {listed(card_name(it, content) for it in event.abilities)}"
            return f"{located(event.attacker)} attacks {located(event.defender)}: {odds}"
        case events.SoldierMarked():
            return f"{located(event.piece)} is now a belligerent, which the Angel may strike"
        case events.CityConquered():
            return f"{event.player} conquers {event.victim}'s {'last ' if event.last else ''}city"
        case events.PlayerOut():
            return f"{event.player} is out of the game"
        case events.GameEnded():
            return ending(event.outcome)
    assert_never(event)
