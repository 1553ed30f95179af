"""Looking up a card by its name or its text."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import attrs

from gowrules import SetupError, describe
from gowrules.cli.playing.menu import closeness, words_of
from gowrules.cli.playing.prompt import Prompt
from gowrules.cli.terminal import Failure

_MOST_SHOWN = 20


def look_up(prompt: Prompt, typed: str) -> None:
    """Print the cards whose name fits some words or, if there are none, whose text does."""
    sitting, words = prompt.sitting, words_of(typed)
    if not words:
        raise Failure("Type `card` and some words of a card's name or text.")
    cards = list(_cards(sitting.view))
    found = [line for name, line in cards if closeness(words, name)]
    found = list(dict.fromkeys(found or (line for _, line in cards if closeness(words, line))))
    if not found:
        raise Failure(f"No card that you can see matches {typed[:60]!r}.")
    for line in found[:_MOST_SHOWN]:
        sitting.terminal.show(sitting.screen.paint(line))
    if len(found) > _MOST_SHOWN:
        sitting.terminal.say(f"And {len(found) - _MOST_SHOWN} more. Add a word.", "dim")


def _cards(seen: Any) -> Iterator[tuple[str, str]]:
    """The ID and name, and the description, of all in a view that the game can describe."""
    for entry in _entries(seen):
        # Not everything with an ID is a card: a map has one too.
        with suppress(SetupError):
            yield f"{entry.id} {getattr(entry, 'name', '')}", describe(entry.id, seen)


def _entries(value: Any) -> Iterator[Any]:
    if attrs.has(type(value)):
        if isinstance(getattr(value, "id", None), str):
            yield value
        value = attrs.astuple(value, recurse=False)
    if isinstance(value, tuple):
        for part in value:
            yield from _entries(part)
