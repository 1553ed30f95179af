"""mutmut's mutants of the kernel and the board game's rules, against the example tests."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from properties.mutants.copies import environment, project_copy

TARGET_PERCENT = 90


class Verdict(TypedDict):
    """`status` is killed, timeout, survived, no tests or crashed."""

    name: str
    digest: str
    status: str
    diff: str


def is_dead(verdict: Verdict) -> bool:
    """A test failed, or looped for ten times as long as it should take."""
    return verdict["status"] in ("killed", "timeout")


def meets_target(verdicts: Sequence[Verdict]) -> bool:
    return bool(verdicts) and 100 * sum(map(is_dead, verdicts)) >= TARGET_PERCENT * len(verdicts)


def read(results: Path) -> list[Verdict]:
    lines = results.read_text("utf-8").splitlines() if results.exists() else []
    return sorted(map(json.loads, lines), key=lambda verdict: verdict["name"])


def run(results: Path, patterns: Sequence[str], known: Sequence[Verdict]) -> list[Verdict]:
    """Try the mutants whose names match, but for those `known`, if their code is unchanged."""
    order = {
        "results": str(results),
        "patterns": patterns,
        "known": {f"{verdict['name']} {verdict['digest']}": verdict for verdict in known},
    }
    with project_copy() as copy:
        (copy / "order.json").write_text(json.dumps(order), "utf-8")
        subprocess.run(
            [sys.executable, "-m", "properties.mutants.forking", "order.json"],
            cwd=copy,
            env=environment(copy) | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            check=True,
        )
    return read(results)
