"""The Boss, from its arrival to the Finishing Move."""

import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Enraged
from gowrules.games.board_game.content.keywords import Group, SpawnPoint, Symbol, Which, Who
from tests.games.board_game.helpers import (
    ATREUS,
    KRATOS,
    TEAM,
    a,
    b,
    cast,
    game,
    hero,
    omen,
    reveal,
    troll,
)

DONE = {"rite": 2}
COMPLETE = [fx.CompleteQuest(quest="rite")]


def downed(hand, *, slots=(), cost=None, **more):
    options = {} if cost is None else {"finisher_cost": cost}
    boss = troll("downed", "z1", slots=slots)
    return game(hero(hand=hand), boss=boss, menace=14, options=options, **more)


def test_the_objective_spawns_the_boss_after_the_quests_reward():
    """BG-BOSS-1, BG-BOSS-2, BG-BOSS-5, BG-END-2, BG-R-37."""
    g = cast(COMPLETE, edit={"rite": {"reward": (fx.Guard(),)}})
    assert g.seen == [
        "QuestAdvanced rite 2 BG-SPECIAL-1",
        "ObjectiveCompleted BG-END-2",
        "GuardGained kratos 1 BG-END-2",
        "BossAdvanced active z4 BG-BOSS-1",
        "BehaviorDeckBuilt 9 BG-BOSS-3",
        "BossTextFired active BG-BOSS-5",
        "RageGained kratos 1 BG-BOSS-5",
    ]
    assert (g.boss.enraged, g.outcome) == (False, None)


def test_the_objective_does_not_spawn_it_again():
    """BG-BOSS-1."""
    assert len(cast(COMPLETE, boss=troll(zone="z2"), menace=14).seen) == 2


def test_a_battlecry_is_the_bosss_own():
    """BG-BOSS-5."""
    cry = (fx.Wound(who=Who.ALL, within=1), fx.Activate(steps=()))
    g = cast(COMPLETE, None, hero("z3"), edit={"troll": {"battlecry": cry}})
    assert g.seen[-2:] == ["Wounded atreus 1 BG-BOSS-5", "EnemyActivated boss atreus BG-BOSS-5"]
    assert g.kratos.wounds == 0


def test_spawning_rebuilds_both_decks_with_the_cards_being_resolved():
    """BG-BOSS-3, BG-BOSS-4, BG-R-26, BG-EX-18: the card's instructions still finish."""
    edit = {
        "doom": {
            "effects": (fx.RaiseMenace(), fx.OnRune(runes=("moon",), effects=(fx.GainSynergy(),)))
        }
    }
    g = reveal("calm", menace=13, edit=edit)
    g.do("Draw doom, Draw moon")
    seen = gowrules.view(g.state, None)
    assert (seen.behavior_deck_size, seen.behavior_discard, seen.modifier_discard) == (9, (), ())
    assert g.synergy == 1
    # Of each kind's 3 cards, 2 are left: each is there 2 times in 3.
    g.odds("draw_behavior", "BG-ENEMY-2", raid=4, muster=2, howl=6, calm=6, doom=3, smash=6)
    g.do("Draw raid")
    g.odds("draw_modifier", "BG-ENEMY-2", sun=4, moon=2)


def test_the_removed_cards_are_known_only_once_the_deck_runs_out():
    """BG-BOSS-3, BG-R-26, BG-R-33."""
    none = {"copies": 0}
    edit = {"calm": none, "doom": none, "smash": none, "howl": {"copies": 1}}
    g = game(boss=troll(), menace=14, start="enemy_phase", edit=edit)
    g.odds("draw_behavior", "BG-ENEMY-2", raid=2, muster=1)
    g.do("Draw raid, Draw sun")
    g.odds("draw_behavior", "BG-ENEMY-2", raid=1, muster=1)
    assert g.do("Draw raid, Draw sun")[-1] == "Reshuffled behavior 2 BG-R-6"
    g.odds("draw_behavior", "BG-ENEMY-2", raid=1)
    g.do("Draw raid, Draw sun")
    assert (g.behaviors.removed, g.behaviors.short) == (("howl", "muster"), ())


def test_a_kind_with_no_behavior_cards_loses_none():
    """BG-BOSS-3."""
    assert "BehaviorDeckBuilt 7 BG-BOSS-3" in cast(COMPLETE, edit={"howl": {"copies": 0}}).log


@pytest.mark.parametrize(("menace", "figures"), [(13, (3, 1, 1)), (14, (4, 3, 4))])
def test_the_enraged_ability_adds_to_its_figures(menace, figures):
    """BG-MENACE-4."""
    edit = {
        "troll": {"range": 1, "reduction": 1, "enraged": Enraged(damage=1, range=2, reduction=3)}
    }
    g = game(boss=troll(), menace=menace, quests=DONE, edit=edit)
    damage, reach, reduction = figures
    assert gowrules.view(g.state, None).profile(g.boss) == bg.Profile(
        group="boss", name="Troll", health=10, damage=damage, range=reach, reduction=reduction
    )


def test_an_attack_that_its_reduction_absorbs_does_not_damage_the_boss():
    """BG-ATTACK-11, BG-R-16."""
    edit = {"troll": {"reduction": 1}}
    g = game(hero(hand="R1"), boss=troll("active", "z1"), quests=DONE, edit=edit)
    told = g.do("Attack blow, Place R1, Done, PickEnemy boss")
    assert g.boss.marks.total == 0
    assert not [line for line in told if line.startswith("Damaged")]


def test_an_enraged_boss_hits_harder():
    """BG-MENACE-4."""
    assert reveal("smash", hero("z3"), boss=troll(), menace=14).kratos.wounds == 4


@pytest.mark.parametrize(
    ("options", "stunnable", "stunned"),
    [({}, True, True), ({"boss_stunnable": False}, True, False), ({}, False, False)],
)
def test_the_boss_can_be_stunned(options, stunnable, stunned):
    """BG-R-21, with each value of `boss_stunnable`."""
    more = {"options": options, "edit": {"troll": {"stunnable": stunnable}}}
    g = cast(
        [fx.StunEnemy(which=Which.ALL)], hero("z4"), None, a("z1"), boss=troll(), menace=14, **more
    )
    assert (g.boss.stunned, g.monsters[0].stunned) == (stunned, True)
    g.do("Pass, Pass, Draw smash, Draw sun")
    assert (g.boss.stunned, g.kratos.wounds) == (False, 0 if stunned else 4)


def test_downing_and_finishing_the_boss():
    """BG-BOSS-7, BG-BOSS-8, BG-BOSS-9, BG-BOSS-10, BG-R-27, BG-R-28, BG-R-30, BG-EX-19."""
    heroes = hero(hand="R4 R1 R1 Y1"), hero(hand="B1 Y1")
    g = game(*heroes, boss=troll(zone="z1", atreus=8), menace=14)
    assert g.do("Attack blow, Place R4, Place R1, Done, PickEnemy boss")[-4:] == [
        "Damaged boss kratos 2 BG-ATTACK-5",
        "BossAdvanced downed z1 BG-BOSS-7",
        "BossTextFired downed BG-BOSS-8",
        "Wounded kratos 1 BG-BOSS-8",
    ]
    g.asks("turn", ATREUS)
    g.state = game(hero(hand="R1 Y1"), heroes[1], boss=troll("downed", "z1"), menace=14).state
    assert g.do("Interact Y1 boss") == [
        "CardMoved Y1 hand discard kratos BG-INTERACT-1",
        "Interacted kratos boss BG-INTERACT-1",
    ]
    g.asks("finish", KRATOS, "FillSlot 0 R1", draft="Interact Y1 boss")
    assert g.do("FillSlot 0 R1") == ["CardMoved R1 hand finishing_slot kratos 0 BG-BOSS-9"]
    g.asks("finish", KRATOS, "Done", draft="Interact Y1 boss, FillSlot 0 R1")
    g.do("Done")
    assert g.boss.stage == "downed"
    assert g.do("Interact Y1 boss, FillSlot 1 B1")[3:] == [
        "BossAdvanced defeated z1 BG-BOSS-10",
        "CardMoved R1 finishing_slot discard 0 BG-R-28",
        "CardMoved B1 finishing_slot discard 1 BG-R-28",
    ]
    assert (g.boss.stage, g.boss.zone, g.discard) == ("defeated", None, ("B1", "R1", "Y1", "Y1"))
    assert g.do("Roll fury") == [
        "Rolled atreus reward fury BG-REWARD-1",
        "RageGained atreus 1 BG-REWARD-1",
    ]
    g.asks("turn", KRATOS)


def test_a_last_breath_is_about_where_it_fell_and_who_downed_it():
    """BG-BOSS-8, BG-R-29: it is stunned no longer."""
    breath = (
        fx.GainRage(),
        fx.Wound(who=Who.ALL, within=0),
        fx.Damage(which=Which.ALL),
        fx.Activate(),
    )
    more = {
        "boss": troll(kratos=9, stunned=True),
        "menace": 14,
        "edit": {"troll": {"last_breath": breath}},
    }
    g = cast([fx.Damage(which=Which.ONE, among=Group.BOSS)], None, hero("z4"), a("z2"), **more)
    assert g.seen[1:8] == [
        "StunChanged boss False BG-R-29",
        "BossAdvanced downed z4 BG-BOSS-7",
        "BossTextFired downed BG-BOSS-8",
        "RageGained kratos 1 BG-BOSS-8",
        "Wounded atreus 1 BG-BOSS-8",
        "Damaged a1 atreus 1 BG-BOSS-8",
        "EnemyActivated a1 kratos BG-BOSS-11",
    ]
    assert g.boss.stunned is g.last_breath_due is False


def test_the_players_order_a_downing_among_kills():
    """BG-R-17."""
    g = cast(
        [fx.Damage(which=Which.ALL, amount=2)], None, None, b("z1"), boss=troll(kratos=9), menace=14
    )
    g.asks("kill_order", TEAM, "PickEnemy b1, PickEnemy boss")
    assert g.do("PickEnemy b1, Roll blank")[1] == "BossTextFired downed BG-BOSS-8"


def test_nothing_reaches_a_downed_boss():
    """BG-R-29."""
    effects = [kind(which=Which.ALL) for kind in (fx.Damage, fx.HealEnemy, fx.Push, fx.StunEnemy)]
    assert cast(effects, boss=troll("downed", "z2", kratos=10), menace=14).seen == []


def test_the_finishing_move_needs_a_downed_boss_in_the_zone():
    """BG-BOSS-9."""
    standing = game(hero(hand="R1 B1"), boss=troll(zone="z1"), menace=14)
    standing.refuses("Interact R1 boss", "boss_not_downed", "BG-BOSS-9")
    far = game(hero(hand="R1 B1"), boss=troll("downed", "z2"), menace=14)
    far.refuses("Interact R1 boss", "too_far", "BG-BOSS-9")


def test_by_default_a_card_that_fits_must_be_left_after_the_discard():
    """BG-R-27."""
    g = downed("R1 Y1")
    assert [offer for offer in g.offers if "boss" in offer] == ["Interact Y1 boss"]
    g.refuses("Interact R1 boss", "no_card_fits", "BG-R-27")
    g.refuses("Interact boss", "needs_card", "BG-INTERACT-1")


def test_a_slot_takes_one_card_of_its_colour():
    """BG-R-27, BG-R-28, BG-R-9."""
    edit = {"troll": {"slots": (Symbol.RED, Symbol.RED, Symbol.ANY, Symbol.BLUE)}}
    g = downed("Y1 RY1 X B1", slots=["R1"], edit=edit)
    g.do("Interact Y1 boss")
    fills = "FillSlot 1 RY1, FillSlot 2 RY1, FillSlot 2 X, FillSlot 2 B1, FillSlot 3 B1"
    g.asks("finish", KRATOS, fills, draft="Interact Y1 boss")
    g.refuses("Done", "needs_card", "BG-R-27")
    g.refuses("FillSlot 1 R1", "not_in_hand", "BG-HERO-10")
    g.refuses("Pass", "not_offered", "BG-BOSS-9")
    for misfit in ("FillSlot 0 RY1", "FillSlot 1 B1", "FillSlot 9 B1"):
        g.refuses(misfit, "slot_does_not_fit", "BG-R-28")
    g.do("FillSlot 3 B1, FillSlot 2 X")
    g.asks(
        "finish", KRATOS, "FillSlot 1 RY1, Done", "Interact Y1 boss, FillSlot 3 B1, FillSlot 2 X"
    )


def test_place_only_needs_no_discard():
    """BG-R-27, with `finisher_cost` as `place_only`."""
    g = downed("R1 B1", cost="place_only")
    g.refuses("Interact R1 boss", "no_discard_due", "BG-R-27")
    assert g.do("Interact boss") == ["Interacted kratos boss BG-INTERACT-1"]
    g.do("FillSlot 1 B1, FillSlot 0 R1")
    assert g.boss.stage == "defeated"
    downed("Y1", cost="place_only").refuses("Interact boss", "no_card_fits", "BG-R-27")


def test_one_card_places_exactly_one():
    """BG-R-27, with `finisher_cost` as `one_card`."""
    g = downed("R1 B1", cost="one_card")
    g.do("Interact boss, FillSlot 1 B1")
    g.asks("finish", KRATOS, "Done", draft="Interact boss, FillSlot 1 B1")
    g.refuses("FillSlot 0 R1", "one_card_only", "BG-R-27")


def test_cards_stay_in_their_slots_across_rounds():
    """BG-R-28."""
    g = downed("", slots=[None, "B1"])
    g.do("Pass, Pass" + ", Draw howl, Draw sun" * 2 + ", Draw calm, Draw sun")
    assert (g.round, g.boss.slots[1].card) == (2, "B1")


@pytest.mark.parametrize("stage", ["downed", "defeated"])
def test_the_monsters_act_once_in_place_of_a_fallen_boss(stage):
    """BG-BOSS-11, BG-R-23, BG-EX-20: the card's other instructions still apply."""
    fierce = fx.Activate(steps=(fx.EnemyAttack(bonus=5),))
    effects = [fierce, fierce, fx.Spawn(group=Group.A, at=(SpawnPoint.BLUE,))]
    g = reveal(
        "smash", None, hero("z4"), a("z1"), b("z2"), effects=effects, boss=troll(stage), menace=14
    )
    g.do("PickEnemy a1")
    assert g.told("EnemyActivated", "Wounded", "Spawned") == [
        "EnemyActivated a1 kratos BG-BOSS-11",
        "Wounded kratos 2 BG-ENEMY-11",
        "EnemyActivated b1 kratos BG-BOSS-11",
        "Wounded kratos 1 BG-ENEMY-11",
        "Spawned a2 raider z2 BG-TOKEN-1",
    ]


def test_a_monster_that_stood_up_takes_the_fallen_bosss_part_of_the_card():
    """BG-BOSS-11, BG-R-20."""
    everyone = [fx.Activate(group=Group.ENEMIES)]
    g = omen(everyone, None, hero("z4"), a("z1", stunned=True), boss=troll("downed"), menace=14)
    assert g.told("StunChanged", "EnemyActivated") == [
        "StunChanged a1 False BG-STUN-4",
        "EnemyActivated a1 kratos BG-BOSS-11",
    ]


def test_nobody_stands_in_for_a_waiting_boss_or_on_a_monsters_card():
    """BG-BOSS-11."""
    assert omen([fx.Activate(group=Group.BOSS)], None, hero("z4"), a("z1")).seen == []
    assert reveal("howl", None, hero("z4"), a("z1"), boss=troll("downed"), menace=14).seen == []
