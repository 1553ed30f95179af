"""Act cards, endings and champions in words."""

from gowrules.games.godtear.content.in_play import Content
from gowrules.kernel.arguments import known
from gowrules.kernel.words import listed, sentence


def card_text(id_: str, content: Content) -> str:
    """What is printed on the card with an ID, or `SetupError` if there is none."""
    known("card", id_, [*content.card, *content.ending, *content.champion])
    if id_ in content.ending:
        return f"Ending {id_}: {content.ending[id_].story}"
    if id_ in content.champion:
        champion = content.champion[id_]
        aspects = listed(aspect.name for aspect in champion.aspects)
        return f"{champion.name}, a champion with the aspects {aspects}."
    card = content.card[id_]
    title = f", {card.title}" if card.title else ""
    return sentence(
        f"Card {id_}{title}: chapter {card.chapter}, {card.scenario} at {card.location}"
    )
