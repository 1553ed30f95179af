"""`gowrules verify`: play many games on a pack, checking every invariant at every step."""

import argparse
from collections import Counter
from itertools import count, islice
from pathlib import Path

from gowrules import load_pack, to_json
from gowrules.cli.starting import game_of_pack, positive
from gowrules.cli.storage import path_of, unwritable, write_file
from gowrules.cli.terminal import FAILED, Misuse, Terminal
from gowrules.kernel.words import counted
from gowrules.kits import meta_of
from gowrules.verify.findings import Broken
from gowrules.verify.runs import Run, runs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("pack", metavar="PACK", help="a TOML file, or a folder of them")
    add("--games", metavar="N", type=positive, default=24, help="how many to play (default: 24)")
    add("--limit", metavar="N", type=positive, default=2000, help="actions a game (default: 2000)")
    add("--seed", metavar="N", type=int, default=0, help="another gives other games (default: 0)")
    add("--scenario", metavar="ID", help="board game: only this one (default: each in turn)")
    add("--out", metavar="DIR", default=".", help="where replays go (default: this folder)")


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Report each game as it ends, write a replay of each distinct failure, and fail if any."""
    pack, folder = load_pack(arguments.pack), path_of(arguments.out)
    game, tally, failures = game_of_pack(pack), Counter[str](), Counter[str]()
    meta = meta_of(game)
    if arguments.scenario is not None and meta.scenarios is None:
        raise Misuse(f"--scenario does not apply to {game}.")
    played = runs(
        game,
        pack,
        seed=arguments.seed,
        limit=arguments.limit,
        tally=tally,
        scenario=arguments.scenario,
    )
    unfinished = 0
    for number, one in enumerate(islice(played, arguments.games), start=1):
        progress = f"{number}/{arguments.games} {meta.label(one.setup)}: {_ending(one)}"
        terminal.say(progress, "red" if one.broken else "")
        if one.broken is not None:
            failures[str(one.broken)] += 1
            if failures[str(one.broken)] == 1:
                terminal.say(f"  {_replay(one, one.broken, folder)}")
        elif one.audit is not None:
            unfinished += one.audit.state.outcome is None
    done = f"{counted(arguments.games, 'game')} and {counted(tally['steps'], 'step')}"
    if unfinished:
        terminal.warn(f"{counted(unfinished, 'game')} had not ended at --limit {arguments.limit}.")
    if failures:
        terminal.complain(f"{counted(failures.total(), 'failure')} in {done}.")
        return FAILED
    terminal.say(f"No failure in {done} of {pack.name!r}. That is a test, not a proof.", "green")
    return 0


def _ending(one: Run) -> str:
    if one.broken is not None or one.audit is None:
        return f"failed. {one.broken}"
    outcome = one.audit.state.outcome
    ending = "stopped" if outcome is None else f"ended ({outcome.reason})"
    return f"{ending} after {counted(len(one.audit.actions), 'action')}"


def _replay(one: Run, broken: Broken, folder: Path) -> str:
    """Write the failure's history under a name that no file has, and say how to open it."""
    if one.audit is None:
        return "The game cannot start, so there is nothing to replay."
    history = one.audit.history(broken)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    path = next(path for n in count(1) if not (path := folder / f"failure-{n}.json").exists())
    write_file(path, to_json(history))
    return f"To see it in {counted(len(history.actions), 'action')}: gowrules replay {path}"
