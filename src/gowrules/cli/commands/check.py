"""`gowrules check`: every fault in a pack, or else every warning."""

import argparse

from gowrules import PackError, games, load_pack
from gowrules.cli.starting import game_of_pack
from gowrules.cli.terminal import FAILED, Terminal
from gowrules.formats.packs import read_pack
from gowrules.kernel.escaping import quoted
from gowrules.kernel.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("pack", metavar="PACK", help="a TOML file, or a folder of them")


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """List the faults or the warnings, one a line, and fail if there are any."""
    noun, comfort = "fault", ""
    try:
        pack = load_pack(arguments.pack)
        if any(pack.warnings()):  # Only the reader knows where in the files each one is.
            noun, comfort = "warning", " It can still be played."
            read_pack(arguments.pack, games.NAMES, lambda game: type(pack), strict=True)
    except PackError as error:
        for fault in error.faults:
            terminal.say(str(fault))
        terminal.complain(f"{arguments.pack} has {counted(len(error.faults), noun)}.{comfort}")
        return FAILED
    terminal.say(f"No faults in {quoted(pack.name)}, a pack for {game_of_pack(pack)}.", "green")
    return 0
