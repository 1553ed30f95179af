"""The command on a Dask cluster that lacks workers, or that closes. Each is a real local one."""

import json
import subprocess
import sys
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from threading import Timer

import pytest

from gowrules import simulate
from gowrules.bots import RandomBot

pytest.importorskip("distributed")

# It obeys a line at a time: a number of workers, `played` or `close`.
SCHEDULER = """
import sys, time
from distributed import LocalCluster

local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
with LocalCluster(n_workers=0, processes=False, threads_per_worker=1, **local) as cluster:
    print(cluster.scheduler_address, flush=True)
    for line in map(str.strip, sys.stdin):
        if line == "close":
            break
        if line == "played":
            # With 16 batches out at a time, a 17th is sent only once a result has come back.
            while cluster.scheduler.n_tasks <= 16:
                time.sleep(0.01)
        else:
            cluster.scale(int(line))
        print(flush=True)
"""


@contextmanager
def running(*arguments, errors=subprocess.PIPE):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
    with subprocess.Popen([sys.executable, *arguments], text=True, bufsize=1, **pipes) as process:
        # A process that waits in silence must fail the test, and not hang it.
        (guard := Timer(180, process.kill)).start()
        try:
            yield process
        finally:
            guard.cancel()
            process.kill()


@pytest.fixture
def scheduler():
    with running("-c", SCHEDULER, errors=subprocess.DEVNULL) as process:
        process.address = process.stdout.readline().strip()
        yield process


def order(scheduler, line):
    print(line, file=scheduler.stdin)
    scheduler.stdout.readline()


def command_on(scheduler, games):
    flags = f"--bot random --json --games {games} --scheduler {scheduler.address}"
    return running("-m", "gowrules", "simulate", *flags.split())


def test_with_no_workers_it_says_so_once_and_plays_when_one_joins(scheduler):
    with command_on(scheduler, 6) as command:
        assert f"{scheduler.address} has no workers" in command.stderr.readline()
        order(scheduler, 1)
        out, err = command.communicate()
    assert (command.returncode, err) == (0, "")
    assert out == simulate(games=6, bot=RandomBot).to_json()


@pytest.mark.parametrize("killed", [False, True])
def test_a_scheduler_that_closes_gives_one_line_and_the_games_so_far(scheduler, killed):
    with command_on(scheduler, 10**9) as command:
        assert "has no workers" in command.stderr.readline()
        order(scheduler, 1)
        order(scheduler, "played")
        if killed:
            scheduler.kill()
        else:
            order(scheduler, 0)
            assert "has no workers" in command.stderr.readline()
            order(scheduler, "close")
        out, err = command.communicate()
    report, (line,) = json.loads(out), err.splitlines()
    assert command.returncode == 1 and report["overall"]["games"] > 0
    assert f"after {report['overall']['games']:,} of 1,000,000,000" in line
    assert f"scheduler at {scheduler.address} closed" in line and report["stopped"] in line


def test_a_scheduler_that_closes_before_any_game_gives_an_empty_report(scheduler):
    with command_on(scheduler, 6) as command:
        command.stderr.readline()
        order(scheduler, "close")
        out, err = command.communicate()
    assert command.returncode == 1 and json.loads(out)["overall"]["games"] == 0
    assert err.count("\n") == 1 and "Stopped after 0 of 6" in err


def test_in_python_work_that_is_cancelled_stops_the_run_with_a_report():
    class Cancelling(Executor):
        """As Dask's executor, once its scheduler has gone."""

        def submit(self, *_):
            future = Future()
            future.cancel()
            future.set_running_or_notify_cancel()
            return future

    report = simulate(games=3, executor=Cancelling())
    assert report.stopped == "the executor failed: CancelledError: it gave no reason"
