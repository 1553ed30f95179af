"""BG-R-33: what a player cannot see. Decks have no order, so only closed hands need hiding."""

from attrs import evolve

from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.events import Area, CardMoved, Event
from gowrules.games.board_game.state import Table
from gowrules.kernel.chance import dealt
from gowrules.kernel.piles import pile


def sees_hand(content: Content, player: str | None, hero: str | None) -> bool:
    """Whether a player, or a spectator, may see a Hero's hand."""
    return content.options.open_hands or player == hero


def redact(table: Table, event: Event, player: str | None) -> Event:
    """A card drawn into a closed hand is unseen."""
    if (
        isinstance(event, CardMoved)
        and (event.origin, event.destination) == (Area.DECK, Area.HAND)
        and not sees_hand(table.content, player, event.hero)
    ):
        return evolve(event, card=None)
    return event


def redraw(table: Table, player: str) -> None:
    """Deal a partner's closed hand again, with both decks, from all the cards that are unseen."""
    for seat, hero in enumerate(table.heroes):
        if not sees_hand(table.content, player, hero.id):
            unseen = sorted(hero.hand + table.deck + table.upgraded)
            upgrades = [card for card in unseen if not table.content.card[card].starting]
            assert table.rng is not None
            upgraded, _, rng = dealt(table.rng, upgrades, len(table.upgraded))
            for card in upgraded:
                unseen.remove(card)
            hand, table.deck, table.rng = dealt(rng, unseen, len(hero.hand))
            table.upgraded, table.edit(seat).hand = pile(upgraded), pile(hand)
