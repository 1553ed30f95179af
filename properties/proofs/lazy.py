"""Values that are decided when they are first read, so that code forks only on what it touches."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any, Self

import attrs

from properties.proofs.solver import fork, untraced


class LazyRecord:
    """The mixin of a record whose fields are filled on first reading."""

    _real: type
    _fill: Callable[[Any, str], object]

    def __new__(cls, *args: object, **kwargs: object) -> Any:
        # `attrs.evolve` builds its copy from this class, and should get a real record.
        return cls._real(*args, **kwargs)

    def __ch_pytype__(self) -> type:
        # What `type` gives in traced code.
        return self._real

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, self._real)
            and all(getattr(self, name) == getattr(other, name) for name in fields_of(self._real))
        )

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return f"{self._real.__name__}(...)"


class _Unread:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, record: Any, owner: type) -> Any:
        with untraced():
            if record is None:
                return self
            value = vars(record)[self._name] = record._fill(record, self._name)
            return value


@cache
def fields_of(cls: Any) -> tuple[str, ...]:
    """The names of a record's constructor fields."""
    return tuple(field.name for field in attrs.fields(cls) if field.init)


def class_of(value: object) -> type:
    """The class that a value has, or stands for."""
    return value._real if isinstance(value, LazyRecord) else type(value)


@cache
def _lazy_class(cls: type, derived: tuple[str, ...]) -> Any:
    unread = {name: _Unread(name) for name in (*fields_of(cls), *derived)}
    return type(cls.__name__, (LazyRecord, cls), {**unread, "_real": cls})


def lazy_record(cls: type, fill: Callable[[Any, str], object], derived: Iterable[str] = ()) -> Any:
    """An instance of an attrs class. `fill` gives each field, and the `derived` properties."""
    record = object.__new__(_lazy_class(cls, tuple(derived)))
    vars(record)["_fill"] = fill
    return record


class LazyTuple(Sequence[Any]):
    """A tuple whose length is decided an item at a time, and whose items on first reading.

    Attributes:
        item: What its items are drawn from, so that a check need not read them.
    """

    def __init__(self, has: Callable[[int], bool], get: Callable[[int], Any], item: Any) -> None:
        self._has, self._get, self.item = has, get, item

    def _holds(self, index: int) -> bool:
        with untraced():
            return self._has(index)

    def __bool__(self) -> bool:
        return self._holds(0)

    def __len__(self) -> int:
        with untraced():
            return next(index for index in count() if not self._has(index))

    def __iter__(self) -> Iterator[Any]:
        index = 0
        while self._holds(index):
            yield self[index]
            index += 1

    def __getitem__(self, at: Any) -> Any:
        with untraced():
            if not isinstance(at, slice):
                index = at.__index__()
                index += len(self) if index < 0 else 0
                if index < 0 or not self._has(index):
                    raise IndexError("tuple index out of range")
                return self._get(index)
            if at.stop is None and at.step is None and type(at.start) is int and at.start >= 0:
                has, get, start = self._has, self._get, at.start
                return LazyTuple(lambda n: has(n + start), lambda n: get(n + start), self.item)
            return tuple(self)[at]

    def __add__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*self, *other)

    def __radd__(self, other: Iterable[Any]) -> tuple[Any, ...]:
        return (*other, *self)

    def __mul__(self, times: int) -> tuple[Any, ...]:
        return (*self,) * times

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, tuple) and (*self,) == (*other,))

    def __hash__(self) -> int:
        return hash((*self,))

    def __ch_pytype__(self) -> type:
        return tuple


class LazyMap:
    """A mapping in which every key has a value, decided when it is first looked up."""

    def __init__(self, get: Callable[[Any], Any]) -> None:
        self._get = cache(get)

    def __getitem__(self, key: object) -> Any:
        with untraced():
            return self._get(str.__str__(key) if isinstance(key, Name) else key)


class Name(str):
    """Any string at all: whether it equals another is decided when they are first compared.

    Code must only pass it on, compare it or look it up in a `LazyMap`. It has no spelling, and a
    real set or dict would never find it among real strings.
    """

    kind: str
    _same: dict[frozenset[str], bool]

    def __new__(cls, place: str, kind: str, same: dict[frozenset[str], bool]) -> Self:
        name = super().__new__(cls, f"<{place}>")
        name.kind, name._same = kind, same
        return name

    def __eq__(self, other: object) -> bool:
        with untraced():
            if self is other or not isinstance(other, str):
                return self is other
            pair = frozenset((str.__str__(self), str.__str__(other)))
            if pair not in self._same:
                self._same[pair] = fork()
            return self._same[pair]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return 0
