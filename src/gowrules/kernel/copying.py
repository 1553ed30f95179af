"""Copying and building frozen records quickly.

A step changes one mutable table, and replaces the frozen records on it.
"""

from collections.abc import Callable, Collection
from functools import update_wrapper
from inspect import unwrap
from types import FunctionType
from typing import TYPE_CHECKING, Any, TypeVar, cast

import attrs

Copy = TypeVar("Copy")
Record = TypeVar("Record", bound=type)


def copier(cls: type[Copy], forgetting: Collection[str] = ()) -> Callable[[object], Copy]:
    """A function that makes a `cls` from the same fields of another object, but for some `None`s.

    It is compiled with one assignment a field, as attrs compiles an `__init__`: copying by
    reflection takes three times as long, and every step copies.
    """
    lines = [
        f"new.{name} = {None if name in forgetting else f'old.{name}'}"
        for name in attrs.fields_dict(cast(type[attrs.AttrsInstance], cls))
    ]
    blank = "cls()" if cls.__init__ is object.__init__ else "blank(cls)"
    lines = [f"new = {blank}", *lines, "return new"]
    return _compiled("copy", ["old"], lines, {"blank": object.__new__, "cls": cls})


def tabulator(cls: type, **first: str) -> Callable[[object], dict[str, Any]]:
    """A function that copies a record's constructor fields to a dict, after some fixed items."""
    names = [it.name for it in attrs.fields(cls) if it.init]
    items = [*(f"{k!r}: {v!r}" for k, v in first.items()), *(f"{it!r}: old.{it}" for it in names)]
    return _compiled("table", ["old"], [f"return {{{', '.join(items)}}}"], {})


def hastened(cls: Record) -> Record:
    """Let a frozen record's `__init__` fill its slots directly, which takes a quarter less time.

    A record whose `__init__` does anything more keeps its own.
    """
    record = cast(type[attrs.AttrsInstance], cls)
    init, fields = record.__init__, attrs.fields(record)
    if init.__code__.co_names == ("_cached_setattr_get",):
        scope = {f"set_{it.name}": getattr(cls, it.name).__set__ for it in fields}
        lines = [f"set_{it.name}(self, {it.alias})" for it in fields] or ["pass"]
        named = [it.alias for it in fields if it.kw_only]
        takes = [
            "self",
            *(it.alias for it in fields if not it.kw_only),
            *["*"][: len(named)],
            *named,
        ]
        quick = _compiled("init", takes, lines, scope)
        quick.__defaults__, quick.__kwdefaults__ = init.__defaults__, init.__kwdefaults__
        record.__init__ = update_wrapper(quick, init)  # type: ignore[method-assign]
    return cls


def _compiled(name: str, takes: list[str], lines: list[str], scope: dict[str, Any]) -> FunctionType:
    exec("\n    ".join([f"def {name}({', '.join(takes)}):", *lines]), scope)
    return cast(FunctionType, scope[name])


_DRAFT_MAKERS: dict[type, Callable[[object], object]] = {}


def _unfrozen(cls: type) -> type:
    methods = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(cls.__name__, (cls,), {"__slots__": (), **methods})


def _draft_maker(cls: type) -> Callable[[object], object]:
    """The function that copies a frozen class's records to an unfrozen subclass."""
    _DRAFT_MAKERS[cls] = copier(_unfrozen(cls))
    return _DRAFT_MAKERS[cls]


if TYPE_CHECKING:
    # Under this name, mypy checks the changes against the record's fields.
    from attrs import evolve as evolve
else:

    def evolve(record, /, **changes):
        """A frozen record with some fields changed: `attrs.evolve`, several times as fast.

        It does not call `__init__`, so it is not for a record with a converter or a validator, nor
        for a state, which would keep its list of legal actions.
        """
        cls = type(record)
        draft = (_DRAFT_MAKERS.get(cls) or _draft_maker(cls))(record)
        for name in changes:
            setattr(draft, name, changes[name])
        draft.__class__ = cls
        return draft


def evolve_for(cls: type[attrs.AttrsInstance]) -> Callable[..., object]:
    """`evolve`, compiled for a class that nearly every step copies. It takes a third less time."""
    names = attrs.fields_dict(cls)
    lines = [f"new.{name} = old.{name} if {name} is ... else {name}" for name in names]
    lines = ["new = draft()", *lines, "new.__class__ = cls", "return new"]
    takes = ["old", "/", *(f"{name}=..." for name in names)]
    scope = {"draft": _unfrozen(cls), "cls": cls}
    return update_wrapper(_compiled("evolve", takes, lines, scope), evolve)


def is_evolve(function: object) -> bool:
    """Whether something is `evolve`, for one class or for any."""
    return type(function) is FunctionType and unwrap(function) is evolve
