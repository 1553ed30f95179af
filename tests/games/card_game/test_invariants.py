"""Each invariant notices a position or a step that breaks it."""

import pytest
from attrs import evolve

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import Tokens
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
