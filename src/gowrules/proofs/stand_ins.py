"""What Python's built-ins and the kernel's helpers do to unknown values.

These are trusted, and tested against the real ones. Each gives `NotImplemented` where the real
function will do.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import repeat
from typing import Any

from gowrules.kernel import content, copying, piles
from gowrules.proofs.many import Items, Joined, Many, Part, Repeated, Replaced, Whole, Without
from gowrules.proofs.paths import Raised, here, term
from gowrules.proofs.scalars import Int, Unknown, Word, any_int, index_for, know, number_of
from gowrules.proofs.unknowns import Lookup, Record, changed, class_of


def items_of(iterable: Any) -> Any:
    """What a loop over something meets: a mapping's keys, or else the thing itself."""
    return iterable.every_key if isinstance(iterable, Lookup) else iterable


def _on_many(model: Callable[..., object]) -> Callable[..., object]:
    def apply(*arguments: Any, **keywords: object) -> object:
        if not arguments or keywords or not isinstance(items := items_of(arguments[0]), Many):
            return NotImplemented
        return model(items, *arguments[1:])

    return apply


def _next(items: Many, *default: object) -> object:
    if items:
        return items.some()
    if not default:
        raise Raised
    return default[0]


def _zip(*iterables: Any, strict: bool = False) -> object:
    """Zipping the same tuples again gives the same pairs."""
    if not all(isinstance(items, Many) for items in iterables):
        return NotImplemented
    key = tuple(map(id, iterables))
    zipped = vars(iterables[0]).setdefault("_zipped", {})
    if key not in zipped:
        pairs = Whole("a zip", lambda _: tuple(items.some() for items in iterables))
        zipped[key] = pairs, iterables
    return zipped[key][0]


def _pile(cards: Iterable[object]) -> object:
    kept = cards if isinstance(cards, Many) else tuple(cards)
    if isinstance(kept, Many) or (len(kept) > 1 and any(isinstance(it, Unknown) for it in kept)):
        return Joined(kept)
    return kept if len(kept) < 2 else piles.pile(kept)  # type: ignore[type-var]


def _distinct(items: Iterable[object]) -> object:
    kept = items_of(items) if isinstance(items, Unknown) else tuple(items)
    if not isinstance(kept, Many) and len(kept) < 2:
        return kept
    some = Part(Joined(kept))
    know(some.size() > 0 if kept else True)
    return some


def _without(items: Many, item: object) -> object:
    if not isinstance(item, Record) and item not in items:
        raise Raised
    return Without(items, item)


def _removed(items: Items, at: int) -> Items:
    if isinstance(items, Many):
        return Without(items, items[at])
    return piles.removed(items, _real_index(items, at))


def _replaced(items: Items, at: int, item: object) -> Items:
    if isinstance(items, Many):
        return Replaced(items, at, item)
    return piles.replaced(items, _real_index(items, at), item)


def _real_index(items: tuple[object, ...], at: int) -> int:
    real: int = index_for(at, len(items))
    if not -len(items) <= real < len(items):
        raise Raised
    return real


def _range(*limits: Any) -> object:
    if len(limits) != 1 or not isinstance(limits[0], Int):
        return NotImplemented
    size: Any = max(0, limits[0])
    if type(size) is int:
        return ()
    numbers = Whole("a range", lambda name: any_int(name, 0, size - 1))
    know(numbers.size() == size)
    return numbers


def _min(*values: Any, **keywords: object) -> object:
    """The lesser of two numbers is one term, which spares a fork."""
    is_plain = not keywords and len(values) == 2 and {*map(type, values)} <= {int, Int}
    if not is_plain or Int not in map(type, values):
        return NotImplemented
    one, other = map(number_of, values)
    return Int(term("ite", term("<", other, one), other, one))


def spelt(*parts: object) -> object:
    """The text of some values: any word at all, if one of them is unknown."""
    return Word(here().unknown("a text")) if any(map(_is_unknown, parts)) else NotImplemented


def _is_unknown(value: object) -> bool:
    return isinstance(value, Unknown)


def _by_id(entries: Many) -> Lookup:
    return Lookup("a table of entries", lambda _: entries.some().id, lambda _: entries.some())


def _evolve(record: object, /, **changes: object) -> object:
    copy: Callable[..., object] = changed if isinstance(record, Record) else copying.evolve
    return copy(record, **changes)


STAND_INS: Mapping[object, Callable[..., object]] = {
    len: _on_many(lambda items: items.size()),
    tuple: _on_many(lambda items: items),
    list: _on_many(lambda items: items),
    all: _on_many(lambda items: items.all(bool)),
    any: _on_many(lambda items: not items.all(lambda item: not item)),
    sum: _on_many(lambda items, start=0: start + items.total(lambda item: item)),
    min: _min,
    next: _on_many(_next),
    zip: _zip,
    range: _range,
    repeat: lambda item, times=0: Repeated(item, times) if type(times) is Int else NotImplemented,
    str: spelt,
    type: class_of,
    content.by_id: _on_many(_by_id),
    copying.evolve: _evolve,
    piles.pile: _pile,
    piles.distinct: _distinct,
    piles.with_card: lambda cards, card: Joined(cards, (card,)),
    piles.without: _on_many(_without),
    piles.removed: _removed,
    piles.replaced: _replaced,
}
