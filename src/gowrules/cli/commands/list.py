"""`gowrules list`: a pack's entries, with their IDs and the files that give them."""

import argparse
from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

from gowrules import Fault, games
from gowrules.cli.starting import add_outside_argument, game_name, opened_pack
from gowrules.cli.terminal import Terminal
from gowrules.files import pack_class_of
from gowrules.formats.drafts import Draft
from gowrules.formats.entries import COPIES, sections_of
from gowrules.formats.packs import open_builtin
from gowrules.formats.scalars import folded
from gowrules.kernel.arguments import known
from gowrules.kernel.words import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("pack", metavar="PACK", nargs="?", help="a TOML file, or a folder (default: our pack)")
    add("--game", metavar="NAME", help=f"one of {', '.join(games.NAMES)} (default: the first)")
    add("--kind", metavar="KIND", help="only this kind of entry, such as cards")
    add_outside_argument(parser)


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Print each kind of entry, and under it a line for each entry."""
    if arguments.pack is None:
        game = game_name(arguments.game)
        pack, draft, _ = open_builtin(game, pack_class_of(game))
    else:
        pack, draft, _ = opened_pack(arguments)
    kinds = draft.sections
    if arguments.kind is not None:
        kinds = [known("kind of entry", folded(arguments.kind), kinds)]
    terminal.say(one_line(f"{pack.name}. {pack.credit}"), "bold")
    for kind in kinds:
        entries = getattr(pack, kind)
        terminal.say(f"\n{kind} ({len(entries)})", "bold")
        rows = [_row(kind, entry, draft) for entry in entries]
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        for entry, row in zip(entries, rows, strict=True):
            cells = (it + " " * (to - cell_len(it)) for it, to in zip(row, widths, strict=True))
            for line in ("  ".join(filter(None, cells)), *_inner(entry)):
                terminal.say(f"  {line}".rstrip())
    return 0


def _row(kind: str, entry: Any, draft: Draft) -> tuple[str, ...]:
    copies = getattr(entry, COPIES, 1)
    home = next(it for it in draft.chain() if (kind, entry.id) in it.files)
    where = home.located(Fault(cause=""), home.files[kind, entry.id], (kind, entry.id))
    name = one_line(getattr(entry, "name", ""))
    return entry.id, name, f"x{copies}" if copies > 1 else "", f"{where.file}:{where.line}"


def _inner(entry: Any) -> Iterator[str]:
    """The IDs of the entries within an entry, such as a Scenario's tokens."""
    for key in sections_of(type(entry)):
        if inner := getattr(entry, key):
            yield f"  {key}: {', '.join(it.id for it in inner)}"
