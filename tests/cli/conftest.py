import io
from typing import NamedTuple

import pytest

from gowrules.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


class Keyboard(io.StringIO):
    """Gives each line in turn. One that is a function is called, for the line that it returns."""

    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self):
        line = next(self.lines, None)
        return "" if line is None else f"{line() if callable(line) else line}\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in an empty folder, typing some lines at it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "GOWRULES_DEBUG"):
        monkeypatch.delenv(name, raising=False)

    def run(command, *lines):
        monkeypatch.setattr("sys.stdin", Keyboard(lines))
        status = main(command.split())
        return Ran(status, *capsys.readouterr())

    return run
