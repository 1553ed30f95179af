"""`gowrules simulate`: many games by bots, as a table, JSON, CSV and a chart."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from rich.cells import cell_len
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from gowrules.bots import BOTS
from gowrules.cli.cluster import cluster_at
from gowrules.cli.starting import add_game_arguments, game_and_pack, positive, starter_for
from gowrules.cli.storage import path_of, unwritable, write_file
from gowrules.cli.terminal import FAILED, INTERRUPTED, Failure, Misuse, Terminal, text
from gowrules.cli.workers import WINDOWS_JOBS, local_pool
from gowrules.kernel.arguments import known
from gowrules.kernel.escaping import command_line
from gowrules.kits import meta_of
from gowrules.simulation import Report, Row, simulate
from gowrules.simulation.report import BY_CTRL_C
from gowrules.simulation.running import LIMIT
from gowrules.verify.setups import pack_for

_PRINT = "-"
_MOST_JOBS = 256
_FORMS: dict[str, Callable[[Report], str]] = {
    "json": Report.to_json,
    "csv": Report.to_csv,
    "chart": Report.to_svg,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the flags."""
    group = parser.add_argument_group("the games (--scenario also takes a list, or all)")
    add_game_arguments(group)
    add = group.add_argument
    add("--games", type=positive, default=100, metavar="N", help="how many (default: %(default)s)")
    add("--seed", type=int, default=0, metavar="N", help="fixes the results (default: %(default)s)")
    bots = f"{', '.join(BOTS)}; or a list, by seat (default: %(default)s)"
    add("--bot", default="greedy", metavar="BOT", help=bots)
    limit = "leave a game unfinished after this many actions (default: %(default)s)"
    add("--limit", type=positive, default=LIMIT, metavar="N", help=limit)

    add = parser.add_argument_group("where to play").add_mutually_exclusive_group().add_argument
    add("--jobs", type=positive, metavar="N", help="in this many local processes")
    add("--scheduler", metavar="ADDRESS", help="on the Dask cluster with this scheduler")

    add = parser.add_argument_group("output").add_argument
    for form in ("json", "csv"):
        purpose = f"write {form.upper()}: without FILE, in place of the table"
        add(f"--{form}", nargs="?", const=_PRINT, metavar="FILE", help=purpose)
    add("--chart", metavar="FILE", help="write a chart, as SVG")
    add("--crashes", default=".", metavar="DIR", help="where replays of crashes go (default: here)")


def run(arguments: argparse.Namespace, terminal: Terminal) -> int:
    """Play the games, and report on all that finished."""
    bots = [BOTS[known("bot", name.strip().lower(), BOTS)] for name in arguments.bot.split(",")]
    new_games, outputs = _new_games(arguments), _outputs(arguments)
    crashes = path_of(arguments.crashes)
    with (
        _executor(arguments, terminal) as (executor, workers),
        _progress(terminal, arguments.games) as progress,
    ):
        report = simulate(
            new_games,
            games=arguments.games,
            bot=bots,
            seed=arguments.seed,
            limit=arguments.limit,
            executor=executor,
            workers=workers,
            progress=progress,
        )
    if None not in outputs:
        _show(terminal, report)
    for path, form in outputs.items():
        if path is None:
            terminal.write(form(report))
    for path, form in outputs.items():
        if path is not None:
            content = form(report)
            # Excel needs a byte order mark to read beyond ASCII, and some programs trip on one.
            marked = form is Report.to_csv and not content.isascii()
            write_file(path, content, "utf-8-sig" if marked else "utf-8")
    _keep_crashes(terminal, report, crashes)
    if report.stopped:
        terminal.complain(str(report).splitlines()[-1])
    if report.stopped == BY_CTRL_C:
        return INTERRUPTED
    return FAILED if report.crashed or report.stopped else 0


def _new_games(arguments: argparse.Namespace) -> list[Callable[..., Any]]:
    name, pack = game_and_pack(arguments)
    new_game, typed = starter_for(name, pack, arguments), arguments.scenario
    if typed is None or (scenarios := meta_of(name).scenarios) is None:
        return [new_game]
    every = scenarios(pack_for(name, pack))
    chosen = (typed,) if typed in every else every if typed == "all" else typed.split(",")
    return [partial(new_game, scenario=scenario.strip()) for scenario in chosen]


def _outputs(arguments: argparse.Namespace) -> dict[Path | None, Callable[[Report], str]]:
    """Where each form goes, `None` being the screen. A bad path must not waste a whole run."""
    outputs: dict[Path | None, Callable[[Report], str]] = {}
    for flag, form in _FORMS.items():
        if (typed := getattr(arguments, flag)) is None:
            continue
        path = None if typed == _PRINT else Path(os.path.realpath(path_of(typed)))
        if path in outputs:
            raise Misuse(f"Give --{flag} a file of its own: two outputs go to one place.")
        if path is not None and (path.is_dir() or not os.access(path.parent, os.W_OK)):
            cause = "it is a folder" if path.is_dir() else "its folder is missing or read-only"
            raise Failure(f"{typed}: It cannot be written: {cause}.")
        outputs[path] = form
    return outputs


@contextmanager
def _executor(
    arguments: argparse.Namespace, terminal: Terminal
) -> Iterator[tuple[Executor | None, int]]:
    """Where to play, and with how many workers."""
    jobs, most = arguments.jobs or 1, WINDOWS_JOBS if sys.platform == "win32" else _MOST_JOBS
    if jobs > most:
        raise Misuse(f"--jobs takes at most {most}, not {jobs}.")
    if arguments.scheduler is not None:
        with cluster_at(arguments.scheduler, terminal.complain) as (cluster, threads):
            yield cluster, max(threads, 8)
    elif jobs == 1:
        yield None, 1
    else:
        with local_pool(jobs) as pool:
            yield pool, jobs


@contextmanager
def _progress(terminal: Terminal, games: int) -> Iterator[Callable[[int], object] | None]:
    """A bar on standard error, if that is a terminal. It has no thread, since workers fork."""
    # Some versions of rich print a blank line even for a bar that is disabled.
    if not terminal.errors.is_terminal:
        yield None
        return
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=terminal.errors, auto_refresh=False, transient=True) as bar:
        task, shown = bar.add_task("", total=games), 0.0

        def advance(played: int) -> None:
            nonlocal shown
            bar.update(task, completed=played)
            if bar.get_time() - shown > 0.1:
                bar.refresh()
                shown = bar.get_time()

        yield advance


def _show(terminal: Terminal, report: Report) -> None:
    overall = report.overall
    terminal.say(str(report), "bold")
    if not overall.games:
        return
    if any(wins != overall.wins for _, wins in overall.winners):
        winners = ", ".join(f"{player} {wins:,}" for player, wins in overall.winners)
        terminal.say(f"A win is a win for the first seat. Wins by player: {winners}.")
    table = Table(box=None, pad_edge=False, padding=(0, 1))
    longest = max(cell_len(row.name) for row in (overall, *report.groups))
    table.add_column(overflow="fold", width=min(max(longest + 2, 15), terminal.width // 3))
    lengths = ("Rounds", "Actions") if overall.rounds else ("Actions",)
    for heading in ("Games", "Won", "95% range", *lengths):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Lost to", overflow="fold")
    by = overall.by
    for row in (overall, *report.groups):
        if row.by != by:
            by = row.by
            table.add_row(text(f"By {by.replace('_', ' ')}", "bold"))
        table.add_row(*map(text, _cells(row, rounds=bool(overall.rounds))))
    terminal.say()
    terminal.show(table)


def _cells(row: Row, *, rounds: bool) -> list[str]:
    low, high = row.interval
    return [
        row.name if row.by == "all" else f"  {row.name}",
        f"{row.games:,}",
        f"{row.win_rate:.0%}",
        f"{100 * low:.0f}-{high:.0%}",
        *([f"{row.mean_rounds or 0:.1f}"] if rounds else []),
        f"{row.mean_actions:,.0f}",
        ", ".join(f"{cause} {games:,}" for cause, games in row.losses),
    ]


def _keep_crashes(terminal: Terminal, report: Report, folder: Path) -> None:
    for crash in report.crashes:
        terminal.complain(f"Game {crash.number:,}, with seed {crash.seed}, crashed: {crash.error}")
        if crash.replay is not None:
            path = folder / f"crash-{report.game}-{crash.seed}.json"
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise unwritable(folder, error) from error
            write_file(path, crash.replay + "\n")
            terminal.complain(f"See it with: {command_line('gowrules', 'replay', path)}")
