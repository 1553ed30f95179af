"""The flags that set up a new game, for every command that starts one."""

import argparse
import inspect
import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from types import NoneType
from typing import Any, get_args, get_origin

from gowrules import Pack, games, load_pack
from gowrules.cli.terminal import Misuse
from gowrules.kernel.arguments import known
from gowrules.kernel.game import GAMES
from gowrules.kernel.shapes import field_shapes, members, unwrap

GAME_FLAGS = ("game", "pack", "option", "scenario", "solo", "monsters", "boss", "players")

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def add_game_arguments(parser: "argparse._ActionsContainer") -> None:
    """Add `GAME_FLAGS`. A flag that is not given is `None`."""
    add = parser.add_argument
    add("--game", metavar="NAME", help=f"one of {', '.join(games.NAMES)} (default: the first)")
    add("--pack", metavar="PATH", help="your own content: a TOML file, or a folder of them")
    add("--option", metavar="NAME=VALUE", action="append", help="one of the game's options")
    add(
        "--scenario",
        metavar="ID",
        help="board game: the scenario (default: a pack's first)",
    )
    add("--solo", action="store_const", const=True, help="board game: the one-player rules")
    add("--monsters", metavar="A,B", help="board game: the two kinds of monster")
    add("--boss", metavar="ID", help="board game: the boss")
    add("--players", metavar="N|A,B", help="other games: how many play, or which seats")


def positive(typed: str) -> int:
    """An argparse type: a whole number from 1."""
    if not _WHOLE_NUMBER.fullmatch(typed) or int(typed) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {typed!r}")
    return int(typed)


def game_name(typed: str | None) -> str:
    """The game that `--game` names, in any letter case and with a hyphen or an underscore."""
    if typed is None:
        return games.NAMES[0]
    return known("game", typed.strip().lower().replace("-", "_"), games.NAMES)


def game_of_pack(pack: Pack) -> str:
    """The name of the game that a loaded pack is for."""
    return next(n for n in games.NAMES if n in GAMES and isinstance(pack, GAMES[n].pack_class))


def starter(arguments: argparse.Namespace) -> Callable[..., Any]:
    """The `new_game` that the flags ask for, lacking only `seed=` or `manual_chance=`."""
    pack = None if arguments.pack is None else load_pack(arguments.pack)
    name = game_of_pack(pack) if pack and arguments.game is None else game_name(arguments.game)
    if pack and game_of_pack(pack) != name:
        raise Misuse(f"The pack {arguments.pack} is for {game_of_pack(pack)}, not for {name}.")
    package = games.package_named(name)
    takes = inspect.signature(package.new_game).parameters
    given: dict[str, Any] = {"pack": pack, "options": _options(arguments.option, package.Options)}
    if pack and "scenario" in takes:
        added = [one for one in package.scenarios(pack) if one not in package.scenarios()]
        given["scenario"] = next(iter(added), None)
    for flag in ("scenario", "solo", "monsters", "boss", "players"):
        typed = getattr(arguments, flag)
        if typed is None:
            continue
        keyword = "heroes" if flag == "players" and _are_heroes(typed, takes) else flag
        if keyword not in takes:
            raise Misuse(f"--{flag} does not apply to {name}.{_INSTEAD.get((name, flag), '')}")
        if flag == "players" and _WHOLE_NUMBER.fullmatch(typed):
            given[keyword] = int(typed) if keyword == flag else _first(int(typed), package, pack)
        else:
            given[keyword] = _parts(typed) if flag in ("monsters", "players") else typed
    return partial(package.new_game, **given)


_INSTEAD = {
    ("board_game", "players"): " Two play, or one with --solo.",
    ("card_game", "solo"): " Use --players 1.",
    ("godtear", "players"): " Players sign up once the campaign has started.",
}


def _are_heroes(typed: str, takes: Iterable[str]) -> bool:
    """Whether `--players` goes to `heroes=`: it names them, or the game takes no count."""
    return "heroes" in takes and ("players" not in takes or not _WHOLE_NUMBER.fullmatch(typed))


def _first(count: int, package: Any, pack: Pack | None) -> tuple[str, ...]:
    everyone: tuple[str, ...] = package.new_game(manual_chance=True, pack=pack).players
    if not 1 <= count <= len(everyone):
        raise Misuse(f"--players takes 1 to {len(everyone)}, or a list of heroes, not {count}.")
    return everyone[:count]


def _parts(typed: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in typed.split(",")) if typed.strip() else ()


def _options(pairs: Iterable[str] | None, cls: type) -> dict[str, object]:
    shapes = field_shapes(cls)
    options: dict[str, object] = {}
    for pair in pairs or ():
        name, equals, typed = pair.partition("=")
        name = known("option", name.strip().lower().replace("-", "_"), shapes)
        if not equals:
            raise Misuse(f"Give the option a value: --option {name}=VALUE.")
        if name in options:
            raise Misuse(f"The option {name} is given twice.")
        options[name] = _value(typed.strip(), shapes[name], name)
    return options


def _value(typed: str, shape: Any, name: str) -> object:
    """What the words mean for a type. Words that do not fit are left for `new_game` to refuse."""
    if NoneType in members(shape) and typed.lower() == "none":
        return None
    shape, _ = unwrap(next(member for member in members(shape) if member is not NoneType))
    if get_origin(shape) is tuple:
        if typed.startswith("["):
            return _json_list(typed, name)
        return tuple(_value(part, get_args(shape)[0], name) for part in _parts(typed))
    if shape is bool:
        return _FLAGS.get(typed.lower(), typed)
    if shape is int and not _WHOLE_NUMBER.fullmatch(typed):
        raise Misuse(f"The option {name} takes a whole number, not {typed!r}.")
    return int(typed) if shape is int else typed


def _json_list(typed: str, name: str) -> object:
    def frozen(value: object) -> object:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    try:
        return frozen(json.loads(typed))
    except (ValueError, RecursionError):
        raise Misuse(f"The value of the option {name} opens with [, but is not JSON.") from None
