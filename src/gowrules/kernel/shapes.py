"""What a record's annotations say about its fields.

Limits are annotations and not validators, so that records cost nothing extra to build and
CrossHair can fill them with symbolic values. They are enforced where data comes in.
"""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs
from attrs import frozen

Shape: TypeAlias = Any
"""An annotation, held as a value: a class, a union, `tuple[int, ...]` or `Annotated[...]`.

No static type describes these, so a type checker cannot follow code that takes one apart.
"""

origin_of: Callable[[Shape], Shape] = get_origin
"""`typing.get_origin`, whose own overloads make mypy take a `Shape` for a `ParamSpec`."""


@frozen
class Bounds:
    """In `Annotated`: the least and greatest value of an int, or length of a str or tuple."""

    low: int
    high: int

    def admit(self, value: object) -> bool:
        """Whether a number, or the length of a str, tuple or list, is within. All else passes."""
        if isinstance(value, (str, tuple, list)):
            value = len(value)
        return not isinstance(value, (int, Fraction)) or self.low <= value <= self.high


@frozen
class Ref:
    """In `Annotated[str, ...]`: the string is one of `content.ids(kind)`."""

    kind: str


@frozen
class Since:
    """In `Annotated`: a field added in this format version. An older file takes its default."""

    version: int


def unwrap(shape: Shape) -> tuple[Shape, tuple[object, ...]]:
    """A type without its `Annotated` marks, and the marks."""
    if origin_of(shape) is Annotated:
        inner, *marks = get_args(shape)
        return inner, tuple(marks)
    return shape, ()


def members(shape: Shape) -> tuple[Shape, ...]:
    """The members of a union, or the type alone."""
    return get_args(shape) if origin_of(shape) in (Union, UnionType) else (shape,)


def _filled(shape: Shape, arguments: Mapping[TypeVar, Shape]) -> Shape:
    if origin_of(shape) is None:
        return arguments.get(shape, shape)
    open_ends = getattr(shape, "__parameters__", ())
    return shape[tuple(arguments.get(end, end) for end in open_ends)] if open_ends else shape


def _type_arguments(shape: Shape) -> dict[TypeVar, Shape]:
    cls = origin_of(shape) or shape
    found = dict(zip(getattr(cls, "__parameters__", ()), get_args(shape), strict=False))
    for base in vars(cls).get("__orig_bases__", cls.__bases__):
        if attrs.has(origin_of(base) or base):
            found = _type_arguments(_filled(base, found)) | found
    return found


@cache
def field_shapes(shape: Shape) -> Mapping[str, Shape]:
    """The type of each constructor field of an attrs class, with type arguments filled in."""
    cls = origin_of(shape) or shape
    hints, arguments = get_type_hints(cls, include_extras=True), _type_arguments(shape)
    return {f.name: _filled(hints[f.name], arguments) for f in attrs.fields(cls) if f.init}


def misfits(value: object, shape: Shape, place: str) -> Iterator[str]:
    """Say where a value that a caller built is not of its declared type, or out of bounds."""
    shape, marks = unwrap(shape)
    if len(members(shape)) > 1:
        yield from _union_misfits(value, shape, place)
    elif origin_of(shape) is Literal:
        if not any(type(value) is type(one) and value == one for one in get_args(shape)):
            yield f"{place} must be one of {', '.join(map(repr, get_args(shape)))}"
    elif type(value) is not (cls := origin_of(shape) or shape):
        yield f"{place} must be of type {cls.__name__}, not {type(value).__name__}"
    else:
        for mark in marks:
            if isinstance(mark, Bounds):
                yield from out_of_bounds(value, mark, place)
        yield from _inner_misfits(value, shape, place)


def out_of_bounds(value: object, bounds: Bounds, place: str) -> Iterator[str]:
    """Say so if a number, or the length of a str or tuple, lies outside the bounds."""
    if not bounds.admit(value):
        what = place if isinstance(value, (int, Fraction)) else f"the length of {place}"
        yield f"{what} must be from {bounds.low} to {bounds.high}"


def _union_misfits(value: object, shape: Shape, place: str) -> Iterator[str]:
    tries = [(member, list(misfits(value, member, place))) for member in members(shape)]
    if all(found for _, found in tries):
        near = [found for member, found in tries if member is type(value)]
        yield from (near or [found for member, found in tries if member is not NoneType])[0]


def _inner_misfits(value: object, shape: Shape, place: str) -> Iterator[str]:
    if isinstance(value, tuple):
        items = get_args(shape)
        if items[-1] is ...:
            items = items[:1] * len(value)
        if len(items) != len(value):
            yield f"{place} must have {len(items)} items"
        for index, (item, item_shape) in enumerate(zip(value, items, strict=False)):
            yield from misfits(item, item_shape, f"{place}[{index}]")
    elif attrs.has(type(value)):
        for name, inner in field_shapes(shape).items():
            yield from misfits(getattr(value, name), inner, f"{place}.{name}")
