"""The Interact action, and tokens."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Interaction
from gowrules.games.board_game.content.keywords import Symbol, TokenKind, Which
from tests.games.board_game.helpers import (
    FENCE,
    SQUARE,
    TEAM,
    a,
    b,
    cast,
    game,
    hero,
    token,
    troll,
)


def lever(*figures, hand="R1", **changes):
    edit = {"trial": token("lever", **changes)}
    return game(hero("z2", hand), hero("z2", hand), *figures, tokens=["lever"], edit=edit)


def test_interacting_costs_any_card_and_uses_the_token_up():
    """BG-INTERACT-1, BG-TOKEN-5, BG-R-9."""
    g = lever(a("z2"), hand="X", effects=(fx.GainRage(), fx.Damage(which=Which.ONE)))
    g.refuses("Interact lever", "needs_card", "BG-INTERACT-1")
    assert g.do("Interact X lever") == [
        "CardMoved X hand discard kratos BG-INTERACT-1",
        "Interacted kratos lever BG-INTERACT-1",
        "TokenRemoved lever z2 BG-TOKEN-5",
        "RageGained kratos 1 BG-TOKEN-5",
        "Damaged a1 kratos 1 BG-TOKEN-5",
    ]
    g.refuses("Interact X lever", "no_such_object", "BG-INTERACT-1")


@pytest.mark.parametrize("change", [{"reusable": True}, {"kind": TokenKind.TILE}])
def test_a_tile_or_a_reusable_token_stays(change):
    """BG-INTERACT-1, BG-TOKEN-5."""
    g = lever(effects=(fx.GainRage(),), **change)
    g.do("Interact R1 lever, Interact R1 lever")
    assert (g.tokens, g.kratos.rage, g.atreus.rage) == (("lever",), 1, 1)


def test_the_hero_must_share_the_objects_zone():
    """BG-INTERACT-2."""
    game(hero(hand="R1"), tokens=["lever"]).refuses("Interact R1 lever", "too_far", "BG-INTERACT-2")


def test_an_object_may_ask_for_a_hero_and_a_colour():
    """BG-INTERACT-3."""
    g = lever(hand="R1 B1", by="atreus", pay=Symbol.BLUE)
    g.refuses("Interact B1 lever", "wrong_hero", "BG-INTERACT-3")
    g.do("Pass")
    g.refuses("Interact R1 lever", "wrong_colour", "BG-INTERACT-3")
    assert "Interact B1 lever" in g.offers


def test_an_object_may_have_conditions_and_all_must_hold():
    """BG-INTERACT-3."""
    requires = (conditions.HeroIn(zone="z2"), conditions.ZoneClear())
    guarded = lever(a("z2"), requires=requires)
    guarded.refuses("Interact R1 lever", "condition_not_met", "BG-INTERACT-3")
    assert "Interact R1 lever" in lever(a("z1"), requires=requires).offers


def test_interacting_with_a_monster():
    """BG-INTERACT-1, BG-INTERACT-2."""
    edit = {"raider": {"interaction": Interaction(effects=(fx.Damage(), fx.GainRage()))}}
    g = game(hero(hand="R1"), None, a("z2"), a("z1"), a("z1"), b("z1"), edit=edit)
    assert [o for o in g.offers if "Interact" in o] == ["Interact R1 a2", "Interact R1 a3"]
    g.refuses("Interact R1 a1", "too_far", "BG-INTERACT-2")
    g.refuses("Interact R1 b1", "no_such_object", "BG-INTERACT-1")
    assert g.do("Interact R1 a3")[2:] == [
        "Damaged a3 kratos 1 BG-INTERACT-1",
        "RageGained kratos 1 BG-INTERACT-1",
    ]


def test_a_chest_has_no_face_until_it_rewards_its_opener():
    """BG-TOKEN-2, BG-R-17, BG-R-33."""
    g = game(hero(wounds=3), hero(hand="R1", wounds=3), tokens=["chest"], start="atreus")
    g.do("Interact R1 chest")
    g.odds("draw_chest", "BG-TOKEN-2", herbs=2, horn=1)
    assert g.do("Draw herbs") == [
        "ChestOpened atreus herbs BG-TOKEN-2",
        "Healed atreus 2 BG-TOKEN-2",
        "TokenRemoved chest z1 BG-TOKEN-2",
    ]
    assert (g.tokens, g.chests) == ((), ("herbs", "horn"))


def test_a_chests_damage_is_its_openers():
    """BG-R-17."""
    edit = {"horn": {"effects": (fx.Damage(which=Which.ONE),)}}
    g = game(hero(hand="R1"), None, a("z1"), tokens=["chest"], edit=edit)
    assert "Damaged a1 kratos 1 BG-TOKEN-2" in g.do("Interact R1 chest, Draw horn")


@pytest.mark.parametrize(
    ("options", "user", "other"),
    [({}, "atreus", "kratos"), ({"vase_user": "lead"}, "kratos", "atreus")],
)
def test_a_vase_hurts_the_monsters_around_it_and_nobody_else(options, user, other):
    """BG-TOKEN-3, BG-TOKEN-4, BG-R-4, with each value of `vase_user`."""
    heroes = {user: hero("z1", "R1"), other: hero("z3", "R1")}
    monsters = a("z1"), a("z2"), a("z3"), a("z4")
    more = {"boss": troll(zone="z3"), "menace": 14, "options": options, "start": other}
    g = game(heroes["kratos"], heroes["atreus"], *monsters, tokens=["vase"], **more)
    g.refuses("Interact R1 vase", "wrong_hero", "BG-TOKEN-3")
    assert g.do("Pass, Interact R1 vase")[3:] == [
        "TokenRemoved vase z3 BG-R-4",
        *(f"Damaged {figure} {user} 1 BG-TOKEN-4" for figure in ("a2", "a3", "a4")),
    ]
    assert (g.tokens, g.boss.marks) == ((), bg.Marks())


def test_a_vase_is_out_of_reach_at_3():
    """BG-TOKEN-3."""
    edit = {"trial": token("vase", zone="z4")}
    g = game(None, hero(hand="R1"), tokens=["vase"], start="atreus", edit=edit)
    g.refuses("Interact R1 vase", "too_far", "BG-TOKEN-3")


@pytest.mark.parametrize("crosses", [True, False])
def test_reach_to_a_vase_and_hindrances(crosses):
    """BG-R-11."""
    edit = {"trial": token("vase", zone="z2"), "line": SQUARE | FENCE}
    options = {"range_crosses_hindrance": crosses}
    g = game(None, hero(hand="R1"), tokens=["vase"], start="atreus", edit=edit, options=options)
    assert ("Interact R1 vase" in g.offers) == crosses


def test_a_vases_own_effects_measure_from_the_vase():
    """BG-TOKEN-5."""
    edit = {"trial": token("vase", effects=(fx.StunEnemy(which=Which.ALL, within=0),))}
    g = game(None, hero(hand="R1"), a("z1"), a("z3"), tokens=["vase"], start="atreus", edit=edit)
    assert g.do("Interact R1 vase")[-1] == "StunChanged a2 True BG-TOKEN-5"


def test_a_vase_kills_two():
    """BG-EX-22, BG-R-17: all the damage lands, and the players order the kills."""
    wolves = b("z2", kratos=1), b("z4", kratos=1)
    g = game(None, hero(hand="R1"), *wolves, tokens=["vase"], start="atreus")
    g.do("Interact R1 vase")
    assert g.monsters == ()
    g.asks("kill_order", TEAM, "PickEnemy b1, PickEnemy b2")
    assert (
        g.do("PickEnemy b2, Roll blank, Roll dud, Roll blank, Roll dud")
        == [
            "Rolled atreus reward blank BG-REWARD-1",
            "Rolled atreus synergy dud BG-REWARD-2",
        ]
        * 2
    )
    assert g.decision.kind == "turn"


def test_an_effect_removes_a_token_once():
    """BG-TOKEN-5."""
    g = cast([fx.RemoveToken(token="vase")] * 2, tokens=["vase", "lever"])
    assert (g.seen, g.tokens) == (["TokenRemoved vase z3 BG-SPECIAL-1"], ("lever",))
