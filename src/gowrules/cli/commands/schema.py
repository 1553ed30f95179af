"""`gowrules schema`: JSON Schema, for editors and for clients in other languages."""

import argparse
import json

from gowrules import games
from gowrules.cli.starting import game_name
from gowrules.cli.storage import path_of, unwritable, write_file
from gowrules.cli.terminal import Misuse, Terminal
from gowrules.formats.schema import KINDS, kinds_in, schema_for
from gowrules.kernel.arguments import known

_ALL = "all"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add(
        "kind",
        nargs="?",
        metavar="KIND",
        help=f"one of {', '.join(KINDS)} (default: {KINDS[0]}, or with --out all of them)",
    )
    add(
        "--game",
        metavar="NAME",
        help=f"one of {', '.join(games.NAMES)} (default: the first), or with --out, {_ALL}",
    )
    add("--out", metavar="DIR", help="write GAME.KIND.schema.json here, in place of printing")


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Print one schema, or write several."""
    kinds = KINDS if arguments.kind is None else (known("kind", arguments.kind, KINDS),)
    names = games.NAMES if arguments.game == _ALL else (game_name(arguments.game),)
    if arguments.out is None:
        if len(names) > 1:
            raise Misuse(f"--game {_ALL} needs --out: only one schema can be printed.")
        terminal.write(schema_text(names[0], kinds[0]))
        return 0
    folder = path_of(arguments.out)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    for name in names:
        for kind in kinds if arguments.kind else kinds_in(games.game_named(name)):
            path = folder / schema_file(name, kind)
            write_file(path, schema_text(name, kind))
            terminal.say(str(path))
    return 0


def schema_file(name: str, kind: str) -> str:
    """The name of the file for one of a game's schemas."""
    return f"{name}.{kind}.schema.json"


def schema_text(name: str, kind: str) -> str:
    """What that file holds."""
    return json.dumps(schema_for(games.game_named(name), kind), indent=2) + "\n"
