"""`gowrules replay`, on Pig, into which faults are planted."""

import pytest

import gowrules
from gowrules.cli.terminal import Terminal
from gowrules.kernel.handlers import Automatic
from tests.cli.helpers import is_refused, save
from tests.kernel import pig

REPLAY = "replay game.json"


def banked():
    history = gowrules.History(pig.new_game(manual_chance=True))
    for action in (pig.Roll(), pig.Face(pips=3), pig.Hold()):
        history = history.play(action)
    return history


@pytest.fixture
def plant(monkeypatch):
    return lambda bank: monkeypatch.setitem(pig.GAME.handlers, pig.Bank, Automatic(pig.Bank, bank))


def test_every_action_is_printed_with_its_events(run):
    save(banked())
    assert run(REPLAY) == (
        0,
        "Pig: 3 actions\n1. Roll\n2. What came up? Face\n  Rolled\n3. Hold\n  Banked\n"
        "Scores: (3, 0)\nNo action breaks an invariant.\n",
        "",
    )


def test_a_violation_is_shown_at_its_action(run, plant):
    def bank_in_silence(table, task):
        table.scores = (3, 0)
        table.queue(pig.Turn(1))

    save(banked())
    plant(bank_in_silence)
    ran = run(REPLAY)
    assert "3. Hold\n  It breaks PIG-INV-2: Scores change only by banking." in ran.out
    assert is_refused(ran, 1, "The first fault is at action 3.")


def test_an_undone_action_that_crashes_is_reported(run, plant):
    save(banked().undo())
    assert "3. (undone) Hold" in run(REPLAY).out
    plant(lambda table, task: 1 / 0)
    assert is_refused(run(REPLAY), 1, "This undone action crashes the rules: ZeroDivisionError")


def test_one_player_sees_only_their_own_actions(run):
    save(banked())
    assert "3. Hold" in run(f"{REPLAY} --player ann").out
    assert "Hold" not in run(f"{REPLAY} --player bob").out
    assert is_refused(run(f"{REPLAY} --player cy"), 2, "Valid: ann, bob")


def test_a_person_steps_forward_and_back(run, monkeypatch):
    typed, prompts = iter(["", "", "back", "what", "3", "0", "end", ""]), []
    monkeypatch.setattr(Terminal, "interactive", True)
    monkeypatch.setattr(Terminal, "ask", lambda self, at: prompts.append(at) or next(typed))
    save(banked())
    assert run(REPLAY).status == 0
    assert prompts == [f"{at}/3 >" for at in (0, 1, 2, 1, 1, 3, 0, 3)]
