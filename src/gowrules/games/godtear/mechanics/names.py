"""Champions, players, cards and numbers, as parts of a prompt or a refusal."""

from collections.abc import Iterable

from gowrules.games.godtear.content.in_play import Content
from gowrules.kernel.saying import Phrase
from gowrules.kernel.words import listed


def named_champion(content: Content, champion: str) -> Phrase:
    """A champion of the pack."""
    return Phrase(champion, content.champion[champion].name)


def named_list(things: Iterable[int | str], joiner: str = "and") -> Phrase:
    """Some players, cards or numbers, each of which stands for itself."""
    items = tuple(things)
    return Phrase(items, listed(map(str, items), joiner))
