"""The installed package plays a game away from the checkout."""

import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

import gowrules
from gowrules.games import NAMES

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
DATA = ("kit/starter.toml", "rules.md")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def built_wheel(folder):
    # By default the wheel is built from the source archive, which tests that too.
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    assert wheel.name == f"gowrules-{gowrules.__version__}-py3-none-any.whl"
    data = (f"gowrules/games/{game}/{it}" for game in NAMES for it in DATA)
    assert {"gowrules/py.typed", *data} <= set(zipfile.ZipFile(wheel).namelist())
    return wheel


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_the_greedy_bot_plays_a_whole_game(source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / SCRIPTS
    run(scripts / "python", "-m", "pip", "install", source(tmp_path), cwd=tmp_path)
    played = run(scripts / "gowrules", "play", "--bot", "greedy", "--seed", "1", cwd=tmp_path)
    assert "Game over" in played
    script = "import gowrules; print(gowrules.rule_text('GOG-BUY-10'))"
    assert "5 gold" in run(scripts / "python", "-c", script, cwd=tmp_path)
