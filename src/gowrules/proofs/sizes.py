"""Whether the tuples that a proof spells out have lengths that it allows."""

from functools import cache
from typing import Any, get_args

import attrs

from gowrules.kernel.shapes import field_shapes
from gowrules.proofs.many import Many, size_of
from gowrules.proofs.model import Sizes, lengths_of
from gowrules.proofs.unknowns import class_of


def misfit(record: Any, sizes: Sizes, fields: set[str] | None = None) -> str | None:
    """The first tuple of a length that is not allowed, at any depth of a record or some fields.

    It serves for real records and for unknown ones.
    """
    cls, owners = class_of(record), frozenset(owner for owner, _ in sizes)
    for name, shape in field_shapes(cls).items():
        if fields is not None and name not in fields:
            continue
        lengths = lengths_of(sizes, record, (cls, name))
        if not (lengths or _holds(shape, owners)):
            continue
        value = getattr(record, name)
        if lengths and not lengths[0] <= size_of(value) <= lengths[-1]:
            return f"{cls.__name__}.{name} has not {lengths[0]} to {lengths[-1]} items"
        if _holds(shape, owners) and (found := _inside(value, sizes)):
            return found
    return None


def _inside(value: Any, sizes: Sizes) -> str | None:
    if isinstance(value, Many):
        return None if value.all(lambda item: not _inside(item, sizes)) else "an item is too long"
    if isinstance(value, tuple):
        return next(filter(None, (_inside(item, sizes) for item in value)), None)
    return misfit(value, sizes) if attrs.has(type(value)) else None


@cache
def _holds(shape: Any, owners: frozenset[type]) -> bool:
    """Whether a value of a type can hold a record of one of some classes."""
    shapes = [shape]
    for one in shapes:
        is_record = isinstance(one, type) and attrs.has(one)
        inner = field_shapes(one).values() if is_record else get_args(one)
        shapes += [it for it in inner if it not in shapes]
    return any(one in owners for one in shapes if isinstance(one, type))
