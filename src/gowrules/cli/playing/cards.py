"""Finding a card by its name or its text: to read it, or to say why it cannot be drawn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import attrs

from gowrules import Decision, IllegalAction, SetupError, describe, view, why_not
from gowrules.cli.playing.menu import Item, closeness, words_of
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


def why_not_drawn(state: Any, asked: Decision[Any], items: Sequence[Item], line: str) -> str:
    """The engine's reason, if a line fits a card that cannot come up better than any that can.

    So `strike` is never taken for Heavy Strike because no Strike is left.
    """
    typed = words_of(line)
    if not asked.probabilities or line.isdecimal():
        return ""
    entries = [*_entries(view(state, None))]
    example: Any = asked.actions[0]
    refused: list[tuple[int, str]] = []
    best = max(closeness(typed, it.label) for it in items)
    for field in attrs.fields_dict(type(example)):
        offered = [getattr(it, field, None) for it in asked.actions]
        kinds = {type(it) for it in entries if it.id in offered}
        for card in (it for it in entries if type(it) in kinds):
            name = getattr(card, "name", "") or card.id
            if fit := max(closeness(typed, name), closeness(typed, card.id)):
                if refusal := why_not(state, attrs.evolve(example, **{field: card.id})):
                    said = str(IllegalAction(refusal))
                    refused.append((fit, said if name in said else f"{name}: {said}"))
                else:
                    best = max(best, fit)
    fit, why = max(refused, key=lambda it: it[0], default=(0, ""))
    return why if fit > best else ""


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
