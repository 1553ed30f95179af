"""Opening a round, closing it, and ending the campaign."""

from gowrules.games.godtear.entrants import Result, Step
from gowrules.games.godtear.events import (
    ByeGiven,
    CampaignEnded,
    CardLeftOver,
    CardReturned,
    CardTaken,
    DeckFormed,
    EndingTaken,
    Paired,
    Place,
    RoundClosed,
    RoundOpened,
    Stage,
)
from gowrules.games.godtear.mechanics import due, phantoms
from gowrules.games.godtear.mechanics.players import opponent_of
from gowrules.games.godtear.reports.standings import ranked
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import CloseRound, EndCampaign, HandIn, OpenRound, Pair
from gowrules.kernel.copying import evolve
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import pile
from gowrules.kernel.records import Outcome


def open_round(table: Table, task: OpenRound) -> None:
    """GT-R-4, GT-R-15: the round starts, and a card that is left over stays out of it."""
    if not due.can_open(table) or table.round >= len(table.schedule):
        return
    for card in table.deck:
        table.tell(CardLeftOver, card=card, rule="GT-R-15" if table.round else "GT-R-4")
    chapter, act = table.schedule[table.round]
    cards = phantoms.in_play(table)
    table.stage, table.round, table.deck = Stage.ROUND, table.round + 1, ()
    table.vacant = phantoms.vacant_among(table, cards)
    table.tell(RoundOpened, round=table.round, chapter=chapter, act=act, rule="GT-CH-3")
    table.queue(*(Pair(seat) for seat in range(len(table.entrants))))


def pair(table: Table, task: Pair) -> None:
    """GT-PAIR-1, GT-PAIR-2: a player meets the holder of their card's partner, if there is one."""
    entrant = table.at(task.seat, Step.WAITING)
    if entrant is None or entrant.card is None:
        return
    ready = evolve(entrant, step=Step.LINE_UP, rerolls_used=0, has_bought=False, ranking_dice=())
    table.put(task.seat, ready)
    opponent = opponent_of(table, entrant)
    if opponent is None:
        _give_bye(table, task.seat, entrant.card)
    elif opponent.step is Step.WAITING:
        table.tell(
            Paired,
            player=entrant.name,
            opponent=opponent.name,
            card=entrant.card,
            rule="GT-PAIR-1",
            cause=entrant.card,
        )


def _give_bye(table: Table, seat: int, card: str) -> None:
    """GT-PAIR-3, GT-R-5: a bye is a win with no line-up and no turns, so with no rerolls."""
    entrant, bye = table.entrants[seat], Result(card=card, opponent=None, won=True, turns=0)
    table.put(seat, evolve(entrant, step=Step.HARVEST, results=(*entrant.results, bye)))
    table.tell(ByeGiven, player=entrant.name, rule="GT-PAIR-3")


def close_round(table: Table, task: CloseRound) -> None:
    """GT-CH-4, GT-LONG-1: everyone hands in their card. Only what follows differs by format."""
    if not due.can_close(table):
        return
    table.tell(RoundClosed, round=table.round, rule="GT-CH-1")
    table.stage, table.line_ups = Stage.CARDS, ()
    table.queue(*(HandIn(seat) for seat in range(len(table.entrants))))
    if _was_last_round(table):
        table.queue(EndCampaign())
    elif table.content.is_long:
        _form_deck(table)
    else:
        table.vacant = _phantoms_links(table)


def _phantoms_links(table: Table) -> tuple[str, ...]:
    """GT-R-4: phantoms follow their links too, so that every table keeps both its cards."""
    cards = (table.content.card[card] for card in phantoms.phantom_cards(table))
    links = (card.after(won=phantoms.wins(table, card.id)) for card in cards)
    return tuple(link for link in links if link is not None)


def _form_deck(table: Table) -> None:
    """GT-LONG-5, GT-LONG-10, GT-R-15: the held cards or, for a new chapter, its whole set."""
    if _chapter_goes_on(table):
        table.deck = pile(one.card for one in table.entrants if one.card is not None)
        table.tell(DeckFormed, cards=table.deck, rule="GT-LONG-5")
    else:
        chapter, _ = table.schedule[table.round]
        table.deck, table.vacant = table.content.deck(len(phantoms.in_play(table)), chapter), ()
        table.tell(DeckFormed, cards=table.deck, rule="GT-LONG-10")


def hand_in(table: Table, task: HandIn) -> None:
    """A player's card goes into the deck while its chapter lasts, and otherwise into the box."""
    entrant = table.at(task.seat, Step.DONE)
    if entrant is None or entrant.card is None:
        return
    table.put(task.seat, evolve(entrant, step=Step.WAITING, card=None))
    if _chapter_goes_on(table):
        to, rule = Place.DECK, "GT-LONG-5"
    else:
        to, rule = Place.BOX, "GT-LONG-10" if table.content.is_long else "GT-CH-2"
    table.tell(CardReturned, player=entrant.name, card=entrant.card, to=to, rule=rule)
    won = entrant.won if entrant.results else phantoms.wins(table, entrant.card)
    link = table.content.card[entrant.card].after(won=won)
    if link is not None and _was_last_round(table):
        _take_ending(table, task.seat, entrant.card, link)
    elif link is not None and not table.content.is_long:
        _follow_link(table, task.seat, entrant.card, link)


def _follow_link(table: Table, seat: int, old: str, link: str) -> None:
    """GT-CH-2: a player takes the card that their old one names for their result."""
    entrant = table.entrants[seat]
    table.put(seat, evolve(entrant, card=link))
    table.tell(
        CardTaken, player=entrant.name, card=link, source=Place.BOX, rule="GT-CH-2", cause=old
    )


def _take_ending(table: Table, seat: int, old: str, link: str) -> None:
    """GT-CH-4, GT-R-16: a player takes the ending that their last card names, if it names one."""
    if link in table.content.ending:
        entrant = table.entrants[seat]
        table.put(seat, evolve(entrant, ending=link))
        table.tell(EndingTaken, player=entrant.name, ending=link, rule="GT-CH-4", cause=old)


def end_campaign(table: Table, task: EndCampaign) -> None:
    """GT-R-11, a house rule: whoever is in first place is the campaign champion."""
    if _was_last_round(table):
        winners = tuple(row.player for row in ranked(table.entrants) if row.place == 1)
        table.stage = Stage.OVER
        table.outcome = Outcome(winners=winners, reason="standings", rule="GT-R-11")
        table.tell(CampaignEnded, winners=winners, rule="GT-R-11")


def _was_last_round(table: Table) -> bool:
    return table.round >= len(table.schedule)


def _chapter_goes_on(table: Table) -> bool:
    return not _was_last_round(table) and table.schedule[table.round][1] > 1


HANDLERS = (
    Automatic(OpenRound, open_round),
    Automatic(Pair, pair),
    Automatic(CloseRound, close_round),
    Automatic(HandIn, hand_in),
    Automatic(EndCampaign, end_campaign),
)
