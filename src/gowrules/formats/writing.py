"""Records as JSON text: one line of ASCII, with fields in the order of their declaration."""

import json
from fractions import Fraction
from functools import cache
from typing import Any

import attrs

from gowrules.formats.layout import TAG
from gowrules.kernel.records import Tagged, tag_of
from gowrules.kernel.saying import Details


@cache
def _layout(cls: type) -> tuple[dict[str, Any], tuple[str, ...]]:
    names = tuple(field.name for field in attrs.fields(cls) if field.init)
    return {TAG: tag_of(cls)} if issubclass(cls, Tagged) else {}, names


def table_of(record: Any) -> dict[str, Any]:
    """A record's tag and fields, one level deep."""
    tag, names = _layout(record.__class__)
    table = tag.copy()
    for name in names:
        table[name] = getattr(record, name)
    return table


def _plain(value: Any) -> Any:
    if type(value) is Details:
        return dict(value)
    return str(value) if type(value) is Fraction else table_of(value)


# The encoder itself writes tuples and string enums, and calls back only for the rest.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_plain)


def written(value: Any) -> str:
    """The JSON of a record, or of plain data that holds records."""
    return _ENCODER.encode(value)
