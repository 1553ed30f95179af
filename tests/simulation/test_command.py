import csv
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from gowrules import simulate
from gowrules.bots import BOTS, RandomBot
from gowrules.games import board_game
from tests.cli.conftest import run  # noqa: F401
from tests.cli.helpers import is_refused
from tests.simulation.helpers import HOSTILE_PACK, cheat

# ruff: noqa: F811

SVG = "{http://www.w3.org/2000/svg}"


def test_the_table_and_the_files_agree(run):
    ran = run("simulate --games 8 --seed 2 --json r.json --csv r.csv --chart r.svg")
    report = simulate(games=8, seed=2)
    row = report.overall
    assert (ran.status, ran.err) == (0, "") and ran.out.startswith(f"Won {row.wins} of 8 games")
    assert all(words in ran.out for words in ("By scenario", "By monster", "By boss"))
    data = json.loads(Path("r.json").read_text())
    assert (data["overall"]["wins"], data["overall"]["losses"]) == (row.wins, dict(row.losses))
    lines = list(csv.DictReader(io.StringIO(Path("r.csv").read_text())))
    rows = (row, *report.groups)
    assert [(it["id"], int(it["wins"])) for it in lines] == [(it.id, it.wins) for it in rows]
    bars = ElementTree.parse("r.svg").iter(f"{SVG}rect")
    won = [float(it.get("width")) for it in bars if it.findtext(f"{SVG}title", "")[:3] == "won"]
    assert won == pytest.approx([420 * it.win_rate for it in rows if it.wins], abs=0.1)


def test_jobs_do_not_change_the_output(run):
    command = "simulate --scenario all --games 16 --bot random --json"
    alone = run(command)
    assert run(f"{command} --jobs 2") == alone
    rows = [row["id"] for row in json.loads(alone.out)["groups"] if row["by"] == "scenario"]
    assert tuple(rows) == board_game.scenarios()


def test_a_competitive_game_lists_its_winners(run):
    assert "Wins by player: blue 1." in run("simulate --game gog --bot random,greedy --games 1").out


def test_a_packs_text_stays_text(run):
    Path("p.toml").write_text(HOSTILE_PACK)
    ran = run("simulate --pack p.toml --boss valkyrie --games 1 --csv r.csv --chart r.svg")
    assert '=1+1<b>&"[red]' in ran.out
    *_, boss = csv.DictReader(io.StringIO(Path("r.csv").read_text()))
    assert boss["name"] == "'=1+1<b>&\"[red]"
    labels = [it.text for it in ElementTree.parse("r.svg").iter(f"{SVG}text")]
    assert '=1+1<b>&"[red]' in labels


def test_a_crash_leaves_a_file_that_replay_opens(run, monkeypatch):
    monkeypatch.setitem(BOTS, "cheat", cheat)
    ran = run("simulate --bot cheat --games 4 --crashes bugs")
    assert ran.status == 1 and "crashed: IllegalAction" in ran.err and "Left out" in ran.out
    path = ran.err.split()[-1]
    assert is_refused(run(f"replay {path}"), 1, "It is not legal")


def signalled(send, number):
    """Signal a long run once its bar has moved. Its output ends only when its workers have too."""
    command = [sys.executable, "-m", "gowrules", "simulate", "--games", "1000000", "--jobs", "2"]
    terminal = {**os.environ, "FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": "1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A background job passes on "ignore Ctrl-C", and a terminal's foreground job does not.
    job = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([*command, "--json"], env=terminal, **job, **pipes) as child:
        bar = b""
        while bar.count(b"/1000000") < 3 and child.poll() is None:
            bar += child.stderr.read1()
        send(child.pid, number)
        out, err = child.communicate(timeout=60)
    return child.returncode, out, err


def test_no_worker_outlives_a_killed_command():
    assert signalled(os.kill, signal.SIGKILL)[0] == -signal.SIGKILL


def test_ctrl_c_reports_what_was_finished():
    status, out, err = signalled(os.killpg, signal.SIGINT)
    report = json.loads(out)
    assert (status, report["stopped"]) == (130, "interrupted")
    assert report["overall"]["games"] > 0 and b"Traceback" not in err


def test_dask_with_a_worker_lost_mid_run(run):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster, cluster.get_client() as client:
        victims = [next(iter(client.run(os.getpid).values()))]

        def lose_a_worker(played):
            if played >= 5 and victims:
                assert played < 60
                os.kill(victims.pop(), signal.SIGKILL)

        executor = client.get_executor(pure=False)
        report = simulate(
            games=60, bot=RandomBot, executor=executor, workers=2, progress=lose_a_worker
        )
        assert not victims and report == simulate(games=60, bot=RandomBot)
        command = "simulate --games 6 --bot random --csv"
        assert run(f"{command} --scheduler {cluster.scheduler_address}").out == run(command).out


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--games 0", 2, "whole number"),
        ("--bot gredy", 2, "Did you mean 'greedy'"),
        ("--bot random,random,random", 2, "3 bots"),
        ("--scenario nowhere", 2, "Unknown scenario"),
        ("--game gog --scenario all", 2, "does not apply"),
        ("--jobs 2 --scheduler x", 2, "not allowed with"),
        ("--jobs 9999", 2, "at most"),
        ("--json --csv", 2, "file of its own"),
        ("--json r --csv ./r", 2, "file of its own"),
        ("--games 999999999 --chart nowhere/r.svg", 1, "cannot be written"),
    ],
)
def test_bad_flags(run, flags, status, words):
    assert is_refused(run(f"simulate {flags}"), status, words)
