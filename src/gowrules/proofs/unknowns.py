"""Any value of a type. A record's fields are decided when they are first read."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

import attrs

from gowrules.kernel.shapes import Bounds, field_shapes, unwrap
from gowrules.kernel.table import BaseTable
from gowrules.proofs.many import Replaced, Whole
from gowrules.proofs.model import Sizes, lengths_of
from gowrules.proofs.paths import Beyond, here
from gowrules.proofs.scalars import Member, Unknown, Word, any_bool, any_int, know_always

COMPARED = "two records are compared whole"
_SEQUENCES = (tuple, list, Sequence, Collection, Iterable, Iterator)


@attrs.frozen
class Maker:
    """Makes unknown values. By default nothing is assumed of them but their Python types.

    Attributes:
        sizes: Assumed lengths.
        bounded: Whether to assume the `Bounds` in annotations, as of content that was loaded.
    """

    sizes: Sizes = attrs.field(factory=dict)
    bounded: bool = False

    def any(self, shape: Any, name: str) -> Any:
        """Any value of an annotation."""
        shape, cls, arguments, bounds = _taken_apart(shape)
        limits = bounds if self.bounded else ()
        if cls is int:
            return any_int(name, limits[0].low, limits[0].high) if limits else any_int(name)
        if cls is bool:
            return any_bool(name)
        if cls is str:
            return Word(here().unknown(name))
        if cls is None or cls is NoneType:
            return None
        if cls is Union or cls is UnionType or cls is Literal:
            chosen = arguments[here().pick(len(arguments))]
            here().notes.append(f"{name} is {getattr(_taken_apart(chosen)[0], '__name__', chosen)}")
            return chosen if cls is Literal else self.any(chosen, name)
        if cls is tuple and arguments[-1] is not ...:
            return tuple(self.any(item, f"{name}[{at}]") for at, item in enumerate(arguments))
        if cls in _SEQUENCES:
            items = Whole(name, partial(self.any, arguments[0]))
            know_always(*(items.size() >= limit.low for limit in limits))
            return items
        if cls is Mapping:
            return Lookup(name, *(partial(self.any, argument) for argument in arguments))
        if isinstance(cls, type) and issubclass(cls, StrEnum):
            return Member(here().unknown(name), cls)
        if attrs.has(cls):
            heirs = _heirs(cls)
            if at := here().pick(len(heirs) + 1):
                return self.any(heirs[at - 1], name)
            made: Any = record(cls, lambda field: self._field(shape, cls, made, field), name)
            return made
        raise Beyond(f"any {shape}")

    def _field(self, shape: Any, cls: type, owner: Any, field: str) -> Any:
        own, name = field_shapes(shape)[field], f"{owner._name}.{field}"
        lengths = lengths_of(self.sizes, owner, (cls, field))
        if lengths is None:
            return self.any(own, name)
        length = lengths[here().pick(len(lengths))]
        here().notes.append(f"len({name}) is {length}")
        return tuple(self.any(_taken_apart(own)[2][0], f"{name}[{n}]") for n in range(length))


# By identity, as a union is slow to hash, and equals one with its members in another order.
_PARTS: dict[int, tuple[object, tuple[Any, Any, tuple[Any, ...], tuple[Bounds, ...]]]] = {}


def _taken_apart(shape: Any) -> tuple[Any, Any, tuple[Any, ...], tuple[Bounds, ...]]:
    """An annotation without its marks, its class, its arguments and its bounds."""
    if id(shape) not in _PARTS:
        bare, marks = unwrap(shape)
        bounds = tuple(mark for mark in marks if isinstance(mark, Bounds))
        _PARTS[id(shape)] = shape, (bare, get_origin(bare) or bare, get_args(bare), bounds)
    return _PARTS[id(shape)][1]


@cache
def _heirs(cls: type) -> tuple[type, ...]:
    """The records that are declared to extend one. A state is not another kind of table."""
    heirs = () if issubclass(cls, BaseTable) else cls.__subclasses__()
    return tuple(it for it in heirs if getattr(sys.modules[it.__module__], it.__name__, None) is it)


class Lookup(Unknown):
    """A mapping in which equal keys give the same value. A key that is looked up is there."""

    def __init__(self, name: str, key: Callable[[str], Any], value: Callable[[str], Any]) -> None:
        self._name, self._value = name, value
        self._found: list[tuple[object, object]] = []
        # A key that was met in a sum may be a typical item's, so a path must not fork on it.
        self._met_in_sums: set[int] = set()
        self.every_key = Whole(f"the keys of {name}", key)

    def __getitem__(self, key: object) -> Any:
        for other, value in sorted(self._found, key=lambda pair: pair[0] is not key):
            if (
                other is key or Whole.summing or id(other) not in self._met_in_sums
            ) and other == key:
                return value
        if Whole.summing:
            self._met_in_sums.add(id(key))
        self._found.append((key, self._value(f"{self._name}[{len(self._found)}]")))
        return self._found[-1][1]

    def get(self, key: object, default: object = None) -> Any:
        """As a dict's."""
        return self[key] if key in self.every_key else default

    def __contains__(self, key: object) -> bool:
        return key in self.every_key

    def __bool__(self) -> bool:
        return bool(self.every_key)

    __iter__ = __eq__ = __hash__ = Unknown._beyond


class Record(Unknown):
    """The mixin of a record whose fields are filled on first reading."""

    real: type
    _fill: Callable[[str], object]
    _name: str

    def __eq__(self, other: object) -> Any:
        here().notes.append(COMPARED)
        return self is other or (isinstance(other, self.real) and any_bool("the records are equal"))

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Unknown._beyond


class _Unread:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, record: Record | None, owner: type) -> object:
        if record is None:
            return self
        here().read.add(self._name)
        value = vars(record)[self._name] = record._fill(self._name)
        return value


class Deferred:
    """In a table's field: any value of a union, of which a member is picked on first reading."""

    def __init__(self, shape: Any, name: str) -> None:
        self.value = cache(partial(Maker().any, shape, name))


class _Deferrable(_Unread):
    """A field that may hold a `Deferred`. Whoever reads it gets the value."""

    def __get__(self, record: Record | None, owner: type) -> object:
        if record is None or self._name not in vars(record):
            return super().__get__(record, owner)
        held = vars(record)[self._name]
        return held.value() if type(held) is Deferred else held

    def __set__(self, record: Record, value: object) -> None:
        vars(record)[self._name] = value


@cache
def _class_for(cls: type) -> type[Record]:
    kind = _Deferrable if issubclass(cls, BaseTable) else _Unread
    unread = {name: kind(name) for name in field_shapes(cls)}
    return type(cls.__name__, (Record, cls), {**unread, "real": cls})


def record(cls: type, fill: Callable[[str], object], name: str) -> Any:
    """An instance of an attrs class, whose fields `fill` gives by name."""
    made = object.__new__(_class_for(cls))
    vars(made).update(_fill=fill, _name=name)
    return made


def changed(old: Any, /, **changes: object) -> Any:
    """A record with some fields replaced. The others are not read."""
    if not changes.keys() <= field_shapes(class_of(old)).keys():
        raise Beyond("a change to no field")
    new = record(class_of(old), partial(getattr, old), getattr(old, "_name", ""))
    vars(new).update(changes, _from=(old, set(changes)))
    return new


def blurred(old: Any, fields: Collection[str]) -> Any:
    """A record with any values in some of its fields. Anything else is left as it is."""
    if not attrs.has(cls := class_of(old)):
        return old
    shapes = field_shapes(cls)
    new = record(
        cls, lambda it: Maker().any(shapes[it], it) if it in fields else getattr(old, it), ""
    )
    vars(new)["_from"] = (old, shapes.keys() & fields)
    return new


def differences(old: object, new: object) -> set[str] | None:
    """The fields in which a record, or those of a tuple, were `changed`. `None` if more was."""
    if type(old) is tuple and type(new) is tuple and len(old) == len(new):
        return _in_all(list(map(differences, old, new)))
    if new is not old and isinstance(new, Replaced):
        return _in_all([differences(old, new.whole), differences(new.old, new.new)])
    names: set[str] = set()
    while new is not old:
        if not isinstance(new, Record) or "_from" not in vars(new):
            return None
        new, more = vars(new)["_from"]
        names |= more
    return names


def _in_all(each: list[set[str] | None]) -> set[str] | None:
    return None if None in each else set().union(*filter(None, each))


def class_of(value: object) -> type:
    """The class that a value has, or stands for."""
    return value.real if isinstance(value, Record) else value.__class__
