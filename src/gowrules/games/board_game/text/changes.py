"""Changes in words."""

from gowrules.games.board_game.changes import Change, MoveCard, PlaceFigure, SetBorder, SetMarkers
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.text.names import Names
from gowrules.kernel.changes import change_text

_KEYWORDS = {
    "a": "a new Monster A",
    "aside": "the cards set aside",
    "b": "a new Monster B",
    "activations": "this round's activations",
    "deck": "the deck",
    "discard": "the discard pile",
    "hand_limit": "Hand Limit",
    "menace": "Menace",
    "rage": "Rage",
    "round": "the round",
    "synergy": "Synergy",
    "upgraded_deck": "the upgraded deck",
}


def fix_text(change: Change, names: Names) -> str:
    """A change, as a clause."""

    def word(thing: str) -> str:
        if isinstance(change, PlaceFigure) and thing == change.zone:
            return names.place(thing)
        if isinstance(change, SetBorder | SetMarkers) and thing in names.content.map.zones:
            return names.place(thing)
        is_place = isinstance(change, MoveCard) and thing != change.card
        return (place_text if is_place else word_text)(thing, names)

    return change_text(change, word)


def word_text(thing: str, names: Names) -> str:
    """An ID or a keyword in a change."""
    return _KEYWORDS.get(thing) or names(thing)


def place_text(place: str, names: Names) -> str:
    """Where a card can be."""
    if place in HEROES:
        return f"{names(place)}'s hand"
    if place.removeprefix("slot_").isdecimal():
        return f"Finishing Move slot {place.removeprefix('slot_')}"
    return word_text(place, names)
