"""Each invariant notices a position or a step that breaks it."""

import pytest
from attrs import evolve

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import Tokens, events, invariants, tasks
from gowrules.games.card_game.content import effects as fx
from gowrules.kernel.invariants import Run
from tests.games.card_game.helpers import (
    enemy,
    hero,
    position,
)


def changed(state, **fields):
    return evolve(state, heroes=(evolve(state.heroes[0], **fields), *state.heroes[1:]))


def marked(state, damage):
    return evolve(state, tokens=(Tokens(damage=damage), *state.tokens[1:]))


BREAKS = [
    ("CG-INV-1", lambda s: evolve(s, supply=s.supply[1:])),
    ("CG-INV-2", lambda s: evolve(s, slots=(0, 0))),
    ("CG-INV-2", lambda s: evolve(s, slots=(0, 3))),
    ("CG-INV-2", lambda s: evolve(s, slots=(0, -2))),
    ("CG-INV-2", lambda s: evolve(s, slots=(0, len(s.backs)))),
    ("CG-INV-3", lambda s: evolve(s, slots=(0, -1))),
    ("CG-INV-4", lambda s: changed(s, damage=8)),
    ("CG-INV-5", lambda s: changed(s, rage=5)),
    ("CG-INV-5", lambda s: changed(s, rage=1)),
    ("CG-INV-6", lambda s: changed(s, hand=("1", "stun"), discard=())),
    ("CG-INV-7", lambda s: evolve(s, phase=cg.Phase.UPGRADE)),
    ("CG-INV-8", lambda s: marked(s, 0)),
    ("CG-INV-8", lambda s: marked(s, 2)),
    ("CG-INV-9", lambda s: evolve(s, moves=1)),
    ("CG-INV-9 CG-INV-9", lambda s: evolve(s, moves=2)),
    ("CG-INV-10", lambda s: evolve(changed(s, hand=()), banished=("1",))),
    ("CG-INV-11", lambda s: evolve(s, phase=cg.Phase.PLACEMENT)),
    ("CG-INV-12", lambda s: evolve(s, won=("q1", "q2", "b1"))),
    ("CG-INV-12", lambda s: evolve(s, quest="b1")),
    ("CG-INV-13", lambda s: evolve(s, agenda=())),
]


@pytest.mark.parametrize(("rules", "spoil"), BREAKS)
def test_a_break_is_noticed(rules, spoil):
    """CG-INV-1 CG-INV-2 CG-INV-3 CG-INV-4 CG-INV-5 CG-INV-6 CG-INV-7 CG-INV-8 CG-INV-9 CG-INV-10
    CG-INV-11 CG-INV-12 CG-INV-13
    """
    team = hero(1, "1", discard="stun", rage=2), hero(2)
    before = position(*team, top_1=enemy(armor=(3,)), tokens={"top_1": Tokens(damage=1)}).state
    assert [broken.rule for broken in gowrules.violations(spoil(before), before)] == rules.split()


def test_a_hero_step_does_not_begin_unannounced():
    """CG-INV-9"""
    after = position(hero(1)).state
    before = evolve(after, phase=cg.Phase.SCENE_STEP)
    assert [broken.rule for broken in gowrules.violations(after, before)] == ["CG-INV-9"]


RAGING = events.PowerUsed(player="one", name="Rage", rule="CG-RAGE-4")
CALMING = tasks.AffectHero(fx.GainRage(amount=-1), 0, "CG-H-6")


@pytest.mark.parametrize(
    ("task", "rage", "told", "is_lawful"),
    [
        (tasks.CleanUp(), 0, (), True),
        (CALMING, 1, (), True),
        (CALMING, 0, (), False),
        (evolve(CALMING, effect=fx.Heal()), 1, (), False),
        (tasks.HeroChoice(0), 0, (RAGING,), True),
        (tasks.HeroChoice(0), 1, (RAGING,), False),
        (tasks.HeroChoice(1), 0, (RAGING,), False),
        (tasks.HeroChoice(0), 0, (), False),
        (tasks.HeroChoice(0), 0, (evolve(RAGING, ability="companion"),), False),
        (tasks.LandAttack(), 0, (RAGING,), False),
    ],
)
def test_what_may_lower_rage(task, rage, told, is_lawful):
    """CG-INV-5"""
    before = position(hero(1, rage=2), hero(2)).state
    run = Run(before, task, changed(before, rage=rage), (), told)
    assert invariants.rage_falls_for_a_reason(run) is is_lawful


NEW_TURN = events.PhaseBegan(phase=cg.Phase.HERO_STEP, round=1, player="one", rule="CG-ROUND-2")


@pytest.mark.parametrize(
    ("task", "had", "has", "slot", "told", "is_lawful"),
    [
        (tasks.HeroChoice(0), 0, 1, 2, (), True),
        (tasks.HeroChoice(0), 0, 0, 2, (), False),
        (tasks.HeroChoice(0), 1, 0, 0, (), False),
        (tasks.PickMove(0, "CG-H-6"), 0, 0, 2, (), True),
        (tasks.PickMove(0, "CG-H-6"), 0, 1, 2, (), False),
        (tasks.BeginTurn(0), 1, 0, 0, (NEW_TURN,), True),
        (tasks.BeginTurn(0), 1, 1, 0, (NEW_TURN,), False),
        (tasks.BeginTurn(0), 1, 0, 0, (), False),
    ],
)
def test_what_changes_the_count_of_moves(task, had, has, slot, told, is_lawful):
    """CG-INV-9"""
    before = evolve(position(hero(1)).state, moves=had, slots=(0,))
    run = Run(before, task, evolve(before, moves=has, slots=(slot,)), (), told)
    assert invariants.moves_are_counted(run) is is_lawful


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("rule", ["CG-HERO-3", "CG-HERO-6", "CG-H-9"])
def test_a_move_is_told_as_it_is_counted(rule, moves):
    """CG-INV-9"""
    before, front = position(hero(1)).state, cg.Slot.FRONT
    moved = events.StandeeMoved(
        standee="one", from_column=1, from_slot=front, to_column=2, to_slot=front, rule=rule
    )
    run = Run(before, tasks.HeroChoice(0), evolve(before, moves=moves), (), (moved,))
    assert invariants.counted_moves_are_told(run) is (moves == (rule != "CG-H-9"))
