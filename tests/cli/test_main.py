"""The command as a process: its errors, its streams and its imports."""

import os
import subprocess
import sys

import pytest

import gowrules
from gowrules.cli import COMMANDS
from gowrules.cli.commands import check
from tests.cli.helpers import is_refused, saved

GOWRULES = [sys.executable, "-m", "gowrules"]


def test_the_version_needs_no_package_metadata(run, monkeypatch):
    monkeypatch.setattr("importlib.metadata.Distribution.discover", lambda **_: iter(()))
    assert run("--version") == (0, f"gowrules {gowrules.__version__}\n", "")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_help(run, name):
    assert f"  {name} " in run("").out
    ran = run(f"{name} --help")
    assert ran.status == 0
    assert ran.out.startswith(f"usage: gowrules {name}")


def test_a_misspelt_command_is_named(run):
    assert is_refused(run("paly"), 2, "Did you mean 'play'?")


def test_a_bug_is_one_message_unless_debugging(run, monkeypatch):
    monkeypatch.setattr(check, "opened_pack", lambda arguments: 1 / 0)
    ran = run("check pack")
    assert ran.status == 1
    assert "This is a bug in gowrules: ZeroDivisionError" in ran.err
    monkeypatch.setenv("GOWRULES_DEBUG", "1")
    with pytest.raises(ZeroDivisionError):
        run("check pack")


def test_a_closed_pipe_does_not_stop_a_bot_or_its_save(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    flags = ["play", "--bot", "random", "--seed", "1", "--save", "game.json"]
    done = subprocess.run(
        GOWRULES + flags, stdout=writer, stderr=subprocess.PIPE, cwd=tmp_path, timeout=120
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert saved(tmp_path / "game.json").state.outcome is not None


def test_an_ascii_terminal_and_stray_bytes_are_harmless():
    done = subprocess.run(
        [*GOWRULES, "play", "--seed", "1"],
        input=b"\xff\xfe caf\xc3\xa9\nlook\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.isascii()
    assert b"+-----" in done.stdout
    assert b"No action matches" in done.stdout


def test_a_command_is_imported_only_when_it_runs():
    code = "import sys, gowrules.cli as c; c.main([]); exit('gowrules.cli.commands' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
