"""The public position builder."""

import subprocess
import sys

import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position
from tests.games.board_game.helpers import PACK, a, hero, troll


def test_it_needs_no_arguments_and_no_hypothesis():
    code = "import sys, gowrules.testing as t; t.position(); sys.exit('hypothesis' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_position_is_as_stated_and_can_be_saved():
    state = position(
        pack=PACK,
        kinds=["wolf", "ghost"],
        kratos=HeroSpec("z2", ["U1", "R1"], wounds=2, skills=["far"], health_upgraded=True),
        atreus=HeroSpec(attacks=["arrow"], hand_limit_cubes=1),
        monsters=[MonsterSpec("b", "z3"), MonsterSpec("a", "z4", marks=bg.Marks(atreus=1))],
        boss=BossSpec("downed", kind="troll", slots=[None, "B1"]),
        menace=14,
        start="atreus",
        seed=3,
    )
    kratos, atreus = state.heroes
    assert (kratos.hand, kratos.health, kratos.trees) == (("R1", "U1"), 12, ("k1", "k3"))
    assert (atreus.zone, atreus.attack_deck, atreus.hand_limit) == (
        "z1",
        ("bow", "dart", "knife"),
        4,
    )
    assert [(m.id, m.kind) for m in state.monsters] == [("b1", "ghost"), ("a1", "wolf")]
    assert (state.boss.zone, state.boss.enraged, state.activations) == ("z4", True, 3)
    assert (len(state.deck), len(state.upgraded), len(state.tokens)) == (20, 4, 4)
    assert gowrules.decision(state).players == ("atreus",)
    assert gowrules.from_json(gowrules.to_json(state), bg.State) == state


def test_the_scenario_gives_the_defaults():
    state = position(pack=PACK, scenario="duel", start="hero_phase")
    assert (state.kinds, state.boss.kind, state.round) == (("ghost", "wolf"), "ogre", 1)


@pytest.mark.parametrize(
    ("piles", "sizes"),
    [
        ({"discard": ["R1"]}, (21, 1, 5)),
        ({"deck": ["R1"]}, (1, 21, 5)),
        ({"deck": ["R1"], "discard": []}, (1, 0, 26)),
        ({"upgraded": ["U1"]}, (26, 0, 1)),
    ],
)
def test_cards_that_are_not_named_go_to_the_first_pile_left_out(piles, sizes):
    state = position(pack=PACK, **piles)
    assert (len(state.deck), len(state.discard), len(state.upgraded)) == sizes


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ({"kratos": hero("z9")}, "Unknown Zone 'z9'"),
        ({"kratos": hero(hand="R9")}, "Unknown card 'R9'"),
        ({"kratos": HeroSpec(hand="R1")}, "list of card IDs"),
        ({"kratos": hero(hand="X X"), "deck": ["X"]}, "3 of 'X'; the pack 2"),
        ({"deck": [], "discard": [], "upgraded": []}, "0 of 'B1'; the pack 4"),
        ({"kratos": hero(wounds="2")}, "wounds= takes a whole number"),
        ({"kratos": hero(wounds=10), "start": "enemy_phase"}, "BG-INV-12"),
        ({"kratos": hero(rage=4)}, "BG-INV-3"),
        ({"kratos": hero(skills=["right"])}, "BG-INV-15"),
        ({"kratos": hero(skills=["trick"])}, "Unknown skill"),
        ({"kratos": hero(skills=["left", "lone", "far"])}, "2 skill trees"),
        ({"kratos": hero(attacks=["bow"])}, "Unknown Attack card"),
        ({"kratos": hero(placed={"kick": ["Y1"]})}, "Unknown Attack card or Co-op slot"),
        ({"kratos": hero(passed=True)}, "who has passed"),
        ({"atreus": hero(), "solo": True}, "leave out atreus="),
        ({"start": "atreus", "solo": True}, "Unknown start"),
        ({"monsters": [a("z1")] * 5}, "BG-INV-7"),
        ({"monsters": [a("z1", kratos=3)]}, "BG-INV-12"),
        ({"menace": 14}, "BG-INV-11"),
        ({"boss": troll("waiting", "z1")}, "BG-INV-13"),
        ({"boss": troll("asleep")}, "Unknown stage"),
        ({"boss": troll("downed", slots=[None] * 3)}, "only 2"),
        ({"boss": troll("defeated"), "quests": {"rite": 2}}, "already won"),
        ({"quests": {"rite": 3}}, "goal of 2"),
        ({"tokens": ["gate"]}, "Unknown token"),
    ],
)
def test_an_impossible_position_is_refused(stated, message):
    with pytest.raises(gowrules.SetupError, match=message):
        position(pack=PACK, **stated)
