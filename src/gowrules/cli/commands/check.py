"""`gowrules check`: every fault in a pack."""

import argparse

from gowrules import PackError, load_pack
from gowrules.cli.starting import game_of_pack
from gowrules.cli.terminal import FAILED, Terminal
from gowrules.kernel.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("pack", metavar="PACK", help="a TOML file, or a folder of them")


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """List the faults, one a line, and fail if there are any."""
    try:
        pack = load_pack(arguments.pack)
    except PackError as error:
        for fault in error.faults:
            terminal.say(str(fault))
        terminal.complain(f"{arguments.pack} has {counted(len(error.faults), 'fault')}.")
        return FAILED
    terminal.say(f"No faults in {pack.name!r}, a pack for {game_of_pack(pack)}.", "green")
    return 0
