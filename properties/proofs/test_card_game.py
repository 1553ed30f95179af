"""The card game's proofs fail when they should, and moves are sound on the largest scene."""

import inspect
import linecache
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from attrs import evolve

from gowrules.formats.packs import builtin_pack
from gowrules.games import card_game
from gowrules.games.card_game.chapters import (
    attack,
    cleanup,
    defense,
    effect_choices,
    hero_step,
    quests,
    rounds,
)
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.invariants import columns_are_sound, enemy_damage_is_lawful
from gowrules.games.card_game.kit.proofs import model
from gowrules.games.card_game.mechanics import boxes, enemies, hands, heroes, standees
from gowrules.games.card_game.rules import GAME
from gowrules.games.card_game.state import OFF, Table
from gowrules.proofs.induction import obligations
from gowrules.proofs.rewriting import rewritten
from gowrules.proofs.world import known_footprint
from properties.proofs.card_game import MODEL
from properties.proofs.card_game.values import arrangements
from properties.proofs.obligations import for_lemma
from properties.proofs.run import prove, unproved
from properties.proofs.solver import Status

CLAIMS = [MODEL.claim(predicate) for predicate in MODEL.claims]
_TWO, _FOUR = (f"it breaks CG-INV-{n}:" for n in (2, 4))
_ILL_FORMED = "it leaves something ill formed"
_MOVE = 'move(table, action, "CG-HERO-3")'
_TAKING_TURN = hero_step.TakingTurn

# Each with the obligation of the closed induction that refutes it, and the claim that fails.
CLOSED_BUGS = [
    (standees._leave, "own % 2 == 0", "own % 2 == 1", "withdraw", "columns_are_sound"),
    (standees.swap, "partner, other, own", "partner, other, other", "swap", "columns_are_sound"),
    (heroes.hurt, "min(health,", "min(health + 1,", "hurt", "damage_is_bounded"),
    (heroes.heal, " and not hero.down", "", "heal", "damage_is_bounded"),
    (cleanup._recover, "down=False, ", "", "_recover", "damage_is_bounded"),
    (heroes.change_rage, ".rage, before +", ".rage + 1, before +", "LandAttack", "rage_is_bounded"),
    (attack.land, "seat, strike.rage,", "seat, -1,", "LandAttack", "rage_falls_for_a_reason"),
    (rounds._draw_at_once, "(hero, top", "(hero, rage=0, top", "Refill", "rage_falls_for_a_reason"),
    (hands.play, "(hero, ", "(hero, rage=0, ", "play", "what play is said to leave alone"),
    (_TAKING_TURN.options, "moves == 0", "moves <= 1", "HeroChoice", "one_move_a_turn"),
    (_TAKING_TURN.answer, _MOVE, f"{_MOVE}; table.moves = 0", "HeroChoice", "moves_are_counted"),
    (
        effect_choices.Moving.answer,
        "task.cause)",
        "task.cause); table.moves = 1",
        "PickMove",
        "moves_are_counted",
    ),
    (quests.win, ">= QUESTS_TO_WIN", ">= 2", "CloseEvent", "victory_needs_three_wins"),
    (quests.win, "won +=", "won =", "CloseEvent", "stage_only_advances"),
    (quests._candidates, "== 1", "== 3", "BuildScene", "wins_are_in_order"),
    # A caller answers for what it changes itself, before a procedure or after it.
    (defense._wound, "hurt(", "table.won = (); hurt(", "_wound", "stage_only_advances"),
    (defense._wound, '-2")', '-2"); table.won = ()', "_wound", "stage_only_advances"),
]

BUGS = [
    (standees.moves_from, " and front != own", "", "PickMove", "it raises"),
    (quests.build_scene, "clear_standees(table)", "pass", "BuildScene:any standees", _TWO),
    (heroes.hurt, "min(health,", "min(health + 1,", "LandHit:damage", _FOUR),
    (
        boxes._resolving,
        "at, rule, cause))",
        'at, "CG-R-1", cause))',
        "boxes.queue_effects",
        _ILL_FORMED,
    ),
    (
        rounds._draw_at_once,
        "evolve_hero(hero, ",
        "evolve_hero(hero, rage=0, ",
        "rounds._draw_at_once",
        "it changes the table: heroes.rage",
    ),
    (
        enemies.stun_enemy,
        "_set_stun(table, at, True, rule, cause)",
        "table.moves = 0",
        "enemies.stun_enemy",
        "it changes the table: moves",
    ),
]


def _plant(patch: pytest.MonkeyPatch, function: Callable[..., Any], old: str, new: str) -> None:
    function = inspect.unwrap(function)
    source = textwrap.dedent(inspect.getsource(function))
    assert source.count(old) == 1
    defined: dict[str, Any] = {}
    # The closed induction reads a function's source.
    source, file = source.replace(old, new), f"<{function.__name__} with {old} as {new}>"
    patch.setitem(linecache.cache, file, (len(source), None, source.splitlines(True), file))
    exec(compile(source, file, "exec"), function.__globals__, defined)
    patch.setattr(function, "__code__", inspect.unwrap(defined[function.__name__]).__code__)


@pytest.fixture
def fresh_readings() -> Iterator[None]:
    """The closed induction remembers what it read of each function."""
    for readings in (rewritten, known_footprint):
        readings.cache_clear()
    yield
    for readings in (rewritten, known_footprint):
        readings.cache_clear()


@pytest.mark.usefixtures("fresh_readings")
@pytest.mark.parametrize(("function", "old", "new", "name", "claim"), CLOSED_BUGS)
def test_the_closed_induction_refutes_a_planted_bug(
    monkeypatch: pytest.MonkeyPatch,
    function: Callable[..., Any],
    old: str,
    new: str,
    name: str,
    claim: str,
) -> None:
    """CG-INV-2 CG-INV-4 CG-INV-5 CG-INV-9 CG-INV-12"""
    _plant(monkeypatch, function, old, new)
    closed = model(builtin_pack("card_game", CardGamePack))
    failed = next(it for it in obligations(closed) if it.name == name).prove(until=claim).failed
    assert claim in failed
    assert f"not followed: {function.__qualname__}:" not in failed[claim]


@pytest.mark.parametrize(("function", "old", "new", "proof", "message"), BUGS)
def test_a_planted_bug_is_refuted(
    monkeypatch: pytest.MonkeyPatch,
    function: Callable[..., Any],
    old: str,
    new: str,
    proof: str,
    message: str,
) -> None:
    """CG-INV-2 CG-INV-4"""
    _plant(monkeypatch, function, old, new)
    _, result = next(prove(MODEL, CLAIMS, [proof]))
    assert result.status is Status.REFUTED
    assert result.message.startswith(message)


def test_a_procedure_must_write_all_that_its_lemma_names() -> None:
    lemma = next(lemma for lemma in MODEL.lemmas if lemma.function is enemies.stun_enemy)
    assert for_lemma(MODEL, lemma).prove().status is Status.CONFIRMED
    wider = evolve(lemma, writes=(*lemma.writes, "queued"))
    assert for_lemma(MODEL, wider).prove().status is Status.VACUOUS


def test_a_procedure_may_not_tell_what_a_claim_reads() -> None:
    lemma = next(lemma for lemma in MODEL.lemmas if lemma.function is enemies.damage_enemy)
    wider = evolve(MODEL, claims=(*MODEL.claims, enemy_damage_is_lawful))
    result = for_lemma(wider, lemma).prove()
    assert result.message.startswith("it tells an event that a claim mentions")


def test_every_task_and_effect_has_a_proof() -> None:
    assert unproved(MODEL) == []


def test_every_move_of_five_standees_on_four_columns_is_sound() -> None:
    """CG-INV-2: the largest team of our pack, which is past the checks' bounds."""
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
            standees.withdraw(table, standee, "CG-DEFEND-5")
            assert columns_are_sound(table)
            assert table.slots[standee] == OFF
