"""Tuples of unknown length, such as a hand or the Monsters on the map.

One is never spelt out. It has a size, sums over its items, and a few items that have been named.
"For all" is kept as a fact, which each named item must meet; "there is" names an item. Order is
forgotten, but for the item at an index staying the same.
"""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, TypeAlias

from gowrules.proofs.paths import Beyond, Impossible, Raised, Term, here, term
from gowrules.proofs.scalars import (
    Bool,
    Int,
    Unknown,
    any_bool,
    any_int,
    assume,
    know,
    know_always,
    number_of,
)

Items: TypeAlias = "Many | tuple[Any, ...]"
Test: TypeAlias = Callable[[Any], object]

# A fact may name an item, which must meet the facts in its turn. Stopping only forgets something.
_DEEPEST_FACT = 2


class Many(Unknown, Sequence[Any]):
    """A tuple of unknown length."""

    __class__ = tuple  # type: ignore[assignment]

    def __init__(self) -> None:
        self._at: dict[str, object] = {}

    @abstractmethod
    def size(self) -> Any:
        """Its length."""

    @abstractmethod
    def some(self) -> Any:
        """Any one of its items. With none, the path is impossible."""

    @abstractmethod
    def total(self, value: Test, key: Hashable = None) -> Any:
        """The sum of a value over its items. A count may name itself with a `key`."""

    def require(self, test: Test) -> None:
        """Keep to the tuples whose every item passes a test. Doing nothing is always sound."""

    def all(self, test: Test) -> bool:
        """Whether every item passes a test."""
        if here().pick(2):
            assume(not test(self.some()))
            return False
        self.require(test)
        return True

    def count(self, item: object) -> Any:
        return self.total(lambda other: other == item, Same(item))

    def index(self, item: object, *_: int) -> Any:
        here().must_not_be_merging()
        assume(self)
        at = any_int("index", 0, self.size() - 1)
        self._at[at.number.text] = item
        return at

    def __getitem__(self, at: Any) -> Any:
        if not isinstance(at, slice):
            if not -self.size() <= at < self.size():
                raise Raised
            key = number_of(at).text
            if key not in self._at:
                here().must_not_be_merging()
                self._at[key] = self.some()
            return self._at[key]
        if at.stop is None and at.step is None and type(at.start) is int and at.start == 1:
            return Without(self, self[0]) if self else ()
        return Part(self)

    def __contains__(self, item: object) -> bool:
        return bool(self.count(item) > 0)

    def __bool__(self) -> bool:
        return bool(self.size() > 0)

    def __add__(self, other: Items) -> Items:
        return joined(self, other)

    def __radd__(self, other: Items) -> Items:
        return joined(other, self)

    def __eq__(self, other: object) -> Any:
        if self is other or not isinstance(other, tuple | list):
            return self is other
        if not isinstance(other, Many) and not other:
            return not self
        return any_bool("the tuples are equal")

    def __iter__(self) -> Iterator[Any]:
        raise Beyond("a loop over a tuple of unknown length")

    __len__ = __reversed__ = __hash__ = Unknown._beyond


class Same:
    """A key that is equal only for the very same object, which it keeps alive."""

    def __init__(self, item: object) -> None:
        self.item = item

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and self.item is other.item

    def __hash__(self) -> int:
        return id(self.item)


class Whole(Many):
    """Any tuple of the items that `make` gives.

    A sum is judged by its value for a typical item, which stands for every item at once. So
    nothing may be found out about that item, and it cannot stand for two items in one term.

    Attributes:
        summing: The tuples whose typical items are in use.
    """

    summing: ClassVar[list["Whole"]] = []
    _depth = 0

    def __init__(self, name: str, make: Callable[[str], object]) -> None:
        super().__init__()
        self._name, self._make = name, make
        self._size = any_int(f"len({name})", 0)
        self._named: list[object] = []
        self._facts: list[Test] = []
        self._totals: dict[Hashable, Int] = {}
        self._typical: list[object] = []
        self._counts: list[tuple[Term, Int]] = []
        self._sums_of_shares: list[tuple[Test, Int]] = []

    def size(self) -> Any:
        return self._size

    def some(self) -> Any:
        here().must_not_be_merging()
        assume(self._size > 0)
        item = self._make(f"an item of {self._name}")
        self._named.append(item)
        for value, total in self._sums_of_shares:
            _know_share(total, value, item)
        for fact in [*self._facts]:
            _meet(fact, item)
        return item

    def index(self, item: object, *_: int) -> Any:
        if isinstance(item, int):
            assume(self.some() == item)
        return super().index(item)

    def require(self, test: Test) -> None:
        here().must_not_be_merging()
        self._facts.append(test)
        for item in [*self._named]:
            _meet(test, item)

    def total(self, value: Test, key: Hashable = None) -> Any:
        typical = self._for_typical_item(value)
        if typical is not None and _always(typical == 0):
            return 0
        if typical is not None and _always(typical == 1):
            return self._size
        name = typical.number if typical is not None else key or object()
        if is_new := name not in self._totals:
            self._totals[name] = any_int(f"a sum over {self._name}")
            if typical is not None:
                self._compare(typical, self._totals[name])
        total = self._totals[name]
        if key is not None or (typical is not None and _always(typical >= 0)):
            know_always(total >= 0, key is None or total <= self._size)
            for item in self._named:
                _know_share(total, value, item)
            if is_new and not here().is_merging:
                self._sums_of_shares.append((value, total))
        if is_new and isinstance(key, Same) and isinstance(key.item, int):
            self._note_count(number_of(key.item), total)
        return total

    def _note_count(self, number: Term, count: Int) -> None:
        """Equal numbers are there equally often."""
        for other, its_count in self._counts:
            know_always(Bool(term("=>", term("=", number, other), (count == its_count).condition)))
        self._counts.append((number, count))

    def _compare(self, typical: Int, total: Int) -> None:
        """A sum is at least another, or is the last few together, if so for a typical item."""
        others = {name: it for name, it in self._totals.items() if isinstance(name, Term)}
        for few in (2, 3):
            last = [*others][-few - 1 : -1]
            if len(last) == few and _always(typical == sum(map(Int, last))):
                know_always(total == sum(others[it] for it in last))
        for name, other in (others | {number_of(1): self._size}).items():
            know_always(not _always(typical >= Int(name)) or total >= other)
            know_always(not _always(typical <= Int(name)) or total <= other)

    def _for_typical_item(self, value: Test) -> Any:
        if any(whole is self for whole in Whole.summing):
            return None
        Whole.summing.append(self)
        try:
            return _as_term(lambda: value(self._typical_item()))
        finally:
            Whole.summing.pop()

    def _typical_item(self) -> object:
        self._typical = self._typical or [self._make(f"a typical item of {self._name}")]
        return self._typical[0]


def _know_share(total: Int, value: Test, item: object) -> None:
    """A sum with no negative shares is at least any one of them."""
    if (share := _as_term(partial(value, item))) is not None:
        know_always(total >= share)


def _meet(fact: Test, item: object) -> None:
    if Whole._depth < _DEEPEST_FACT:
        Whole._depth += 1
        try:
            with suppress(Beyond):
                assume(fact(item))
        except Raised:
            raise Impossible from None
        finally:
            Whole._depth -= 1


def _as_term(compute: Callable[[], Any]) -> Any:
    """A number as one unknown, or `None` if it cannot be had without a fork."""
    number = here().merged(lambda: number_of(compute()))
    return None if number is None else Int(number)


def _always(comparison: Bool) -> bool:
    return not here().allows(term("not", comparison.condition))


class Joined(Many):
    """The items of some tuples, known or not, in no particular order."""

    def __init__(self, *parts: Items) -> None:
        super().__init__()
        self.parts = parts

    def size(self) -> Any:
        return sum(map(size_of, self.parts))

    def some(self) -> Any:
        return some_of(self.parts[here().pick(len(self.parts))])

    def total(self, value: Test, key: Hashable = None) -> Any:
        return sum(
            part.total(value, key) if isinstance(part, Many) else sum(map(value, part))
            for part in self.parts
        )

    def require(self, test: Test) -> None:
        for part in self.parts:
            if isinstance(part, Many):
                part.require(test)
            else:
                assume(all(map(test, part)))


class Repeated(Many):
    """One item, some number of times."""

    def __init__(self, item: object, times: Any) -> None:
        super().__init__()
        self._item, self._times = item, times

    def size(self) -> Any:
        return self._times if self._times > 0 else 0

    def some(self) -> Any:
        assume(self._times > 0)
        return self._item

    def total(self, value: Test, key: Hashable = None) -> Any:
        if not self or (each := value(self._item)) == 0:
            return 0
        if each != 1:
            raise Beyond("a product of two unknowns")
        return self._times


class Without(Many):
    """A tuple less one copy of an item that it holds."""

    def __init__(self, whole: Many, item: object) -> None:
        super().__init__()
        self._whole, self._item = whole, item
        assume(whole.size() > 0)

    def size(self) -> Any:
        return self._whole.size() - 1

    def some(self) -> Any:
        assume(self.size() > 0)
        return self._whole.some()

    def total(self, value: Test, key: Hashable = None) -> Any:
        return self._whole.total(value, key) - value(self._item)


class Replaced(Joined):
    """A tuple with another item at one index, where it is found again."""

    def __init__(self, whole: Many, at: int, item: object) -> None:
        self.whole, self.old, self.new = whole, whole[at], item
        super().__init__(Without(whole, self.old), (item,))
        self._at[number_of(at).text] = item


class Part(Many):
    """Some of a tuple's items."""

    def __init__(self, whole: Many) -> None:
        super().__init__()
        self._whole, self._size = whole, any_int("the length of a part", 0, whole.size())

    def size(self) -> Any:
        return self._size

    def some(self) -> Any:
        assume(self._size > 0)
        return self._whole.some()

    def total(self, value: Test, key: Hashable = None) -> Any:
        return any_int("a sum over a part")


class Mapped(Many):
    """A comprehension: what `give` gives for each item of a tuple, none or more at a time."""

    def __init__(self, source: Many, give: Callable[[Any], Items]) -> None:
        super().__init__()
        self._source, self._give = source, give
        self._size: Any = None

    def size(self) -> Any:
        if self._size is not None:
            return self._size
        size = self._source.total(lambda item: size_of(self._give(item)))
        know(size >= 0)
        self._size = None if here().supposing else size
        return size

    def some(self) -> Any:
        return some_of(self._give(self._source.some()))

    def total(self, value: Test, key: Hashable = None) -> Any:
        def share(item: object) -> object:
            given = self._give(item)
            if not isinstance(given, Many) and len(given) == 1:
                return value(given[0])
            return Joined(given).total(value)

        return self._source.total(share)

    def require(self, test: Test) -> None:
        self._source.require(lambda item: Joined(self._give(item)).require(test) is None)  # type: ignore[func-returns-value]

    def __bool__(self) -> bool:
        is_empty = self.all(lambda _: False)
        # A generator may stop short of an item for which it would raise, here and in `in`.
        with suppress(Raised):
            know(self.size() == 0 if is_empty else self.size() > 0)
        return not is_empty

    def __contains__(self, item: object) -> bool:
        with suppress(Raised):
            return super().__contains__(item)
        return not self.all(lambda other: other != item)


def size_of(items: Items) -> Any:
    """The length of a tuple, known or not."""
    return items.size() if isinstance(items, Many) else len(items)


def some_of(items: Items) -> Any:
    """Any one item of a tuple, known or not."""
    if isinstance(items, Many):
        return items.some()
    if not items:
        raise Impossible
    return items[here().pick(len(items))]


def joined(*parts: Any) -> Items:
    """Some iterables, one after another."""
    kept = [part if isinstance(part, Many) else tuple(part) for part in parts]
    if any(isinstance(part, Many) for part in kept):
        return Joined(*(part for part in kept if isinstance(part, Many) or part))
    return tuple(item for part in kept for item in part)
