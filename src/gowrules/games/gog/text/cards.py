"""Each tile and card in words."""

from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.grid import Terrain
from gowrules.games.gog.text.effects import bonus_text, effect_text
from gowrules.games.gog.text.names import card_name, face
from gowrules.kernel.words import listed


def card_text(card: str, content: Content) -> str:
    """The name of a tile, an ability or a treasure, and what is printed on it."""
    name = card_name(card, content)
    if card in content.tiles:
        return f"{name}: a map tile ({face(content.tiles[card])})."
    if card in content.abilities:
        ability = content.abilities[card]
        return f"{name}: +{ability.amount} {bonus_text(ability.bonus)}."
    return f"{name}: {effect_text(content.treasures[card].effect)}."


def card_in_full(card: str, content: Content) -> str:
    """The same, with what a tile's letters mean, or how a card is used."""
    text = card_text(card, content)
    if card in content.tiles:
        letters = "".join(content.tiles[card].rows)
        key = (f"'{it}' is {it.name.lower()}" for it in Terrain if it in letters)
        return f"{text} In its rows, {listed(key)}."
    if card in content.abilities:
        return f"{text} It is an ability card, which lasts all game."
    return f"{text} It is a treasure card, which is played once."
