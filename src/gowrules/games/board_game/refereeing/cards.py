"""Moving a card from one place to another."""

from typing import TypeVar

from gowrules.games.board_game import changes, tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.events import Phase
from gowrules.games.board_game.figures import Placed, Slot, Stage, evolve_hero
from gowrules.games.board_game.mechanics import interactions
from gowrules.games.board_game.state import Behaviors, Modifiers, Table
from gowrules.games.board_game.text.changes import place_text
from gowrules.games.board_game.text.names import Names, named
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import IllegalAction
from gowrules.kernel.piles import every_copy, replaced, with_card, without
from gowrules.kernel.refereeing import cannot
from gowrules.kernel.saying import Phrase, say

_Cards = TypeVar("_Cards", Behaviors, Modifiers)

_DECK, _DISCARD, _UPGRADED, _ASIDE = "deck", "discard", "upgraded_deck", "aside"


def places(table: Table) -> tuple[str, ...]:
    """Everywhere that a card can be moved from or to."""
    return (_DECK, _DISCARD, _UPGRADED, _ASIDE, *table.players, *_holders(table), *_slots(table))


def _holders(table: Table) -> dict[str, int]:
    """The seat of each Attack card and Co-op slot in play."""
    return {
        holder: seat
        for seat, hero in enumerate(table.heroes)
        for holder in (*hero.attacks, *(it.id for it in table.content.dashboards[seat].coop_slots))
    }


def _slots(table: Table) -> list[str]:
    count = len(table.boss.slots) if table.boss.stage is Stage.DOWNED else 0
    return [f"slot_{number + 1}" for number in range(count)]


def move_card(table: Table, change: changes.MoveCard) -> None:
    """BG-INV-6, BG-INV-7: a card only moves, so it must be where it is taken from."""
    if change.card in table.content.card:
        _take(table, change)
        _put(table, change.card, change.destination)
    elif {change.origin, change.destination} == {_DECK, _DISCARD}:
        _turn_over(table, change)
    else:
        template = "{card} can only go between its own deck and discard pile."
        raise cannot("wrong_place", "BG-INV-7", say(template, card=named(table, change.card)))


def _less(table: Table, cards: tuple[str, ...], change: changes.MoveCard) -> tuple[str, ...]:
    if change.card not in cards:
        raise _absent(table, change)
    return without(cards, change.card)


def _absent(table: Table, change: changes.MoveCard) -> IllegalAction:
    place = Phrase(change.origin, place_text(change.origin, Names(table)))
    said = say("{card} is not in {place}.", card=named(table, change.card), place=place)
    return cannot("not_there", "BG-FIX-1", said)


def _turn_over(table: Table, change: changes.MoveCard) -> None:
    """Move a Behavior card, a Modifier card or a chest's face between its deck and its discards."""
    content, card = table.content, change.card

    def moved(deck: tuple[str, ...], discard: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
        if change.origin == _DECK:
            return _less(table, deck, change), with_card(discard, card)
        return with_card(deck, card), _less(table, discard, change)

    if change.origin == _DECK:
        table.behaviors, table.modifiers = (
            _unseen(table.behaviors, card),
            _unseen(table.modifiers, card),
        )
    if card in content.behavior:
        deck, discard = moved(table.behaviors.deck, table.behaviors.discard)
        # BG-R-26: the last card of a kind that is one short is the one that was removed.
        if not {*table.behaviors.short} <= {content.behavior[it].owner for it in deck}:
            raise _absent(table, change)
        table.behaviors = evolve(table.behaviors, deck=deck, discard=discard)
    elif card in content.modifier:
        deck, discard = moved(table.modifiers.deck, table.modifiers.discard)
        table.modifiers = evolve(table.modifiers, deck=deck, discard=discard)
    else:
        found = every_copy(content.chests).count(card) - table.chests.count(card)
        table.chests, _ = moved(table.chests, (card,) * found)


def _unseen(cards: _Cards, card: str) -> _Cards:
    """BG-R-47: a copy that was seen on a deck, or under it, is the one that is taken."""
    seen = cards.seen
    if seen is not None and card in seen.top:
        seen = evolve(seen, top=without(seen.top, card))
    elif seen is not None and card in seen.bottom:
        seen = evolve(seen, bottom=without(seen.bottom, card))
    else:
        return cards
    return evolve(cards, deck=with_card(cards.deck, card), seen=seen)


def _take(table: Table, change: changes.MoveCard) -> None:
    """BG-FIX-4: whether a card is in a closed hand, or in a deck beside one, is not given away."""
    card, origin, content = change.card, change.origin, table.content
    is_secret = not (content.options.open_hands or content.solo)
    if is_secret and origin in (_DECK, _UPGRADED, *HEROES):
        said = "With closed hands, no card can be taken from a hand or a deck. Amend its entry."
        raise cannot("closed_hands", "BG-FIX-4", said)
    if origin == _DISCARD:
        table.discard = _less(table, table.discard, change)
    elif origin == _ASIDE:
        table.aside = _less(table, table.aside, change)
    elif origin == _UPGRADED:
        table.upgraded = _less(table, table.upgraded if table.upgraded_size else (), change)
    elif origin == _DECK:
        _take_from_deck(table, change)
    elif origin in HEROES:
        hero = table.heroes[seat := HEROES.index(origin)]
        table.put(seat, evolve_hero(hero, hand=_less(table, hero.hand, change)))
    elif origin in _holders(table):
        hero = table.heroes[seat := _holders(table)[origin]]
        if (placed := Placed(holder=origin, card=card)) not in hero.placed:
            raise _absent(table, change)
        table.put(seat, evolve_hero(hero, placed=without(hero.placed, placed)))
    elif table.boss.slots[at := _slots(table).index(origin)].card == card:
        _fill(table, at, None)
    else:
        raise _absent(table, change)


def _take_from_deck(table: Table, change: changes.MoveCard) -> None:
    """An unseen upgraded card on top of the deck may turn out to be this one."""
    if change.card in table.deck_top:
        table.deck_top = without(table.deck_top, change.card)
    elif None in table.deck_top and change.card in table.upgraded:
        table.deck_top = without(table.deck_top, None)
        table.upgraded = without(table.upgraded, change.card)
    else:
        table.deck = _less(table, table.deck, change)


def _put(table: Table, card: str, place: str) -> None:
    name = named(table, card)
    if place == _DISCARD:
        table.discard = with_card(table.discard, card)
    elif place == _ASIDE:
        table.aside = with_card(table.aside, card)
    elif place == _DECK:
        table.deck = with_card(table.deck, card)
    elif place == _UPGRADED:
        if table.content.card[card].starting:
            said = say("{card} is not an upgraded card.", card=name)
            raise cannot("wrong_place", "BG-SETUP-11", said)
        table.upgraded = with_card(table.upgraded, card)
    elif place in HEROES:
        hero = table.heroes[seat := HEROES.index(place)]
        table.put(seat, evolve_hero(hero, hand=with_card(hero.hand, card)))
    elif place in _holders(table):
        refilling = (isinstance(it, tasks.PickFirstToRefill | tasks.Refill) for it in table.agenda)
        if table.phase is Phase.SETUP or any(refilling):
            said = say(
                "{holder} stays empty until the Heroes have drawn.", holder=named(table, place)
            )
            raise cannot("wrong_place", "BG-INV-8", said)
        hero = table.heroes[seat := _holders(table)[place]]
        table.put(seat, evolve_hero(hero, placed=(*hero.placed, Placed(holder=place, card=card))))
    elif (at := _slots(table).index(place)) not in interactions.slots_for(table, card):
        said = say("That slot is full, or does not take {card}.", card=name)
        raise cannot("slot_does_not_fit", "BG-R-28", said)
    elif sum(slot.card is None for slot in table.boss.slots) == 1:
        said = say("The last slot defeats the Boss. Make the Finishing Move, or set its stage.")
        raise cannot("last_slot", "BG-BOSS-10", said)
    else:
        _fill(table, at, card)


def _fill(table: Table, at: int, card: str | None) -> None:
    slot = Slot(needs=table.boss.slots[at].needs, card=card)
    table.boss = evolve(table.boss, slots=replaced(table.boss.slots, at, slot))
