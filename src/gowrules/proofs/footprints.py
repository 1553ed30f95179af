"""All that a function could do, read from its bytecode and that of everything it could call.

Calls are over-estimated: a method or property of the game's is taken to be called if its name is
mentioned, on whatever object. Code that works by reflection could do anything.
"""

import dis
import sys
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import get_args

import attrs

from gowrules.kernel.copying import is_evolve
from gowrules.kernel.handlers import Question

_REFLECTION = {"setattr", "__setattr__", "delattr", "vars", "__dict__", "exec", "eval", "globals"}
_REFLECTION |= {"_game", "__import__", "import_module"}
# Python calls these without their being named.
_OPERATORS = {
    f"__{name}__"
    for name in ("add", "sub", "mul", "neg", "bool", "len", "iter", "contains", "getitem")
}


@attrs.frozen
class Footprint:
    """What some code could do.

    Attributes:
        names: Every name and string in it, and so every field that it could read.
        stores: The attributes that it could assign. Records are frozen, so these are the table's.
        classes: The classes that it names or holds an instance of: all it could tell or queue.
        reflects: Whether it could do anything else.
    """

    names: frozenset[str]
    stores: frozenset[str]
    classes: frozenset[type]
    reflects: bool

    @property
    def is_pure(self) -> bool:
        """Whether it leaves the table alone."""
        return not (self.stores or self.reflects or self.tells or "reveal" in self.names)

    @property
    def tells(self) -> bool:
        """Whether it could report an event."""
        return "tell" in self.names or {"log", "events"} <= self.names


def footprint(package: str, *roots: object, short_of: tuple[object, ...] = ()) -> Footprint:
    """What some functions or handlers of a game could do, but for what those `short_of` do."""
    names, stores, classes = set[str](), set[str](), set[type]()
    seen: dict[int, object] = {id(it): it for it in short_of}
    todo, owners = list(roots), set[type]()

    def methods_named() -> list[object]:
        """What `it.name` could mean, where `it` is a handler or the object of a bound method."""
        handlers = (cls for cls in classes if issubclass(cls, Question))
        bases = {base for cls in (*owners, *handlers) for base in cls.__mro__}
        named = (vars(base)[name] for base in bases for name in names if name in vars(base))
        return [member for member in named if id(member) not in seen]

    while todo := todo or methods_named():
        item = todo.pop()
        if id(item) in seen or is_evolve(item):
            continue
        seen[id(item)] = item
        if isinstance(item, FunctionType):
            if item.__module__.startswith(("gowrules", package)) and item.__name__ != "__init__":
                own, stored = _read(item.__code__)
                names |= own
                stores |= stored
                todo += _referents(item, own, package)
        elif isinstance(item, MethodType):
            owners.add(type(item.__self__))
            todo += (item.__func__, *getattr(item.__self__, "__dict__", {}).values())
        else:
            classes.add(item if isinstance(item, type) else type(item))
            todo += _parts(item)
    reflects = not names.isdisjoint(_REFLECTION)
    return Footprint(frozenset(names), frozenset(stores), frozenset(classes), reflects)


@cache
def _read(code: CodeType) -> tuple[frozenset[str], frozenset[str]]:
    """The names in some code, and the attributes that it assigns."""
    names = set(code.co_names)
    stores = {it.argval for it in dis.get_instructions(code) if it.opname == "STORE_ATTR"}
    names |= {"__import__" for it in dis.get_instructions(code) if it.opname == "IMPORT_NAME"}
    constants = list(code.co_consts)
    for constant in constants:
        if isinstance(constant, CodeType):
            names |= _read(constant)[0]
            stores |= _read(constant)[1]
        elif isinstance(constant, tuple | frozenset):
            constants += constant
        elif isinstance(constant, str):
            names.add(constant)
    return frozenset(names), frozenset(stores)


def _referents(function: FunctionType, names: frozenset[str], package: str) -> Iterator[object]:
    for name in names | _OPERATORS:
        yield from _methods(package).get(name, ())
        value = function.__globals__.get(name)
        if not isinstance(value, ModuleType):
            yield value
        elif value.__name__.startswith(("gowrules", package)):
            yield from (vars(value)[inner] for inner in names if inner in vars(value))
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    yield from (function.__defaults__, function.__kwdefaults__)


def _parts(item: object) -> list[object]:
    """What a constant holds."""
    if isinstance(item, tuple | list | set | frozenset):
        return list(item)
    if isinstance(item, Mapping):
        return [*item, *item.values()]
    if isinstance(item, partial):
        return [item.func, *item.args, *item.keywords.values()]
    if attrs.has(cls := type(item)):
        return [getattr(item, field.name, None) for field in attrs.fields(cls)]
    inner = (getattr(item, name, None) for name in ("__wrapped__", "func", "fget"))
    return [*get_args(item), *inner]


@cache
def _methods(package: str) -> dict[str, list[object]]:
    """By name, the methods and properties of a game's classes, but for those of its handlers."""
    found: dict[str, list[object]] = {}
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{package}.")]
    own = {it for module in modules for it in vars(module).values() if isinstance(it, type)}
    for cls in {base for one in own if not issubclass(one, Question) for base in one.__mro__}:
        is_engine = cls.__module__.startswith((package, "gowrules.kernel.table"))
        for name, member in vars(cls).items() if is_engine and ".kit" not in cls.__module__ else ():
            if isinstance(member, FunctionType | property | cached_property) or hasattr(
                member, "__wrapped__"
            ):
                found.setdefault(name, []).append(member)
    return found
