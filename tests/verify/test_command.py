"""`gowrules verify`."""

import subprocess
import sys
from pathlib import Path

import pytest

from gowrules.cli import main
from gowrules.games import NAMES
from tests.verify.planted import crash_on_passing, menace_falls

COOP = str(Path(__file__).parents[2] / "properties/explore/packs/coop.toml")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GOWRULES_DEBUG", raising=False)
    return lambda *words: (main(words), *capsys.readouterr())


@pytest.mark.parametrize("game", NAMES)
def test_each_games_starter_pack_passes_with_a_line_a_game(run, game):
    run("new-pack", "pack", "--game", game)
    status, out, err = run("verify", "pack", "--games", "2", "--limit", "20")
    assert (status, err) == (0, "")
    assert [line[:3] for line in out.splitlines()[:2]] == ["1/2", "2/2"]
    assert "2 games had not ended at --limit 20" in out or game == "godtear"
    assert "No failure in 2 games" in out
    assert not list(Path().glob("*.json"))


def test_a_broken_invariant_is_written_once_as_a_replay_that_shows_it(run):
    Path("failure-1.json").write_text("mine")
    with menace_falls():
        status, out, err = run("verify", COOP, "--games", "4")
        assert status == 1 and "failures in 4 games" in err
        assert "BG-INV-1: Menace never falls." in out and "gowrules replay failure-2.json" in out
        status, _, err = run("replay", "failure-2.json")
    assert status == 1 and "BG-INV-1" in err
    assert Path("failure-1.json").read_text() == "mine"
    assert not Path("failure-3.json").exists()


def test_a_crash_is_left_as_the_action_to_redo(run):
    with crash_on_passing():
        status, out, _ = run("verify", COOP, "--games", "1", "--out", "found/here")
        assert status == 1 and "crash: ZeroDivisionError" in out
        status, _, err = run("replay", "found/here/failure-1.json")
    assert status == 1 and "crashes the rules: ZeroDivisionError" in err


def test_the_seed_fixes_the_games(run):
    first, again, other = (run("verify", COOP, "--games", "3", "--seed", n) for n in "112")
    assert first == again != other


def test_mistakes_are_named(run):
    Path("gog.toml").write_text('game = "gog"\nextends = "builtin"')
    for words, status, cause in [
        (["nowhere.toml"], 1, "nowhere.toml"),
        ([COOP, "--scenario", "smal"], 2, "Did you mean 'small'?"),
        ([COOP, "--scenario", ""], 2, "Unknown scenario ''"),
        ([COOP, "--games", "0"], 2, "whole number from 1"),
        (["gog.toml", "--scenario", "x"], 2, "does not apply to gog"),
    ]:
        ran = run("verify", *words)
        assert ran[0] == status and cause in ran[2] and "bug" not in ran[2]


def test_only_the_strategies_need_the_extra_and_they_say_so():
    program = f"""
import sys
sys.modules["hypothesis"] = None
from gowrules.cli import main
from gowrules.testing import position
assert main(["verify", {COOP!r}, "--games", "1"]) == 0
from gowrules.testing import states
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "No failure" in ran.stdout
    assert ran.stderr.endswith("need Hypothesis: pip install 'gowrules[verify]'\n")
