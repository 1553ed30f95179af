"""Forms: how a decision describes an action whose values a person enters."""

from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum
from types import NoneType
from typing import get_args

import attrs
from attrs import frozen

from gowrules.kernel.records import BaseAction, tag_of
from gowrules.kernel.shapes import (
    Bounds,
    Shape,
    field_shapes,
    members,
    origin_of,
    out_of_bounds,
    unwrap,
)


class FieldKind(StrEnum):
    """What a form's field holds. A `record` is a nested object, described by the JSON Schema."""

    INTEGER = "integer"
    TEXT = "text"
    FLAG = "flag"
    CHOICE = "choice"
    RECORD = "record"


@frozen(kw_only=True)
class FormField:
    """One value to enter.

    Attributes:
        name: The action's field.
        kind: What it holds.
        many: Whether it holds a tuple of such values.
        optional: Whether it may be left out.
        low: The least value, text length or, if `many`, number of values.
        high: The greatest.
        choices: For a choice, the values allowed.
    """

    name: str
    kind: FieldKind
    many: bool = False
    optional: bool = False
    low: int | None = None
    high: int | None = None
    choices: tuple[str, ...] = ()


@frozen(kw_only=True)
class Form:
    """An action that takes entered values. Values within these bounds may still break a rule.

    Attributes:
        action: The action's `type` in JSON.
        label: What the action does, in plain words.
        fields: The values to enter.
    """

    action: str
    label: str
    fields: tuple[FormField, ...]


_KINDS = {int: FieldKind.INTEGER, str: FieldKind.TEXT, bool: FieldKind.FLAG}


def form_for(action: type[BaseAction], label: str, /, **narrowed: Bounds | Sequence[str]) -> Form:
    """The form of an action class, from its annotations.

    A keyword narrows that field for this position, to other bounds or to a list of choices.
    """
    record: Shape = action
    declared = attrs.fields_dict(record)
    fields = (
        _field(name, shape, declared[name].default is not attrs.NOTHING, narrowed.get(name))
        for name, shape in field_shapes(record).items()
    )
    return Form(action=tag_of(action), label=label, fields=tuple(fields))


def _field(
    name: str, shape: Shape, optional: bool, narrowed: Bounds | Sequence[str] | None
) -> FormField:
    shape, marks = unwrap(next(one for one in members(shape) if one is not NoneType))
    many = origin_of(shape) is tuple
    if many:
        shape, _ = unwrap(get_args(shape)[0])
    bounds = next((mark for mark in (narrowed, *marks) if isinstance(mark, Bounds)), None)
    kind, choices = _KINDS.get(shape, FieldKind.RECORD), tuple[str, ...]()
    if isinstance(narrowed, Sequence):
        kind, choices = FieldKind.CHOICE, tuple(map(str, narrowed))
    elif isinstance(shape, type) and issubclass(shape, Enum):
        kind, choices = FieldKind.CHOICE, tuple(member.value for member in shape)
    return FormField(
        name=name,
        kind=kind,
        many=many,
        optional=optional,
        low=bounds.low if bounds else None,
        high=bounds.high if bounds else None,
        choices=choices,
    )


def outside_field(entry: FormField, value: object) -> Iterator[str]:
    """Say so if a value lies outside a field's `low` and `high`."""
    if entry.low is not None and entry.high is not None:
        yield from out_of_bounds(value, Bounds(entry.low, entry.high), entry.name)


def form_misfits(form: Form, action: BaseAction) -> Iterator[tuple[FormField, str]]:
    """Each field in which a well-typed action lies outside a form, and how."""
    for entry in form.fields:
        value = getattr(action, entry.name)
        if value is None:
            continue
        for misfit in outside_field(entry, value):
            yield entry, misfit
        if entry.kind is FieldKind.CHOICE:
            for item in value if entry.many else (value,):
                if item not in entry.choices:
                    allowed = ", ".join(entry.choices) or "(none is available)"
                    yield entry, f"{entry.name} must be one of {allowed}, not {str(item)!r}"
