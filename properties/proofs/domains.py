"""Sets of values. One object both makes any member and tests for one, so the two cannot drift.

Wherever a domain is wanted, an annotation will do: `domain_of` reads it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

import attrs

from gowrules.kernel.shapes import Bounds, Ref, members, unwrap
from properties.proofs import solver
from properties.proofs.lazy import LazyMap, LazyRecord, LazyTuple, Name, class_of, fields_of

if TYPE_CHECKING:
    from properties.proofs.world import World

FILE_LIMIT = 10**9
"""An upper bound this high limits files and not play, so proofs take the figure as unbounded."""


class Domain(ABC):
    """A set of values. Its `str` says which, for the report."""

    @abstractmethod
    def make(self, world: "World", place: str) -> Any:
        """Any member."""

    def admits(self, world: "World", value: Any) -> bool:
        """Whether a value is a member."""
        raise TypeError(f"{type(self).__name__} can bound a proof, but cannot be checked")


class Ints(Domain):
    """A range of integers, as one symbolic value."""

    def __init__(self, low: int | None = None, high: int | None = None) -> None:
        self.low, self.high = low, high

    def make(self, world: "World", place: str) -> Any:
        return world.note(place, solver.any_int(self.low, self.high))

    def admits(self, world: "World", value: Any) -> bool:
        if not solver.is_int(value):
            return False
        return self._within(value) if type(value) is int else solver.holds(self._within, value)

    def _within(self, value: int) -> bool:
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)

    def __str__(self) -> str:
        return f"from {self.low}" + ("" if self.high is None else f" to {self.high}")


class Flag(Domain):
    """True or false, as one symbolic value."""

    def make(self, world: "World", place: str) -> Any:
        return world.note(place, solver.any_bool())

    def admits(self, world: "World", value: Any) -> bool:
        return solver.is_bool(value)

    def __str__(self) -> str:
        return "true or false"


class OneOf(Domain):
    """Some concrete values, a path each. `where(table, value)` keeps only some of them."""

    def __init__(self, *values: Any, where: Callable[[Any, Any], bool] | None = None) -> None:
        self.values, self.where = values, where

    def make(self, world: "World", place: str) -> Any:
        left = [value for value in self.values if self._kept(world, value)]
        value = left[solver.pick(len(left))]
        return world.note(place, value) if len(left) > 1 else value

    def admits(self, world: "World", value: Any) -> bool:
        if isinstance(value, Name):
            return False
        return solver.holds(self.values.__contains__, value) and self._kept(world, value)

    def _kept(self, world: "World", value: Any) -> bool:
        return self.where is None or self.where(world.before, value)

    def __str__(self) -> str:
        return " or ".join("empty" if value == () else str(value) for value in self.values)


class Names(Domain):
    """Any string, as a `Name`. With a `kind`, only a `Name` of that kind is a member."""

    def __init__(self, kind: str = "") -> None:
        self.kind = kind

    def make(self, world: "World", place: str) -> Any:
        return Name(f"{place} #{next(world.serial)}", self.kind, world.same)

    def admits(self, world: "World", value: Any) -> bool:
        return isinstance(value, str) and self.kind in ("", getattr(value, "kind", ""))

    def __str__(self) -> str:
        return f"any {self.kind or 'string'}"


class AnyOf(Domain):
    """The union of some domains."""

    def __init__(self, *options: Any) -> None:
        self.options = options

    def make(self, world: "World", place: str) -> Any:
        value = world.make(self.options[solver.pick(len(self.options))], place)
        return world.note(place, value) if value is None or attrs.has(type(value)) else value

    def admits(self, world: "World", value: Any) -> bool:
        if value is None or attrs.has(type(value)):
            own = class_of(value)
            if own in self.options:
                return world.admits(own, value)
        return any(world.admits(option, value) for option in self.options)

    def __str__(self) -> str:
        return " or ".join(map(words_for, self.options))


class Record(Domain):
    """The instances of an attrs class. Keywords bound fields, in this instance alone."""

    def __init__(self, cls: Any, /, **fields: Any) -> None:
        self.shape, self.cls, self.fields = cls, get_origin(cls) or cls, fields

    def make(self, world: "World", place: str) -> Any:
        return world.record(self.shape, place, self.fields)

    def admits(self, world: "World", value: Any) -> bool:
        if self.fields:
            return super().admits(world, value)
        if not (isinstance(value, self.cls) or class_of(value) is self.cls.__base__ is not object):
            return False
        return isinstance(value, LazyRecord) or all(
            world.field_admits(self.shape, name, getattr(value, name))
            for name in fields_of(self.cls)
        )

    def __str__(self) -> str:
        fields = ", ".join(f"{name} {words_for(spec)}" for name, spec in self.fields.items())
        return self.cls.__name__ + (f" ({fields})" if fields else "")  # type: ignore[no-any-return]


class Row(Domain):
    """Tuples of these items in this order, cut short anywhere after the first `least`."""

    def __init__(self, *items: Any, least: int = 0, each: Any = None) -> None:
        self.items, self.least, self._each = items, least, each

    def make(self, world: "World", place: str) -> Any:
        @cache
        def has(index: int) -> bool:
            if not self.least <= index < len(self.items):
                return index < self.least
            if index and not has(index - 1):
                return False
            return solver.fork() or world.note(f"len({place})", index) is None

        get = cache(lambda index: world.make(self.items[index], f"{place}[{index}]"))
        return LazyTuple(has, get, self._each)

    def admits(self, world: "World", value: Any) -> bool:
        return (
            isinstance(value, tuple | LazyTuple)
            and self.least <= len(value) <= len(self.items)
            and all(map(world.admits, self.items, value))
        )

    def __str__(self) -> str:
        least = f"at least {self.least} of " if self.least else "the first none or more of "
        items = ", ".join(map(words_for, self.items))
        return f"[{items}]" if self.least == len(self.items) else f"{least}[{items}]"


def exactly(*items: Any) -> Row:
    """Tuples of just these items."""
    return Row(*items, least=len(items))


def entries(cls: type, *ids: str, **fields: Any) -> Row:
    """A tuple of content entries with these IDs, and otherwise anything printed on them."""
    return exactly(*(Record(cls, id=OneOf(id_), **fields) for id_ in ids))


class Tuples(Domain):
    """Tuples of one domain. Any length is a member; those made have `most` items at most."""

    def __init__(self, item: Any, low: int = 0, high: int | None = None, most: int = 1) -> None:
        self.item, self.low, self.high, self.most = item, low, high, max(low, most)

    def make(self, world: "World", place: str) -> Any:
        return Row(*[self.item] * self.most, least=self.low, each=self.item).make(world, place)

    def admits(self, world: "World", value: Any) -> bool:
        if not isinstance(value, tuple | LazyTuple):
            return False
        if (self.low and len(value) < self.low) or (self.high and len(value) > self.high):
            return False
        if isinstance(value, LazyTuple) and value.item == self.item:
            return True
        return all(world.admits(self.item, item) for item in value)

    def __str__(self) -> str:
        return f"{self.low} to {self.most} of {words_for(self.item)}"


class Iterables(Tuples):
    """`Tuples`, for a lemma whose function gives a list or a generator."""

    def admits(self, world: "World", value: Iterable[Any]) -> bool:
        with solver.traced():
            items = (*value,)
        return super().admits(world, items)


class Lookup(Domain):
    """Mappings that give any member of a domain for each key."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def make(self, world: "World", place: str) -> Any:
        return LazyMap(lambda key: world.make(self.value, f"{place}[{key}]"))

    def __str__(self) -> str:
        return f"for each key, {words_for(self.value)}"


class Depends(Domain):
    """For a field: the domain that `choose(table, record)` gives, which `words` describe."""

    def __init__(self, words: str, choose: Callable[[Any, Any], Any]) -> None:
        self.words, self.choose = words, choose

    def make(self, world: "World", place: str) -> Any:
        raise TypeError(f"{place} is not a field, so it cannot depend on its record")

    def __str__(self) -> str:
        return self.words


@cache
def domain_of(shape: Any) -> Domain:
    """The values that an annotation allows."""
    shape, marks = unwrap(shape)
    bounds = next((mark for mark in marks if isinstance(mark, Bounds)), None)
    low = bounds.low if bounds else None
    high = bounds.high if bounds and bounds.high < FILE_LIMIT else None
    if any(isinstance(mark, Ref) for mark in marks):
        raise TypeError(f"the model's `domains` must say which IDs {marks} stands for")
    if len(members(shape)) > 1:
        return AnyOf(*members(shape))
    if get_origin(shape) is tuple:
        items = get_args(shape)
        return Tuples(items[0], low or 0, high) if items[-1] is ... else exactly(*items)
    if get_origin(shape) is Literal:
        return OneOf(*get_args(shape))
    if attrs.has(get_origin(shape) or shape):
        return Record(shape)
    if isinstance(shape, type) and issubclass(shape, Enum):
        return OneOf(*shape)
    plain = {int: Ints(low, high), bool: Flag(), str: Names(), NoneType: OneOf(None)}
    if shape not in plain:
        raise TypeError(f"the model's `domains` must say which values {shape} stands for")
    return plain[shape]


def words_for(spec: Any) -> str:
    """A domain, an annotation or a field's name, in a few words."""
    if isinstance(spec, Domain | str):
        return str(spec)
    shape, marks = unwrap(spec)
    if refs := [mark for mark in (spec, *marks) if isinstance(mark, Ref)]:
        return f"any of the {refs[0].kind}"
    if len(members(shape)) > 6:
        return f"any of {words_for(members(shape)[0])} and its kin"
    return shape.__name__ if attrs.has(shape) else str(domain_of(spec))
