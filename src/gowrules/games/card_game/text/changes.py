"""Changes in words."""

from gowrules.games.card_game.changes import Change, MoveCard
from gowrules.games.card_game.text.names import Names, spoken
from gowrules.kernel.changes import change_text

_PLACES = {
    "hand": "hand",
    "discard": "discard pile",
    "deck": "deck",
    "top": "deck, on top",
    "banished": "the banished cards",
}


def fix_text(change: Change, names: Names) -> str:
    """A change, as a clause. A scene card goes by its position, since it may turn as a result."""
    content = names.content

    def word(thing: str) -> str:
        if isinstance(change, MoveCard):
            return names.card(thing).name if thing == change.card else place_text(thing, names)
        if thing in content.players:
            return names.hero(thing)
        if thing in content.standees:
            return names.standee(thing)
        if thing in content.ids("abilities"):
            return names.ability(thing)
        return names.quest(thing).name if thing in content.briefing else spoken(thing)

    return change_text(change, word)


def place_text(place: str, names: Names) -> str:
    """Where a card can be."""
    player, _, part = place.rpartition("_")
    if player in names.content.players and part in _PLACES:
        return f"{names.hero(player)}'s {_PLACES[part]}"
    return _PLACES.get(place, f"the {spoken(place)}")
