"""Cards changing places: hands, decks, discard piles, the supplies and the display."""

from gowrules.games.card_game.content.effects import Supply
from gowrules.games.card_game.events import CardMoved, Place
from gowrules.games.card_game.pieces import Hero, evolve_hero
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import NO_CAUSE, Cause, DiscardPlayed
from gowrules.kernel.piles import pile, with_card, without


def moved(
    table: Table,
    card: str,
    player: str | None,
    source: Place,
    target: Place,
    rule: str,
    cause: Cause = NO_CAUSE,
) -> None:
    """Report that a card moved."""
    if table.log is not None:
        table.tell_of(
            cause, CardMoved, card=card, player=player, source=source, target=target, rule=rule
        )


def gain_supply_card(table: Table, seat: int, supply: Supply, rule: str, cause: Cause) -> None:
    """CG-STATUS-7: a supply card goes on top of the deck. CG-R-23: an empty supply gives none.

    CG-H-4: a carried hero, who has no health to lose, is never given poison.
    """
    card = table.content.stocks[supply].card
    immune = supply is Supply.POISON and table.content.dashboards[seat].health is None
    if card in table.supply and not immune:
        hero = table.heroes[seat]
        table.supply = without(table.supply, card)
        table.put(seat, evolve_hero(hero, top=(card, *hero.top)))
        if table.log is not None:
            moved(table, card, hero.id, Place.SUPPLY, Place.DECK, rule, cause)


def play(table: Table, seat: int, card: str, rule: str) -> None:
    """Take a card from the hand into play."""
    hero = table.heroes[seat]
    hand, played = without(hero.hand, card), with_card(hero.played, card)
    table.put(seat, evolve_hero(hero, hand=hand, played=played))
    if table.log is not None:
        moved(table, card, hero.id, Place.HAND, Place.PLAYED, rule)


def discard_played(table: Table, task: DiscardPlayed) -> None:
    """CG-CARD-8: played cards are discarded once their action has resolved."""
    hero = table.heroes[task.seat]
    played, gone = _leave_play(table, hero, task.cards)
    table.put(task.seat, evolve_hero(hero, played=played, discard=pile(hero.discard + gone)))


def _leave_play(
    table: Table, hero: Hero, cards: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Give the cards that stay in play, and those of these that leave it. Report the latter."""
    if cards == hero.played and table.log is None:
        return (), cards
    played, gone = [*hero.played], []
    for card in cards:
        if card in played:
            played.remove(card)
            gone.append(card)
            if table.log is not None:
                moved(table, card, hero.id, Place.PLAYED, Place.DISCARD, "CG-CARD-8")
    return tuple(played), tuple(gone)


def discard(table: Table, seat: int, card: str, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-R-10: a card discarded from the hand earns no rage."""
    hero = table.heroes[seat]
    hand, discards = without(hero.hand, card), with_card(hero.discard, card)
    table.put(seat, evolve_hero(hero, hand=hand, discard=discards))
    if table.log is not None:
        moved(table, card, hero.id, Place.HAND, Place.DISCARD, rule, cause)


def banish(table: Table, seat: int, card: str, rule: str, cause: Cause = NO_CAUSE) -> None:
    """CG-UPGRADE-3: a card leaves the discard pile. CG-UPGRADE-4: a supply card goes home."""
    hero = table.heroes[seat]
    table.put(seat, evolve_hero(hero, discard=without(hero.discard, card)))
    if card in table.content.supply_of:
        table.supply = with_card(table.supply, card)
        moved(table, card, hero.id, Place.DISCARD, Place.SUPPLY, "CG-UPGRADE-4", cause)
    else:
        table.banished = with_card(table.banished, card)
        if table.log is not None:
            moved(table, card, hero.id, Place.DISCARD, Place.BANISHED, rule, cause)


def put_display_under(table: Table, rule: str) -> None:
    """CG-UPGRADE-6: the display goes under the deck. CG-R-24: it keeps its order."""
    if table.log is not None:
        for card in table.display:
            moved(table, card, None, Place.DISPLAY, Place.UPGRADE_DECK, rule)
    table.under, table.display = table.under + table.display, ()
