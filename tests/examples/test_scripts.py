"""Each game has a script in `examples/`, which runs to its end."""

import runpy
from pathlib import Path

import pytest

from gowrules.games import NAMES

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("game", NAMES)
def test_the_script_runs(game, capsys):
    runpy.run_path(str(EXAMPLES / f"{game}.py"))
    last_line = capsys.readouterr().out.splitlines()[-1]
    assert ("(FF-RIDE-8)" if game == "fateforge" else "The game ended") in last_line
