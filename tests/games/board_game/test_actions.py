"""The Rage, Co-op and Special actions, and stunned Heroes."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import RageEffect
from gowrules.games.board_game.content.keywords import Colour, Which, Who
from tests.games.board_game.helpers import ATREUS, KRATOS, a, cast, game, hero, omen


def test_rage_needs_a_full_track():
    """BG-RAGE-1."""
    g = game(hero(rage=2), hero(rage=2))
    g.refuses("Rage roar", "rage_not_full", "BG-RAGE-1")
    g.do("Pass")
    g.asks("turn", ATREUS, "Rage volley, Pass")
    g.refuses("Rage roar", "no_such_effect", "BG-RAGE-2")


def test_rage_resolves_one_effect_for_no_card_and_resets():
    """BG-RAGE-1, BG-RAGE-2, BG-RAGE-3."""
    g = game(hero(hand="R1", rage=3, wounds=5))
    assert g.do("Rage roar") == [
        "Used kratos roar BG-RAGE-2",
        "Healed kratos 2 BG-RAGE-2",
        "RageReset kratos BG-RAGE-3",
    ]
    assert (g.kratos.rage, g.kratos.wounds, g.kratos.guard, g.kratos.hand) == (0, 3, 0, ("R1",))
    g.asks("turn", ATREUS)


def test_a_rage_effect_is_its_heros_own():
    """BG-RAGE-2, BG-ATTACK-11."""
    edit = {
        "kratos": {
            "rage_effects": (
                RageEffect(id="hit", name="Hit", effects=(fx.Damage(which=Which.ONE),)),
            )
        }
    }
    g = game(hero(rage=3), None, a("z1"), edit=edit)
    assert g.do("Rage hit")[1] == "Damaged a1 kratos 1 BG-RAGE-2"


def test_rage_gained_during_the_rage_action_is_lost():
    """BG-R-5, BG-RAGE-3."""
    g = game(None, hero(rage=2), a("z1", atreus=2), start="atreus")
    g.do("Rage volley, Roll fury")
    assert (g.atreus.rage, g.log[-1]) == (0, "RageReset atreus BG-RAGE-3")


@pytest.mark.parametrize(("rage", "told"), [(0, [2]), (1, [1]), (2, [])])
def test_rage_past_the_top_is_lost(rage, told):
    """BG-R-5."""
    g = cast([fx.GainRage(who=Who.ATREUS, amount=2)], None, hero(rage=rage))
    assert g.seen == [f"RageGained atreus {amount} BG-SPECIAL-1" for amount in told]
    assert (g.kratos.rage, g.atreus.rage) == (0, 2)


def test_coop_reaches_a_far_passed_and_stunned_partner():
    """BG-COOP-1, BG-R-36, BG-DECK-5."""
    g = game(hero(hand="RY1 B1"), hero("z4", wounds=2, passed=True, stunned=True))
    assert g.do("Coop aid RY1") == [
        "CardMoved RY1 hand coop_slot kratos aid BG-COOP-1",
        "Healed atreus 1 BG-COOP-1",
    ]
    assert g.do("Coop urge B1")[1:] == ["TrackAdvanced synergy 1 BG-COOP-1"]
    assert g.kratos.placed == (
        bg.Placed(holder="aid", card="RY1"),
        bg.Placed(holder="urge", card="B1"),
    )


def test_a_coop_effect_is_its_heros_own():
    """BG-COOP-1."""
    options = {"neutral_damage": "lead"}
    g = game(None, hero(hand="Y1", wounds=1), a("z1"), start="atreus", options=options)
    assert g.do("Coop cover Y1")[1:] == [
        "Damaged a1 atreus 1 BG-COOP-1",
        "Healed atreus 1 BG-COOP-1",
    ]


def test_a_coop_slot_must_be_own_empty_and_of_the_cards_colour():
    """BG-COOP-1, BG-COOP-2, BG-R-9."""
    g = game(hero(hand="R1 Y1 X", placed={"aid": ["R1"]}))
    g.refuses("Coop aid R1", "slot_occupied", "BG-COOP-2")
    g.refuses("Coop urge R1", "wrong_colour", "BG-COOP-1")
    g.refuses("Coop urge X", "wrong_colour", "BG-COOP-1")
    g.refuses("Coop cover Y1", "no_such_slot", "BG-COOP-1")
    g.refuses("Coop urge B1", "not_in_hand", "BG-HERO-10")


def test_a_special_card_resolves_and_is_then_discarded():
    """BG-SPECIAL-1, BG-R-9."""
    g = game(hero(hand="X BH", wounds=2))
    g.refuses("Special BH", "not_special", "BG-SPECIAL-1")
    assert g.do("Special X") == [
        "CardMoved X hand resolving kratos BG-SPECIAL-1",
        "Healed kratos 1 BG-SPECIAL-1",
        "CardMoved X resolving discard BG-SPECIAL-1",
    ]


def test_a_special_card_with_a_colour_fits_it():
    """BG-R-9."""
    assert "Coop aid X" in game(hero(hand="X"), edit={"X": {"colours": (Colour.RED,)}}).offers


def test_a_stunned_hero_stands_up_and_acts_from_the_next_turn():
    """BG-STUN-1, BG-STUN-3, BG-R-20, BG-R-9."""
    atreus = hero(hand="R1 R1 X", stunned=True, wounds=1, skills=["trick"])
    g = game(None, atreus, start="atreus")
    g.asks("turn", ATREUS, "StandUp R1, StandUp X, Pass")
    g.refuses("Move R1", "stunned", "BG-STUN-1")
    g.refuses("StandUp B1", "not_in_hand", "BG-HERO-10")
    assert g.do("StandUp X") == [
        "CardMoved X hand discard atreus BG-STUN-1",
        "StunChanged atreus False BG-STUN-1",
    ]
    g.asks("turn", KRATOS)
    g.do("Pass")
    g.asks("turn", ATREUS, "Move R1, UseSkill trick, Pass")
    g.refuses("StandUp R1", "not_stunned", "BG-STUN-1")
    assert g.atreus.stunned is False


def test_a_stunned_hero_with_no_cards_can_only_pass():
    """BG-EX-15, BG-R-20."""
    g = game(hero(stunned=True, rage=3))
    g.asks("turn", KRATOS, "Pass")
    g.refuses("Rage roar", "stunned", "BG-STUN-1")


def test_a_stunned_hero_refills():
    """BG-R-20."""
    g = game(hero(stunned=True), start="hero_phase", seed=1)
    g.do("PickHero kratos")
    assert (len(g.kratos.hand), g.kratos.stunned) == (3, True)


def test_stun_does_not_stack():
    """BG-R-20."""
    stuns = [fx.StunHero(who=Who.ALL), fx.StunEnemy(which=Which.ALL)]
    g = omen(stuns, hero(stunned=True), None, a("z1", stunned=True), a("z1"))
    assert g.seen == ["StunChanged atreus True BG-ENEMY-4", "StunChanged a2 True BG-ENEMY-4"]
    assert all(figure.stunned is True for figure in (*g.heroes, *g.monsters))
