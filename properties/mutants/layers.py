"""The layers of the harness, as commands, and what counts as one of them catching a bug."""

import re
import resource
import subprocess
import sys
from enum import StrEnum
from pathlib import Path

from attrs import frozen

from properties.mutants.copies import environment

_CPU_SECONDS = 400
_PYTEST = ("pytest", "-x", "-q", "--tb=line", "-rf")
_FAILED_TEST = r"^FAILED (.+)"
# These would show only that the bug is not valid Python.
_BOTCHED = re.compile(r"\b(Import|ModuleNotFound|Name|Syntax|UnboundLocal)Error\b")


class Result(StrEnum):
    """`unclear` is any failure but a finding, such as a time-out, and is no catch."""

    CAUGHT = "caught"
    MISSED = "missed"
    UNCLEAR = "unclear"
    FAILS_ANYWAY = "fails without the bug"
    NOT_TRIED = "not tried"


@frozen
class Check:
    """One layer, aimed at one part of a game.

    Attributes:
        command: What follows `python -m`.
        finding: Matches the output of a real failure, and captures its reason.
    """

    command: tuple[str, ...]
    finding: str

    def run(self, copy: Path) -> tuple[Result, str]:
        """Run it in a copy of the project. `missed` means that it passed."""
        done = subprocess.run(
            [sys.executable, "-m", *self.command],
            cwd=copy,
            env=environment(copy) | {"HYPOTHESIS_PROFILE": "detect", "COLUMNS": "400"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS,) * 2),
        )
        return self.judge(done.returncode, done.stdout)

    def judge(self, status: int, output: str) -> tuple[Result, str]:
        if status == 0:
            return Result.MISSED, ""
        found = re.search(self.finding, output, re.MULTILINE)
        if status == 1 and found and not _BOTCHED.search(output):
            return Result.CAUGHT, found[1]
        return Result.UNCLEAR, f"exit status {status}: {output[-600:]}"


def tests(game: str) -> Check:
    return Check((*_PYTEST, f"tests/games/{game}"), _FAILED_TEST)


def proofs(game: str, task: str) -> Check:
    """Only a counterexample counts, and not a proof that is merely left unfinished."""
    return Check(("properties.proofs", game, "--only", task, "--fail-fast"), r"^refuted .*\n +(.+)")


def search(scenario: str) -> Check:
    return Check(("properties.explore", scenario, "--fail-fast"), r": FAILED\. (.+?)(?: See: |$)")


def properties(game: str) -> Check:
    return Check((*_PYTEST, "properties/machines", "-k", game), _FAILED_TEST)
