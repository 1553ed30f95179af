"""Each tile, card, slot and player in words."""

from gowrules.games.gog.content.geometry import letter_at
from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.grid import Terrain
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.effects import bonus_text, effect_text
from gowrules.games.gog.text.names import card_name, face, named, slots_by_id
from gowrules.games.gog.view import View
from gowrules.kernel.words import listed, meaning_of

_ABILITY = "an ability card, which lasts all game"
_TREASURE = "a treasure card, which is played once"
_MEANINGS = {"ability": [_ABILITY], "treasure": [_TREASURE]}


def id_text(given: str, seen: Table | View) -> str:
    """What a slot, a tile, a card, a player's colour or a keyword stands for."""
    content = seen.content
    if not any(given in it for it in (content.tiles, content.treasures, content.abilities)):
        if any(seat.id == given for seat in seen.seats):
            return f"The {given} player."
        if (slot := slots_by_id(content).get(given)) is not None:
            terrain = Terrain(letter_at(seen.terrain, slot)).name.lower()
            pieces = "".join(f", with {named(it)}" for it in seen.pieces if it.slot == slot)
            return f"Slot {slot}: {terrain}{pieces}."
        if meaning := meaning_of(given, _MEANINGS):
            return meaning
    return _card_in_full(given, content)


def card_text(card: str, content: Content) -> str:
    """The name of a tile, an ability or a treasure, and what is printed on it."""
    name = card_name(card, content)
    if card in content.tiles:
        return f"{name}: a map tile ({face(content.tiles[card])})."
    if card in content.abilities:
        ability = content.abilities[card]
        return f"{name}: +{ability.amount} {bonus_text(ability.bonus)}."
    return f"{name}: {effect_text(content.treasures[card].effect)}."


def _card_in_full(card: str, content: Content) -> str:
    """A card's text, with what a tile's letters mean, or how a card is used."""
    text = card_text(card, content)
    if card in content.tiles:
        letters = "".join(content.tiles[card].rows)
        key = (f"'{it}' is {it.name.lower()}" for it in Terrain if it in letters)
        return f"{text} In its rows, {listed(key)}."
    if card in content.abilities:
        return f"{text} It is {_ABILITY}."
    return f"{text} It is {_TREASURE}."
