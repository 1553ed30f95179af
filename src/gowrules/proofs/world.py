"""One path's table, and the worst that a call which is not followed could do to it."""

from collections.abc import (
    Callable,
    Collection,
    Iterator,
    MutableMapping,
    MutableSequence,
    MutableSet,
)
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from gowrules.kernel.content import Deriving
from gowrules.kernel.records import BaseEvent, BaseTask
from gowrules.kernel.shapes import field_shapes
from gowrules.proofs.footprints import Footprint, footprint
from gowrules.proofs.many import Same
from gowrules.proofs.model import Model
from gowrules.proofs.paths import Beyond
from gowrules.proofs.scalars import Unknown
from gowrules.proofs.sizes import misfit
from gowrules.proofs.unknowns import Deferred, Maker, blurred, changed, class_of, differences


class World:
    """One path's table, and what has been done to it.

    Attributes:
        before: Any running position.
        table: A mutable copy of it.
        options: What a player's decision listed.
        events: What was told.
        hidden: The tasks and events that code which was not followed may have queued or told.
        built: The classes that such code, or a comprehension on an unknown tuple, may have built.
        traced: Whether the step is traced: `None` until some code asks.
        judging: Whether a claim is being run. A claim may use `is` only as a short cut.
        unfollowed: The calls that were not followed, each with the reason.
        proving: The procedure that is to be followed when it is next called.
    """

    def __init__(self, model: Model) -> None:
        table_class: type = model.game.table_class
        sizes = model.sizes
        self.package, self.skipped, self.tests = model.package, model.skipped, model.tests
        self._class, self._sizes, self._fields = table_class, sizes, field_shapes(table_class)
        self._deferred = model.deferred
        self.content = Maker(sizes, True).any(self._fields["content"], "content")
        self.before = self.any_table("table")
        vars(self.before)["outcome"] = None
        self.table = changed(self.before)
        self.table.queued, self.table.offered = (), None
        self.options: Any = ()
        self.events: list[BaseEvent] = []
        self.hidden: set[type] = set()
        self.built: set[type] = set()
        self.traced: bool | None = None
        self.judging = False
        self.unfollowed: list[str] = []
        self.procedures = model.procedures
        self.proving: object = None
        # The table's fields as each stretch of code between procedures began, and as it ended.
        self._starts: list[dict[str, Any]] = [{}]
        self._ends: list[dict[str, Any]] = []
        self._results: dict[object, object] = {}

    def any_table(self, name: str) -> Any:
        """Any table with this world's content."""
        table = Maker(self._sizes).any(self._class, name)
        table.content = self.content
        return table

    def changes(self) -> set[str]:
        """The fields of the table that have been assigned another value."""
        old, new = vars(self.before), vars(self.table)
        fields = self._fields
        return {name for name in fields if name in new and new[name] is not old.get(name, self)}

    def touches(self, names: frozenset[str]) -> bool:
        """Whether anything has changed that code with only these names in it could read."""
        return self._differ(vars(self.before), vars(self.table), names)

    def touches_outside_procedures(self, names: frozenset[str]) -> bool:
        """As `touches`, but blind to what the procedures did."""
        stretches = zip(self._starts, (*self._ends, vars(self.table)), strict=True)
        return any(self._differ(vars(self.before) | start, end, names) for start, end in stretches)

    def _differ(self, old: dict[str, Any], new: dict[str, Any], names: frozenset[str]) -> bool:
        for field in names.intersection(self._fields, new):
            inner = differences(old[field], new[field]) if field in old else None
            if inner is None or inner & names:
                return True
        return False

    def spelt_out(self, fields: Collection[str]) -> list[str]:
        """Those of some fields of the table that are spelt-out tuples."""
        return [
            name for name in self._fields if name in fields and (self._class, name) in self._sizes
        ]

    def stand_in_for(self, procedure: Any, arguments: Collection[object]) -> Any:
        """Do the worst that a procedure could, within what its own proof shows."""
        if misfit(self.table, self._sizes, self.changes()):
            raise Beyond("a procedure on a table of other lengths than its proof's")
        stores = _footprint_of(self.package, procedure, arguments).stores
        kept = {name: getattr(self.table, name) for name in self.spelt_out(stores)}
        end = dict(vars(self.table))
        result = self.worst(procedure, arguments)
        for name, records in kept.items():
            if type(records) is tuple:
                altered = (blurred(it, self.procedures[procedure]) for it in records)
                setattr(self.table, name, tuple(altered))
        self._ends.append(end)
        self._starts.append(dict(vars(self.table)))
        return result

    def assigned(self) -> list[object]:
        """A value that differs after any field has been assigned."""
        return [(name, Same(vars(self.table)[name])) for name in sorted(self.changes())]

    def deeds(self) -> list[object]:
        """A value that differs after anything has been assigned, queued or told."""
        return [*self.assigned(), Same(self.table.queued), len(self.events), len(self.hidden)]

    def once(self, function: Any, arguments: Collection[object], work: Callable[[], Any]) -> Any:
        """A query's result. It is the same again for the same values, and for the same table."""
        if any(map(callable, arguments)) or any(map(_can_change, map(type, arguments))):
            return work()
        is_of_values = not getattr(function, "__closure__", None) and all(
            _is_frozen(it) and it is not self.table for it in arguments
        )
        key = (function, *map(Same, arguments), *(() if is_of_values else self.deeds()))
        if key not in self._results:
            result = work()
            if not known_footprint(self.package, function).is_pure or not _is_frozen(result):
                return result
            self._results[key] = result
        return self._results[key]

    def worst(self, function: Any, arguments: Collection[object]) -> Any:
        """Do the worst that a call could, and give any result."""
        could = _footprint_of(self.package, function, arguments)
        shapes = _annotations(getattr(function, "__func__", function))
        # A list of unknown length poses as a tuple, so only the annotation shows what it is.
        given = (*_declared(getattr(function, "__func__", function)), *map(type, arguments))
        if could.reflects or any(map(_is_mutable, given)):
            raise Beyond(f"{function.__name__} could change anything")
        if not could.is_pure and not any(it is self.table for it in arguments):
            raise Beyond(f"{function.__name__} could change a table that it was not given")
        is_derived = bool(arguments) and isinstance(next(iter(arguments)), Deriving)
        result = Maker(bounded=is_derived).any(shapes["return"], function.__name__)
        for name, shape in self._fields.items():
            if name in could.stores:
                make = Deferred if name in self._deferred else Maker().any
                setattr(self.table, name, make(shape, f"{name} after {function.__name__}"))
        self.built |= could.classes | set(map(class_of, arguments))
        if "queued" in could.stores:
            self._hide(BaseTask, could, [*shapes.values(), *map(class_of, arguments)])
        if could.tells:
            self._hide(BaseEvent, could, [*shapes.values(), *map(class_of, arguments)])
        return result

    def _hide(self, kind: type, could: Footprint, shapes: list[Any]) -> None:
        """Code can queue or tell what it names, and what it can reach from what it is given."""
        found = could.classes | _within(tuple(shapes), could.names)
        self.hidden |= {cls for cls in found if issubclass(cls, kind)}


@cache
def _within(shapes: tuple[Any, ...], names: frozenset[str]) -> frozenset[type]:
    """The classes in values of some types, as far as fields with some names lead."""
    found = list(shapes)
    for shape in found:
        inner = list(get_args(shape))
        if isinstance(cls := get_origin(shape) or shape, type) and attrs.has(cls):
            fields = field_shapes(shape).items()
            is_task = issubclass(cls, BaseTask)
            inner += [cls, *(it for name, it in fields if is_task or name in names)]
        elif shape is BaseTask:
            inner += BaseTask.__subclasses__()
        found += [it for it in inner if it not in found]
    return frozenset(shape for shape in found if isinstance(shape, type))


@cache
def _is_mutable(cls: type) -> bool:
    return issubclass(cls, MutableSequence | MutableMapping | MutableSet)


@cache
def _can_change(cls: type) -> bool:
    return _is_mutable(cls) or issubclass(cls, Iterator)


@cache
def _declared(function: Callable[..., object]) -> tuple[type, ...]:
    """The classes of a function's generic parameters, such as `list`."""
    given = (get_origin(it) for name, it in _annotations(function).items() if name != "return")
    return tuple(it for it in given if isinstance(it, type))


def _is_frozen(value: object) -> bool:
    return value is None or isinstance(value, (Unknown, int, str)) or attrs.has(type(value))


def _footprint_of(package: str, function: object, arguments: Collection[object]) -> Footprint:
    """A call could also call the functions that it is given."""
    given = list(arguments)
    for argument in given:
        given += argument if type(argument) is tuple else ()
    return known_footprint(package, function, *filter(callable, given))


known_footprint = cache(footprint)


@cache
def _annotations(function: Callable[..., object]) -> dict[str, Any]:
    hints = get_type_hints(function, include_extras=True)
    if "return" not in hints:
        raise Beyond(f"{function.__name__} has no return type")
    return hints
