"""Piles of cards with no hidden order.

A pile is a sorted tuple of card IDs, so equal multisets are equal tuples. Chance picks a card
from it only when someone sees that card.
"""

from bisect import insort
from collections.abc import Iterable
from itertools import repeat
from typing import Protocol, TypeVar

Card = TypeVar("Card", bound=str)
Item = TypeVar("Item")


def pile(cards: Iterable[Card]) -> tuple[Card, ...]:
    """These cards as a pile."""
    return tuple(sorted(cards))


class _Printed(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def copies(self) -> int: ...


def every_copy(entries: Iterable[_Printed]) -> tuple[str, ...]:
    """The full pile of some entries of a pack, each as many times as it has `copies`."""
    return pile(card for entry in entries for card in repeat(entry.id, entry.copies))


def with_card(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The pile with one more copy of a card."""
    if not cards:
        return (card,)
    grown = [*cards]
    insort(grown, card)
    return tuple(grown)


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The tuple with one copy fewer of an item that it holds."""
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def replaced(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    """The tuple with another item at one index."""
    changed = [*items]
    changed[at] = item
    return tuple(changed)


def removed(items: tuple[Item, ...], at: int) -> tuple[Item, ...]:
    """The tuple without the item at one index."""
    rest = [*items]
    del rest[at]
    return tuple(rest)


def distinct(items: Iterable[Item]) -> tuple[Item, ...]:
    """One of each, in order of first appearance: identical cards are one option."""
    return tuple(dict.fromkeys(items))
