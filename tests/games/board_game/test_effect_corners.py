"""Corners of effects: whom their words refer to, and what they leave alone."""

import pytest

import gowrules
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Interaction, Rule
from gowrules.games.board_game.content.conditions import HeroIn, ZoneClear
from gowrules.games.board_game.content.keywords import Aim, Group, SpawnPoint, Trigger, Which, Who
from tests.games.board_game.helpers import a, b, cast, game, hero, omen, reveal, troll

HIT_ALL = (fx.Damage(which=Which.ALL),)


def on(when, *effects):
    return {"rules": (Rule(when=Trigger(when), effects=effects),)}


def test_an_attack_cards_own_damage_leaves_its_heros_marks():
    """BG-ATTACK-11."""
    g = game(hero(hand="R1"), None, a("z1"), edit={"blow": {"passive": HIT_ALL}})
    g.do("Attack blow, Place R1, Done")
    assert (g.monsters[0].marks.kratos, g.monsters[0].marks.atreus) == (1, 0)


def test_damage_passes_over_an_enemy_that_has_gone():
    """BG-R-17."""
    g = game(None, None, b("z1"))
    assert g.run(tasks.DamageEnemies(("a1", "b1"), 1, 0, "R")) == ["Damaged b1 kratos 1 R"]


def test_a_solo_ability_leaves_atreuss_marks_whoever_takes_neutral_damage():
    """BG-SOLO-10."""
    options = {"neutral_damage": "lead"}
    g = game(hero(hand="R1 Y1"), None, a("z1"), solo=True, options=options)
    g.do("UseAbility shot, Discard R1, Discard Y1, Done")
    assert g.told("Damaged") == ["Damaged a1 atreus 1 BG-SOLO-8"]


def test_a_rule_on_a_block_is_about_the_blocker():
    """BG-R-37."""
    edit = {"trial": on("block", fx.GainRage())}
    g = reveal("raid", hero(hand="R1"), hero("z4"), a("z1"), edit=edit)
    g.do("Block R1, Done")
    assert g.told("RageGained") == ["RageGained kratos 1 BG-TOKEN-5"]


def test_a_rule_on_an_interaction_is_about_the_hero_who_interacts():
    """BG-R-37."""
    edit = {"trial": on("interact", fx.GainRage()), "raider": {"interaction": Interaction()}}
    g = game(None, hero(hand="R1"), a("z1"), start="atreus", edit=edit)
    g.do("Interact R1 a1")
    assert g.told("RageGained") == ["RageGained atreus 1 BG-TOKEN-5"]


def test_what_follows_an_attack_happens_where_the_attacker_stood():
    """BG-R-18: the attacker is killed by the first effect, before the second is read."""
    then = (fx.Damage(amount=3), fx.Spawn(group=Group.B, at=(SpawnPoint.HERE,)))
    activate = fx.Activate(steps=(fx.EnemyAttack(extra_range=1, then=then),))
    g = reveal("raid", None, hero("z4"), a("z2"), effects=[activate])
    g.do("Roll blank")
    assert g.zones == {"b1": "z2"}


def test_a_new_attack_for_oneself_is_the_players_own():
    """BG-REWARD-3."""
    g = cast([fx.NewAttack(who=Who.SELF)], by="atreus")
    assert g.offers == ["Draw arrow"]


def test_a_fallen_boss_is_stood_in_for_when_all_enemies_activate():
    """BG-BOSS-11: the Raider acts for itself, and again for the Boss."""
    activate = fx.Activate(group=Group.ENEMIES, steps=())
    g = omen([activate], None, hero("z4"), a("z2"), boss=troll("downed"), menace=14)
    assert g.told("EnemyActivated") == [
        "EnemyActivated a1 kratos BG-ENEMY-4",
        "EnemyActivated a1 kratos BG-BOSS-11",
    ]


def test_every_stunned_figure_stands_up_and_obeys_the_next_instruction():
    """BG-STUN-4, BG-R-20."""
    raiders = a("z1", stunned=True), a("z1", stunned=True)
    g = reveal("raid", None, hero("z4"), *raiders, effects=[fx.Activate(), fx.Activate()])
    g.do("PickEnemy a1")
    assert len(g.told("StunChanged")) == 2
    assert g.told("EnemyActivated") == []
    g.asks("figure_order", ("kratos", "atreus"), "PickEnemy a1, PickEnemy a2")


def test_a_healed_enemy_stays_stunned():
    """BG-R-39."""
    g = cast([fx.HealEnemy(which=Which.ALL)], None, None, a("z1", stunned=True, kratos=2))
    assert (g.monsters[0].marks.kratos, g.monsters[0].stunned) == (1, True)


def test_a_long_push_takes_every_step():
    """BG-R-38."""
    g = cast([fx.Push(which=Which.ALL, steps=3)], None, None, b("z1"))
    assert g.zones == {"b1": "z4"}


def test_a_milestone_at_14_comes_as_well_as_the_boss():
    """BG-MENACE-2, BG-MENACE-3."""
    g = cast([fx.RaiseMenace()], menace=13, edit={"menace": {"third_activation": 14}})
    assert (g.activations, g.boss.stage) == (3, "active")


def test_a_boss_downed_by_a_block_does_not_finish_its_sweep():
    """BG-R-29."""
    activate = fx.Activate(aim=Aim.KRATOS, steps=(fx.EnemyAttack(sweep=True),))
    edit = {"trial": on("block", fx.Damage(amount=10))}
    boss = troll("active", "z1")
    g = reveal("smash", hero(hand="R1"), effects=[activate], boss=boss, menace=14, edit=edit)
    g.do("Block R1, Done")
    assert (g.boss.stage, g.atreus.wounds, g.told("EnemyAttacked")) == ("downed", 0, [])


def test_a_skill_improves_its_own_heros_attack_and_not_the_partners():
    """BG-UPGRADE-2."""
    boost = {"when": Trigger.ATTACK, "uses": None, "by": "kratos", "effects": (fx.ExtraPower(),)}
    edit = {"left": boost, "trick": boost | {"effects": (fx.ExtraPower(amount=5),)}}
    g = game(hero(hand="R1", skills=["left"]), hero(skills=["trick"]), a("z1"), edit=edit)
    g.do("Attack blow, Place R1, Done, PickEnemy a1")
    assert g.told("Attacked") == ["Attacked kratos blow a1 2 BG-ATTACK-4"]


def test_a_rule_may_wait_for_one_heros_deed():
    """BG-TOKEN-5."""
    rule = Rule(when=Trigger.ATTACK, by="atreus", effects=())
    g = game(hero(hand="R1"), hero(hand="R1"), a("z1"), edit={"trial": {"rules": (rule,)}})
    g.do("Attack blow, Place R1, Done, PickEnemy a1")
    assert g.told("RuleFired") == []
    g.do("Attack bow, Place R1, Done")
    assert g.told("RuleFired") == ["RuleFired trial 0 BG-TOKEN-5"]


def test_a_used_up_skill_gives_an_attack_no_reach():
    """BG-R-15, BG-UPGRADE-6."""
    edit = {"left": {"when": Trigger.ATTACK, "effects": (fx.ExtraRange(),)}}
    g = game(hero(hand="R1 R1", skills=["left"]), hero(passed=True), a("z2"), edit=edit)
    assert "Attack twin" in g.offers
    g.do("Attack blow, Place R1, Done, UseSkill left, PickEnemy a1")
    assert "Attack twin" not in g.offers


def test_a_rule_for_one_heros_attacks_gives_reach_to_that_hero_alone():
    """BG-R-15."""
    for by in ("kratos", "atreus"):
        rule = Rule(when=Trigger.ATTACK, by=by, effects=(fx.ExtraRange(),))
        g = game(hero(hand="R1"), None, a("z2"), edit={"trial": {"rules": (rule,)}})
        assert ("Attack blow" in g.offers) == (by == "kratos")


@pytest.mark.parametrize(
    "wrap",
    [
        lambda effect: effect,
        lambda effect: fx.ChooseOne(branches=((), (effect,))),
        lambda effect: fx.If(condition=HeroIn(zone="z1"), then=(effect,)),
    ],
)
@pytest.mark.parametrize(("branch", "offered"), [("then", True), ("otherwise", False)])
def test_reach_counts_only_the_range_whose_condition_holds(wrap, branch, offered):
    """BG-R-15: the attacker's Zone is clear."""
    grant = fx.If(condition=ZoneClear(), **{branch: (fx.ExtraRange(),)})
    g = game(hero(hand="R1"), None, a("z2"), edit={"blow": {"passive": (wrap(grant),)}})
    assert ("Attack blow" in g.offers) == offered


def test_a_finished_game_stays_finished_under_a_new_seed():
    """BG-END-4."""
    lost = cast([fx.RaiseMenace()], boss=troll(), menace=15).state
    assert gowrules.reseed(lost, 1).outcome.reason == "menace"


def test_range_from_several_cards_adds_up():
    """BG-R-15."""
    edit = {"R1": {"effects": (fx.ExtraRange(),)}}
    assert "Attack blow" in game(hero(hand="R1 R1"), None, a("z3"), edit=edit).offers
    assert "Attack blow" not in game(hero(hand="R1 R1"), None, a("z4"), edit=edit).offers
