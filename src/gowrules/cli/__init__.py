"""The `gowrules` command. It holds no rule: all that it knows of a game, it asks the engine."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from gowrules import __version__
from gowrules.cli.terminal import FAILED, INTERRUPTED, MISUSED, Misuse, Terminal
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.errors import GowrulesError, SetupError

__all__ = ["main"]

COMMANDS = {
    "play": "play a game, watch a bot play one, or run the enemies at a real table",
    "replay": "step through a saved game, checking every invariant",
    "simulate": "play many games with bots, and report win rates, lengths and causes of loss",
    "check": "list every fault in a content pack, and what it changes",
    "list": "list a pack's entries and their IDs",
    "verify": "play many games on a content pack, checking every invariant; or prove them too",
    "new-pack": "write a commented starter pack, or our whole pack to edit",
    "schema": "write the JSON Schema of packs, saves, views, actions and events",
}
"""Each is a module of `commands`, imported only when it is run, with `add_arguments(parser)` and
`run(arguments, terminal) -> exit status`."""

_DEBUG = "GOWRULES_DEBUG"


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status. `argv` defaults to the process's arguments."""
    terminal = Terminal()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv), terminal)
    except SystemExit as done:
        return done.code if isinstance(done.code, int) else 0
    except KeyboardInterrupt:
        terminal.complain("Interrupted.")
        return INTERRUPTED
    except Exception as error:
        if os.environ.get(_DEBUG):
            raise
        terminal.complain(_cause(error))
        return MISUSED if isinstance(error, Misuse | SetupError) else FAILED
    finally:
        terminal.flush()


def _cause(error: Exception) -> str:
    if isinstance(error, GowrulesError | OSError):
        return str(error)
    return (
        f"This is a bug in gowrules: {type(error).__name__}: {error}\n"
        f"Set {_DEBUG}=1 to see where it happened."
    )


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Misuse(f"{message[:1].upper()}{message[1:]}. See `{self.prog} --help`.")


def _run(words: list[str], terminal: Terminal) -> int:
    name = words[0] if words else "--help"
    if name == "--version":
        terminal.say(f"gowrules {__version__}")
        return 0
    if name in ("--help", "-h", "help"):
        terminal.write(_overview())
        return 0
    if name not in COMMANDS:
        raise Misuse(
            f"Unknown command {name!r}.{did_you_mean(name, COMMANDS)} "
            f"The commands are: {', '.join(COMMANDS)}."
        )
    command = import_module(f"{__name__}.commands.{name.replace('-', '_')}")
    parser = _Parser(prog=f"gowrules {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words[1:]), terminal)
    return status


def _overview() -> str:
    commands = "".join(f"  {name:<10}{purpose}\n" for name, purpose in COMMANDS.items())
    return (
        "usage: gowrules COMMAND [FLAGS]\n\n"
        "An unofficial rules engine for tabletop games.\n\n"
        f"commands:\n{commands}\n"
        "`gowrules COMMAND --help` lists a command's flags; `gowrules --version` the release.\n"
    )
