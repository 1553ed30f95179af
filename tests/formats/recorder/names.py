"""Describing the public names. The reference's own Griffe extension says which members are."""

import inspect
import re
import tempfile
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import get_args

import attrs
import griffe

from tests.formats.guard.names import declares, flags_of, server_routes
from tests.formats.guard.schemas import printed_by
from tests.formats.guard.values import plain

ROOT = Path(__file__).parents[3]
REFERENCE = ROOT / "docs" / "reference"


def public_modules():
    pages = re.findall(r"\]\((\w+\.md)\)", (REFERENCE / "index.md").read_text())
    return [
        it for page in pages for it in re.findall(r"(?m)^::: (\S+)", (REFERENCE / page).read_text())
    ]


def public_things():
    """Everything public, by its dotted path."""
    return {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in map(import_module, public_modules())
        for name in module.__all__
    }


def public_names():
    """The modules' names, the commands' flags and the example server's routes."""
    reference = griffe.load(
        "gowrules",
        search_paths=[ROOT / "src"],
        extensions=griffe.load_extensions(str(REFERENCE / "members.py")),
        docstring_parser="google",
    )
    things = public_things()
    classes = {thing: path for path, thing in things.items() if inspect.isclass(thing)}
    modules = {}
    for path, thing in things.items():
        module, _, name = path.rpartition(".")
        modules.setdefault(module, {})[name] = _described(thing, classes, reference)
    commands = re.findall(r"^  ([a-z-]+) ", printed_by("--help"), re.M)
    with tempfile.TemporaryDirectory() as folder:
        routes = server_routes(Path(folder))
    return {"modules": modules, "commands": {it: flags_of(it) for it in commands}, "routes": routes}


def _described(thing, classes, reference):
    if isinstance(thing, UnionType):
        return {"union": [member.__name__ for member in get_args(thing)]}
    if inspect.isfunction(thing):
        return {"parameters": _parameters(thing)}
    if inspect.isclass(thing):
        return _class(thing, classes, reference)
    return {"value": thing} if isinstance(thing, str | int) else {}


def _class(cls, classes, reference):
    lineage = [it for it in cls.__mro__ if it in classes]
    builtins = [it for it in cls.__mro__[:-1] if it.__module__ == "builtins"]
    bases = [classes[it] for it in lineage[1:]] + [f"builtins.{it.__name__}" for it in builtins]
    if issubclass(cls, Enum):
        return {"bases": bases, "enum": {member.name: member.value for member in cls}}
    members = {name for it in lineage for name in _shown(it, reference)} | {"__call__"}
    found = {name: inspect.getattr_static(cls, name, None) for name in sorted(members)}
    methods = [name for name, member in found.items() if inspect.isfunction(member)]
    others = [name for name in found if name not in methods and name != "__call__"]
    return {
        "bases": bases,
        "methods": {name: _parameters(getattr(cls, name)) for name in methods},
        "attributes": [name for name in others if declares(cls, name)],
        "instance_attributes": [name for name in others if not declares(cls, name)],
        **_constructor(cls, members),
    }


def _shown(cls, reference):
    """The members that the reference shows: a class's own, and those in its docstring's table."""
    page = reference[f"{cls.__module__}.{cls.__name__}".removeprefix("gowrules.")]
    sections = page.docstring.parsed if page.docstring else ()
    tabled = [row.name for it in sections if it.kind.value == "attributes" for row in it.value]
    return [name for name in (*page.members, *tabled) if not name.startswith("_")]


def _constructor(cls, members):
    """A record that needs a private field, as a state does, has no public constructor."""
    if not inspect.isfunction(cls.__init__) or not cls.__init__.__module__.startswith("gowrules"):
        return {}
    parameters = _parameters(cls)
    private = set(parameters) & set(attrs.fields_dict(cls)) - members if attrs.has(cls) else ()
    if any("default" not in parameters[name] for name in private):
        return {}
    fields = {it.alias for it in attrs.fields(cls) if it.name[0] == "_"} if attrs.has(cls) else ()
    optional = {name for name in fields if "default" in parameters.get(name, {})}
    return {"parameters": {k: v for k, v in parameters.items() if k not in {*private, *optional}}}


def _parameters(function):
    return {
        name: {"kind": it.kind.name}
        | ({} if it.default is it.empty else {"default": plain(it.default)})
        for name, it in inspect.signature(function).parameters.items()
    }
