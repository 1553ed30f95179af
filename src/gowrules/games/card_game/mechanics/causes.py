"""What an event names as its cause, for the things that several chapters carry out."""

from gowrules.games.card_game.content.layout import Layout
from gowrules.games.card_game.mechanics.shared import remembered
from gowrules.games.card_game.pieces import Hit
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Cause

cause_of = remembered(Cause)


def by_card(table: Table, card: str) -> Cause:
    """An action, upgrade or supply card."""
    return cause_of(card, table.content.card[card].name)


def by_face(layout: Layout, at: int) -> Cause:
    """A scene card, under the name that it shows now."""
    return cause_of(layout.positions[at], layout.faces[at].name)


def by_hit(table: Table, hit: Hit) -> Cause:
    """The scene card that made an attack. A save of format 1 has no name for it."""
    layout = table.layout()
    return cause_of(layout.positions[hit.at], hit.name or layout.faces[hit.at].name)
