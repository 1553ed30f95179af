"""A flat vector of numbers, declared as named parts whose sizes depend on the content alone.

A part is declared once, with where its values come from. Its place is then fixed, so writing a
vector touches only the values that are not 0.
"""

from array import array
from collections.abc import Callable, Hashable, Iterable
from operator import attrgetter
from typing import Any, Generic, TypeAlias, TypeVar

from gowrules.kernel.decisions import Decision
from gowrules.kernel.game import GameView

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V", bound=GameView)

Cells: TypeAlias = "array[float]"
Domain: TypeAlias = Iterable[Hashable]


class Features(Generic[T]):
    """The parts of a vector that are read from one record, such as a view or a Hero.

    Each part follows those declared before it, here or `within`. Where its `read` is left out, it
    holds the record's field of its own name.

    Attributes:
        layout: Where each part of the whole vector lies.
    """

    def __init__(self, prefix: str = "", layout: dict[str, slice] | None = None) -> None:
        self.layout = {} if layout is None else layout
        self._prefix = prefix
        self._fields: list[tuple[int, str]] = []
        self._writers: list[Callable[[T, Cells], None]] = []

    @property
    def size(self) -> int:
        """The length of the whole vector."""
        return next(reversed(self.layout.values()), slice(0)).stop or 0

    def write(self, record: T, out: Cells) -> None:
        """Put a record's values in a vector of zeros."""
        for at, field in self._fields:
            if value := getattr(record, field):
                out[at] = value
        for writer in self._writers:
            writer(record, out)

    def reserve(self, name: str, domain: Domain) -> dict[Hashable, int]:
        """Make room for a part, and give the cell of each member of its domain."""
        name, start = self._prefix + name, self.size
        assert name not in self.layout, name
        cells = {member: at for at, member in enumerate(dict.fromkeys(domain), start)}
        self.layout[name] = slice(start, start + len(cells))
        return cells

    def numbers(self, *fields: str) -> None:
        """A part for each of some fields that are numbers or flags. `None` is 0."""
        self._fields += [(self.reserve(field, [0])[0], field) for field in fields]

    def number(self, name: str, read: Callable[[T], float | None]) -> None:
        """One number or flag."""
        at = self.reserve(name, [0])[0]

        def write(record: T, out: Cells) -> None:
            out[at] = read(record) or 0

        self.add(write)

    def which(self, name: str, domain: Domain, read: Callable[[T], Hashable] | None = None) -> None:
        """1 for one member of a domain, or for none if it is `None`."""
        cells, get = self.reserve(name, domain), read or attrgetter(name)

        def write(record: T, out: Cells) -> None:
            if (item := get(record)) is not None:
                out[cells[item]] = 1

        self.add(write)

    def counts(self, name: str, domain: Domain, read: Callable[[T], Domain] | None = None) -> None:
        """How often each member of a domain is among some items. `None` is no item, or no items."""
        cells, get = self.reserve(name, domain), read or attrgetter(name)

        def write(record: T, out: Cells) -> None:
            for item in get(record) or ():
                if item is not None:
                    out[cells[item]] += 1

        self.add(write)

    def amounts(
        self, name: str, domain: Domain, read: Callable[[T], Iterable[tuple[Hashable, float]]]
    ) -> None:
        """A number for each member of a domain. The numbers of one member add up."""
        cells = self.reserve(name, domain)

        def write(record: T, out: Cells) -> None:
            for item, amount in read(record):
                out[cells[item]] += amount

        self.add(write)

    def within(self, name: str, read: Callable[[T], U | None]) -> "Features[U]":
        """The parts of an inner record, as `NAME.PART` if it is named. Without it they are 0."""
        inner = self._inner(name)

        def write(record: T, out: Cells) -> None:
            if (found := read(record)) is not None:
                inner.write(found, out)

        self.add(write)
        return inner

    def each(
        self, names: Iterable[str], read: Callable[[T], Iterable[tuple[str, U]]]
    ) -> "dict[str, Features[U]]":
        """As `within`, for each of some names. `read` gives the records that are there, by name."""
        inners = {name: self._inner(name) for name in names}

        def write(record: T, out: Cells) -> None:
            for name, found in read(record):
                inners[name].write(found, out)

        self.add(write)
        return inners

    def add(self, writer: Callable[[T, Cells], None]) -> None:
        """Have a function fill the cells that it has reserved."""
        self._writers.append(writer)

    def _inner(self, name: str) -> "Features[Any]":
        return Features(f"{self._prefix}{name}." if name else self._prefix, self.layout)


class Asked:
    """The parts `asked.NAME`, from the open decision's `details`. Other details are left out."""

    def __init__(self, out: Features[V]) -> None:
        self._out = out.within("asked", lambda seen: seen.decision)
        self._out.add(self._write)
        self._numbers: dict[str, int] = {}
        self._words: dict[str, dict[Hashable, int]] = {}

    def numbers(self, *details: str, **renamed: str) -> None:
        """For each detail, a part with its number, or with the sum of those in its tuple."""
        for name, detail in (*zip(details, details, strict=True), *renamed.items()):
            self._numbers[detail] = self._out.reserve(name, [0])[0]

    def words(self, detail: str, domain: Domain, *also: str) -> None:
        """How often a detail, or `also` another, names each member of a domain."""
        self._words |= dict.fromkeys((detail, *also), self._out.reserve(detail, domain))

    def _write(self, decision: Decision[Any], out: Cells) -> None:
        for detail in decision.details:
            value = decision.details[detail]
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, int):
                    if detail in self._numbers:
                        out[self._numbers[detail]] += item
                elif item in self._words.get(detail, ()):
                    out[self._words[detail][item]] += 1
