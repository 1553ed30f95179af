"""The parts that several prompts and refusals share."""

from enum import Enum

import attrs

from gowrules.games.board_game.content.conditions import Condition
from gowrules.games.board_game.content.effects import Effect
from gowrules.games.board_game.content.keywords import HEROES, Colour, Symbol
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.names import Names
from gowrules.kernel.saying import Detail, Details, Phrase, Said, as_said, joined, say
from gowrules.kernel.words import listed, one_line


def caused(table: Table, cause: str, said: str | Said) -> Said:
    """A prompt, led by the name of the entry whose text asks it, if one does."""
    name = Phrase(cause, one_line(Names(table).cause(cause)))
    return joined(say("{cause}:", cause=name), said) if cause else as_said(said)


def sourced(table: Table, source: Source, said: str | Said) -> Said:
    """Likewise for an effect. In an Enemy's activation, the details also say who goes for whom."""
    text, details = caused(table, source.cause, said)
    if source.enemy is None or source.victim is None:
        return Said(text, details)
    return Said(text, Details({"enemy": source.enemy, "hero": HEROES[source.victim], **details}))


def figures_of(printed: Effect | Condition) -> dict[str, Detail]:
    """The plain fields of an effect or a condition, as a pack gives them, but for flags."""
    fields = ((k, it) for k, it in attrs.asdict(printed).items() if isinstance(it, int | str))
    return {k: it.value if isinstance(it, Enum) else it for k, it in fields if type(it) is not bool}


def colours(symbols: tuple[Colour | Symbol, ...], joiner: str = "and") -> Phrase:
    """`red and blue`, or `red or any colour`."""
    words = ("any colour" if it is Symbol.ANY else it.value for it in symbols)
    return Phrase(tuple(it.value for it in symbols), listed(words, joiner, "colourless"))
