"""The planted bugs still fit the source, and nothing but a real finding counts as a catch."""

from collections import Counter

import pytest
from attrs import evolve

from gowrules.games import NAMES
from properties.mutants import generated, layers, report
from properties.mutants.copies import ROOT
from properties.mutants.layers import Result
from properties.mutants.planted import BUGS, LAYERS, is_caught, planted


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_each_bug_still_applies(bug):
    source = bug.path(ROOT).read_text("utf-8")
    assert bug.applied_to(source) != source
    compile(bug.applied_to(source), bug.file, "exec")
    rules = ROOT / f"src/gowrules/games/{bug.game}/rules.md"
    assert f"| {bug.rule} |" in rules.read_text("utf-8")


def test_there_are_enough_bugs():
    least = dict.fromkeys(NAMES, 5) | {"board_game": 30, "card_game": 10}
    assert Counter(bug.game for bug in BUGS) >= Counter(least)
    claims = Counter(bug.claim for bug in BUGS if bug.proofs)
    assert claims >= Counter({"Menace": 4, "Hand Limit": 4, "Finishing Move": 4})
    assert len({bug.name for bug in BUGS}) == len(BUGS)


@pytest.mark.parametrize("source", ["a = 2", "a = 1; a = 1"])
def test_a_bug_must_fit_in_just_one_place(source):
    with pytest.raises(ValueError, match="not once"):
        evolve(BUGS[0], old="a = 1").applied_to(source)


def test_a_bug_is_taken_out_again(tmp_path):
    bug = evolve(BUGS[0], old="1", new="2")
    path = bug.path(tmp_path)
    path.parent.mkdir(parents=True)
    path.write_text("a = 1")
    with planted(bug, tmp_path):
        assert path.read_text() == "a = 2"
    assert path.read_text() == "a = 1"


PROOF, TESTS = layers.proofs("gog", "Buying"), layers.tests("gog")


@pytest.mark.parametrize(
    ("check", "status", "output", "result"),
    [
        (PROOF, 1, "refuted   3 paths  task Buying\n  it breaks GOG-INV-1", Result.CAUGHT),
        (PROOF, 1, "refuted   3 paths  task Buying\n  it raises NameError('x')", Result.UNCLEAR),
        (PROOF, 1, "unknown   3 paths  task Buying\n  paths were left", Result.UNCLEAR),
        (PROOF, 0, "confirmed 3 paths  task Buying", Result.MISSED),
        (TESTS, 1, "FAILED test_dice.py::test_roll - assert 1 == 2", Result.CAUGHT),
        (TESTS, 1, "FAILED test_dice.py::test_roll - ImportError: x", Result.UNCLEAR),
        (TESTS, 2, "ERROR test_dice.py", Result.UNCLEAR),
        (TESTS, -9, "", Result.UNCLEAR),
        (layers.search("coop"), 1, "coop: FAILED. BG-INV-1: Menace never falls.", Result.CAUGHT),
        (layers.search("coop"), 1, "Traceback (most recent call last):", Result.UNCLEAR),
    ],
)
def test_only_a_finding_is_a_catch(check, status, output, result):
    assert check.judge(status, output)[0] is result


def test_only_a_proof_defends_a_headline_claim():
    results = dict.fromkeys(LAYERS, Result.CAUGHT) | {"proofs": Result.FAILS_ANYWAY}
    assert is_caught({"claim": None, "results": results})
    assert not is_caught({"claim": "Menace", "results": results})


@pytest.mark.parametrize("other", ["survived", "no tests", "crashed"])
def test_nine_mutants_in_ten_must_die(other):
    dead, alive = {"status": "killed"}, {"status": other}
    assert generated.meets_target([dead] * 9 + [alive])
    assert not generated.meets_target([dead] * 8 + [alive])
    assert not generated.meets_target([])


def test_only_the_marked_part_of_a_page_is_rewritten(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("a\n<!-- begin x -->\nold\n<!-- end x -->\nb")
    report.rewrite(page, "x", r"\1")
    assert page.read_text() == "a\n<!-- begin x -->\n\n\\1\n\n<!-- end x -->\nb"
    with pytest.raises(ValueError, match="lacks the markers"):
        report.rewrite(page, "y", "")
