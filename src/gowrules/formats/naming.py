"""The names and descriptions that a schema takes from a game's classes."""

import inspect
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache
from types import NoneType
from typing import TypeAlias, get_args

from gowrules.formats.kinds import KINDS, entry_of
from gowrules.formats.layout import class_of, is_record, is_tagged
from gowrules.kernel.game import Game
from gowrules.kernel.records import BaseAction, BaseEvent, BaseTask
from gowrules.kernel.shapes import Shape, field_shapes, members, unwrap

Named: TypeAlias = type | frozenset[type]
"""What has a name: a record, an enum, or a union of tagged records."""

_ROLES = {BaseTask: "Task", BaseEvent: "Event", BaseAction: "Action"}
_RESERVED = ("Removal", "History")


def union_of(shape: Shape) -> frozenset[type]:
    """The tagged classes among a type's members."""
    return frozenset(class_of(member) for member in members(shape) if is_tagged(member))


def _reachable(shape: Shape, seen: set[Shape]) -> Iterator[Named]:
    bare, _ = unwrap(shape)
    if bare in seen or bare in (..., NoneType):
        return
    seen.add(bare)
    if is_record(bare) or (isinstance(bare, type) and issubclass(bare, StrEnum)):
        yield class_of(bare)
    elif len(union_of(bare)) > 1:
        yield union_of(bare)
    for inner in field_shapes(bare).values() if is_record(bare) else get_args(bare):
        yield from _reachable(inner, seen)


def _alias(union: frozenset[type]) -> str | None:
    """The name under which a module that declares one of the members keeps their union."""
    for module in sorted({cls.__module__ for cls in union}):
        for name, value in vars(sys.modules[module]).items():
            if set(members(value) if get_args(value) else ()) == union:
                return name.lstrip("_")
    return None


def _qualified(thing: Named, name: str) -> str:
    """A second name for one that is taken: `MoveTask` beside `MoveAction`."""
    cls = min(thing, key=repr) if isinstance(thing, frozenset) else thing
    role = next((word for base, word in _ROLES.items() if issubclass(cls, base)), None)
    return name + (role or cls.__module__.rpartition(".")[2].title().replace("_", ""))


@cache
def names_in(game: Game) -> Mapping[Named, str]:
    """A distinct name for each of a game's types, the same in all of its schemas."""
    fixed: dict[Named, str] = {
        union_of(game.action): "Action",
        union_of(game.event): "Event",
        game.state_class: "State",
        game.view_class: "View",
        game.pack_class: "Pack",
    }
    roots = (game.action, game.event, game.view_class, game.state_class, game.pack_class)
    seen: set[Shape] = set()
    plain = {
        thing: name
        for root in (*roots, entry_of(game), *(kind.shape_in(game) for kind in KINDS.values()))
        for thing in _reachable(root, seen)
        if thing not in fixed
        and (name := _alias(thing) if isinstance(thing, frozenset) else thing.__name__)
    }
    uses = Counter([*_RESERVED, *fixed.values(), *plain.values()])
    names = dict(fixed)
    for thing, name in plain.items():
        if uses[name] > 1:
            name = _qualified(thing, name)
            uses[name] += 1
        names[thing] = name if uses[name] == 1 else f"{name}{uses[name]}"
    return names


def _own_doc(cls: type) -> tuple[str, str]:
    text, _, attributes = inspect.cleandoc(vars(cls).get("__doc__") or "").partition("Attributes:")
    return text.strip(), attributes


def description(cls: type) -> str:
    """A class's own docstring, without its list of attributes."""
    return _own_doc(cls)[0]


def field_descriptions(cls: type) -> dict[str, str]:
    """What the docstrings of a class and its bases say under `Attributes:`."""
    return {
        name: " ".join(text.split())
        for base in reversed(cls.__mro__)
        for name, text in re.findall(r"^ {4}(\w+): (.*(?:\n {8}.*)*)", _own_doc(base)[1], re.M)
    }
