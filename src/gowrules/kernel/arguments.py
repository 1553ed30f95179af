"""Checks on callers' arguments. A wrong one raises `SetupError`, and is never guessed at."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from enum import Enum
from functools import cache
from operator import is_
from types import NoneType
from typing import Any, TypeVar, cast

import attrs

from gowrules.kernel.chance import counter_for
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import quoted, written
from gowrules.kernel.shapes import Shape, field_shapes, misfits

T = TypeVar("T")
OptionsT = TypeVar("OptionsT", bound=attrs.AttrsInstance)
PackT = TypeVar("PackT", bound=Pack)


def native(given: T) -> T:
    """A value with NumPy's scalars and arrays as Python's own, at any depth, or else itself."""
    if type(given) in (str, int, bool, NoneType):
        return given
    value: Any = given
    if isinstance(value, list | tuple):
        items = [native(item) for item in value]
        value = value if all(map(is_, items, value)) else tuple(items)
    elif attrs.has(type(value)):
        fields = attrs.asdict(value, recurse=False)
        changed = {name: new for name, old in fields.items() if (new := native(old)) is not old}
        value = attrs.evolve(value, **changed) if changed else value
    elif hasattr(type(value), "__array__") and hasattr(value, "tolist"):
        value = _tuples(value.tolist())
    return cast(T, value)


def _tuples(value: object) -> object:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def whole(name: str, given: object, low: int, high: int | None = None) -> int:
    """A whole number within bounds."""
    number = native(given)
    if type(number) is not int or number < low or (high is not None and number > high):
        span = f"from {low}" + ("" if high is None else f" to {high:,}")
        raise SetupError(f"{name} takes a whole number {span}, not {written(given)}.")
    return number


def truth(name: str, given: object) -> bool:
    """A switch. It may be 0, 1 or `None`, but not text: `"false"` would count as true."""
    value = native(given)
    if value is not None and not (isinstance(value, int) and value in (0, 1)):
        raise SetupError(f"{name} takes True or False, not {written(given)}.")
    return bool(value)


def instance(name: str, given: object, cls: type[T]) -> T:
    """The given value, if it is of a class."""
    if not isinstance(given, cls):
        raise SetupError(f"{name} takes an instance of {cls.__name__}, not {written(given)}.")
    return given


def each_of(name: str, given: object, cls: type[T]) -> Sequence[T]:
    """The items of a collection, which must all be of a class. Text is no collection."""
    items = native(given)
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise SetupError(f"{name} takes a list of {cls.__name__}, not {written(given)}.")
    return [instance(f"Each item of {name}", item, cls) for item in items]


def first_counter(seed: int | None, manual_chance: bool) -> int | None:
    """The `rng` of a new game. The engine is pure, so it never makes up a seed."""
    if (seed is None) != truth("manual_chance=", manual_chance):
        raise SetupError("Give either seed=<a whole number> or manual_chance=True.")
    return None if seed is None else counter_for(seed)


def nearest(given: object, valid: Collection[str]) -> str:
    """The valid word that is most like the given one, or nothing if none is close."""
    spelt = {word.lower(): word for word in valid}
    near = get_close_matches(str(given)[:100].strip().lower(), spelt, n=1)
    return spelt[near[0]] if near else ""


def did_you_mean(given: object, valid: Collection[str]) -> str:
    """A sentence, after a space, that names the nearest valid word; or nothing."""
    near = nearest(given, valid)
    return f" Did you mean {quoted(near)}?" if near else ""


def known(what: str, given: object, valid: Collection[str]) -> str:
    """The given ID, if it is valid. Otherwise raise `SetupError`, naming the valid ones."""
    if isinstance(given, str) and given in valid:
        return native(given)
    raise SetupError(
        f"Unknown {what} {written(given)}.{did_you_mean(given, valid)} "
        f"Valid: {', '.join(valid) or 'none'}."
    )


def own_pack(given: object, cls: type[PackT]) -> PackT:
    """The given pack, if it is for this game."""
    if not isinstance(given, cls):
        what = (
            f"{quoted(given.name)} is for another game"
            if isinstance(given, Pack)
            else "got no pack"
        )
        raise SetupError(f"pack= takes what load_pack returns for this game, but {what}.")
    return given


def read_options(given: OptionsT | Mapping[str, object] | None, cls: type[OptionsT]) -> OptionsT:
    """A game's options from an instance, a mapping by name, or `None` for the defaults."""
    if given is None:
        return cast(OptionsT, _defaults(cls))
    if isinstance(given, cls):
        given = attrs.asdict(given, recurse=False)
    if not isinstance(given, Mapping):
        raise SetupError(f"options= takes this game's Options or a mapping, not {written(given)}.")
    shapes = field_shapes(cls)
    values = {
        name: _option(name, native(value), shapes[known("option", name, shapes)])
        for name, value in given.items()
    }
    return cls(**values)


@cache
def _defaults(cls: type) -> object:
    return cls()


def _option(name: str, value: object, shape: Shape) -> object:
    if isinstance(shape, type) and issubclass(shape, Enum):
        return shape(known(f"value of option {name}:", value, [member.value for member in shape]))
    if shape is bool and not isinstance(value, bool):
        raise SetupError(f"Option {name} must be True or False, not {written(value)}.")
    if isinstance(value, list):
        value = tuple(value)
    for misfit in misfits(value, shape, name):
        raise SetupError(f"Option {misfit}.")
    return value
