"""Checks on the arguments that every game's `new_game` takes."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import Enum
from functools import cache
from typing import TypeVar, cast

import attrs

from gowrules.kernel.chance import counter_for
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import quoted
from gowrules.kernel.shapes import Shape, field_shapes, misfits

OptionsT = TypeVar("OptionsT", bound=attrs.AttrsInstance)
PackT = TypeVar("PackT", bound=Pack)


def first_counter(seed: int | None, manual_chance: bool) -> int | None:
    """The `rng` of a new game. The engine is pure, so it never makes up a seed."""
    if (seed is None) != bool(manual_chance):
        raise SetupError("Give either seed=<a whole number> or manual_chance=True.")
    return None if seed is None else counter_for(seed)


def did_you_mean(given: object, valid: Collection[str]) -> str:
    """A sentence, after a space, that names the nearest valid word; or nothing."""
    spelt = {word.lower(): word for word in valid}
    near = get_close_matches(str(given)[:100].strip().lower(), spelt, n=1)
    return f" Did you mean {quoted(spelt[near[0]])}?" if near else ""


def known(what: str, given: object, valid: Collection[str]) -> str:
    """The given ID, if it is valid. Otherwise raise `SetupError`, naming the valid ones."""
    if isinstance(given, str) and given in valid:
        return given
    raise SetupError(
        f"Unknown {what} {given!r}.{did_you_mean(given, valid)} "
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
        raise SetupError(f"options= takes this game's Options or a mapping, not {given!r}.")
    shapes = field_shapes(cls)
    values = {
        name: _option(name, value, shapes[known("option", name, shapes)])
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
        raise SetupError(f"Option {name} must be True or False, not {value!r}.")
    if isinstance(value, list):
        value = tuple(value)
    for misfit in misfits(value, shape, name):
        raise SetupError(f"Option {misfit}.")
    return value
