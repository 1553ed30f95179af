"""Why no plan involves what was clicked."""

import pytest

import gowrules
from gowrules.games import card_game as cg
from tests.games.card_game.helpers import enemy, hero, position


def scene(hand="melee 2 defense2", **more):
    """The hero stands below one enemy in each row, and a third is in column 3."""
    foes = {
        at: enemy(id=id_)
        for at, id_ in (("top_1", "bat"), ("bottom_1", "rat"), ("bottom_3", "elk"))
    }
    return position(hero(1, hand, **more), hero(2), **foes)


@pytest.mark.parametrize(
    ("hand", "clicked", "code", "rule"),
    [
        ("melee 2", "rage-a", "rage_not_full", "CG-RAGE-3"),
        ("melee 2", "melee bottom_3", "other_column", "CG-ATTACK-1"),
        ("2", "bottom_3", "other_column", "CG-ATTACK-1"),
        ("melee 2", "top_1", "out_of_reach", "CG-ATTACK-2"),
        ("melee 2", "top_2", "no_enemy", "CG-R-7"),
        ("melee", "bottom_1", "no_number", "CG-CARD-4"),
        ("2", "bottom_1", "no_set", "CG-CARD-4"),
        ("defense2", "defense2", "wrong_step", "CG-CARD-6"),
        ("2", "2", "number_alone", "CG-R-6"),
        ("2", "melee", "not_in_hand", "CG-CARD-3"),
        ("melee ranged 2", "melee ranged", "cannot_join", "CG-R-6"),
        ("2", "column-1", "same_column", "CG-HERO-3"),
        ("2", "b", "wrong_standee", "CG-HERO-3"),
    ],
)
def test_the_cause_is_about_what_was_clicked(hand, clicked, code, rule):
    for ids in (clicked.split(), clicked.split()[::-1]):
        refusal = gowrules.why_no_plan(scene(hand).state, ids)
        assert (refusal.code, refusal.rule) == (code, rule)


def test_a_heros_rage_is_a_thing_apart_from_the_hero():
    state = scene(rage=4).state
    (plan,) = gowrules.plans(state, involving=["rage-a"])
    assert (plan.actions, plan.involves) == ((cg.UseRage(player="a"),), ("rage-a",))
    assert gowrules.describe("rage-a", state).startswith("For 4 rage, Surge")
