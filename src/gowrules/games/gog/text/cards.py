"""Each tile and card in words."""

from gowrules.games.gog.content.in_play import Content
from gowrules.games.gog.text.effects import bonus_text, effect_text
from gowrules.games.gog.text.names import card_name, face


def card_text(card: str, content: Content) -> str:
    """The name of a tile, an ability or a treasure, and what is printed on it."""
    name = card_name(card, content)
    if card in content.tiles:
        return f"{name}: a map tile ({face(content.tiles[card])})."
    if card in content.abilities:
        ability = content.abilities[card]
        return f"{name}: +{ability.amount} {bonus_text(ability.bonus)}."
    return f"{name}: {effect_text(content.treasures[card].effect)}."
