"""`gowrules verify`: play many games on a pack, checking every invariant at every step.

With `--prove` it goes on to look for a win in each scenario and mode, and to run the proofs.
"""

import argparse
import os
import re
from collections import Counter
from importlib.util import find_spec
from itertools import count, islice
from pathlib import Path

from gowrules import Pack, to_json
from gowrules.cli.starting import add_outside_argument, game_and_pack, positive
from gowrules.cli.storage import AnyHistory, path_of, unwritable, write_file
from gowrules.cli.terminal import FAILED, Failure, Misuse, Terminal
from gowrules.cli.workers import WINDOWS_JOBS
from gowrules.kernel.escaping import command_line, harmless, installing, quoted
from gowrules.kernel.words import counted
from gowrules.kits import Part, has, meta_of
from gowrules.verify.runs import Run, runs
from gowrules.verify.setups import pack_for
from gowrules.verify.winning import first_win, modes

_SECONDS = 1200
_TRIES = 50
_USUAL_JOBS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("pack", metavar="PACK", nargs="?", help="a TOML file, or a folder of them")
    add("--game", metavar="NAME", help="in place of PACK: this game's built-in pack")
    add_outside_argument(parser)
    add("--games", metavar="N", type=positive, default=24, help="how many to play (default: 24)")
    add("--limit", metavar="N", type=positive, default=2000, help="actions a game (default: 2000)")
    add("--seed", metavar="N", type=int, default=0, help="another gives other games (default: 0)")
    add("--scenario", metavar="ID", help="board game: only this one (default: each in turn)")
    add("--out", metavar="DIR", default=".", help="where replays go (default: this folder)")

    add = parser.add_argument_group("proving, which needs the verify extra").add_argument
    add("--prove", action="store_true", help="also look for wins, and run the proofs")
    seconds = f"the time allowed for the proofs (default: {_SECONDS})"
    add("--seconds", metavar="N", type=positive, help=seconds)
    jobs = f"processes for the proofs (default: one a core, up to {_USUAL_JOBS})"
    add("--jobs", metavar="N", type=positive, help=jobs)
    tries = f"games in which to find each win (default: {_TRIES})"
    add("--tries", metavar="N", type=positive, help=tries)


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Test a pack and, with `--prove`, go on for as long as nothing has failed."""
    _check_flags(arguments)
    game, given = game_and_pack(arguments)
    pack = pack_for(game, given)
    if arguments.scenario is not None and meta_of(game).scenarios is None:
        raise Misuse(f"--scenario does not apply to {game}.")
    status = _test(game, pack, arguments, terminal)
    if not arguments.prove:
        return status
    if status or _seek_wins(game, pack, arguments, terminal):
        terminal.complain("The proofs were not run, since a game failed.")
        return FAILED
    from gowrules.cli.proving import prove

    terminal.say()
    jobs = arguments.jobs or min(os.cpu_count() or 1, _USUAL_JOBS)
    return prove(game, pack, terminal, seconds=arguments.seconds or _SECONDS, jobs=jobs)


def _check_flags(arguments: argparse.Namespace) -> None:
    if arguments.pack is None and arguments.game is None:
        raise Misuse(
            "Give a PACK, or --game NAME for a built-in one. See `gowrules verify --help`."
        )
    for flag in ("seconds", "jobs", "tries"):
        if getattr(arguments, flag) and not arguments.prove:
            raise Misuse(f"--{flag} applies only with --prove.")
    if (arguments.jobs or 0) > WINDOWS_JOBS:
        raise Misuse(f"--jobs takes at most {WINDOWS_JOBS}, not {arguments.jobs}.")
    if arguments.prove and find_spec("z3") is None:
        raise Failure(f"--prove needs z3, from the verify extra: {installing('verify')}")


def _test(game: str, pack: Pack, arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Report each game as it ends, write a replay of each distinct failure, and fail if any."""
    meta, folder = meta_of(game), path_of(arguments.out)
    tally, failures = Counter[str](), Counter[str]()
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
                history = None if one.audit is None else one.audit.history(one.broken)
                terminal.say(f"  {_replay(history, folder)}")
        elif one.audit is not None:
            unfinished += one.audit.state.outcome is None
    done = f"{counted(arguments.games, 'game')} and {counted(tally['steps'], 'step')}"
    if unfinished:
        terminal.warn(f"{counted(unfinished, 'game')} had not ended at --limit {arguments.limit}.")
    if failures:
        terminal.complain(f"{counted(failures.total(), 'failure')} in {done}.")
        return FAILED
    terminal.say(
        f"No failure in {done} of {quoted(pack.name)}. That is a test, not a proof.", "green"
    )
    return 0


def _ending(one: Run) -> str:
    if one.broken is not None or one.audit is None:
        return f"failed. {one.broken}"
    outcome = one.audit.state.outcome
    ending = "stopped" if outcome is None else f"ended ({outcome.reason})"
    return f"{ending} after {counted(len(one.audit.actions), 'action')}"


def _replay(history: AnyHistory | None, folder: Path) -> str:
    """Write a failure's history, and say how to open it."""
    if history is None:
        return "The game cannot start, so there is nothing to replay."
    path = _keep(history, folder, "failure")
    return f"To see it in {counted(len(history.actions), 'action')}: {_replaying(path)}"


def _replaying(path: Path) -> str:
    return command_line("gowrules", "replay", path)


def _seek_wins(game: str, pack: Pack, arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Write a win for each scenario and mode, or say that none was found. Only a crash fails."""
    meta, folder, tries = meta_of(game), path_of(arguments.out), arguments.tries or _TRIES
    if not has(game, Part.BOT):
        terminal.say(f"\nNo win is looked for. {meta.lacks[Part.BOT]}")
        return 0
    games, seeds = counted(tries, "game"), range(arguments.seed, arguments.seed + tries)
    terminal.say(f"\nLooking for wins by the greedy bot, in up to {games} each.", "bold")
    for setup in modes(game, pack):
        if arguments.scenario not in (None, setup.get("scenario")):
            continue
        label = harmless(meta.label(setup))
        found = first_win(game, setup, seeds=seeds, limit=arguments.limit)
        if found is None:
            terminal.warn(f"{label}: no win found in {games}. Better play may still win.")
        elif found.broken is not None:
            terminal.say(f"{label}: failed with seed {found.seed}. {found.broken}", "red")
            terminal.say(f"  {_replay(found.history, folder)}")
            return FAILED
        else:
            stem = "-".join(["win", *re.findall(r"[a-z0-9_]+", label.lower()[:80])])
            path = _keep(found.history, folder, stem, once=True)
            terminal.say(f"{label}: won with seed {found.seed}. {_replaying(path)}")
    return 0


def _keep(history: AnyHistory, folder: Path, stem: str, *, once: bool = False) -> Path:
    """Write a history as the first `STEM-N.json` that is free, or with `once`, find it there."""
    saved = to_json(history)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    numbers = count(1)
    while os.path.lexists(path := folder / f"{stem}-{next(numbers)}.json"):
        if once and _holds(path, saved.encode()):
            return path
    write_file(path, saved)
    return path


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False
