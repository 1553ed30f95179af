"""Values of which nothing is known, and tuples of any length.

Each follows the few operations that the kernel needs, for every value that it stands for. Any other
operation fails the proof. Two of them are the same value if they print alike.
"""

from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from attrs import evolve, frozen

from properties.step.loops import passing_over, require_a_plain_loop
from properties.step.paths import Unknown, is_decided, require, whether


class Opaque:
    """Any value. It can be handed on, but not compared or tested."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return self._name

    def __bool__(self) -> bool:
        raise Unknown(f"it tests {self}")

    def __eq__(self, other: object) -> bool:
        raise Unknown(f"it compares {self} with {other}")


def _arithmetic(sign: str) -> Callable[["Number", object], "Number"]:
    return lambda left, right: Number(f"({left} {sign} {right})")


class Number(Opaque):
    """Any integer, such as the generator's counter."""

    __add__, __mul__, __and__, __xor__, __rshift__ = map(_arithmetic, ("+", "*", "&", "^", ">>"))


class Group(Opaque):
    """Any players. They are spelt out only for a message."""

    def __contains__(self, player: object) -> bool:
        return whether(f"{player} is among {self}")

    def __iter__(self) -> Iterator[str]:
        yield repr(self)


@frozen(repr=False)
class Stretch:
    """Any number of items, or none, within a `Row`.

    Attributes:
        make: Gives an item, from its name.
        start: How many items have been split off its front.
        passed_over: No item of it is the one that a search looks for.
    """

    name: str
    make: Callable[[str], object] = Opaque
    start: int = 0
    passed_over: bool = False

    def __repr__(self) -> str:
        return f"*{self.name}[{self.start}:]"

    @property
    def question(self) -> str:
        return f"there is {self.name}[{self.start}]"

    def split(self) -> tuple[object, ...]:
        """Nothing, or on another path its first item and the rest."""
        if not whether(self.question):
            return ()
        return self.make(f"{self.name}[{self.start}]"), evolve(self, start=self.start + 1)


class Row(Opaque):
    """A tuple of any length, given as items and stretches."""

    def __init__(self, *parts: object) -> None:
        self._parts = parts

    def __repr__(self) -> str:
        return repr(self._known())

    def _known(self) -> tuple[object, ...]:
        """The parts, with each stretch spelt out as far as this path has looked."""
        known, rest = [], self._parts
        while rest:
            part, rest = rest[0], rest[1:]
            if isinstance(part, Stretch) and is_decided(part.question):
                rest = part.split() + rest
            else:
                known.append(part)
        return tuple(known)

    def opened(self, count: int) -> tuple[object, ...]:
        """The parts, of which the first `count` are items. With fewer items, just those."""
        parts, at = self._parts, 0
        while at < min(count, len(parts)):
            if isinstance(part := parts[at], Stretch):
                parts = (*parts[:at], *part.split(), *parts[at + 1 :])
            else:
                at += 1
        return parts

    def __bool__(self) -> bool:
        return any(not isinstance(part, Stretch) for part in self._parts) or bool(self.opened(1))

    def __add__(self, other: "Row | tuple[object, ...]") -> "Row":
        return Row(*self._parts, *(other._parts if isinstance(other, Row) else other))

    def __radd__(self, other: tuple[object, ...]) -> "Row":
        return Row(*other, *self._parts)

    def __getitem__(self, at: object) -> Any:
        match at:
            case int() if at >= 0:
                return self.opened(at + 1)[at]
            case slice(start=int(start), stop=None, step=None) if start >= 0:
                return Row(*self.opened(start)[start:])
            case Index():
                require(repr(at.row) == repr(self), f"an index into {at.row} is used on {self}")
                return Member(self, at.number)
        raise Unknown(f"it takes [{at}] of {self}")

    def __len__(self) -> NoReturn:
        raise Unknown(f"it counts {self}")

    def __contains__(self, sought: object) -> bool:
        return any(part == sought for part in self._searched() if not isinstance(part, Stretch))

    def __iter__(self) -> Iterator[object]:
        require_a_plain_loop()
        return self._items()

    def _items(self) -> Iterator[object]:
        for part in self._searched():
            if not isinstance(part, Stretch):
                yield part
            elif whether(part.question):
                with passing_over(item := part.make(f"any of {part.name}")):
                    yield item

    def _searched(self) -> Iterator[object]:
        for part in self._parts:
            if isinstance(part, Stretch) and not part.passed_over:
                raise Unknown(f"it searches {part}")
            yield part


class Length(Opaque):
    """The length of a row. Python's own `len` can give only a real integer."""

    def __init__(self, row: Row) -> None:
        super().__init__(f"len({row})")
        self._row = row

    def __gt__(self, count: int) -> bool:
        return len(self._row.opened(count + 1)) > count

    def __rmod__(self, number: Number) -> "Index":
        require(self._row, "it divides by the length of an empty tuple")
        return Index(self._row, number)


def length(items: Any) -> Any:
    """`len`, for rows too."""
    return Length(items) if isinstance(items, Row) else len(items)


@frozen(eq=False)
class Index:
    """A number modulo the length of a row, and so a place in it."""

    row: Row
    number: Number

    __eq__, __bool__ = Opaque.__eq__, Opaque.__bool__


@frozen(eq=False)
class Member:
    """The item of a row at an `Index`."""

    row: Row
    number: Number

    __eq__, __bool__ = Opaque.__eq__, Opaque.__bool__
