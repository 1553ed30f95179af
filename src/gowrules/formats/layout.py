"""How a declared type is laid out as plain data."""

from fractions import Fraction
from functools import cache
from typing import Literal, get_args

import attrs

from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds, Shape, Since, field_shapes, members, origin_of, unwrap

TAG = "type"
REMOVE = "remove"


def is_removal(data: object) -> bool:
    """Whether some data is a table that holds only `remove = true`."""
    return type(data) is dict and len(data) == 1 and data.get(REMOVE) is True


def class_of(shape: Shape) -> Shape:
    """The class of a type's values: `tuple` for `Annotated[tuple[int, ...], ...]`."""
    bare, _ = unwrap(shape)
    return origin_of(bare) or bare


def is_record(shape: Shape) -> bool:
    """Whether the type is an attrs class, generic or not."""
    return attrs.has(class_of(shape))


def is_tagged(shape: Shape) -> bool:
    """Whether the type is a record that files name under `type`."""
    return is_record(shape) and issubclass(class_of(shape), Tagged)


def required_fields(shape: Shape) -> list[str]:
    """The fields of a record that have no default."""
    return [f.name for f in attrs.fields(class_of(shape)) if f.init and f.default is attrs.NOTHING]


@cache
def entry_shape(shape: Shape) -> Shape:
    """The type of the items of a tuple whose items all have an `id`, or else `None`."""
    items = get_args(unwrap(shape)[0])
    if class_of(shape) is not tuple or items[-1] is not ...:
        return None
    kinds = [unwrap(one)[0] for one in members(unwrap(items[0])[0])]
    keyed = all(is_record(one) and class_of(field_shapes(one).get("id")) is str for one in kinds)
    return items[0] if keyed else None


def first_version_of(shape: Shape) -> int:
    """The format version in which a field of this type was added."""
    return max((mark.version for mark in unwrap(shape)[1] if isinstance(mark, Since)), default=1)


def bounds_of(shape: Shape) -> Bounds | None:
    """The narrowest limits that a type's marks put on it."""
    marks = [mark for mark in unwrap(shape)[1] if isinstance(mark, Bounds)]
    return Bounds(max(m.low for m in marks), min(m.high for m in marks)) if marks else None


def data_type(shape: Shape) -> type:
    """The type of the plain data that stands for a type which is not a union."""
    cls = class_of(shape)
    if cls is Literal:
        cls = type(get_args(unwrap(shape)[0])[0])
    if attrs.has(cls):
        return dict
    return str if issubclass(cls, str | Fraction) else list if cls is tuple else cls
