"""`gowrules verify --prove`, with proofs that are cut down to a few tasks and claims."""

import copy
import multiprocessing
import os
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from attrs import evolve

from gowrules import History, from_json, load_pack
from gowrules.cli import main
from gowrules.games.board_game import tasks
from gowrules.games.board_game.invariants import boss, tracks
from gowrules.kernel.escaping import harmless
from gowrules.kits import Part, has, meta_of, proofs_of
from gowrules.verify.setups import pack_for
from gowrules.verify.winning import first_win, modes
from properties.patching import with_parts
from tests.verify.planted import crash_on_passing, menace_falls

pytest.importorskip("z3")

from gowrules.verify.proving import outside, proving

COOP = Path(__file__).parents[2] / "properties/explore/packs/coop.toml"
CLAIMS = (
    tracks.menace_is_on_its_track,
    tracks.final_menace_loses,
    tracks.menace_never_falls,
    boss.boss_is_never_enraged_early,
)

# These stand in for `proofs_of`. Workers find them by name, however they are started.


def cut_down(game, pack, **handler):
    """BG-INV-1 and one claim of BG-INV-11, for one task."""
    model = proofs_of(game, pack)
    few, task = copy.copy(model.game), tasks.BeginEnemyPhase
    object.__setattr__(few, "handlers", {task: with_parts(few.handlers[task], **handler)})
    claims = {it: model.claims[it] for it in CLAIMS}
    return evolve(model, game=few, claims=claims, kept_by={}, sizes_need=())


def lower_menace(table, task):
    table.menace -= 1


def stalling(game, pack):
    if multiprocessing.parent_process():
        time.sleep(3600)
    return cut_down(game, pack)


def dying(game, pack):
    if multiprocessing.parent_process():
        os._exit(1)
    return cut_down(game, pack)


def is_not_solo(content):
    return not content.solo


def coop_only(game, pack):
    return evolve(cut_down(game, pack), pack_facts=(is_not_solo,))


@pytest.fixture
def prove(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GOWRULES_DEBUG", raising=False)

    def prove(*words, pack=COOP, model=cut_down):
        monkeypatch.setattr("gowrules.cli.proving.proofs_of", model)
        given = [] if pack is None else [str(pack)]
        status = main(["verify", *given, "--prove", "--games", "1", "--jobs", "2", *words])
        return status, *capsys.readouterr()

    return prove


def variant(old, new):
    """The small pack with one change, and with more cards and an Attack card for solo play."""
    text = COOP.read_text().replace("copies = 2, colours", "copies = 4, colours")
    solo = 'fist = {name="Fist", owner="kratos", starting=true, solo=true, colours=["red"]}'
    assert old in text
    Path("variant.toml").write_text(text.replace(old, new).replace("bow =", f"{solo}\nbow ="))
    return "variant.toml"


def test_each_invariant_is_proved_or_partly_proved_or_only_tested(prove):
    status, out, err = prove()
    assert (status, err) == (0, "")
    assumed = "Assumed: A Boss has at most 1 Finishing Move slot"
    assert f"Proving, for at most 1200 seconds. {assumed}" in out
    done = re.findall(r"^(\d+)/(\d+) (\S+): holds on", out, re.MULTILINE)
    assert [int(number) for number, _, _ in done] == list(range(1, int(done[0][1]) + 1))
    assert {"set-up", "BeginEnemyPhase"} <= {name for _, _, name in done}
    assert "BG-INV-1: proved for this pack\n  Menace is on its track.\n" in out
    assert "BG-INV-8: only tested\n" in out
    partly = out.partition("BG-INV-11: partly proved\n")[2].partition("BG-INV-12")[0]
    assert "  proved for this pack: The Boss is never enraged below Menace 14.\n" in partly
    assert (
        "  only tested: The Boss arrives once Menace is 14 or the objective is complete.\n"
        in partly
    )
    assert "1 proved for this pack, 1 partly proved and " in out
    assert out.endswith("That every step ends, and none crashes, is only tested.\n")


@pytest.mark.parametrize(
    ("model", "words", "status", "kind", "cause"),
    [
        (partial(cut_down, run=lower_menace), [], 1, "a proof failed", "may break BG-INV-1 ("),
        (stalling, ["--seconds", "1"], 3, "out of time", "Allow more with --seconds."),
        (coop_only, [], 3, "outside the assumptions", "is_not_solo is false (small, solo)"),
        (dying, [], 1, "stopped", "A worker was killed"),
    ],
)
def test_one_setback_leaves_every_claim_unproved(prove, model, words, status, kind, cause):
    before = multiprocessing.active_children()
    ran, out, err = prove(*words, model=model)
    assert ran == status and cause in err
    assert f"BG-INV-1: not proved ({kind})" in out and f"BG-INV-11: not proved ({kind})" in out
    assert "BG-INV-8: only tested" in out
    assert (
        "  only tested: The Boss arrives once Menace is 14 or the objective is complete.\n" in out
    )
    assert "proved for this pack" not in out and "partly" not in out
    assert set(multiprocessing.active_children()) <= set(before)


def test_the_proofs_run_in_workers_that_do_not_fork():
    new_model = partial(cut_down, "board_game", load_pack(COOP))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        steps = [step for step in proving(new_model, pool, 600) if step.result]
    assert len(steps) == steps[0].total and not steps[-1].left
    assert all(step.result.paths and not step.result.failed for step in steps)


def test_a_longer_finishing_move_is_covered_only_by_the_packs_own_proofs(prove):
    pack = load_pack(variant('slots = ["blue"]', 'slots = ["blue", "any", "any", "any"]'))
    assert "BossCard.slots has not 1 to 3 items" in outside(proofs_of("board_game", None), pack)
    assert outside(proofs_of("board_game", pack), pack) is None


def test_a_win_is_written_once_for_each_mode_and_no_file_is_lost(prove):
    pack = variant("start = 12", "start = 0")
    Path("wins").mkdir()
    Path("wins/win-small-1.json").write_text("mine")
    for _ in range(2):
        status, out, _ = prove("--out", "wins", pack=pack)
        assert status == 0
        written = re.findall(r"won with seed \d+\. gowrules replay (.*)", out)
        assert [Path(it).name for it in written] == ["win-small-2.json", "win-small-solo-1.json"]
    assert Path("wins/win-small-1.json").read_text() == "mine"
    assert len(list(Path("wins").iterdir())) == 3
    for path, players in zip(written, (2, 1), strict=True):
        assert len(from_json(Path(path).read_text(), History).state.outcome.winners) == players
        assert main(["replay", path]) == 0


@pytest.mark.parametrize("label", ["../..\\up\x1b[2J\n[red]é", "x" * 400])
def test_a_label_stays_text_on_the_screen_and_in_a_files_name(prove, monkeypatch, label):
    meta = evolve(meta_of("board_game"), label=lambda setup: label)
    monkeypatch.setattr("gowrules.cli.commands.verify.meta_of", lambda game: meta)
    status, out, _ = prove("--out", "wins", pack=variant("start = 12", "start = 0"))
    assert status == 0 and "\x1b" not in out and f"{harmless(label)}: won with" in out
    names = [path.name for path in Path("wins").iterdir()]
    assert len(names) == 2 and all(re.fullmatch(r"win-[a-z0-9-]{,90}\.json", it) for it in names)


def test_finding_no_win_is_said_and_is_no_failure(prove):
    status, out, _ = prove(
        "--tries", "3", pack=variant("health = 2\ndamage", "health = 99\ndamage")
    )
    assert status == 0
    assert "small: no win found in 3 games" in out and "small, solo: no win found in 3" in out
    assert not list(Path().glob("*.json"))


def test_nothing_is_proved_after_a_game_fails(prove):
    with menace_falls():
        status, out, err = prove("--games", "4")
    assert status == 1 and "The proofs were not run" in err and "proved" not in out


def test_a_crash_on_the_way_to_a_win_is_a_failure_with_a_replay(prove, monkeypatch, capsys):
    monkeypatch.setattr("gowrules.cli.commands.verify._test", lambda *given: 0)
    with crash_on_passing():
        status, out, err = prove()
        assert status == 1 and "small: failed with seed 0. crash: ZeroDivisionError" in out
        assert "The proofs were not run" in err
        assert main(["replay", "failure-1.json"]) == 1
    assert "crashes the rules: ZeroDivisionError" in capsys.readouterr().err


def test_the_modes_are_each_scenario_with_each_number_of_players():
    ours = pack_for("board_game", None)
    found = [(it["scenario"], it["solo"], it["boss"]) for it in modes("board_game", ours)]
    assert sorted(found) == sorted((s.id, n, None) for s in ours.scenarios for n in (False, True))
    assert [it["players"] for it in modes("gog", pack_for("gog", None))] == [2, 3, 4]
    teams = [it["players"] for it in modes("card_game", pack_for("card_game", None))]
    assert list(map(len, teams)) == [1, 2, 3, 4]


def test_in_a_contest_anyones_win_counts_but_an_unfinished_game_does_not():
    found = first_win("gog", {"players": 2}, seeds=range(5), limit=2000)
    assert len(found.history.state.outcome.winners) == 1
    assert first_win("gog", {"players": 2}, seeds=range(5), limit=5) is None


def test_a_built_in_pack_with_no_bot_and_no_proofs_is_only_tested(prove, monkeypatch):
    assert not has("godtear", Part.BOT)
    monkeypatch.setitem(meta_of("godtear").lacks, Part.PROOFS, "None is written.")
    status, out, _ = prove("--game", "godtear", "--limit", "5", pack=None, model=proofs_of)
    assert status == 0 and "No win is looked for. Battles are fought" in out
    assert "There are no proofs to run. None is written." in out
    assert "GT-INV-1: only tested" in out and "proved" not in out


def test_without_z3_the_extra_is_named_before_any_game_is_played(prove, monkeypatch):
    monkeypatch.setitem(sys.modules, "z3", None)
    status, out, err = prove()
    assert (status, out) == (1, "") and "pip install 'gowrules[verify]'" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--prove"], "Give a PACK, or --game NAME"),
        ([COOP, "--game", "gog"], "is for board_game, not for gog"),
        ([COOP, "--seconds", "5"], "--seconds applies only with --prove"),
        ([COOP, "--prove", "--seconds", "0"], "whole number from 1"),
        ([COOP, "--prove", "--jobs", "62"], "--jobs takes at most 61"),
    ],
)
def test_mistakes_in_the_flags_are_named(capsys, words, cause):
    assert main(["verify", *map(str, words)]) == 2
    assert cause in capsys.readouterr().err
