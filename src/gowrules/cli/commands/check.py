"""`gowrules check`: every fault in a pack; or else what it changes, and every warning."""

import argparse
from collections.abc import Sequence

from gowrules import Fault, PackError
from gowrules.cli.starting import add_outside_argument, game_of_pack, opened_pack
from gowrules.cli.terminal import FAILED, Terminal
from gowrules.formats.notes import changes, ignored
from gowrules.kernel.escaping import quoted
from gowrules.kernel.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("pack", metavar="PACK", help="a TOML file, or a folder of them")
    add_outside_argument(parser)


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """List the findings, one a line. Faults and warnings fail the check, and notes do not."""

    def fail(faults: Sequence[Fault], noun: str, comfort: str = "") -> int:
        for fault in faults:
            terminal.say(str(fault))
        terminal.complain(f"{arguments.pack} has {counted(len(faults), noun)}.{comfort}")
        return FAILED

    try:
        opened = opened_pack(arguments)
    except PackError as error:
        return fail(error.faults, "fault")
    for note in changes(opened):
        terminal.say(f"note: {note}")
    for note in ignored(opened):
        terminal.warn(f"ignored: {note}")
    pack = opened.pack
    if warnings := [*map(opened.draft.blamed, pack.warnings())]:
        return fail(warnings, "warning", " It can still be played.")
    terminal.say(f"No faults in {quoted(pack.name)}, a pack for {game_of_pack(pack)}.", "green")
    return 0
