"""`gowrules new-pack`: a starter pack to edit."""

import argparse
import os

from gowrules import games
from gowrules.cli.starting import game_name
from gowrules.cli.storage import path_of, unwritable, write_file
from gowrules.cli.terminal import Failure, Terminal
from gowrules.kernel.escaping import command_line
from gowrules.kits import meta_of, starter_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder")
    parser.add_argument(
        "--game", metavar="NAME", help=f"one of {', '.join(games.NAMES)} (default: the first)"
    )


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Write `pack.toml` in the folder, which must hold nothing else that could join the pack."""
    name, folder = game_name(arguments.game), path_of(arguments.folder)
    try:
        if os.path.lexists(folder) and (
            not folder.is_dir() or any(not it.name.startswith(".") for it in folder.iterdir())
        ):
            raise Failure(
                f"{folder} already exists and is not an empty folder. Nothing was written."
            )
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    write_file(folder / "pack.toml", starter_of(name))
    terminal.say(f"Wrote {folder / 'pack.toml'}. Edit it, then:")
    for words in (("check", folder), ("play", "--pack", folder, *meta_of(name).starter_flags)):
        terminal.say(f"  {command_line('gowrules', *words)}")
    return 0
