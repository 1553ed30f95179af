"""Holding the public names to what a release recorded of them."""

import inspect
import re
from enum import Enum
from importlib import import_module
from typing import get_args

from tests.formats.guard.schemas import printed_by
from tests.formats.guard.values import matches

_BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_ANY_NUMBER = ("VAR_POSITIONAL", "VAR_KEYWORD")


def named(path):
    """The thing at a dotted path, such as `gowrules.History`."""
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


def declares(cls, member):
    """Whether a class shows, without an instance, that its instances have a member."""
    return hasattr(cls, member) or any(member in inspect.get_annotations(it) for it in cls.__mro__)


def breaches(thing, stored, place):
    """Every way in which a public thing does more than add to its stored description."""
    if "value" in stored and not matches(thing, stored["value"]):
        yield f"{place} has another value"
    if "parameters" in stored:
        yield from _of_parameters(thing, stored["parameters"], place)
    for member in stored.get("union", ()):
        if member not in [cls.__name__ for cls in get_args(thing)]:
            yield f"{place} has lost {member}"
    for name, value in stored.get("enum", {}).items():
        if not isinstance(member := getattr(thing, name, None), Enum) or member.value != value:
            yield f"{place}.{name} is no longer {value!r}"
    for base in stored.get("bases", ()):
        if not issubclass(thing, named(base)):
            yield f"{place} is no longer a {base}"
    for name in stored.get("attributes", ()):
        if not declares(thing, name) or inspect.isfunction(getattr(thing, name, None)):
            yield f"{place}.{name} is gone"
    for name, parameters in stored.get("methods", {}).items():
        if callable(method := getattr(thing, name, None)):
            yield from _of_parameters(method, parameters, f"{place}.{name}")
        else:
            yield f"{place}.{name}() is gone"


def _of_parameters(function, stored, place):
    present = inspect.signature(function).parameters
    for index, (name, was) in enumerate(stored.items()):
        if (now := present.get(name)) is None:
            yield f"{place}() has lost {name}"
            continue
        widened = now.kind.name == "POSITIONAL_OR_KEYWORD" and was["kind"] not in _ANY_NUMBER
        if now.kind.name != was["kind"] and not widened:
            yield f"{place}(): {name} is no longer {was['kind']}"
        elif was["kind"] in _BY_POSITION and list(present).index(name) != index:
            yield f"{place}(): {name} has another position"
        if "default" in was and not matches(now.default, was["default"]):
            yield f"{place}(): the default of {name} was {was['default']}, and is {now.default!r}"
    for name, now in present.items():
        needed = now.default is now.empty and now.kind.name not in _ANY_NUMBER
        if needed and name not in stored:
            yield f"{place}() has a new parameter without a default: {name}"


def flags_of(command):
    usage = printed_by(command, "--help").partition("\n\n")[0]
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", usage)))


def server_routes(folder):
    """The example server's routes. Its database goes in `folder`."""
    app = named("examples.server.app.create_app")(folder / "games.db")
    paths = app.openapi()["paths"]
    return sorted(f"{method.upper()} {path}" for path in paths for method in paths[path])
