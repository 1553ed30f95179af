"""CG-R-30: what lending means for the carrier's set, be it an attack or a defense."""

from collections import Counter

from gowrules.games.card_game.actions import PlayCard
from gowrules.games.card_game.content.cards import CardType
from gowrules.games.card_game.mechanics.heroes import riders_of
from gowrules.games.card_game.mechanics.shared import discard_played_task
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Lend


def ask_riders(table: Table, seat: int, kind: CardType) -> bool:
    """Let each hero whom this one carries add to a finished set. Say whether there are any."""
    riders = riders_of(table, seat)
    for rider in riders:
        table.queued += (Lend(rider, kind),)
    return bool(riders)


def discard_set(table: Table, seat: int, draft: tuple[PlayCard, ...], own: int) -> None:
    """CG-CARD-8: queue the discarding of a set. The cards after the first `own` were lent."""
    cards = tuple([played.card for played in draft])
    table.queued += (discard_played_task(seat, cards[:own]),)
    if own < len(cards):
        for rider in riders_of(table, seat):
            lent = Counter(cards[own:]) & Counter(table.heroes[rider].played)
            table.queued += (discard_played_task(rider, tuple(lent.elements())),)
