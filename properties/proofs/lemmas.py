"""Standing any allowed result in for a query that a lemma covers."""

import inspect
from collections.abc import Callable, Iterable
from functools import cache
from types import NoneType
from typing import Any, get_type_hints

from gowrules.kernel.content import BaseContent
from gowrules.kernel.shapes import members
from gowrules.kernel.table import BaseTable
from properties.proofs import solver
from properties.proofs.model import Lemma
from properties.proofs.world import World


@cache
def _parameters(function: Callable[..., Any]) -> tuple[inspect.Signature, dict[str, Any]]:
    signature, hints = inspect.signature(function), get_type_hints(function, include_extras=True)
    return signature, {name: hints.get(name) for name in signature.parameters}


def _specs(lemma: Lemma) -> dict[str, Any]:
    return {**_parameters(lemma.function)[1], **lemma.arguments}


def _is(spec: Any, base: type) -> bool:
    return isinstance(spec, type) and issubclass(spec, base)


def _is_table(spec: Any) -> bool:
    return _is(members(spec)[0], BaseTable)


def any_arguments(lemma: Lemma, world: World) -> dict[str, Any]:
    """Any arguments that a caller may pass."""

    def make(name: str, spec: Any) -> Any:
        if _is_table(spec):
            return None if NoneType in members(spec) and solver.fork() else world.after
        return world.before.content if _is(spec, BaseContent) else world.make(spec, name)

    return {name: make(name, spec) for name, spec in _specs(lemma).items()}


def stand_ins(
    lemmas: Iterable[Lemma], world: World, used: set[str]
) -> dict[Callable[..., Any], Callable[..., Any]]:
    """A replacement for each lemma's function. Those that get called are added to `used`."""
    return {inspect.unwrap(lemma.function): _stand_in(lemma, world, used) for lemma in lemmas}


def _stand_in(lemma: Lemma, world: World, used: set[str]) -> Callable[..., Any]:
    # The same arguments give the same result, unless one is a table, which may have changed.
    known: list[tuple[list[object], object]] = []

    def result(given: dict[str, Any]) -> object:
        used.add(lemma.name)
        specs, values = _specs(lemma), list(given.values())
        for name, value in given.items():
            if not _is_table(specs[name]) and not world.admits(specs[name], value):
                raise solver.Refuted(f"it calls {lemma.name} with {name} = {value!r}")
        for earlier, found in known:
            if list(map(id, earlier)) == list(map(id, values)):
                return found
        for written in dict.fromkeys(route.partition(".")[0] for route in lemma.writes):
            if written != "queued":
                world.forget(written)
        found = world.make(lemma.gives, f"{lemma.name}()")
        if not any(isinstance(value, BaseTable) for value in values):
            known.append((values, found))
        return found

    def stand_in(*args: object, **kwargs: object) -> object:
        with solver.untraced():
            return result(_parameters(lemma.function)[0].bind(*args, **kwargs).arguments)

    return stand_in
