"""The Synergy track, and what its cubes buy."""

import pytest

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import SynergyMilestone
from gowrules.games.board_game.content.keywords import Prize, Who
from tests.games.board_game.helpers import ATREUS, KRATOS, TEAM, cast, game, hero, omen

POINT = [fx.GainSynergy()]
BOTH = "PickHero kratos, PickHero atreus"
MASTER = hero(skills=["trick", "knack"], health_upgraded=True, hand_limit_cubes=1)


def test_a_milestone_resolves_as_it_is_crossed():
    """BG-SYNERGY-1, BG-SYNERGY-2, BG-SYNERGY-3, BG-R-24."""
    g = cast([fx.GainSynergy(amount=3), fx.DrawCards(amount=2)], deck=["R1"])
    assert g.seen == [
        "TrackAdvanced synergy 1 BG-SPECIAL-1",
        "TrackAdvanced synergy 2 BG-SPECIAL-1",
        "MilestoneReached synergy 2 BG-SYNERGY-2",
        "CardMoved upgraded_deck deck BG-SYNERGY-3",
        "TrackAdvanced synergy 3 BG-SPECIAL-1",
    ]
    g.odds("draw_card", "BG-R-8", U1=3, U2=2)
    assert g.do("Draw U2") == ["CardMoved U2 deck hand kratos BG-R-8"]
    g.odds("draw_card", "BG-R-8", R1=1)
    assert g.upgraded == ("U1", "U1", "U1", "U2")


@pytest.mark.parametrize(("amount", "moved"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_the_upgraded_deck_never_refills(amount, moved):
    """BG-R-6."""
    g = cast([fx.AddUpgradedCard(amount=amount)], upgraded=["U1", "U1", "U2"])
    assert g.seen == ["CardMoved upgraded_deck deck BG-SPECIAL-1"] * moved
    assert g.upgraded_size == 3 - moved


def test_each_milestone_resolves_before_the_next_point():
    """BG-R-24, BG-SYNERGY-4, BG-SETUP-2, BG-R-35: each has exactly one cube."""
    g = cast([fx.GainSynergy(amount=4)], synergy=3)
    g.asks("cube", TEAM, BOTH)
    g.do("PickHero atreus")
    g.asks("upgrade", ATREUS, "BuyHealth, BuySkill trick, BuySkill knack")
    assert g.synergy == 4
    assert g.do("BuySkill knack")[0] == "SkillGained atreus knack BG-UPGRADE-2"
    g.asks("cube", TEAM, BOTH)
    assert g.synergy == 6
    assert g.do("PickHero atreus")[0] == "HandLimitRaised atreus 4 BG-UPGRADE-1"
    assert (g.synergy, g.cubes_granted, g.atreus.skills, g.kratos.hand_limit) == (
        7,
        2,
        ("knack",),
        3,
    )
    g.asks("turn", ATREUS)


def test_a_hand_limit_cube_draws_nothing_until_the_next_refill():
    """BG-UPGRADE-1, BG-UPGRADE-5, BG-R-8, BG-EX-6."""
    g = cast(POINT, None, hero(hand="B1 B1 B1"), synergy=5)
    g.do("PickHero kratos")
    assert (g.kratos.hand_limit, g.kratos.hand) == (4, ())
    g.do("Pass, Pass, Draw calm, Draw sun, Draw calm, Draw sun, Done")
    g.do("Draw R1, Draw R1, Draw R1, Draw R1")
    g.asks("first_hero", TEAM)


def test_cubes_fill_the_hand_limit_slots_and_no_more():
    """BG-UPGRADE-1, BG-R-31."""
    assert cast([fx.RaiseHandLimit()] * 3).seen == [
        "HandLimitRaised kratos 4 BG-UPGRADE-1",
        "HandLimitRaised kratos 5 BG-UPGRADE-1",
        "CubeLost hand_limit BG-R-31",
    ]


def test_an_upgrade_buys_health_or_an_open_skill():
    """BG-UPGRADE-2, BG-UPGRADE-3, BG-UPGRADE-4, BG-R-31."""
    g = cast([fx.Upgrade()] * 3, hero(wounds=4), hero(health_upgraded=True))
    g.asks("upgrade", KRATOS, "BuyHealth, BuySkill left, BuySkill lone")
    g.refuses("BuySkill right", "needs_prerequisite", "BG-UPGRADE-4")
    g.refuses("BuySkill far", "no_such_skill", "BG-UPGRADE-2")
    g.refuses("BuySkill flight", "no_such_skill", "BG-UPGRADE-2")
    g.refuses("Pass", "not_offered", "BG-UPGRADE-2")
    assert g.do("BuyHealth") == ["HealthUpgraded kratos 12 BG-UPGRADE-2"]
    assert (g.kratos.health, g.kratos.wounds) == (12, 4)
    g.refuses("BuyHealth", "already_owned", "BG-UPGRADE-3")
    g.do("BuySkill left")
    g.asks("upgrade", KRATOS, "BuySkill right, BuySkill lone")
    g.refuses("BuySkill left", "already_owned", "BG-UPGRADE-2")


def test_each_hero_has_their_own_health_upgrade():
    """BG-R-31."""
    g = cast([fx.Upgrade(who=Who.PARTNER)], hero(health_upgraded=True))
    g.do("BuyHealth")
    assert g.atreus.health == 11


@pytest.mark.parametrize("effect", [fx.Upgrade, fx.RaiseHandLimit])
def test_an_effects_cube_for_either_hero_is_the_teams_to_give(effect):
    """BG-SYNERGY-4, BG-R-31."""
    cast([effect(who=Who.ONE)]).asks("cube", TEAM, BOTH)
    g = cast([effect(who=Who.ONE)], None, MASTER)
    assert (g.decision.kind, g.kratos.hand_limit) == (
        ("upgrade", 3) if effect is fx.Upgrade else ("turn", 4)
    )


def test_a_cube_that_nobody_can_use_is_lost():
    """BG-R-31."""
    kratos = hero(skills=["left", "right", "lone"], health_upgraded=True)
    assert cast(POINT, kratos, MASTER, synergy=3).seen[-1] == "CubeLost upgrade BG-R-31"


def test_a_limited_skill_is_a_free_action_with_uses_restored_each_round():
    """BG-UPGRADE-6, BG-UPGRADE-5, BG-R-31."""
    g = game(hero(wounds=5, skills=["left", "right"]))
    assert g.do("UseSkill left") == [
        "Used kratos left BG-UPGRADE-2",
        "Healed kratos 1 BG-UPGRADE-2",
    ]
    g.refuses("UseSkill left", "no_uses_left", "BG-UPGRADE-6")
    g.refuses("UseSkill lone", "no_such_skill", "BG-UPGRADE-2")
    g.do("UseSkill right, UseSkill right")
    g.asks("turn", KRATOS, "Pass")
    g.do("Pass, Pass, Draw calm, Draw sun, Draw calm, Draw sun, PickHero kratos")
    g.do("Draw R1, Draw R1, Draw R1, Draw B1, Draw B1, Draw B1, PickHero kratos")
    assert {"UseSkill left", "UseSkill right"} <= set(g.offers)


def test_at_18_four_upgraded_cards_are_split_two_and_two():
    """BG-SYNERGY-5, BG-SYNERGY-6, BG-SYNERGY-7, BG-EX-12, BG-R-32: a passed Hero stays passed."""
    heroes = hero(hand="R1 R1 R1"), hero(hand="B1 B1 B1", passed=True)
    g = cast([fx.GainSynergy(amount=5)], *heroes, synergy=17)
    assert g.seen[1:] == [
        "MilestoneReached synergy 18 BG-SYNERGY-2",
        *["CardMoved upgraded_deck deck BG-SYNERGY-5"] * 4,
    ]
    g.odds("draw_card", "BG-SYNERGY-5", U1=3, U2=2)
    assert g.do("Draw U2") == ["CardMoved U2 deck resolving BG-SYNERGY-5"]
    g.do("Draw U1, Draw U2, Draw U1")
    g.asks("split", TEAM, "Give U2 kratos, Give U2 atreus")
    assert g.do("Give U2 atreus") == ["CardMoved U2 resolving hand atreus BG-SYNERGY-5"]
    g.do("Give U1 kratos")
    g.asks("split", TEAM, "Give U2 kratos, Give U2 atreus")
    g.do("Give U2 atreus")
    assert g.kratos.hand == ("R1", "R1", "R1", "U1", "U1")
    assert g.atreus.hand == ("B1", "B1", "B1", "U2", "U2")
    assert (g.synergy, g.kratos.rage, g.atreus.rage, g.upgraded) == (20, 2, 0, ("U1",))
    assert g.told("RageGained") == ["RageGained kratos 1 BG-SYNERGY-7"] * 2
    g.asks("turn", KRATOS)


def test_a_short_reserve_is_made_up_from_the_deck():
    """BG-R-32, BG-DECK-1."""
    g = cast(POINT, synergy=17, upgraded=["U1"], deck=["Y1"])
    assert g.do("Draw U1, Draw Y1")[-1] == "Reshuffled bonus 24 BG-DECK-1"
    g.do("Draw R1, Draw B1, Give U1 kratos, Give Y1 kratos")
    assert (g.kratos.hand, g.atreus.hand) == (("U1", "Y1"), ("B1", "R1"))


def test_a_milestone_may_share_18():
    """BG-SYNERGY-2."""
    edit = {"synergy": {"milestones": (SynergyMilestone(space=18, prize=Prize.HAND_LIMIT),)}}
    g = cast(POINT, synergy=17, edit=edit)
    g.do("PickHero kratos")
    g.odds("draw_card", "BG-SYNERGY-5", U1=3, U2=2)


def test_the_team_shares_out_points_past_20_that_no_hero_gained():
    """BG-SYNERGY-7, BG-R-24."""
    g = omen([fx.GainSynergy(amount=2)], synergy=20)
    g.asks("rage_gainer", TEAM, BOTH)
    assert g.do("PickHero atreus, PickHero kratos")[:2] == [
        "RageGained atreus 1 BG-SYNERGY-7",
        "RageGained kratos 1 BG-SYNERGY-7",
    ]
