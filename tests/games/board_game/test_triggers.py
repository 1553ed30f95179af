"""Quests, skills and special rules that wait for a moment."""

import pytest

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Cue, Enraged, Interaction, Rule
from gowrules.games.board_game.content.keywords import Group, SpawnPoint, Trigger, Which, Who
from tests.games.board_game.helpers import (
    ATREUS,
    KRATOS,
    a,
    b,
    cast,
    game,
    hero,
    reveal,
    troll,
)

BLOW = "Attack blow, Place R1, Done, PickEnemy a1"
SMITE = [fx.Damage(which=Which.ALL, amount=10)]


def rules(when, *effects, **more):
    return {"rules": (Rule(when=Trigger(when), effects=effects, **more),)}


def skill(when, *effects, uses=None, **more):
    return {"when": Trigger(when), "effects": effects, "uses": uses, **more}


def act(moves, *figures, **more):
    def play(edit):
        g = game(*figures, edit=edit, **more)
        g.do(moves)
        return g

    return play


def special(effects, *figures, **more):
    return lambda edit: cast(effects, *figures, edit=edit, **more)


ARMED, AWAY = hero(hand="R1"), hero("z4")
MOMENTS = [
    ("attack", "BG-ATTACK-3", act("Attack blow, Place R1, Done", ARMED, None, a("z1"))),
    ("hit", "BG-R-14", act(BLOW, ARMED, None, a("z1"))),
    (
        "block",
        "BG-BLOCK-1",
        act("Draw raid, Draw sun, Block R1, Done", ARMED, AWAY, a("z1"), start="enemy_phase"),
    ),
    ("interact", "BG-INTERACT-1", act("Interact R1 chest, Draw horn", ARMED, tokens=["chest"])),
    ("kill", "BG-REWARD-1", special(SMITE, None, None, a("z1"))),
    ("synergy_milestone", "BG-SYNERGY-2", special([fx.GainSynergy(amount=3)])),
    ("menace_milestone", "BG-R-24", special([fx.RaiseMenace(amount=6)])),
    ("boss_arrival", "BG-BOSS-5", special([fx.RaiseMenace()], menace=13)),
    ("enraging", "BG-MENACE-4", special([fx.RaiseMenace()], menace=13)),
    ("downing", "BG-REWARD-1", special(SMITE, boss=troll(), menace=14)),
    (
        "hero_phase",
        "BG-HERO-1",
        act("Draw calm, Draw sun, Draw calm, Draw sun", start="enemy_phase"),
    ),
    ("enemy_phase", "BG-HERO-1", act("Pass, Pass")),
    ("phase_end", "BG-R-43", act("Pass, Pass")),
    ("enter", "BG-R-43", act("Move R1, StepTo z2, Done", ARMED)),
    ("wound", "BG-R-43", special([fx.Wound(amount=2)])),
    ("rage", "BG-R-43", act("Rage roar", hero(rage=3))),
    ("roll", "BG-R-43", act(f"{BLOW}, Roll blank", ARMED, None, a("z1", kratos=2))),
    ("spawn", "BG-R-43", act("Draw muster, Draw sun", start="enemy_phase")),
    *(
        (when, "BG-R-43", act("Draw raid, Draw sun", None, AWAY, a("z2"), start="enemy_phase"))
        for when in ("enemy_move", "enemy_attack", "activation")
    ),
]


@pytest.mark.parametrize(("when", "rule", "play"), MOMENTS, ids=[moment[0] for moment in MOMENTS])
def test_each_trigger_fires_once_at_its_moment(when, rule, play):
    """BG-TOKEN-5, BG-END-2."""
    g = play({"trial": rules(when), "errand": {"counts": Cue(when=Trigger(when))}})
    assert g.told("QuestAdvanced", "RuleFired") == [
        f"QuestAdvanced errand 1 {rule}",
        "RuleFired trial 0 BG-TOKEN-5",
    ]


def test_the_moments_are_all_the_triggers():
    assert {moment[0] for moment in MOMENTS} == set(Trigger) - {Trigger.TURN, Trigger.ALWAYS}


def test_the_order_of_whatever_one_moment_fires():
    """BG-R-37, BG-BOSS-6: it comes after the cards' effects, and before the target."""
    edit = {owner: rules("attack") for owner in ("troll", "ogre", "wolf", "ghost", "trial")}
    edit |= {"left": skill("attack"), "trick": skill("attack", by="kratos")}
    edit["errand"] = {"counts": Cue(when=Trigger.ATTACK)}
    heroes = hero(hand="R1", skills=["left"]), hero(skills=["trick"])
    g = game(*heroes, a("z1"), boss=troll(), menace=14, edit=edit)
    assert g.do("Attack blow, Place R1, Done")[1:] == [
        "RageGained kratos 1 BG-ATTACK-7",
        "QuestAdvanced errand 1 BG-ATTACK-3",
        "Used kratos left BG-UPGRADE-2",
        "Used atreus trick BG-UPGRADE-2",
        "RuleFired trial 0 BG-TOKEN-5",
        "RuleFired wolf 0 BG-R-37",
        "RuleFired troll 0 BG-BOSS-6",
    ]
    assert g.decision.kind == "target"


def test_a_kills_triggers_come_before_its_dice():
    """BG-R-37: the rule is about its own kind, where it fell, and its killer."""
    avenge = (fx.Spawn(at=(SpawnPoint.HERE,)), fx.Wound())
    edit = {
        "wolf": rules("kill", *avenge, among=Group.OWN),
        "raider": rules("kill", among=Group.OWN),
    }
    g = cast(SMITE, None, None, b("z3"), by="atreus", edit=edit)
    assert g.seen[2:] == [
        "RuleFired wolf 0 BG-R-37",
        "Spawned b2 wolf z3 BG-TOKEN-1",
        "Wounded atreus 1 BG-R-37",
    ]
    assert g.decision.kind == "roll_reward"


def test_a_cue_among_a_group_needs_an_enemy():
    edit = {
        "errand": {"counts": Cue(when=Trigger.INTERACT, among=Group.A)},
        "raider": {"interaction": Interaction()},
    }
    g = game(ARMED, ARMED, a("z1"), tokens=["chest"], edit=edit)
    g.do("Interact R1 chest, Draw horn")
    assert g.quests == (0, 0, 0)
    g.do("Interact R1 a1")
    assert g.quests == (0, 1, 0)


@pytest.mark.parametrize("when", ["boss_arrival", "enraging"])
def test_the_bosss_moments_are_about_the_boss(when):
    edit = {"trial": rules(when, fx.StunEnemy(), among=Group.BOSS)}
    assert cast([fx.RaiseMenace()], menace=13, edit=edit).boss.stunned


def test_a_skill_answers_its_own_heros_deeds_unless_it_names_another():
    """BG-R-37: and a partner's bonus is no part of the attack."""
    edit = {
        "left": skill("attack", fx.ExtraPower()),
        "lone": skill("hit", fx.Damage(), fx.Guard()),
        "trick": skill("attack", fx.GainRage()),
        "knack": skill("attack", fx.ExtraPower(), fx.Guard(), by="kratos"),
        "raider": {"health": 9},
    }
    heroes = hero(hand="R1", skills=["left", "lone"]), hero(skills=["trick", "knack"])
    g = game(*heroes, a("z1"), edit=edit)
    g.refuses("UseSkill left", "no_such_skill", "BG-UPGRADE-2")
    g.do(BLOW)
    assert g.told("Damaged") == [
        "Damaged a1 kratos 2 BG-ATTACK-5",
        "Damaged a1 kratos 1 BG-UPGRADE-2",
    ]
    assert (g.kratos.guard, g.atreus.guard, g.atreus.rage, g.used) == (1, 1, 0, ())


def test_a_skill_waits_for_its_own_trigger():
    """BG-UPGRADE-6."""
    g = game(hero(skills=["left"]), edit={"trick": skill("enemy_phase")})
    assert not [line for line in g.do("Pass, Pass") if line.startswith("Used")]


def test_a_moment_of_no_hero_fires_everyones_skills_but_none_by_a_hero():
    edit = {
        "left": skill("enemy_phase", fx.Guard(), by="kratos"),
        "trick": skill("enemy_phase", fx.Guard()),
    }
    g = game(hero(skills=["left"]), hero(skills=["trick"]), start="enemy_phase", edit=edit)
    assert (g.kratos.guard, g.atreus.guard) == (0, 1)


def test_a_limited_skill_is_offered_while_it_has_uses():
    """BG-UPGRADE-6."""
    edit = {"trick": skill("block", fx.ExtraBlock(amount=2), uses=1), "raider": {"damage": 4}}
    atreus = hero(hand="R1 R1 R1", skills=["trick"], health_upgraded=True)
    g = reveal("raid", AWAY, atreus, a("z1"), a("z1"), a("z1"), edit=edit)
    g.do("PickEnemy a1, Block R1, Done")
    g.asks("skill", ATREUS, "UseSkill trick, Decline")
    assert g.do("Decline") == ["Wounded atreus 3 BG-ENEMY-11"]
    g.do("PickEnemy a2, Block R1, Done")
    assert g.do("UseSkill trick")[1] == "Wounded atreus 1 BG-ENEMY-11"
    assert g.do("Block R1, Done")[1] == "Wounded atreus 3 BG-ENEMY-11"


def test_taking_a_hit_without_a_card_is_no_block():
    """BG-BLOCK-1."""
    g = reveal("raid", ARMED, AWAY, a("z1"), edit={"trial": rules("block")})
    assert g.do("Done")[0] == "Wounded kratos 2 BG-ENEMY-11"


def test_a_block_may_strike_back_and_be_interrupted_by_another_attack():
    """BG-R-18: each block counts for its own attack."""
    riposte = fx.Damage(), fx.Activate(group=Group.B, steps=(fx.EnemyAttack(bonus=3),))
    edit = {
        "left": skill("block", *riposte, among=Group.A),
        "lone": skill("block", fx.ExtraBlock(), among=Group.B),
    }
    g = reveal(
        "raid", hero(hand="R1 X", skills=["left", "lone"]), AWAY, a("z1"), b("z1"), edit=edit
    )
    assert "Damaged a1 kratos 1 BG-UPGRADE-2" in g.do("Block R1, Done")
    g.asks("block", KRATOS)
    g.do("Block X, Done")
    assert g.told("Wounded") == ["Wounded kratos 1 BG-ENEMY-11"] * 2


def test_a_rule_with_uses_fires_that_often_a_round():
    """BG-TOKEN-5."""
    twice = (
        Rule(when=Trigger.SYNERGY_MILESTONE, effects=(), uses=1),
        Rule(when=Trigger.SYNERGY_MILESTONE, effects=(), uses=2),
    )
    g = cast([fx.GainSynergy(amount=6)], edit={"trial": {"rules": twice}})
    fired = g.told("RuleFired")
    g.do("PickHero kratos, BuyHealth, PickHero kratos")
    assert [line.split()[2] for line in fired + g.told("RuleFired")] == ["0", "1", "1"]


@pytest.mark.parametrize(
    ("stage", "menace", "fired"),
    [("waiting", 0, []), ("active", 13, [0]), ("active", 14, [0, 1]), ("downed", 14, [])],
)
def test_a_bosss_rules_apply_while_it_is_active(stage, menace, fired):
    """BG-BOSS-6, BG-MENACE-4, BG-R-29."""
    edit = {"troll": {**rules("enemy_phase"), "enraged": Enraged(**rules("enemy_phase"))}}
    g = game(boss=troll(stage), menace=menace, quests={"rite": 2 * (menace == 13)}, edit=edit)
    g.do("Pass, Pass")
    assert g.told("RuleFired") == [f"RuleFired troll {index} BG-BOSS-6" for index in fired]


def test_a_bosss_rule_is_about_the_boss_and_the_hero_of_the_moment():
    """BG-BOSS-6."""
    effects = fx.Guard(), fx.Wound(who=Who.NEAREST), fx.Damage(among=Group.OWN)
    g = game(ARMED, AWAY, a("z1"), boss=troll(), menace=14, edit={"troll": rules("hit", *effects)})
    assert g.do(BLOW)[-3:] == [
        "GuardGained kratos 1 BG-BOSS-6",
        "Wounded atreus 1 BG-BOSS-6",
        "Damaged boss atreus 1 BG-BOSS-6",
    ]


def test_a_rule_lapses_if_its_boss_is_downed_first():
    """BG-R-29."""
    edit = {"trial": rules("enemy_phase", *SMITE), "troll": rules("enemy_phase")}
    g = game(boss=troll(), menace=14, edit=edit)
    g.do("Pass, Pass")
    assert g.told("RuleFired") == ["RuleFired trial 0 BG-TOKEN-5"]
