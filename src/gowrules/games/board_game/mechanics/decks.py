"""Drawing from the Enemies' two decks, of which the players may have seen some cards."""

from collections.abc import Sequence
from math import prod

from gowrules.games.board_game import events
from gowrules.games.board_game.content.keywords import EnemyDeck
from gowrules.games.board_game.figures import Seen
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.kernel.chance import Weighted
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import without


def next_cards(table: Table, cards: Behaviors | Modifiers) -> Sequence[str]:
    """BG-R-47: what a deck's top card may be: one seen on top, any unseen, or one put under."""
    unseen = _weighted(table, cards) if isinstance(cards, Behaviors) and cards.short else cards.deck
    return unseen if cards.seen is None else cards.seen.top[:1] or unseen or cards.seen.bottom[:1]


def _weighted(table: Table, cards: Behaviors) -> Sequence[str]:
    """BG-R-26: of n cards of a kind that is one short, each is there n - 1 times in n."""
    owners = [table.content.behavior[card].owner for card in cards.deck]
    counts = {kind: owners.count(kind) for kind in cards.short}
    whole = prod(counts.values())
    weights = [whole - (whole // counts[owner] if owner in counts else 0) for owner in owners]
    return Weighted(cards.deck, weights)


def less_top(cards: Behaviors | Modifiers, card: str) -> tuple[tuple[str, ...], Seen | None]:
    """The unseen and the seen cards that are left, when the top one turns out to be this."""
    seen = cards.seen
    if seen is not None and card in seen.top:
        return cards.deck, evolve(seen, top=without(seen.top, card))
    if seen is None or (card in cards.deck and len(cards.deck) > _gone(cards)):
        return without(cards.deck, card), seen
    return cards.deck, evolve(seen, bottom=without(seen.bottom, card))


def _gone(cards: Behaviors | Modifiers) -> int:
    return len(cards.short) if isinstance(cards, Behaviors) else 0


def reshuffle(table: Table, deck: EnemyDeck) -> bool:
    """BG-R-6: a deck's discards replace it, if there are any.

    Whatever still seems to be in the Behavior deck is what the Boss's arrival removed.
    """
    old = table.behaviors if deck is EnemyDeck.BEHAVIOR else table.modifiers
    if not old.discard:
        return False
    if isinstance(old, Behaviors):
        table.behaviors = Behaviors(
            old.discard, (), old.revealed, (), old.removed + old.deck, old.seen
        )
    else:
        table.modifiers = Modifiers(old.discard, (), old.revealed, old.seen)
    table.tell(events.Reshuffled, deck=events.DeckName(deck), size=len(old.discard), rule="BG-R-6")
    return True
