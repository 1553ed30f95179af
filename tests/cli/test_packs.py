"""`gowrules new-pack`, `check` and `schema`, and playing with a pack."""

import json
from pathlib import Path

import pytest

from gowrules import Fault, games
from gowrules.formats.schema import KINDS, schema_for
from tests.cli.helpers import is_refused, saved


@pytest.mark.parametrize("name", games.NAMES)
def test_the_commands_that_a_starter_suggests_work(run, name):
    _, check, play = run(f"new-pack mine --game {name}").out.replace("gowrules ", "").splitlines()
    ran = run(check)
    note, verdict = ran.out.splitlines()
    assert (ran.status, verdict, ran.err) == (0, f"No faults in 'My pack', a pack for {name}.", "")
    assert note.startswith("note: pack.toml:")
    ran = run(f"{play} --bot random --seed 1 --limit 25 --save game.json")
    assert (ran.status, ran.err) == (0, "")
    assert saved().start.content != games.package_named(name).new_game(seed=1).content


def test_the_board_game_starter_shows_each_kind_of_change(run):
    run("new-pack mine")
    run("play --pack mine --scenario my_scenario --bot greedy --seed 1 --save game.json")
    content = saved().start.content
    assert content.scenario.name == "My Scenario"
    assert (content.monster["raiders"].health, content.monster["raiders"].starting) == (4, 3)
    assert type(content.card["old_riddle"].special[0]).__name__ == "Manual"
    assert content.card["war_cry"].copies == 2
    assert saved().state.outcome is not None


def test_new_pack_never_overwrites(run):
    run("new-pack mine")
    Path("mine/pack.toml").write_text("precious")
    assert is_refused(run("new-pack mine"), 1, "not an empty folder")
    assert is_refused(run("new-pack mine/pack.toml"), 1, "not an empty folder")
    assert Path("mine/pack.toml").read_text() == "precious"


def test_check_lists_every_fault(run):
    Path("bad.toml").write_text(
        'name = "Bad"\nextends = "builtin"\n'
        '[monsters.raiders]\nhelth = 4\n[cards.red_1]\ncolours = ["rde"]\n'
    )
    ran = run("check bad.toml")
    assert is_refused(ran, 1, "bad.toml has 2 faults")
    assert "bad.toml:4: monsters.raiders: helth: " in ran.out
    assert "Did you mean 'red'?" in ran.out
    assert is_refused(run("play --pack bad.toml"), 1, "Did you mean 'health'?")
    assert is_refused(run("check missing"), 1, "1 fault")


def test_a_pack_for_another_game_is_refused(run):
    run("new-pack mine --game gog")
    assert is_refused(run("play --pack mine --game godtear"), 2, "is for gog, not for godtear")


def test_text_from_a_pack_is_never_markup(run):
    Path("odd.toml").write_text(
        'name = "Odd"\nextends = "builtin"\n[heroes.kratos]\nname = "[/b]:fire:[red]K"\n'
    )
    ran = run("play --pack odd.toml --seed 1", "1", "1", "log", "\x1b[2J[/x]")
    assert (ran.status, ran.err) == (0, "")
    assert "[/b]:fire:[red]K in home" in ran.out
    assert "\x1b" not in ran.out


def test_schema_prints_one(run):
    assert json.loads(run("schema").out) == schema_for(games.game_named("board_game"), "pack")
    printed = run("schema action --game gog").out
    assert json.loads(printed) == schema_for(games.game_named("gog"), "action")


def test_schema_writes_a_folder(run):
    run("schema --game gog --out out/gog")
    assert {path.name for path in Path("out/gog").iterdir()} == {
        f"gog.{kind}.schema.json" for kind in KINDS if kind != "change"
    }
    run("schema action --game all --out actions")
    assert len(list(Path("actions").iterdir())) == len(games.NAMES)


def test_schema_refuses_what_it_cannot_print(run):
    assert is_refused(run("schema acton"), 2, "Did you mean 'action'?")
    assert is_refused(run("schema --game all"), 2, "needs --out")


def test_a_warning_fails_the_check_but_the_pack_still_plays(run, monkeypatch):
    warning = Fault(entry="cards.war_cry", field="modes", cause="It never ends.")
    run("new-pack mine --game card_game")
    monkeypatch.setattr(games.game_named("card_game").pack_class, "warnings", lambda _: [warning])
    ran = run("check mine")
    assert (ran.status, ran.err) == (1, "gowrules: mine has 1 warning. It can still be played.\n")
    assert "pack.toml" in ran.out
    assert ran.out.endswith("cards.war_cry: modes: It never ends.\n")
    assert run("play --pack mine --bot random --seed 1 --limit 5").status == 0
