"""Looking at the top of the Enemies' decks."""

from collections.abc import Sequence
from typing import assert_never

from gowrules.games.board_game import actions, events, tasks
from gowrules.games.board_game.content.keywords import DeckPlace, EnemyDeck
from gowrules.games.board_game.figures import Seen
from gowrules.games.board_game.mechanics import decks
from gowrules.games.board_game.mechanics.questions import Drawing, EffectChoice
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.games.board_game.text.names import named_all
from gowrules.games.board_game.text.saying import sourced
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import distinct, with_card, without
from gowrules.kernel.saying import Phrase, Said, say


def _cards(table: Table, deck: EnemyDeck) -> Behaviors | Modifiers:
    return table.behaviors if deck is EnemyDeck.BEHAVIOR else table.modifiers


def _put(table: Table, cards: Behaviors | Modifiers) -> None:
    if isinstance(cards, Behaviors):
        table.behaviors = cards
    else:
        table.modifiers = cards


def _held(table: Table, deck: EnemyDeck) -> tuple[str, ...]:
    seen = _cards(table, deck).seen
    return () if seen is None else seen.held


class Looking(Drawing[tasks.LookAt]):
    """BG-R-47: a card that is looked at is drawn now, and both players see it."""

    task, kind, rule = tasks.LookAt, "draw_seen", "BG-R-47"

    def prompt(self, table: Table, task: tasks.LookAt) -> Said:
        deck = Phrase(task.deck.value, task.deck.title())
        return sourced(table, task.source, say("Which {deck} card is on top?", deck=deck))

    def urn(self, table: Table, task: tasks.LookAt) -> Sequence[str]:
        return decks.next_cards(table, _cards(table, task.deck))

    def answer(self, table: Table, task: tasks.LookAt, card: str) -> None:
        cards = _cards(table, task.deck)
        deck, seen = decks.less_top(cards, card)
        seen = Seen() if seen is None else seen
        _put(table, evolve(cards, deck=deck, seen=evolve(seen, held=with_card(seen.held, card))))
        table.tell(
            events.CardSeen, deck=task.deck, card=card, rule="BG-R-47", cause=task.source.cause
        )
        if task.amount > 1:
            table.queue(tasks.LookAt(task.deck, task.amount - 1, task.source))

    def otherwise(self, table: Table, task: tasks.LookAt) -> None:
        """Cards in hand are still the deck's, so none can be kept back from pass to pass."""
        if not _held(table, task.deck) and decks.reshuffle(table, task.deck):
            table.queue(task)


class PuttingBack(EffectChoice[tasks.PutCardsBack, actions.PutBack]):
    """BG-R-47: the cards go back one at a time, so the last on top is the first to be drawn."""

    task, kind, rule = tasks.PutCardsBack, "put_back", "BG-R-47"

    def prompt(self, table: Table, task: tasks.PutCardsBack) -> Said:
        cards = named_all(table, _held(table, task.effect.deck))
        return sourced(table, task.source, say("Put back {cards}.", cards=cards))

    def options(self, table: Table, task: tasks.PutCardsBack) -> tuple[actions.PutBack, ...]:
        return tuple(
            actions.PutBack(card=card, place=place)
            for card in distinct(_held(table, task.effect.deck))
            for place in distinct(task.effect.places)
        )

    def answer(self, table: Table, task: tasks.PutCardsBack, action: actions.PutBack) -> None:
        deck, card = task.effect.deck, action.card
        cards = _cards(table, deck)
        assert cards.seen is not None
        seen = evolve(cards.seen, held=without(cards.seen.held, card))
        match action.place:
            case DeckPlace.TOP:
                cards = evolve(cards, seen=evolve(seen, top=(card, *seen.top)))
            case DeckPlace.BOTTOM:
                cards = evolve(cards, seen=evolve(seen, bottom=(*seen.bottom, card)))
            case DeckPlace.DISCARD:
                cards = evolve(cards, discard=with_card(cards.discard, card), seen=seen)
            case _:
                assert_never(action.place)
        _put(table, cards)
        cause = task.source.cause
        table.tell(
            events.CardPutBack,
            deck=deck,
            card=card,
            place=action.place,
            rule="BG-R-47",
            cause=cause,
        )
        table.queue(task)


HANDLERS = (Looking(), PuttingBack())
