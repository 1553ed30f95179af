"""The ways in which each game can be set up with a pack."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from itertools import combinations, permutations
from operator import itemgetter
from typing import Any, TypeAlias

from gowrules.formats.packs import builtin_pack
from gowrules.games import game_named, package_named
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.shapes import field_shapes

Pick: TypeAlias = Callable[[Sequence[Any]], Any]
"""Picks one of some values. The plainest comes first."""

_ATTEMPTS = 20
_MOST_HEROES = 4
# Options that are not a closed set. A game of Gog needs a round limit to be sure to end.
_SAMPLES: Mapping[str, Sequence[Any]] = {
    "round_limit": (20, 2, 60),
    "tiles_per_side": (None, None, 2, 3, 4),
    "die": ((0, 0, 1, 1, 1, 2), (1,), (0, 5)),
    "acts": ((), (), (1, 1, 1, 1), (2, 1, 3, 1)),
    "plan": ((),),
}


def pack_for(game: str, pack: Pack | None) -> Any:
    """The given pack, or else the game's own."""
    return builtin_pack(game, game_named(game).pack_class) if pack is None else pack


def some_setup(game: str, pack: Pack | None, pick: Pick, **fixed: Any) -> dict[str, Any]:
    """Arguments that a game's `new_game` accepts, but for the seed. `fixed` settles some of them.

    Raises:
        SetupError: None were found, not even the plainest.
    """
    package = package_named(game)
    arguments, options = _arguments(game, pack_for(game, pack)), _options(package.Options)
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


def _options(cls: type) -> dict[str, Sequence[Any]]:
    values: dict[str, Sequence[Any]] = {}
    for name, shape in field_shapes(cls).items():
        if shape is bool or (isinstance(shape, type) and issubclass(shape, Enum)):
            every = (False, True) if shape is bool else [member.value for member in shape]
            default = getattr(cls(), name)
            values[name] = sorted(every, key=lambda value: value != default)
        else:
            values[name] = _SAMPLES[name]
    return values


def _arguments(game: str, pack: Any) -> Mapping[str, Sequence[Any]]:
    match game:
        case "board_game":
            pairs = list(permutations(pack.ids("monsters")[-12:], 2))
            bosses = pack.ids("bosses")
            return {
                "scenario": package_named(game).scenarios(pack),
                "solo": (False, True),
                "monsters": [None] * len(pairs) + pairs,
                "boss": [None] * len(bosses) + bosses,
            }
        case "card_game":
            return {"players": _teams(pack.ids("heroes"))}
        case "fateforge":
            return {"heroes": _teams(pack.ids("heroes"))}
        case "gog":
            return {"players": (2, 3, 4)}
    return {}


def _teams(heroes: Sequence[str]) -> list[tuple[str, ...]]:
    return [team for size in range(_MOST_HEROES) for team in combinations(heroes, size + 1)]
