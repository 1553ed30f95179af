"""A Hero's attack."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.content import conditions
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.keywords import Symbol, Trigger, Which, Who
from tests.games.board_game.helpers import (
    ATREUS,
    FENCE,
    KRATOS,
    SQUARE,
    a,
    b,
    cast,
    game,
    hero,
    troll,
)

TOUGH = {"raider": {"health": 20}}
ARMOUR = {"raider": {"health": 20, "reduction": 2}}
ALL_ATTACKS = ["blow", "twin", "axe", "double"]
FARTHER = (fx.ExtraRange(),)


def attack(name, cards, target="a1"):
    return (
        f"Attack {name}, {''.join(f'Place {c},' for c in cards.split())} Done, PickEnemy {target}"
    )


def test_an_attack_step_by_step():
    """BG-ATTACK-1, BG-ATTACK-2, BG-ATTACK-3, BG-ATTACK-4, BG-ATTACK-5, BG-ATTACK-11, BG-R-12."""
    g = game(hero(hand="R1 R1 B1"), None, a("z1", atreus=1), b("z1"), a("z2"), edit=TOUGH)
    assert g.do("Attack blow") == []
    g.asks("place", KRATOS, "Place R1", draft="Attack blow")
    g.refuses("Done", "needs_card", "BG-ATTACK-2")
    g.refuses("Place Y1", "not_in_hand", "BG-HERO-10")
    g.refuses("Pass", "not_offered", "BG-ATTACK-2")
    assert g.do("Place R1") == ["CardMoved R1 hand attack_card kratos blow BG-ATTACK-2"]
    g.asks("place", KRATOS, "Place R1, Done", draft="Attack blow, Place R1")
    assert g.do("Place R1, Done")[1:] == ["RageGained kratos 1 BG-ATTACK-7"]
    g.asks("target", KRATOS, "PickEnemy a1, PickEnemy b1", "Attack blow, Place R1, Place R1, Done")
    g.refuses("PickEnemy a2", "out_of_range", "BG-ATTACK-10")
    g.refuses("PickEnemy boss", "no_such_enemy", "BG-ATTACK-4")
    g.refuses("Done", "not_offered", "BG-ATTACK-4")
    assert g.do("PickEnemy a1") == [
        "Attacked kratos blow a1 2 BG-ATTACK-4",
        "Damaged a1 kratos 2 BG-ATTACK-5",
    ]
    assert [m.marks for m in g.monsters] == [bg.Marks(kratos=2, atreus=1), bg.Marks(), bg.Marks()]
    assert g.kratos.placed == (bg.Placed(holder="blow", card="R1"),) * 2
    assert (g.discard, g.attack) == ((), None)


def test_only_an_own_empty_attack_card_with_a_card_to_fit_can_be_used():
    """BG-ATTACK-1, BG-ATTACK-2, BG-R-9."""
    g = game(hero(hand="R1 X", placed={"blow": ["R4"]}), None, a("z1"), edit=TOUGH)
    g.refuses("Attack blow", "attack_used", "BG-ATTACK-1")
    g.refuses("Attack bow", "no_such_attack", "BG-ATTACK-1")
    g.refuses("Attack double", "no_such_attack", "BG-ATTACK-1")
    g.refuses("Attack axe", "no_card_fits", "BG-ATTACK-2")
    g.do(attack("twin", "R1"))
    assert g.monsters[0].marks.total == 1


def test_a_card_of_another_colour_cannot_be_placed():
    """BG-ATTACK-2, BG-EX-2."""
    g = game(hero(hand="R1 B1"), None, a("z1"))
    g.do("Attack blow")
    g.refuses("Place B1", "wrong_colour", "BG-ATTACK-2")


@pytest.mark.parametrize(
    ("name", "cards", "damage", "special"),
    [
        ("blow", "R1", 1, False),
        ("blow", "R1 R1", 2, False),
        ("blow", "RY1 R4", 5, False),
        ("twin", "R1", 1, False),
        ("twin", "Y1", 1, False),
        ("twin", "R1 R1", 2, False),
        ("twin", "R1 Y1", 2, True),
        ("twin", "R1 R1 Y1 Y1", 4, True),
        ("twin", "RY1", 1, False),
        ("twin", "RY1 R1", 2, True),
        ("twin", "RY1 Y1", 2, True),
        ("twin", "RY1 RY1", 2, True),
        ("double", "R1", 1, False),
        ("double", "R1 R1", 2, True),
    ],
)
def test_the_passive_always_fires_and_the_special_when_covered(name, cards, damage, special):
    """BG-ATTACK-6, BG-ATTACK-7, BG-ATTACK-8, BG-ATTACK-9, BG-DECK-5, BG-R-13.

    BG-EX-2, BG-EX-3, BG-EX-4, BG-EX-9.
    """
    g = game(hero(hand=cards, attacks=ALL_ATTACKS), None, a("z1"), edit=TOUGH)
    g.do(attack(name, cards))
    assert g.told("RageGained", "GuardGained", "Damaged") == [
        "RageGained kratos 1 BG-ATTACK-7",
        *["GuardGained kratos 1 BG-ATTACK-8"] * special,
        f"Damaged a1 kratos {damage} BG-ATTACK-5",
    ]


@pytest.mark.parametrize(("cards", "guard"), [("RY1 R1 Y1", 1), ("RY1 R1 R1", 1), ("R1 R1 R1", 0)])
def test_any_assignment_of_cards_to_symbols_will_do(cards, guard):
    """BG-R-13."""
    requires = {"twin": {"requires": (Symbol.ANY, Symbol.RED, Symbol.YELLOW)}}
    g = game(hero(hand=cards), None, a("z1"), edit=TOUGH | requires)
    g.do(attack("twin", cards))
    assert g.kratos.guard == guard


@pytest.mark.parametrize(("cards", "wounds"), [("BH", 1), ("BH BH", 0)])
def test_each_placed_card_has_its_effect(cards, wounds):
    """BG-ATTACK-3, BG-R-14, BG-EX-5."""
    g = game(hero(hand=cards, wounds=2), None, a("z1"))
    g.do(attack("axe", cards))
    assert (g.kratos.wounds, g.monsters[0].marks.total) == (wounds, 2 - wounds)


def test_a_cards_effect_fires_only_in_an_attack():
    """BG-R-14."""
    g = game(hero(hand="BH", wounds=2))
    g.do("Coop urge BH")
    assert g.kratos.wounds == 2


def test_effects_go_passive_special_cards_then_those_on_the_target_then_the_damage():
    """BG-R-14."""
    axe = {
        "passive": (fx.StunEnemy(), fx.Damage(), fx.GainRage()),
        "requires": (Symbol.BLUE,),
        "special": (fx.Push(), fx.Guard()),
    }
    g = game(None, hero(hand="BH", wounds=1), a("z2"), start="atreus", edit={"dart": axe})
    assert g.do(attack("dart", "BH"))[1:] == [
        "RageGained atreus 1 BG-ATTACK-7",
        "GuardGained atreus 1 BG-ATTACK-8",
        "Healed atreus 1 BG-ATTACK-3",
        "Attacked atreus dart a1 1 BG-ATTACK-4",
        "StunChanged a1 True BG-R-14",
        "Damaged a1 atreus 1 BG-R-14",
        "FigureMoved a1 z2 z3 BG-R-14",
        "Damaged a1 atreus 1 BG-ATTACK-5",
    ]


@pytest.mark.parametrize(("target", "then"), [("a1", "Roll blank"), ("boss", "")])
def test_a_target_that_effects_kill_or_down_takes_no_more(target, then):
    """BG-R-14, BG-R-29."""
    edit = {"blow": {"passive": (fx.Damage(amount=3), fx.StunEnemy(splash=1), fx.Push())}}
    g = game(
        hero(hand="R4"),
        None,
        a("z1"),
        b("z1"),
        boss=troll(zone="z1", kratos=8),
        menace=14,
        edit=edit,
    )
    g.do(f"{attack('blow', 'R4', target)},{then}")
    assert [line.split()[-1] for line in g.told("Damaged")] == ["BG-R-14"]
    assert g.told("StunChanged", "FigureMoved") == []


def test_a_killing_blow_keeps_its_effects():
    """BG-ATTACK-3, BG-R-14."""
    edit = {"blow": {"passive": (fx.StunEnemy(splash=0),)}}
    g = game(hero(hand="R4"), None, a("z1"), b("z1"), edit=edit)
    g.do(attack("blow", "R4"))
    assert [(it.id, it.stunned) for it in g.monsters] == [("b1", True)]


def test_range_is_the_greatest_distance():
    """BG-ATTACK-10, BG-R-12."""
    g = game(None, hero(hand="R1"), a("z1"), a("z2"), a("z3"), a("z4"), start="atreus")
    g.do("Attack bow, Place R1, Done")
    assert g.offers == ["PickEnemy a1", "PickEnemy a2", "PickEnemy a3"]
    assert g.decision.players == ATREUS


@pytest.mark.parametrize(
    ("options", "targets"),
    [({}, ["a1", "a2"]), ({"range_crosses_hindrance": False}, ["a2"])],
)
def test_range_and_hindrances(options, targets):
    """BG-R-11, with each value of `range_crosses_hindrance`."""
    edit = {"line": SQUARE | FENCE}
    g = game(hero(hand="B1"), None, a("z2"), a("z4"), options=options, edit=edit)
    g.do("Attack axe, Place B1, Done")
    assert g.offers == [f"PickEnemy {target}" for target in targets]
    alone = game(hero(hand="B1"), None, a("z2"), options=options, edit={"line": FENCE})
    assert ("Attack axe" in alone.offers) == ("a1" in targets)


@pytest.mark.parametrize("enemies", [(), (a("z3"),)])
def test_an_attack_needs_an_enemy_within_reach(enemies):
    """BG-R-15, BG-R-29: a downed Boss is none."""
    g = game(hero(hand="B1"), None, *enemies, boss=troll("downed", "z1"), menace=14)
    g.refuses("Attack axe", "no_target", "BG-R-15")


@pytest.mark.parametrize(
    ("passive", "reach"),
    [
        ([fx.Heal()], 0),
        ([fx.ExtraRange(amount=2)], 2),
        ([fx.ExtraRange(), fx.Slip()], 2),
        ([fx.Slip(), fx.ExtraRange()], 2),
        ([fx.Slip(steps=2, who=Who.ONE)], 2),
        ([fx.Slip(who=Who.PARTNER)], 0),
        ([fx.GrantMove()], 2),
        ([fx.ExtraRange(), fx.ChooseOne(branches=((fx.Slip(),), (), FARTHER))], 2),
        ([fx.ExtraRange(), fx.If(condition=conditions.ZoneClear(), then=(fx.Slip(),))], 2),
        ([fx.If(condition=conditions.HeroIn(zone="z4"), then=FARTHER * 2, otherwise=FARTHER)], 1),
        ([fx.Manual(text="Reach farther.")], 3),
    ],
)
def test_reach_counts_what_the_attack_grants(passive, reach):
    """BG-R-15."""
    edit = {"knife": {"passive": tuple(passive)}}
    for distance in (1, 2, 3):
        g = game(None, hero(hand="Y1"), a(f"z{1 + distance}"), start="atreus", edit=edit)
        assert ("Attack knife" in g.offers) == (distance <= reach)


def test_a_condition_on_reach_is_about_the_attackers_zone():
    """BG-R-15."""
    passive = (fx.If(condition=conditions.ZoneClear(), otherwise=FARTHER),)
    edit = {"blow": {"passive": passive}}
    g = game(hero(hand="R1"), None, a("z1"), a("z2"), edit=edit)
    g.do("Attack blow, Place R1, Done")
    assert g.offers == ["PickEnemy a1", "PickEnemy a2"]


def test_reach_counts_own_skills_and_the_scenarios_rules():
    """BG-R-15, BG-R-37."""
    skill = {"when": Trigger.ATTACK, "uses": None, "by": "kratos", "effects": FARTHER}
    rules = {"rules": (Rule(when=Trigger.ATTACK, effects=FARTHER),)}
    edit = {"left": skill, "trick": skill, "trial": rules, "troll": rules}
    heroes = hero(hand="R1", skills=["left"]), hero(skills=["trick"])
    far = game(*heroes, boss=troll(zone="z4"), menace=14, edit=edit)
    far.refuses("Attack blow", "no_target", "BG-R-15")
    near = game(*heroes, a("z3"), boss=troll(zone="z4"), menace=14, edit=edit)
    near.do("Attack blow, Place R1, Done")
    assert near.offers == ["PickEnemy a1"]


def test_placing_cannot_stop_until_the_cards_reach():
    """BG-R-15."""
    g = game(hero(hand="R1 Y1"), None, a("z2"), edit={"twin": {"special": FARTHER}})
    g.do("Attack twin, Place R1")
    g.asks("place", KRATOS, "Place Y1", draft="Attack twin, Place R1")
    g.refuses("Done", "no_target", "BG-R-15")
    g.do("Place Y1, Done, PickEnemy a1")
    assert g.monsters[0].marks.kratos == 2


def test_an_attack_that_ends_up_out_of_range_still_costs():
    """BG-R-15."""
    edit = {"knife": {"passive": (fx.Slip(), fx.GainRage(), fx.StunEnemy())}}
    g = game(None, hero(hand="Y1"), a("z2"), start="atreus", edit=edit)
    g.do("Attack knife, Place Y1, Done")
    assert g.do("Done") == ["RageGained atreus 1 BG-ATTACK-7", "Attacked atreus knife 1 BG-R-15"]
    assert (g.atreus.hand, g.attack, g.monsters[0].marks.total) == ((), None, 0)


@pytest.mark.parametrize(
    ("cards", "passive", "damage"),
    [
        ("R1", [], 0),
        ("R1 R1", [], 0),
        ("R1 R1 R1", [], 1),
        ("R4 R4", [], 6),
        ("R1", [fx.ExtraPower(amount=3)], 2),
        ("R1", [fx.Pierce()], 1),
    ],
)
def test_reduction_applies_once_and_no_lower_than_nothing(cards, passive, damage):
    """BG-ATTACK-5, BG-R-16."""
    g = game(hero(hand=cards), None, a("z1"), edit=ARMOUR | {"blow": {"passive": tuple(passive)}})
    g.do(attack("blow", cards))
    assert g.monsters[0].marks == bg.Marks(kratos=damage)
    assert len(g.told("Damaged")) == (damage > 0)


def test_reduction_is_for_attacks_only():
    """BG-R-40."""
    g = cast([fx.Damage(which=Which.ONE)], None, None, a("z1"), edit=ARMOUR)
    assert g.seen == ["Damaged a1 kratos 1 BG-SPECIAL-1"]


def test_bonuses_outside_an_attack_or_a_block_do_nothing():
    g = cast([fx.ExtraPower(), fx.ExtraRange(), fx.Pierce(), fx.ExtraBlock()])
    assert (g.seen, g.attack, g.blocks) == ([], None, ())
