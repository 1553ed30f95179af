"""One path's arbitrary position, and the copy of it that a handler changes."""

from collections.abc import Mapping
from functools import cache
from itertools import count
from typing import Any, TypeVar, get_origin

from gowrules.kernel.shapes import Ref, field_shapes, unwrap
from gowrules.kernel.table import Log
from properties.proofs import solver
from properties.proofs.domains import Depends, Domain, domain_of
from properties.proofs.lazy import fields_of, lazy_record

Value = TypeVar("Value")


class Specs:
    """Domains by annotation, `Ref` or `"Class.field"`, which serves subclasses too."""

    def __init__(self, specs: Mapping[Any, Any]) -> None:
        self._specs = specs
        self.of_class = cache(self._of_class)

    def domain(self, spec: Any) -> Domain:
        """The domain that stands for an annotation."""
        if not isinstance(spec, Domain):
            keys = (spec, *(mark for mark in unwrap(spec)[1] if isinstance(mark, Ref)))
            spec = next((self._specs[key] for key in keys if key in self._specs), spec)
        return spec if isinstance(spec, Domain) else domain_of(spec)

    def _of_class(self, shape: Any) -> Mapping[str, Any]:
        found = dict(field_shapes(shape))
        for cls in reversed((get_origin(shape) or shape).__mro__):
            for key, spec in self._specs.items():
                if isinstance(key, str) and key.startswith(f"{cls.__name__}."):
                    name = key.partition(".")[2]
                    if name not in found and not hasattr(cls, name):
                        raise TypeError(f"{key} names no field")
                    found[name] = spec
        return found


class World:
    """Makes values from the `bounded` domains, and checks values against the `whole` ones.

    Attributes:
        before: Any running position, under manual chance.
        after: A mutable copy of it, with a log.
    """

    def __init__(self, table: type, whole: Specs, bounded: Specs) -> None:
        self._whole, self._bounded = whole, bounded
        self._notes: list[tuple[str, object]] = []
        self.serial = count()
        self.same: dict[frozenset[str], bool] = {}
        self.misfit = ""
        self.before = self.record(table, "table", {"agenda": Depends("", _no_agenda)})
        derived = (name for name in bounded.of_class(table) if name not in fields_of(table))
        self.after = lazy_record(table, lambda _, name: getattr(self.before, name), derived)
        self._table = table
        for copy in (self.before, self.after):
            copy.rng = copy.outcome = copy.offered = None
            copy.queued, copy.log = (), Log()

    def make(self, spec: Any, place: str) -> Any:
        """Any value of a domain or an annotation, within the proof's bounds."""
        return self._bounded.domain(spec).make(self, place)

    def record(self, shape: Any, place: str, fields: Mapping[str, Any]) -> Any:
        """Any instance of an attrs class, with some fields bounded further."""
        cls, specs = get_origin(shape) or shape, self._bounded.of_class(shape)

        def fill(record: object, name: str) -> object:
            spec = fields.get(name, specs[name])
            if isinstance(spec, Depends):
                spec = spec.choose(self.before, record)
            return self.make(spec, f"{place}.{name}")

        return lazy_record(cls, fill, (name for name in specs if name not in fields_of(cls)))

    def forget(self, name: str) -> None:
        """Give one field of `after` any value at all."""
        fresh = self.record(self._table, f"table #{next(self.serial)}", {})
        setattr(self.after, name, getattr(fresh, name))

    def admits(self, spec: Any, value: object) -> bool:
        """Whether a value is in a domain or fits an annotation, whatever the proof's bounds."""
        return self._whole.domain(spec).admits(self, value)

    def field_admits(self, shape: Any, name: str, value: object) -> bool:
        """Whether a value fits a field. `misfit` keeps the first field that was not fitted."""
        if self.admits(self._whole.of_class(shape)[name], value):
            return True
        self.misfit = self.misfit or f"{shape.__name__}.{name} = {solver.example(value)!r}"
        return False

    def note(self, place: str, value: Value) -> Value:
        """Keep a value for the counterexample."""
        self._notes.append((place, value))
        return value

    def counterexample(self) -> str:
        """Everything that this path has read, a line each."""
        lines = [f"{place} = {solver.example(value)}" for place, value in self._notes]
        lines += [(" == " if same else " != ").join(sorted(two)) for two, same in self.same.items()]
        return "\n".join(f"    {line}" for line in lines)


def _no_agenda(table: object, record: object) -> Domain:
    raise solver.Refuted("it reads the agenda, so it cannot be proved for every agenda")
