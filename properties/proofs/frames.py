"""The frame argument: a task cannot break a claim that mentions nothing that the task did.

Both sides are found mechanically: what a claim mentions from its bytecode, and what a task did by
comparing the table before and after.
"""

import sys
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple, get_args

import attrs

from properties.proofs.lazy import LazyRecord, LazyTuple, class_of, fields_of


class Change(NamedTuple):
    """A field that has a new value. `route` names each field from the table down to it."""

    owner: type
    route: tuple[str, ...]
    value: object


def changes(
    old: Any, new: Any, looked_into: Collection[str], route: tuple[str, ...] = ()
) -> Iterator[Change]:
    """The fields that differ. For one named in `looked_into`, the fields of its records."""
    cls = class_of(old)
    for name in fields_of(cls):
        if _is_unread(new, name):
            continue
        value = getattr(new, name)
        if _is_unread(old, name):
            yield Change(cls, (*route, name), value)
        elif value is not (was := getattr(old, name)):
            pairs = _record_pairs(was, value) if name in looked_into else None
            if pairs is None:
                yield Change(cls, (*route, name), value)
            for one, other in pairs or ():
                yield from changes(one, other, looked_into, (*route, name))


def _is_unread(record: object, name: str) -> bool:
    return isinstance(record, LazyRecord) and name not in vars(record)


def _record_pairs(old: Any, new: Any) -> list[tuple[Any, Any]] | None:
    """Each record that was replaced by an edited copy, or `None` if more than that changed."""
    pairs = [(old, new)]
    if isinstance(old, tuple | LazyTuple) and isinstance(new, tuple):
        if len(old) != len(new):
            return None
        pairs = [pair for pair in zip(old, new, strict=True) if pair[0] is not pair[1]]
    edited = (attrs.has(type(b)) and isinstance(a, type(b)) for a, b in pairs)
    return pairs if all(edited) else None


@cache
def mentions(function: Any, package: str) -> frozenset[str]:
    """Every name and string in a function, and in all that it can call.

    A method or a property is taken to be called if its name is mentioned, on whatever object.
    """
    found: set[str] = set()
    seen: set[int] = set()
    todo: list[Any] = [function]
    while todo:
        item = todo.pop()
        if id(item) in seen:
            continue
        seen.add(id(item))
        if isinstance(item, FunctionType):
            names = set(_names(item.__code__))
            found |= names
            todo += _referents(item, names, package)
        elif isinstance(item, type | str):
            found.add(item.__name__ if isinstance(item, type) else item)
        elif isinstance(item, tuple | list | set | frozenset):
            todo += item
        elif isinstance(item, dict):
            todo += [*item, *item.values()]
        else:
            inner = (getattr(item, name, None) for name in ("__wrapped__", "func", "fget", "args"))
            todo += [*get_args(item), *filter(None, inner)]
    return frozenset(found)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    constants = list(code.co_consts)
    for constant in constants:
        if isinstance(constant, CodeType):
            yield from _names(constant)
        elif isinstance(constant, tuple | frozenset):
            constants += constant
        elif isinstance(constant, str):
            yield constant


def _referents(function: FunctionType, names: set[str], package: str) -> Iterator[object]:
    for name in names:
        yield from _methods(package).get(name, ())
        value = function.__globals__.get(name)
        if isinstance(value, ModuleType):
            if value.__name__.startswith("gowrules"):
                yield from (vars(value)[inner] for inner in names if inner in vars(value))
        elif value is not None:
            yield value
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    yield from function.__defaults__ or ()


@cache
def _methods(package: str) -> dict[str, list[object]]:
    found: dict[str, list[object]] = {}
    modules = [module for name, module in sys.modules.items() if name.startswith(package)]
    for cls in {c for module in modules for c in vars(module).values() if isinstance(c, type)}:
        for name, member in vars(cls).items() if cls.__module__.startswith(package) else ():
            if isinstance(member, FunctionType | property | cached_property):
                found.setdefault(name, []).append(member)
    return found
