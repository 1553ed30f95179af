"""Each check fails on a fault of its kind, planted in the board game."""

from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
from attrs import evolve
from hypothesis import strategies as st

from gowrules import History, from_json, new_game, violations
from gowrules.cli import main
from gowrules.formats import saves
from gowrules.games.board_game import Done, Pass, Refilled, tasks
from gowrules.games.board_game.rules import GAME
from gowrules.kernel import api, legality
from gowrules.kernel.handlers import Choice
from gowrules.kernel.table import BaseTable
from gowrules.verify.audit import Audit
from gowrules.verify.findings import Broken
from properties.explore.scenarios import small_pack
from properties.machines.board_content import board_pack
from properties.machines.card_content import card_pack
from properties.machines.coverage import coverage, watching
from properties.machines.game_checks import CHECKS
from properties.machines.machine import Trial
from tests.verify.planted import after, game_with, handler_with, menace_falls


def first_failure(games=40):
    for seed in range(games):
        pack = None if seed % 3 == 2 else small_pack("coop")
        start = partial(new_game, pack=pack, options={"open_hands": False})
        audit = Audit(start(manual_chance=True), Counter(), CHECKS["board_game"])
        try:
            audit.begin(start, None if seed % 2 else seed)
            audit.play_on(seed, 100, 0.7)
        except Broken as broken:
            return str(broken)
    return None


def view_with(change):
    view = GAME.view
    return game_with("view", lambda state, player: change(view(state, player), state))


def turn_with_options(change):
    options = GAME.handlers[tasks.Turn].options
    return handler_with(tasks.Turn, options=lambda table, task: change(options(table, task)))


@contextmanager
def anything_refused_is_taken_for_a_pass():
    judge = api.judge

    def stop(task):
        return Done() if isinstance(task, tasks.Walk) else Pass()

    def lenient(state, action, player):
        verdict = judge(state, action, player)
        instead = stop(state.agenda and state.agenda[0])
        return verdict if isinstance(verdict, tuple) else judge(state, instead, player)

    def accept(self, table, task, action):
        self.answer(table, task, action if action in self.options(table, task) else stop(task))

    with (
        patch.object(api, "judge", lenient),
        patch.object(legality, "judge", lenient),
        patch.object(Choice, "accept", accept),
    ):
        yield


def saves_forget_the_round():
    position = saves._position
    return patch.object(saves, "_position", lambda state: position(state) | {"round": 1})


def no_card_can_be_placed():
    return handler_with(tasks.PlaceCards, options=lambda table, task: ())


def endless_walk():
    return handler_with(tasks.Walk, answer=lambda table, task, action: table.queue(task))


def refills_are_told_only_with_a_seed():
    def tell(table):
        if table.rng is not None:
            table.tell(Refilled, hero="nobody", rule="BG-HERO-3")

    return after(tasks.BeginEnemyPhase, tell)


def refusal_counts_the_seed():
    def explain(table, task, action):
        return api.Refusal(code="no", rule="BG-HERO-5", message=f"No: {table.rng}.")

    return handler_with(tasks.Turn, explain=explain)


def waiting_depends_on_the_hands(seen, state):
    return evolve(seen, waiting_for=seen.waiting_for + state.heroes[0].hand)


FAULTS = [
    (menace_falls, "BG-INV-1"),
    (lambda: turn_with_options(lambda options: options + options[:1]), "listed twice"),
    (anything_refused_is_taken_for_a_pass, "allowed, but not listed"),
    (no_card_can_be_placed, "cannot be finished"),
    (endless_walk, "no way to finish"),
    (saves_forget_the_round, "saves"),
    (refills_are_told_only_with_a_seed, "manual chance"),
    (
        lambda: after(tasks.BeginEnemyPhase, lambda t: setattr(t, "unlocked", True)),
        "view's unlocked",
    ),
    (lambda: view_with(waiting_depends_on_the_hands), "The view of"),
    (refusal_counts_the_seed, "Refusing"),
    (lambda: game_with("redact", None), "events tell"),
    (lambda: patch.object(BaseTable, "reveal", lambda table, known=False: None), "secrecy"),
]


def test_nothing_fails_without_a_fault():
    assert first_failure(games=4) is None


@pytest.mark.parametrize(("fault", "words"), FAULTS)
def test_a_planted_fault_is_found_by_its_check(fault, words):
    with fault():
        assert words in (first_failure() or "")


def test_a_failure_shrinks_to_a_short_history_that_replay_opens(tmp_path, capsys):
    replay = tmp_path / "failure.json"
    packs = st.just(small_pack("stun_and_range"))
    trial = Trial(game="board_game", packs=packs, checks=CHECKS["board_game"], replay=replay)
    with menace_falls(), patch("hypothesis.internal.conjecture.engine.MAX_SHRINKS", 5):
        with pytest.raises(Broken, match="Menace never falls") as raised:
            trial.run(0.1, seed=1)
        assert f"To see it: gowrules replay {replay}" in raised.value.__notes__
        history = from_json(Path(replay).read_text(), History)
        assert violations(history.state, history.undo(force=True).state)
        assert main(["replay", str(replay)]) == 1
    assert "BG-INV-1" in capsys.readouterr().err
    # All that the fault needs is a refill, a pick of who begins, and a pass from each Hero.
    assert {type(action).__name__ for action in history.actions} <= {"Draw", "PickHero", "Pass"}


def test_coverage_counts_only_what_was_carried_out():
    with watching(GAME) as seen:
        new_game(seed=1, pack=small_pack("coop"))
    # This pack has no skill trees, so that task lapses.
    assert coverage([tasks.SetBoss, tasks.DealTree, tasks.Turn], seen) == {
        "visited": 1,
        "of": 3,
        "missed": ["DealTree", "Turn"],
    }


@pytest.mark.parametrize("seed", [0, 1, 2, 3])
def test_generated_content_is_playable(seed):
    assert not list(new_game(seed=1, pack=board_pack([seed] * 10)).content.faults())
    assert not list(card_pack([seed] * 8).faults())
