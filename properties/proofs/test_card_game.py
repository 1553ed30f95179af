"""The card game's proofs fail when they should, and moves are sound on the largest scene."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any

import pytest
from attrs import evolve

from gowrules.formats.packs import builtin_pack
from gowrules.games import card_game
from gowrules.games.card_game.chapters import (
    cleanup,
    effect_choices,
    effects,
    hero_step,
    quests,
    rounds,
)
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.invariants import columns_are_sound
from gowrules.games.card_game.mechanics import boxes, enemies, heroes, standees
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.state import OFF, Table
from properties.proofs.card_game import MODEL
from properties.proofs.card_game.values import arrangements
from properties.proofs.obligations import for_lemma
from properties.proofs.run import prove, unproved
from properties.proofs.solver import Status

CLAIMS = [MODEL.claim(predicate) for predicate in MODEL.claims]
_TWO, _FOUR, _FIVE, _NINE, _TWELVE = (f"it breaks CG-INV-{n}:" for n in (2, 4, 5, 9, 12))
_ILL_FORMED = "it leaves something ill formed"
_MOVE = 'move(table, action, "CG-HERO-3")'

BUGS = [
    (standees.leave, "own % 2 == 0", "own % 2 == 1", "PickMove", _TWO),
    (standees.moves_from, " and front != own", "", "PickMove", _TWO),
    (quests.build_scene, "clear_standees(table)", "pass", "BuildScene:any standees", _TWO),
    (heroes.hurt, "min(health,", "min(health + 1,", "LandHit:damage", _FOUR),
    (effects._affect_hero, "if table.heroes[seat].down:", "if False:", "AffectHero:Heal", _FOUR),
    (cleanup._rest, "down=False", "down=hero.down", "CleanUp:heroes", _FOUR),
    (heroes.change_rage, ".rage, before +", ".rage + 1, before +", "AffectHero:GainRage", _FIVE),
    (cleanup._rest, 'rage, "CG-QUEST-4"', 'rage, "CG-R-26"', "CleanUp:heroes", _FIVE),
    (boxes._resolving, "at, rule))", 'at, "CG-R-1"))', "boxes.queue_effects", _ILL_FORMED),
    (hero_step.TakingTurn.options, "moves == 0", "moves <= 1", "HeroChoice:move", _NINE),
    (hero_step.TakingTurn.answer, _MOVE, f"{_MOVE}; table.moves = 0", "HeroChoice:move", _NINE),
    (effect_choices.Moving.answer, "CG-H-9", "CG-HERO-3", "PickMove", _NINE),
    (quests._win, ">= QUESTS_TO_WIN", ">= 2", "CloseEvent:any stage", _TWELVE),
    (quests._win, "won +=", "won =", "CloseEvent:any stage", _TWELVE),
    (quests._candidates, "== 1", "== 3", "BuildScene:any stage", _TWELVE),
    (
        rounds._draw_at_once,
        "evolve(hero, ",
        "evolve(hero, rage=0, ",
        "rounds._draw_at_once",
        "it changes the table: heroes.rage",
    ),
    (
        enemies.stun_enemy,
        "_set_stun(table, at, True, rule)",
        "table.moves = 0",
        "enemies.stun_enemy",
        "it changes the table: moves",
    ),
    (
        enemies.stun_enemy,
        "_set_stun(table, at, True, rule)",
        "from gowrules.games.card_game import SceneCleared; table.tell(SceneCleared, rule=rule)",
        "enemies.stun_enemy",
        "it tells an event that a claim mentions",
    ),
]


def _plant(patch: pytest.MonkeyPatch, function: Callable[..., Any], old: str, new: str) -> None:
    function = inspect.unwrap(function)
    source = textwrap.dedent(inspect.getsource(function))
    assert source.count(old) == 1
    defined: dict[str, Any] = {}
    exec(source.replace(old, new), function.__globals__, defined)
    patch.setattr(function, "__code__", inspect.unwrap(defined[function.__name__]).__code__)


@pytest.mark.parametrize(("function", "old", "new", "proof", "message"), BUGS)
def test_a_planted_bug_is_refuted(
    monkeypatch: pytest.MonkeyPatch,
    function: Callable[..., Any],
    old: str,
    new: str,
    proof: str,
    message: str,
) -> None:
    """CG-INV-2 CG-INV-4 CG-INV-5 CG-INV-9 CG-INV-12"""
    _plant(monkeypatch, function, old, new)
    _, result = next(prove(MODEL, CLAIMS, [proof]))
    assert result.status is Status.REFUTED
    assert result.message.startswith(message)


def test_a_procedure_must_write_all_that_its_lemma_names() -> None:
    lemma = next(lemma for lemma in MODEL.lemmas if lemma.function is enemies.stun_enemy)
    assert for_lemma(MODEL, lemma).prove().status is Status.CONFIRMED
    wider = evolve(lemma, writes=(*lemma.writes, "queued"))
    assert for_lemma(MODEL, wider).prove().status is Status.VACUOUS


def test_every_task_and_effect_has_a_proof() -> None:
    assert unproved(MODEL) == []


def test_every_move_of_five_standees_on_four_columns_is_sound() -> None:
    """CG-INV-2: the largest team of our pack, which is past the proofs' bounds."""
    sheets = builtin_pack("card_game", CardGamePack).heroes
    team = [sheet.id for sheet in sheets if sheet.standees]
    table: Table = GAME.thaw(card_game.new_game(seed=1, players=team))
    assert (len(table.slots), len(table.backs)) == (5, 8)
    for slots in arrangements(5, 8):
        for standee in range(5):
            table.slots = slots
            for move in standees.moves_of(table, standee):
                table.slots = slots
                standees.move(table, move, "CG-HERO-3")
                assert columns_are_sound(table)
                assert table.slots[standee] // 2 == move.column - 1
            table.slots = slots
            standees.swap(table, standee)
            assert columns_are_sound(table)
            table.slots = slots
            standees.leave(table, standee, "CG-DEFEND-5")
            assert columns_are_sound(table)
            assert table.slots[standee] == OFF
