"""Records as JSON text: one line of ASCII, with fields in the order of their declaration."""

import json
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from gowrules.formats.layout import TAG
from gowrules.kernel.copying import tabulator
from gowrules.kernel.records import Tagged, tag_of
from gowrules.kernel.saying import Details

_WRITERS: dict[type, Callable[[Any], Any]] = {Details: dict, Fraction: str}


def _writer(cls: type) -> Callable[[Any], Any]:
    _WRITERS[cls] = tabulator(cls, **({TAG: tag_of(cls)} if issubclass(cls, Tagged) else {}))
    return _WRITERS[cls]


def table_of(record: Any) -> Any:
    """A record's tag and fields, one level deep. Details and fractions become plain data too."""
    return (_WRITERS.get(record.__class__) or _writer(record.__class__))(record)


# The encoder itself writes tuples and string enums, and calls back only for the rest.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=table_of)


def written(value: Any) -> str:
    """The JSON of a record, or of plain data that holds records."""
    return _ENCODER.encode(value)
