"""The board game's bounded checks fail when they should."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from attrs import evolve

from gowrules.games.board_game import tasks
from gowrules.games.board_game.chapters import hero_phase, menace, rewards
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.rules import GAME
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Invariant
from properties.patching import with_parts
from properties.proofs import board_game, closed
from properties.proofs.__main__ import main
from properties.proofs.board_game import MODEL
from properties.proofs.model import Claim
from properties.proofs.obligations import Result, for_task
from properties.proofs.run import unproved
from properties.proofs.solver import Status
from properties.step import __main__ as step

CLAIMS = [MODEL.claim(predicate) for predicate in MODEL.claims]


def _prove(task: type, claims: list[Claim] = CLAIMS, seconds: float = 60) -> Result:
    proof = next(proof for proof in MODEL.proofs if proof.task is task)
    return for_task(MODEL, proof, claims).prove(seconds)


def _plant(patch: pytest.MonkeyPatch, task: type, **parts: Callable[..., Any]) -> None:
    patch.setitem(GAME.handlers, task, with_parts(GAME.handlers[task], **parts))


def _hands_are_within_limits(table: Table) -> bool:
    return all(len(hero.hand) <= hero.hand_limit for hero in table.heroes)


def test_a_hand_is_not_always_within_its_limit() -> None:
    """BG-INV-5: a refill keeps the false claim, and a draw effect and Synergy 18 refute it."""
    claim: Claim = Invariant(rule="FALSE", claim="Hand <= limit.", holds=_hands_are_within_limits)
    assert _prove(tasks.Refill, [claim]).status is Status.CONFIRMED
    for task in (tasks.DrawExtra, tasks.SplitCards):
        result = _prove(task, [claim])
        assert result.status is Status.REFUTED
        assert result.message.startswith("it breaks FALSE")


def _falls_from_one_space(table: Table, task: tasks.AdvanceMenace) -> None:
    if table.menace == 57:
        table.menace -= 1
    else:
        menace.advance(table, task)


def _queues_a_negative_gain(table: Table, task: tasks.AdvanceMenace) -> None:
    menace.advance(table, task)
    table.queue(tasks.AdvanceMenace(task.amount - 3, task.rule))


def _reads_the_agenda(table: Table, task: tasks.AdvanceMenace) -> None:
    if not table.agenda:
        menace.advance(table, task)


def _raises(table: Table, task: tasks.AdvanceMenace) -> None:
    raise ValueError("no")


@pytest.mark.parametrize(
    ("handler", "status", "message"),
    [
        (_falls_from_one_space, Status.REFUTED, "it breaks BG-INV-1: Menace never falls."),
        (_queues_a_negative_gain, Status.REFUTED, "ill formed: AdvanceMenace.amount"),
        (_reads_the_agenda, Status.REFUTED, "it reads the agenda"),
        (_raises, Status.REFUTED, "it raises ValueError"),
        (lambda table, task: None, Status.VACUOUS, "no path reaches: menace"),
    ],
)
def test_a_faulty_handler_fails(
    monkeypatch: pytest.MonkeyPatch, handler: Callable[..., None], status: Status, message: str
) -> None:
    _plant(monkeypatch, tasks.AdvanceMenace, run=handler)
    result = _prove(tasks.AdvanceMenace)
    assert result.status is status
    assert message in result.message


def test_every_outcome_of_chance_is_tried(monkeypatch: pytest.MonkeyPatch) -> None:
    def roll(table: Table, task: tasks.RollReward, face: str) -> None:
        if face == "rare":
            table.synergy = 21
        rewards.RollingReward().answer(table, task, "reward")

    _plant(monkeypatch, tasks.RollReward, urn=lambda *_: [*["reward"] * 19, "rare"], answer=roll)
    assert "it breaks BG-INV-2" in _prove(tasks.RollReward).message


def test_a_lapsed_task_is_checked(monkeypatch: pytest.MonkeyPatch) -> None:
    def end(table: Table, task: tasks.Refill) -> None:
        hero_phase.Refilling().otherwise(table, task)
        hero = table.heroes[task.seat]
        table.put(task.seat, evolve(hero, rage=hero.rage + 1))

    _plant(monkeypatch, tasks.Refill, otherwise=end)
    assert "it breaks BG-INV-3" in _prove(tasks.Refill).message


def test_running_out_of_time_is_no_proof() -> None:
    assert _prove(tasks.Refill, seconds=0.01).status is Status.UNKNOWN


def test_every_task_and_effect_needs_a_proof() -> None:
    assert unproved(MODEL) == []
    kept = [p for p in MODEL.proofs if p.task is not tasks.HealHero and p.about is not fx.Pierce]
    assert unproved(evolve(MODEL, proofs=tuple(kept))) == ["HealHero", "Pierce"]


def test_the_command_passes_only_what_is_confirmed(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    command = ["board_game", "--only", "HealHero", "--reports", str(tmp_path)]
    assert main(command) == 0
    _plant(monkeypatch, tasks.HealHero, run=lambda table, task: None)
    assert main(command) == main([*command, "--fail-fast"]) == 1
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(SystemExit, match="2"):
        main(["board_game", "--only", "HealHeroes"])


def test_one_missing_proof_leaves_every_bounded_check_open(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    one = tuple(proof for proof in MODEL.proofs if proof.task is tasks.HealHero)
    monkeypatch.setattr(board_game, "MODEL", evolve(MODEL, proofs=one, lemmas=()))
    monkeypatch.setattr(closed, "run", lambda *_, **__: True)
    monkeypatch.setattr(step, "main", lambda _: 0)
    assert main(["board_game", "--reports", str(tmp_path)]) == 1
    report = json.loads((tmp_path / "proofs-board_game.json").read_text())
    assert report["tasks"]["HealHero"]["status"] == "confirmed"
    assert report["tasks"]["HealHero"]["invariants"] == ["BG-INV-12"]
    assert report["tasks"]["WoundHero"] == {"status": "missing"}
    assert {claim["status"] for claim in report["invariants"]} == {"not proved"}
