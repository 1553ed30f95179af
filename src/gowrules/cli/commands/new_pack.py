"""`gowrules new-pack`: a starter pack, or our whole pack, to edit."""

import argparse
import os

from gowrules import games
from gowrules.cli.commands.schema import schema_file, schema_text
from gowrules.cli.starting import game_name
from gowrules.cli.storage import path_of, unwritable, write_file
from gowrules.cli.terminal import Failure, Misuse, Terminal
from gowrules.files import pack_class_of
from gowrules.formats.copies import MAIN, whole_pack
from gowrules.formats.schema import PACK
from gowrules.kernel.escaping import command_line
from gowrules.kernel.words import counted
from gowrules.kits import meta_of, starter_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder")
    parser.add_argument(
        "--game", metavar="NAME", help=f"one of {', '.join(games.NAMES)} (default: the first)"
    )
    parser.add_argument("--full", action="store_true", help="all of our stand-in pack")
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=("toml", "csv"),
        default="toml",
        help="with --full: csv puts cards and other flat entries in sheets (default: toml)",
    )


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Write the files in the folder, which must hold nothing else that could join the pack."""
    if arguments.format == "csv" and not arguments.full:
        raise Misuse("--format csv applies only with --full.")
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
    schema = schema_file(name, PACK)
    write_file(folder / schema, schema_text(name, PACK))
    if arguments.full:
        files = whole_pack(name, pack_class_of(name), sheets=arguments.format == "csv")
        for file, text in files.items():
            write_file(folder / file, f"#:schema ./{schema}\n" * file.endswith(".toml") + text)
        copied = counted(len(files), "file")
        terminal.say(f"Wrote our stand-in pack to {folder}, as {copied}. Edit it, then:")
    else:
        write_file(folder / MAIN, starter_of(name))
        terminal.say(f"Wrote {folder / MAIN}. Edit it, then:")
    flags = () if arguments.full else meta_of(name).starter_flags
    for words in (("check", folder), ("play", "--pack", folder, *flags)):
        terminal.say(f"  {command_line('gowrules', *words)}")
    return 0
