"""Why no plan involves what was clicked. The map is a line of four Zones."""

import pytest

import gowrules
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Symbol, Trigger
from tests.games.board_game.helpers import FENCE, SQUARE, a, b, game, hero, reveal
from tests.games.board_game.test_refusals import DOWNED, HOW, at_altar

NOTHING = "Nothing that can be done now involves"


def says(g, clicked, code, message):
    """In whichever order the things are clicked."""
    ids = clicked.split()
    for order in (ids, ids[::-1]):
        refusal = gowrules.why_no_plan(g.state, order)
        assert refusal.code == code
        assert refusal.message == message or (code == "no_plan" and order != ids)
    return gowrules.why_no_plan(g.state, ids)


def test_a_zone_is_too_far():
    """BG-MOVE-1."""
    g = game(hero(hand="R1"))
    assert gowrules.why_no_plan(g.state, ["z3"]) is None
    refusal = says(g, "R1 z4", "too_many_steps", "Z4 is 3 steps away, and Kratos may take 2.")
    assert refusal.details == {"zone": "z4", "distance": 3, "hero": "kratos", "steps": 2}
    says(g, "z1", "already_there", "Kratos is already in Z1.")
    says(g, "z2 z3", "no_plan", f"{NOTHING} Z2 and Z3 together.")
    g.do("Move R1")
    g.do("StepTo z2")
    says(g, "z4", "too_many_steps", "Z4 is 2 steps away, and Kratos may take 1.")


@pytest.mark.parametrize(("line", "zone"), [(FENCE, "z2"), (FENCE, "z4"), (FENCE | SQUARE, "z2")])
def test_a_zone_is_behind_a_hindrance(line, zone):
    """BG-MOVE-2."""
    g = game(hero(hand="R1"), edit={"line": line})
    says(g, zone, "hindrance", "A hindrance lies between Z1 and Z2.")


def test_a_hindrance_further_on_is_the_one_that_is_named():
    g = game(hero(hand="R1"), edit={"line": {"hindrances": (("z2", "z3"),)}})
    says(g, "z3", "hindrance", "A hindrance lies between Z2 and Z3.")


def test_all_that_costs_a_card_says_that_there_is_none():
    g = game(hero(), tokens=["altar"])
    for thing, name in (("z2", "A Move to Z2"), ("altar", "Altar"), ("aid", "Aid")):
        says(g, thing, "empty_hand", f"{name} costs a card, and Kratos has none left.")
    says(g, "R1", "not_in_hand", "Kratos does not hold R1.")


def test_a_stunned_hero_is_told_so():
    """BG-STUN-1."""
    g = game(hero(hand="R1", stunned=True), None, a("z1"), tokens=["altar"])
    for thing in ("z2", "a1", "altar", "blow", "aid"):
        says(g, thing, "stunned", "Kratos is stunned, and can only stand up or Pass.")


def test_an_enemy_is_out_of_range():
    """BG-ATTACK-10: it is the clicked Enemy's distance, and not the nearest's."""
    g = game(hero(hand="R1 B1"), None, a("z1"), a("z2"), b("z4"))
    says(g, "b1", "out_of_range", "Axe has range 1, and B1 (Wolves) is at distance 3.")
    short = "Furious Blow has range 0, and A2 (Raiders) is at distance 1."
    says(g, "blow a2", "out_of_range", short)
    says(g, "R1 a2", "wrong_colour", "Axe takes blue cards, and R1 is red.")
    for piece in ("Attack blow", "Place R1", "Done"):
        g.do(piece)
        says(g, "a2", "out_of_range", short)


def test_the_range_that_a_card_adds_is_counted():
    g = game(hero(hand="B1"), None, a("z2"), b("z4"), edit={"B1": {"effects": (fx.ExtraRange(),)}})
    says(g, "b1", "out_of_range", "Axe has range 2, and B1 (Wolves) is at distance 3.")


def test_the_range_that_a_card_takes_away_is_counted():
    away = (fx.ExtraRange(amount=-1),)
    g = game(hero(hand="B1"), None, a("z1"), b("z2"), edit={"B1": {"effects": away}})
    says(g, "b1", "out_of_range", "Axe has range 0, and B1 (Wolves) is at distance 1.")


def test_no_attack_that_would_reach_can_be_paid_for():
    """BG-ATTACK-2."""
    g = game(hero(hand="R1"), None, a("z1"), b("z2"))
    says(g, "b1", "no_card_fits", "Axe takes blue cards, and Kratos holds none.")
    g = game(hero(hand="X", placed={"twin": ["Y1"]}), None, a("z1"))
    refusal = gowrules.why_no_plan(g.state, ["a1"])
    assert {*refusal.details["attacks"]} == {"blow", "axe"}
    assert (refusal.code, {*refusal.details["needs"]}) == ("no_card_fits", {"red", "blue"})


def test_an_attack_card_is_used_or_takes_another_colour():
    """BG-ATTACK-1, BG-ATTACK-2."""
    g = game(hero(hand="R1 B1", placed={"axe": ["B1"]}), None, a("z1"), b("z2"))
    for clicked in ("axe", "b1", "axe a1"):
        says(g, clicked, "attack_used", "Kratos has already used Axe this round.")
    misfit = "Furious Blow takes red cards, and B1 is blue."
    says(g, "blow B1 a1", "wrong_colour", misfit)
    says(g, "aid a1", "no_plan", f"{NOTHING} Aid and A1 (Raiders) together.")
    g.do("Attack blow")
    says(g, "B1", "wrong_colour", misfit)
    says(g, "left", "no_plan", f"{NOTHING} Left.")


def test_an_object_says_what_it_needs():
    """BG-INTERACT-2, BG-INTERACT-3, BG-TOKEN-3."""
    g = at_altar(pay=Symbol.BLUE)
    refusal = says(g, "altar", "no_card_fits", "Altar needs a blue card, and Kratos holds none.")
    assert (refusal.rule, refusal.details["needs"]) == ("BG-INTERACT-3", ("blue",))
    says(g, "lever", "too_far", "Kratos must be in Z2 to Interact with Lever.")
    says(g, "vase", "wrong_hero", "Only Atreus can break a vase.")
    says(
        at_altar(pay=Symbol.RED),
        "X altar",
        "wrong_colour",
        "Altar needs a red card, and Special is colourless.",
    )
    says(at_altar(by="atreus"), "altar", "wrong_hero", "Only Atreus can Interact with Altar.")
    g = at_altar(a("z1"), requires=(conditions.ZoneClear(),))
    says(g, "altar", "condition_not_met", "Altar can be used only when no Enemy is in Z1.")
    says(g, "urge", "no_card_fits", "Urge needs a blue card, and Kratos holds none.")


def test_a_downed_boss_says_how_it_is_finished():
    """BG-BOSS-9, BG-R-27."""
    away = game(hero("z2", "R1 B1"), None, a("z2"), **DOWNED)
    says(away, "boss", "too_far", f"Kratos is not in the Boss's Zone. {HOW}")
    says(away, "axe boss", "no_such_enemy", HOW)
    says(game(hero(), **DOWNED), "boss", "needs_card", HOW)
    left = "Kratos would have no card left that fits an empty slot (red and blue)."
    says(game(hero(hand="R1"), **DOWNED), "boss", "no_card_fits", f"{HOW} {left}")
    says(game(hero(hand="R1")), "boss", "boss_not_downed", "Troll has not arrived yet.")


def test_a_card_fits_no_slot_of_a_finishing_move_that_costs_no_discard():
    g = game(hero(hand="R1 Y1"), options={"finisher_cost": "place_only"}, **DOWNED)
    assert gowrules.why_no_plan(g.state, ["boss", "Y1"]).code == "slot_does_not_fit"


def test_rage_and_skills_say_why_not_now():
    """BG-RAGE-1, BG-UPGRADE-6."""
    edit = {"lone": {"when": Trigger.BLOCK}}
    g = game(hero(hand="R1", rage=2, skills=["left", "lone"], wounds=1), edit=edit)
    says(g, "roar", "rage_not_full", "Kratos has 2 Rage, and needs 3.")
    says(g, "volley", "no_such_effect", "Kratos has no Rage effect called Volley.")
    says(g, "right", "no_such_skill", "Kratos has no skill called Right.")
    assert gowrules.why_no_plan(g.state, ["lone"]).details["when"] == "block"
    g.do("UseSkill left")
    says(g, "left", "no_uses_left", "Left is spent for this round.")
    says(g, "rite", "no_plan", f"{NOTHING} Rite.")


def test_an_ability_says_what_it_costs():
    """BG-SOLO-8."""
    g = game(hero(hand="R1"), None, a("z1"), solo=True)
    says(g, "shot", "cannot_pay", "Shot costs red and yellow, which Kratos's hand cannot pay.")


def test_another_question_refuses_a_thing_as_it_would_its_kin():
    g = reveal("raid", hero(hand="R1"), hero("z4"), a("z1"))
    says(g, "B1", "not_in_hand", "Kratos does not hold B1.")
    says(g, "z2", "no_plan", f"{NOTHING} Z2.")
