"""The ways in which each game can be set up with a pack."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from operator import itemgetter
from typing import Any, TypeAlias

from gowrules.formats.packs import builtin_pack
from gowrules.games import game_named, package_named
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.shapes import field_shapes
from gowrules.kits import meta_of

Pick: TypeAlias = Callable[[Sequence[Any]], Any]
"""Picks one of some values. The plainest comes first."""

_ATTEMPTS = 20


def pack_for(game: str, pack: Pack | None) -> Any:
    """The given pack, or else the game's own."""
    return builtin_pack(game, game_named(game).pack_class) if pack is None else pack


def some_setup(game: str, pack: Pack | None, pick: Pick, **fixed: Any) -> dict[str, Any]:
    """Arguments that a game's `new_game` accepts, but for the seed. `fixed` settles some of them.

    Raises:
        SetupError: None were found, not even the plainest.
    """
    package, meta = package_named(game), meta_of(game)
    arguments, options = meta.setups(pack_for(game, pack)), _options(package.Options, meta.samples)
    for attempt in range(_ATTEMPTS, -1, -1):
        picking = pick if attempt else itemgetter(0)
        setup = {name: picking(values) for name, values in arguments.items()}
        setup["options"] = {name: picking(values) for name, values in options.items()}
        setup |= {"pack": pack, **fixed}
        try:
            package.new_game(manual_chance=True, **setup)
        except SetupError:
            if attempt:
                continue
            raise
        except Exception:
            pass  # A crash is a finding, for whoever starts the game to report.
        break
    return setup


def _options(cls: type, samples: Mapping[str, Sequence[object]]) -> dict[str, Sequence[object]]:
    values: dict[str, Sequence[object]] = {}
    for name, shape in field_shapes(cls).items():
        if shape is bool or (isinstance(shape, type) and issubclass(shape, Enum)):
            every = (False, True) if shape is bool else [member.value for member in shape]
            default = getattr(cls(), name)
            values[name] = sorted(every, key=lambda value: value != default)
        else:
            values[name] = samples[name]
    return values
