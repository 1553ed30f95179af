"""Copy on write: a step changes one mutable table, and replaces the frozen records on it."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, TypeVar, cast

import attrs

Copy = TypeVar("Copy")


def copier(cls: type[Copy], forgetting: Collection[str] = ()) -> Callable[[object], Copy]:
    """A function that makes a `cls` from the same fields of another object, but for some `None`s.

    It is compiled with one assignment a field, as attrs compiles an `__init__`: copying by
    reflection takes three times as long, and every step copies.
    """
    lines = [
        f"    new.{name} = {None if name in forgetting else f'old.{name}'}"
        for name in attrs.fields_dict(cast(type[attrs.AttrsInstance], cls))
    ]
    scope: dict[str, object] = {"blank": object.__new__, "cls": cls}
    exec("\n".join(["def copy(old):", "    new = blank(cls)", *lines, "    return new"]), scope)
    return cast(Callable[[object], Copy], scope["copy"])


_DRAFT_MAKERS: dict[type, Callable[[object], object]] = {}


def _draft_maker(cls: type) -> Callable[[object], object]:
    """The function that copies a frozen class's records to an unfrozen subclass."""
    unfrozen = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    _DRAFT_MAKERS[cls] = copier(type(cls.__name__, (cls,), {"__slots__": (), **unfrozen}))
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
