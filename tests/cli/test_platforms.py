"""Odd terminals, and what differs on Windows."""

import os
import sys

import pytest

from tests.cli.helpers import is_refused

COMMANDS = ["schema action", "play --seed 1", "simulate --games 1 --limit 9", "--help", "nonsense"]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("zero", ["COLUMNS", "LINES"])
def test_a_size_of_0_is_an_unknown_size(run, monkeypatch, command, zero):
    monkeypatch.setenv("COLUMNS", "80")
    usual = run(command)
    monkeypatch.setattr("os.get_terminal_size", lambda _: os.terminal_size((80, 24)))
    monkeypatch.setenv(zero, "0")
    assert run(command) == usual and (usual.out or usual.err)


@pytest.mark.parametrize("columns", ["1", "2", "5"])
@pytest.mark.parametrize("command", COMMANDS[:3])
def test_a_tiny_terminal_is_no_error(run, monkeypatch, command, columns):
    monkeypatch.setenv("COLUMNS", columns)
    ran = run(command)
    assert (ran.status, ran.err) == (0, "") and ran.out


def test_windows_has_its_own_quoting_and_limit_on_jobs(run, monkeypatch):
    # The first run imports all that the command needs, as this system has it.
    run("simulate --games 1 --limit 1")
    assert "--load 'a&b.json'" in run("play --seed 1 --save a&b.json").out
    monkeypatch.setattr(sys, "platform", "win32")
    assert '--load "a&b.json"' in run("play --load a&b.json").out
    assert 'gowrules check "a&b"' in run("new-pack a&b").out
    assert is_refused(run("simulate --jobs 62"), 2, "--jobs takes at most 61")
