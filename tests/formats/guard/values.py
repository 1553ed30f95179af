"""Python values as plain data, against which a later release's values can be held."""

import inspect
import io
import json
import pickle
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction

import attrs

import gowrules
from tests.formats.guard.store import KINDS


def plain(value):
    """A value as JSON data: a document as its text, and any other record by its fields."""
    if isinstance(value, tuple(KINDS.values())):
        return {"document": gowrules.to_json(value)}
    if inspect.isclass(value) or inspect.isfunction(value):
        return {"name": value.__name__}
    if isinstance(value, BaseException):
        return {"class": type(value).__name__, "fields": {"args": plain(value.args)}}
    if attrs.has(type(value)):
        fields = {it.name: getattr(value, it.name) for it in attrs.fields(type(value)) if it.init}
        return {"class": type(value).__name__, "fields": {k: plain(v) for k, v in fields.items()}}
    if isinstance(value, Mapping):
        return {"items": plain(list(value.items()))}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Enum):
        return {"enum": type(value).__name__, "value": value.value}
    if isinstance(value, Fraction) or not isinstance(value, str | int | float | None):
        return {"repr": repr(value)}
    return value


def afresh(document):
    return gowrules.from_json(document, KINDS[json.loads(document)["kind"]])


def matches(value, stored):
    """Whether a value is the one that `plain` stored, but for fields that it has gained."""
    match stored:
        case {"document": document}:
            return value == afresh(document)
        case {"class": name, "fields": fields}:
            return type(value).__name__ == name and all(
                hasattr(value, field) and matches(getattr(value, field), inner)
                for field, inner in fields.items()
            )
        case {"items": items}:
            return isinstance(value, Mapping) and matches(list(value.items()), items)
        case list():
            return (
                isinstance(value, tuple | list)
                and len(value) == len(stored)
                and all(map(matches, value, stored))
            )
    return json.dumps(plain(value)) == json.dumps(stored)


def one_of_each_class(value):
    """An instance of every class of ours that a value's pickle holds, by class."""
    found = {}

    class Finder(pickle.Pickler):
        def reducer_override(self, part):
            if type(part).__module__.startswith("gowrules"):
                found.setdefault(type(part), part)
            return NotImplemented

    Finder(io.BytesIO()).dump(value)
    return found
