"""Kills, the dice, and healing Enemies."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Dealer, Which
from tests.games.board_game.helpers import ATREUS, TEAM, a, b, cast, game, hero, omen, troll

SMITE = [fx.Damage(which=Which.ONE, amount=9)]


def test_a_monster_dies_at_its_health_and_its_killer_rolls():
    """BG-ATTACK-12, BG-REWARD-1, BG-R-16, BG-R-22: the excess is lost."""
    g = game(None, hero(hand="R4"), a("z1"), b("z2"), start="atreus")
    assert g.do("Attack bow, Place R4, Done, PickEnemy b1")[2:] == [
        "Damaged b1 atreus 2 BG-ATTACK-5",
        "Killed b1 z2 atreus BG-ATTACK-12",
    ]
    assert (g.zones, g.supply) == ({"a1": "z1"}, (3, 3))
    g.odds("roll_reward", "BG-REWARD-1", blank=2, mend=2, fury=1, stir=1)
    assert g.do("Roll fury") == [
        "Rolled atreus reward fury BG-REWARD-1",
        "RageGained atreus 1 BG-REWARD-1",
    ]


@pytest.mark.parametrize(("mark", "then"), [("atreus", "roll_synergy"), ("kratos", "turn")])
def test_marks_of_both_types_add_the_synergy_die(mark, then):
    """BG-REWARD-2, BG-R-16, BG-EX-10."""
    g = game(hero(hand="R4 R1"), None, a("z1", **{mark: 1}))
    g.do("Attack blow, Place R4, Place R1, Done, PickEnemy a1, Roll blank")
    assert g.decision.kind == then


def test_an_attack_that_leaves_no_mark_earns_no_synergy_die():
    """BG-EX-11, BG-R-16."""
    edit = {"raider": {"reduction": 1}}
    g = game(hero(hand="R4"), hero(hand="R1"), a("z1"), start="atreus", edit=edit)
    g.do("Attack bow, Place R1, Done, PickEnemy a1, Attack blow, Place R4, Done, PickEnemy a1")
    g.do("Roll blank")
    assert g.monsters == ()
    g.asks("turn", ATREUS)


def test_both_dice_are_rolled_before_either_result():
    """BG-R-17, BG-REWARD-2, BG-REWARD-4, BG-REWARD-5."""
    g = cast(SMITE, hero(wounds=3), None, a("z1", atreus=1))
    assert g.do("Roll mend") == ["Rolled kratos reward mend BG-REWARD-1"]
    g.odds("roll_synergy", "BG-REWARD-2", bond=5, dud=1)
    assert g.do("Roll bond")[:3] == [
        "Rolled kratos synergy bond BG-REWARD-2",
        "Healed kratos 2 BG-REWARD-1",
        "TrackAdvanced synergy 1 BG-REWARD-2",
    ]
    assert (g.kratos.wounds, g.synergy) == (1, 1)


def test_the_synergy_dies_result_is_the_killers():
    """BG-R-17, BG-REWARD-6."""
    edit = {"bond": {"effects": (fx.GainRage(), fx.Damage(which=Which.ONE))}}
    g = cast(
        [fx.Damage(which=Which.ONE, within=0)], None, None, b("z1", atreus=1), a("z4"), edit=edit
    )
    g.do("Roll fury, Roll bond")
    assert (g.kratos.rage, g.atreus.rage, g.monsters[0].marks) == (2, 0, bg.Marks(kratos=1))


@pytest.mark.parametrize(("wounds", "told"), [(1, ["Healed kratos 1 BG-REWARD-1"]), (0, [])])
def test_healing_stops_at_no_wounds(wounds, told):
    """BG-REWARD-4, BG-R-17."""
    g = cast(SMITE, hero(wounds=wounds), None, a("z1"))
    g.do("Roll mend")
    assert (g.told("Healed"), g.kratos.wounds) == (told, 0)


def test_the_activation_face_activates_every_monster_and_not_the_boss():
    """BG-REWARD-7, BG-R-23, BG-R-18: an attack can be blocked in the Hero Phase."""
    figures = hero(), hero("z2", "R1"), a("z1"), a("z4"), b("z4")
    g = cast([fx.Damage(which=Which.ONE, within=0, amount=3)], *figures, boss=troll(), menace=14)
    g.do("Roll stir")
    g.asks("figure_order", TEAM, "PickEnemy a2, PickEnemy b1")
    assert g.do("PickEnemy b1")[0] == "EnemyActivated b1 atreus BG-REWARD-1"
    g.asks("block", ATREUS, "Block R1, Done")


def test_a_new_attack_for_each_hero_is_usable_at_once():
    """BG-REWARD-3, BG-R-37: Kratos goes first."""
    g = cast([fx.NewAttack()], None, hero(hand="B1"), a("z4"))
    g.odds("draw_attack", "BG-REWARD-3", double=1, kick=1)
    assert g.do("Draw kick, Draw arrow")[:2] == [
        "AttackGained kratos kick BG-REWARD-3",
        "AttackGained atreus arrow BG-REWARD-3",
    ]
    assert (g.kratos.attacks, g.kratos.attack_deck) == (
        ("axe", "blow", "kick", "twin"),
        ("double",),
    )
    assert "Attack arrow" in g.offers and not g.unlocked


def test_an_attack_deck_never_refills():
    """BG-R-6."""
    g = cast([fx.NewAttack()], hero(attacks=["axe", "blow", "twin", "double", "kick"]))
    g.odds("draw_attack", "BG-REWARD-3", arrow=1)


def test_each_kill_resolves_fully_in_the_order_picked():
    """BG-R-17."""
    g = cast(
        [fx.Damage(which=Which.ALL, amount=2)], None, None, b("z1"), b("z2", atreus=1), b("z3")
    )
    g.asks("kill_order", TEAM, "PickEnemy b1, PickEnemy b2, PickEnemy b3")
    g.do("PickEnemy b2, Roll blank, Roll dud")
    g.asks("kill_order", TEAM, "PickEnemy b1, PickEnemy b3")
    g.do("PickEnemy b3, Roll blank, Roll blank")
    g.asks("turn", ATREUS)


@pytest.mark.parametrize(
    ("options", "who"), [({}, "atreus"), ({"neutral_damage": "lead"}, "kratos")]
)
def test_damage_from_no_hero_is_one_heros(options, who):
    """BG-ATTACK-13, BG-R-3, with each value of `neutral_damage`."""
    blast = [fx.Damage(which=Which.ALL, amount=2)]
    g = omen(blast, None, None, b("z1"), boss=troll(), menace=14, options=options)
    assert g.boss.marks == bg.Marks(**{who: 2})
    assert g.do("Roll blank")[0] == f"Rolled {who} reward blank BG-REWARD-1"


@pytest.mark.parametrize(
    ("by", "marks", "left"),
    [
        ("kratos", "owner", "kratos"),
        ("atreus", "owner", "atreus"),
        ("atreus", "kratos", "kratos"),
        ("kratos", "atreus", "atreus"),
        ("kratos", "neutral", "atreus"),
    ],
)
def test_an_effect_says_whose_marks_it_leaves(by, marks, left):
    """BG-ATTACK-11, BG-ATTACK-13."""
    options = {"neutral_damage": "lead"} if marks == "atreus" else {}
    damage = [fx.Damage(which=Which.ONE, marks=Dealer(marks))]
    g = cast(damage, None, None, a("z1"), by=by, options=options)
    assert g.monsters[0].marks == bg.Marks(**{left: 1})


def test_the_players_pick_whose_marks_a_healed_enemy_sheds():
    """BG-R-39."""
    g = cast([fx.HealEnemy(which=Which.ONE, amount=3)], boss=troll(kratos=3, atreus=1), menace=14)
    g.asks("remove_mark", TEAM, "PickHero kratos, PickHero atreus")
    g.do("PickHero atreus")
    assert g.seen == [f"MarkRemoved boss {h} BG-SPECIAL-1" for h in ("atreus", "kratos", "kratos")]
    assert g.boss.marks == bg.Marks(kratos=1)


def test_healing_an_enemy_stops_at_no_marks():
    """BG-R-39."""
    g = cast([fx.HealEnemy(which=Which.ALL, amount=2)], None, None, a("z1", atreus=1), a("z1"))
    assert g.seen == ["MarkRemoved a1 atreus BG-SPECIAL-1"]
