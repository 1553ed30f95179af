"""Sentences that carry, as data, the IDs and numbers which they mention."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from gowrules.kernel.words import counted

Detail: TypeAlias = int | str | tuple[int | str, ...]


class Details(Mapping[str, Detail]):
    """What a sentence mentions, by name: IDs, numbers, keywords and tuples of those. Read-only."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[str, Detail] | Iterable[tuple[str, Detail]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, name: str) -> Detail:
        return self._items[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __reduce__(self) -> tuple[type, tuple[object]]:
        return Details, (self._items,)

    def __repr__(self) -> str:
        return repr(self._items)


NO_DETAILS = Details()


class Phrase(NamedTuple):
    """A detail, and the words that stand for it in English: `kratos`, and `Kratos`."""

    detail: Detail
    words: str


class Said(NamedTuple):
    """A sentence, and what it mentions."""

    text: str
    details: Details = NO_DETAILS


def say(template: str, /, **parts: Detail | Phrase) -> Said:
    """Fill in a template, as `str.format` does, and keep each part as a detail.

    The template must be a literal: a name from a pack goes in as a part, and so stays text.
    """
    phrases = {k: it if isinstance(it, Phrase) else Phrase(it, str(it)) for k, it in parts.items()}
    text = template.format_map({name: phrase.words for name, phrase in phrases.items()})
    return Said(text, Details({name: phrase.detail for name, phrase in phrases.items()}))


def amount(count: int, noun: str, plural: str | None = None) -> Phrase:
    """A number, said with its noun: `2 wounds`."""
    return Phrase(count, counted(count, noun, plural))


def as_said(sentence: str | Said) -> Said:
    """A sentence with its details. Plain text mentions nothing."""
    return Said(sentence) if isinstance(sentence, str) else sentence


def joined(*parts: str | Said) -> Said:
    """Several sentences as one line, with the details of them all."""
    texts, details = zip(*map(as_said, parts), strict=True)
    return Said(" ".join(texts), Details(pair for it in details for pair in it.items()))
