"""BG-R-33: what a player cannot see. Decks have no order, so only closed hands need hiding."""

from attrs import evolve

from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.events import Area, CardMoved, Event
from gowrules.games.board_game.state import Table
from gowrules.kernel.chance import pick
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
            table.upgraded = _deal(table, upgrades, len(table.upgraded))
            for card in table.upgraded:
                unseen.remove(card)
            table.edit(seat).hand = _deal(table, unseen, len(hero.hand))
            table.deck = pile(unseen)


def _deal(table: Table, cards: list[str], count: int) -> tuple[str, ...]:
    """Take some cards out of a list, at random."""
    dealt = []
    for _ in range(count):
        assert table.rng is not None
        index, table.rng = pick(table.rng, len(cards))
        dealt.append(cards.pop(index))
    return pile(dealt)
