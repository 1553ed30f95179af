"""The flags that set up a new game, for every command that starts one."""

import argparse
import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from types import NoneType
from typing import Any, cast, get_args, get_origin

from gowrules import Pack, Transition, games
from gowrules.cli.terminal import Misuse
from gowrules.files import pack_class_of
from gowrules.formats.packs import Opened, open_pack
from gowrules.formats.scalars import yes_or_no
from gowrules.kernel.arguments import known
from gowrules.kernel.game import GAMES
from gowrules.kernel.shapes import field_shapes, members, unwrap
from gowrules.kits import Flag, Flags, meta_of
from gowrules.verify.setups import pack_for

_SETUP_FLAGS: tuple[Flag, ...] = get_args(Flag)
GAME_FLAGS = ("game", "pack", "allow_outside", "option", *_SETUP_FLAGS)

_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,30}")
# Only an option takes these: at a question, "on" is more likely a slip for "no".
_SWITCHES = {"on": "yes", "off": "no"}


def add_game_arguments(parser: "argparse._ActionsContainer") -> None:
    """Add `GAME_FLAGS`. A flag that is not given is `None`."""
    add = parser.add_argument
    add("--game", metavar="NAME", help=f"one of {', '.join(games.NAMES)} (default: the first)")
    add("--pack", metavar="PATH", help="your own content: a TOML file, or a folder of them")
    add_outside_argument(parser)
    add("--option", metavar="NAME=VALUE", action="append", help="one of the game's options")
    add(
        "--scenario",
        metavar="ID",
        help="board game: the scenario (default: a pack's first)",
    )
    add("--solo", action="store_const", const=True, help="board game: the one-player rules")
    add("--monsters", type=_parts, metavar="A,B", help="board game: the two kinds of monster")
    add("--boss", metavar="ID", help="board game: the boss")
    add(
        "--players",
        type=_players,
        metavar="N|A,B",
        help="other games: how many play, or which seats",
    )


def add_outside_argument(parser: "argparse._ActionsContainer") -> None:
    """Add `--allow-outside`, which every command that reads a pack takes."""
    purpose = "let a pack that you trust extend or read files outside its own folder"
    parser.add_argument("--allow-outside", action="store_const", const=True, help=purpose)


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


def starter(arguments: argparse.Namespace) -> Callable[..., Transition[Any, Any]]:
    """The `trace_new_game` that the flags ask for, lacking only `seed=` or `manual_chance=`."""
    name, pack = game_and_pack(arguments)
    return partial(games.package_named(name).trace_new_game, **_setup(name, pack, arguments))


def game_and_pack(arguments: argparse.Namespace) -> tuple[str, Pack | None]:
    """The game that the flags ask for, and the pack, if they name one."""
    if arguments.pack is None:
        return game_name(arguments.game), None
    pack = opened_pack(arguments).pack
    return game_of_pack(pack), pack


def opened_pack(arguments: argparse.Namespace) -> Opened:
    """The pack that the flags name, with its files. It must be for any `--game` that is given."""
    outside = bool(arguments.allow_outside)
    opened = open_pack(arguments.pack, games.NAMES, pack_class_of, allow_outside=outside)
    name = game_of_pack(opened.pack)
    if (typed := vars(arguments).get("game")) is not None and (wanted := game_name(typed)) != name:
        raise Misuse(f"The pack {arguments.pack} is for {name}, not for {wanted}.")
    return opened


def starter_for(name: str, pack: Pack | None, arguments: argparse.Namespace) -> Callable[..., Any]:
    """As `starter`, but the `new_game`, once the game and the pack are known."""
    return partial(games.package_named(name).new_game, **_setup(name, pack, arguments))


def _setup(name: str, pack: Pack | None, arguments: argparse.Namespace) -> dict[str, object]:
    package, meta = games.package_named(name), meta_of(name)
    options = _options(arguments.option, package.Options)
    given = {
        flag: typed for flag in _SETUP_FLAGS if (typed := getattr(arguments, flag)) is not None
    }
    for flag in given:
        if flag not in meta.flags:
            raise Misuse(f"--{flag} does not apply to {name}. {meta.hints.get(flag, '')}".strip())
    setup = meta.read_flags(cast(Flags, given), pack_for(name, pack))
    return {"pack": pack, "options": options, **setup}


def _players(typed: str) -> int | tuple[str, ...]:
    return int(typed) if _WHOLE_NUMBER.fullmatch(typed) else _parts(typed)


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
        answer = yes_or_no(_SWITCHES.get(typed.lower(), typed))
        return typed if answer is None else answer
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
