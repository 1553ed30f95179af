"""Moving a card from one place to another."""

from gowrules.games.card_game import changes
from gowrules.games.card_game.refereeing.timing import check_between_actions, check_in_a_quest
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.changes import place_text
from gowrules.games.card_game.text.names import Names
from gowrules.games.card_game.text.phrases import named_card
from gowrules.kernel.copying import evolve
from gowrules.kernel.piles import with_card, without
from gowrules.kernel.refereeing import cannot
from gowrules.kernel.saying import Phrase, Said, say

# A place is named after the field that holds it. These decks have a second part, of known order.
_ORDERED_PART = {"deck": "top", "upgrade_deck": "under"}


def places(table: Table) -> dict[str, tuple[int | None, str]]:
    """Everywhere that a card can be moved from or to: the seat, if any, and the field."""
    found: dict[str, tuple[int | None, str]] = {
        f"{player}_{part}": (seat, part)
        for seat, player in enumerate(table.players)
        for part in ("hand", "discard", "deck", "top")
    }
    return found | {it: (None, it) for it in ("upgrade_deck", "display", "supply", "banished")}


def _cards(table: Table, seat: int | None, part: str) -> tuple[str, ...]:
    cards: tuple[str, ...] = getattr(table if seat is None else table.heroes[seat], part)
    return cards


def _lay(table: Table, seat: int | None, part: str, cards: tuple[str, ...]) -> None:
    if seat is None:
        setattr(table, part, cards)
    else:
        table.put(seat, evolve(table.heroes[seat], **{part: cards}))  # type: ignore[arg-type]


def move_card(table: Table, change: changes.MoveCard) -> None:
    """CG-INV-1: a card only moves, so it must be where it is taken from."""
    check_between_actions(table)
    card, (seat, part) = change.card, places(table)[change.origin]
    if card not in _cards(table, seat, part):
        part = _ORDERED_PART.get(part, part)
    if card not in _cards(table, seat, part):
        said = _said(table, "{card} is not in {place}.", card, change.origin)
        raise cannot("not_there", "CG-FIX-1", said)
    _lay(table, seat, part, without(_cards(table, seat, part), card))
    seat, part = places(table)[change.destination]
    if rule := _forbidding(table, card, seat, part):
        said = _said(table, "{card} never goes to {place}.", card, change.destination)
        raise cannot("wrong_place", rule, said)
    if seat is not None and card in table.content.supply_of:
        check_in_a_quest(table)
    there = _cards(table, seat, part)
    ordered = {"top": (card, *there), "display": (*there, card)}
    _lay(table, seat, part, ordered.get(part) or with_card(there, card))


def _forbidding(table: Table, card: str, seat: int | None, part: str) -> str | None:
    """The rule that keeps a card out of a place, if one does."""
    content = table.content
    if part == "hand" and card in content.ailments:
        return "CG-INV-6"
    is_carried = seat is not None and content.dashboards[seat].health is None
    if is_carried and card == content.supplies.poison.card:
        return "CG-H-4"
    if part in ("upgrade_deck", "display") and content.card[card].rune is None:
        return "CG-SETUP-8"
    if part == ("banished" if card in content.supply_of else "supply"):
        return "CG-UPGRADE-4"
    return None


def _said(table: Table, template: str, card: str, place: str) -> Said:
    where = Phrase(place, place_text(place, Names(table)))
    return say(template, card=named_card(table, card), place=where)
