"""Turning plain data into typed records, with nothing coerced and every misfit reported.

A hook is a function that reads the data of one type. A `Reader` builds each type's hook once, from
the hooks of its parts, so that reading looks at no annotation.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache, partial
from itertools import islice, repeat
from math import inf
from types import NoneType
from typing import Annotated, Any, Literal, TypeAlias, get_args

from gowrules.formats import scalars
from gowrules.formats.layout import (
    REMOVE,
    TAG,
    bounds_of,
    class_of,
    data_type,
    entry_shape,
    first_version_of,
    is_record,
    is_removal,
    is_tagged,
    required_fields,
)
from gowrules.formats.problems import (
    MISSING,
    MOST_PROBLEMS,
    Misread,
    Problem,
    expected,
    shown,
    unknown,
)
from gowrules.kernel.records import tag_of
from gowrules.kernel.saying import Detail, Details
from gowrules.kernel.shapes import Bounds, Shape, field_shapes, members, origin_of, unwrap

Hook: TypeAlias = Callable[[Any], Any]

_LESSENING = frozenset({"lower", "reduce", "lose", "spend", "decrease", "remove", "drop"})


class Reader:
    """One dialect of plain data.

    Args:
        complete: Every field must be given, even one that has a default.
        version: The format version of the data, if it may be older than some fields.
        forgiving: The data was typed by a person. Keywords may differ in case and spacing, text
            must be safe to print, entries may be keyed by their IDs, and a field that has a default
            may be removed.
    """

    def __init__(
        self, *, complete: bool = False, version: float = inf, forgiving: bool = False
    ) -> None:
        self._complete, self._version, self._forgiving = complete, version, forgiving
        self._hooks: dict[Shape, Hook] = {
            int: scalars.integer,
            bool: scalars.flag,
            NoneType: scalars.nothing,
            Fraction: scalars.fraction,
            Details: self._details,
            str: scalars.typed_text if forgiving else scalars.text,
        }

    def read(self, data: Any, shape: Shape) -> Any:
        """The value of a type that the data stands for.

        Raises:
            Misread: With every problem in the data.
        """
        return self._hook(shape)(data)

    def _hook(self, shape: Shape) -> Hook:
        hook = self._hooks.get(shape)
        if hook is None:
            hook = self._hooks[shape] = self._new_hook(shape)
        return hook

    def _new_hook(self, shape: Shape) -> Hook:
        origin = origin_of(shape)
        if origin is Annotated:
            return self._marked(shape)
        if origin is Literal:
            return partial(scalars.literal, shape=shape, forgiving=self._forgiving)
        if origin is tuple:
            return self._tuple(shape)
        if len(members(shape)) > 1:
            return self._union(members(shape))
        if is_tagged(shape):
            return self._tagged([shape])
        if is_record(shape):
            return self._record(shape)
        if isinstance(shape, type) and issubclass(shape, StrEnum):
            return partial(scalars.member, cls=shape, forgiving=self._forgiving)
        raise TypeError(f"Files cannot hold a field of type {shape!r}.")

    def _details(self, data: Any) -> Details:
        if type(data) is not dict:
            raise expected("a table", data)
        return Details(zip(data, _each(data.items(), repeat(self._hook(Detail))), strict=True))

    def _marked(self, shape: Shape) -> Hook:
        bare, bounds = unwrap(shape)[0], bounds_of(shape)
        hook = self._hook(bare)
        if bounds is None:
            return hook
        low, high, whole = bounds.low, bounds.high, bare is int

        def read(data: Any) -> Any:
            # Saves are full of small numbers, so one that is plainly right costs no call.
            if whole and type(data) is int and low <= data <= high:
                return data
            value = hook(data)
            check_bounds(value, bounds)
            return value

        return read

    def _unchanged(self, shape: Shape) -> frozenset[type]:
        """The types of data that need no hook, being valid as they are. Most of a save is."""
        # Beside another member, text may be a keyword.
        only_text = len([kind for kind in members(shape) if kind is not NoneType]) == 1
        types = (bool, NoneType, str) if only_text and not self._forgiving else (bool, NoneType)
        free = (unwrap(kind)[0] for kind in members(shape) if bounds_of(kind) is None)
        return frozenset(bare for bare in free if bare in types)

    def _tuple(self, shape: Shape) -> Hook:
        variadic = get_args(shape)[-1] is ...
        hooks = [self._hook(item) for item in get_args(shape) if item is not ...]
        entry = entry_shape(shape) if self._forgiving else None
        unchanged = self._unchanged(get_args(shape)[0]) if variadic else frozenset()

        def read(data: Any) -> tuple[Any, ...]:
            if type(data) is not list:
                if entry is not None and type(data) is dict:
                    return _each(data.items(), (partial(self.entry, k, shape=entry) for k in data))
                raise expected("a list", data)
            if not variadic and len(data) != len(hooks):
                raise Misread(Problem(f"Expected {len(hooks)} items, not {len(data)}."))
            if unchanged.issuperset(map(type, data)):
                return tuple(data)
            items = _each(enumerate(data), repeat(hooks[0]) if variadic else hooks)
            if entry is not None:
                _each(enumerate(item.id for item in items), repeat(scalars.typed_id))
            return items

        return read

    def entry(self, key: str, table: Any, shape: Shape) -> Any:
        """The entry that a table stands for, with its key as its `id`."""
        name = scalars.typed_id(key)
        if type(table) is not dict:
            raise expected("a table", table)
        if is_removal(table):
            raise Misread(Problem(f"There is no {shown(name)} to remove.", (REMOVE,)))
        if table.get("id", key) not in (key, name):
            raise Misread(Problem("An entry's key is its ID. Leave this field out.", ("id",)))
        return self.read(table | {"id": name}, shape)

    def _union(self, shapes: Iterable[Shape]) -> Hook:
        """Members are told apart by their data's type, records by tag, and the rest by trial."""
        tagged = [shape for shape in shapes if is_tagged(shape)]
        choices: dict[type, list[Hook]] = {dict: [self._tagged(tagged)]} if tagged else {}
        # A keyword comes before plain text, which would accept it too.
        for shape in sorted(shapes, key=lambda shape: (shape is NoneType, class_of(shape) is str)):
            if not is_tagged(shape):
                choices.setdefault(data_type(shape), []).append(self._hook(shape))
        usual = next(iter(choices.values()))

        def read(data: Any) -> Any:
            hooks = choices.get(type(data), usual)
            for hook in hooks[:-1]:
                try:
                    return hook(data)
                except Misread:
                    continue
            return hooks[-1](data)

        return read

    def _tagged(self, shapes: list[Shape]) -> Hook:
        hooks = {tag_of(class_of(shape)): self._record(unwrap(shape)[0]) for shape in shapes}
        if len(hooks) < len(shapes):
            raise TypeError(f"Two members of a union have the same name: {shapes}")
        # Where only one class is possible, a person need not name it.
        implied = next(iter(hooks)) if self._forgiving and len(hooks) == 1 else None
        # A class may say why nothing does its opposite, for those who try with its last word.
        cautions = {
            tag_of(cls).rpartition("_")[2]: cls.never_less
            for cls in map(class_of, shapes if self._forgiving else ())
            if hasattr(cls, "never_less")
        }

        def read(data: Any) -> Any:
            if type(data) is not dict:
                raise expected(f'a table with a "{TAG}"', data)
            for word, caution in cautions.items():
                if _lessens(data, word):
                    raise Misread(Problem(caution))
            tag = data.get(TAG, implied)
            if tag is None:
                raise Misread(Problem(MISSING, (TAG,), valid=hooks))
            try:
                tag = scalars.keyword(tag, hooks, TAG, forgiving=self._forgiving)
            except Misread as error:
                raise Misread(*error.under(TAG)) from None
            return hooks[tag](data)

        return read

    def _record(self, shape: Shape) -> Hook:
        cls, tagged = class_of(shape), is_tagged(shape)

        # Planned on first use, as a record may hold its own type and most are never met.
        @cache
        def plan() -> tuple[Mapping[str, tuple[Hook, frozenset[type]]], list[str]]:
            parts = {
                name: (self._hook(inner), self._unchanged(inner))
                for name, inner in field_shapes(shape).items()
                if first_version_of(inner) <= self._version
            }
            return parts, list(parts) if self._complete else required_fields(shape)

        def read(data: Any) -> Any:
            if type(data) is not dict:
                if type(data) is cls:  # Read before, as a save's content usually is.
                    return data
                raise expected("a table", data)
            parts, required = plan()
            if self._forgiving:
                data = without_removed(data, parts.keys() - required)
            values: dict[str, Any] = {}
            problems: list[Problem] = []
            for key, item in data.items():
                if key in parts:
                    hook, unchanged = parts[key]
                    try:
                        values[key] = item if type(item) in unchanged else hook(item)
                    except Misread as error:
                        problems += error.under(key)
                elif not (tagged and key == TAG):
                    problems.append(unknown("field", key, parts, (key,)))
                    if len(problems) >= MOST_PROBLEMS:
                        break
            if len(values) < len(parts):
                problems += missing(required, data)
            if problems:
                raise Misread(*problems)
            return cls(**values)

        return read


def _lessens(data: Mapping[str, Any], word: str) -> bool:
    """Whether a table is about a word, and has a negative number or a verb such as `lower`."""
    words = re.split("[ _-]+", str(data.get(TAG)).lower())
    is_negative = any(type(it) is int and it < 0 for it in data.values())
    return word in words and (is_negative or not _LESSENING.isdisjoint(words))


def without_removed(data: Mapping[str, Any], optional: Collection[str]) -> dict[str, Any]:
    """A table without the optional fields that it removes, which so take their defaults."""
    return {key: it for key, it in data.items() if not (key in optional and is_removal(it))}


def strays(data: Iterable[str], valid: Collection[str]) -> list[Problem]:
    """A problem for each of the first keys that are not valid."""
    found = islice((key for key in data if key not in valid), MOST_PROBLEMS)
    return [unknown("field", key, valid, (key,)) for key in found]


def missing(required: Iterable[str], data: Mapping[str, Any]) -> list[Problem]:
    """A problem for each required field that the data lacks."""
    return [Problem(MISSING, (name,)) for name in required if name not in data]


def check_bounds(value: object, bounds: Bounds) -> None:
    """Refuse a number, or the length of a text or tuple, that lies outside the bounds."""
    if bounds.admit(value):
        return
    low, high = bounds.low, bounds.high
    if isinstance(value, (str, tuple)):
        span = low if low == high else f"from {low} to {high}"
        unit = "characters" if isinstance(value, str) else "items"
        raise Misread(Problem(f"Must have {span} {unit}, not {len(value)}."))
    raise Misread(Problem(f"Must be from {low} to {high}, not {value}."))


def _each(items: Iterable[tuple[str | int, Any]], hooks: Iterable[Hook]) -> tuple[Any, ...]:
    values = []
    problems: list[Problem] = []
    for (key, item), hook in zip(items, hooks, strict=False):
        try:
            values.append(hook(item))
        except Misread as error:
            problems += error.under(key)
            if len(problems) >= MOST_PROBLEMS:
                break
    if problems:
        raise Misread(*problems)
    return tuple(values)


TYPED = Reader(forgiving=True)
"""Reads what people type: packs, and values entered in forms."""
