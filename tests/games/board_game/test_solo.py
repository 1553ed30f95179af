"""Solo play."""

import pytest

from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import Cue, Rule
from gowrules.games.board_game.content.keywords import Aim, Group, SpawnPoint, Trigger, Which, Who
from tests.games.board_game import helpers
from tests.games.board_game.helpers import KRATOS, PACK, Play, a, b, hero, token, troll

SHOT = "UseAbility shot, Discard R1, Discard Y1, Done"


def game(kratos=None, *monsters, **more):
    return helpers.game(kratos, None, *monsters, solo=True, **more)


def cast(effects, kratos=None, *monsters, **more):
    return helpers.cast(effects, kratos, None, *monsters, solo=True, **more)


def test_kratos_plays_alone_with_his_solo_side():
    """BG-SOLO-1, BG-SOLO-2, BG-SOLO-3, BG-SOLO-4, BG-SOLO-18."""
    g = Play(bg.new_game(seed=1, pack=PACK, solo=True, scenario="duel"))
    assert (g.players, len(g.heroes), g.kratos.health) == (KRATOS, 1, 12)
    assert (g.kratos.hand_limit, len(g.kratos.hand), g.kratos.wounds, g.kratos.rage) == (4, 4, 1, 1)
    assert g.kratos.attacks == ("lone_blue", "lone_red", "lone_yellow")
    assert g.kratos.attack_deck == ("double", "kick")
    assert not {"bow", "arrow", "t1", "trick"} & {
        *g.content.attack,
        *g.content.tree,
        *g.content.skill,
    }
    g.asks("turn", KRATOS)


def test_he_takes_every_turn():
    """BG-SOLO-1."""
    g = game(hero(hand="R1", rage=4))
    g.asks("turn", KRATOS, "Move R1, Rage bellow, Pass")
    g.do("Move R1, Done")
    assert g.do("Pass")[-1] == "PhaseBegan 1 enemy BG-HERO-1"


def test_father_and_son_is_left_out():
    """BG-SOLO-2."""
    assert cast([fx.CompleteQuest(quest="family")]).seen == []
    edit = {"trial": {"objective": ("rite", "family"), "side_quests": ()}}
    assert cast([fx.CompleteQuest(quest="rite")], edit=edit).boss.stage == "active"


def test_a_scenarios_solo_rules_apply_only_in_solo():
    """BG-SOLO-18."""
    edit = {"trial": {"solo_rules": (Rule(when=Trigger.ENEMY_PHASE, effects=(fx.RaiseMenace(),)),)}}
    assert game(start="enemy_phase", edit=edit).menace == 1
    assert helpers.game(start="enemy_phase", edit=edit).menace == 0


@pytest.mark.parametrize("who", ["all", "atreus", "partner", "one", "nearest"])
def test_whatever_reaches_a_hero_reaches_kratos_once(who):
    """BG-SOLO-6, BG-SOLO-7, BG-SOLO-15, BG-R-34, BG-EX-23."""
    g = cast([fx.Wound(who=Who(who), amount=2, within=0), fx.StunHero(who=Who(who))])
    assert g.seen == ["Wounded kratos 2 BG-SPECIAL-1", "StunChanged kratos True BG-SPECIAL-1"]


def test_atreus_is_wherever_kratos_is():
    """BG-SOLO-5, BG-SOLO-6, BG-SOLO-7."""
    effects = [
        fx.SendTo(zone="z3"),
        fx.Spawn(group=Group.A, at=(SpawnPoint.ATREUS,)),
        fx.Activate(group=Group.A, aim=Aim.ATREUS, steps=(fx.EnemyAttack(sweep=True),)),
    ]
    g = cast(effects)
    assert (g.zones, g.kratos.wounds) == ({"a1": "z3"}, 2)


def test_a_cue_that_names_atreus_means_kratos():
    """BG-SOLO-7."""
    edit = {
        "trial": token("lever", by="atreus", effects=()),
        "errand": {"counts": Cue(when=Trigger.INTERACT, by="atreus")},
    }
    g = game(hero("z2", "R1"), tokens=["lever"], edit=edit)
    assert g.do("Interact R1 lever")[-1] == "QuestAdvanced errand 1 BG-INTERACT-1"


def test_an_ability_is_paid_card_by_card_and_fires_within_the_turn():
    """BG-SOLO-8, BG-SOLO-9, BG-SOLO-10, BG-R-34."""
    g = game(hero(hand="R1 R1 Y1 RY1 B1"), a("z2"), a("z3"))
    g.do("UseAbility shot")
    g.asks("pay", KRATOS, "Discard R1, Discard Y1, Discard RY1", draft="UseAbility shot")
    assert g.do("Discard R1") == ["CardMoved R1 hand discard kratos BG-SOLO-8"]
    g.asks("pay", KRATOS, "Discard Y1, Discard RY1", draft="UseAbility shot, Discard R1")
    g.refuses("Done", "not_paid", "BG-SOLO-8")
    g.refuses("Discard R1", "wrong_colour", "BG-SOLO-8")
    g.refuses("Discard X", "not_in_hand", "BG-HERO-10")
    g.refuses("Pass", "not_offered", "BG-SOLO-8")
    g.do("Discard Y1")
    g.asks("pay", KRATOS, "Done", draft="UseAbility shot, Discard R1, Discard Y1")
    assert g.do("Done") == ["Used atreus shot BG-SOLO-8", "Damaged a1 atreus 1 BG-SOLO-8"]
    g.do("UseAbility shot, Discard RY1, Discard R1, Done")
    assert (g.monsters[0].marks, g.used) == (bg.Marks(atreus=2), ())
    g.refuses("UseAbility shot", "cannot_pay", "BG-SOLO-8")


def test_abilities_are_for_solo_play_only():
    """BG-SOLO-8."""
    helpers.game(hero(hand="R1 Y1")).refuses("UseAbility shot", "no_such_ability", "BG-SOLO-8")
    assert helpers.cast([fx.UnlockAbility()]).seen == []


def test_atreuss_kill_is_his_and_kratos_rolls_for_it():
    """BG-SOLO-11, BG-SOLO-12, BG-R-34."""
    edit = {
        "errand": {"counts": Cue(when=Trigger.KILL, by="atreus")},
        "rite": {"counts": Cue(when=Trigger.KILL, by="kratos")},
    }
    g = game(hero(hand="R1 Y1 R4"), b("z2", kratos=1), b("z3"), edit=edit)
    g.do(SHOT)
    assert g.quests == (0, 1, 0)
    assert g.do("Roll fury, Roll bond") == [
        "Rolled kratos reward fury BG-REWARD-1",
        "Rolled kratos synergy bond BG-REWARD-2",
        "RageGained kratos 1 BG-REWARD-1",
        "TrackAdvanced synergy 1 BG-REWARD-2",
    ]
    assert cast([fx.Damage(which=Which.ALL, amount=2)], None, b("z1"), edit=edit).quests == (
        1,
        0,
        0,
    )


def test_a_downing_by_kratos_is_not_atreuss():
    """BG-SOLO-11."""
    edit = {"errand": {"counts": Cue(when=Trigger.DOWNING, by="atreus")}}
    more = {"boss": troll(zone="z1", kratos=9), "menace": 14, "edit": edit}
    assert cast([fx.Damage(which=Which.ALL)], **more).quests == (0, 0, 0)
    g = game(hero(hand="R1 Y1"), **more)
    g.do(SHOT)
    assert g.quests == (0, 1, 0)


def test_kratos_pays_for_a_vase_and_atreus_leaves_the_marks():
    """BG-R-4."""
    g = game(hero(hand="R1"), a("z3"), tokens=["vase"])
    assert g.do("Interact R1 vase")[-1] == "Damaged a1 atreus 1 BG-TOKEN-4"


@pytest.mark.parametrize(
    ("who", "then"), [("atreus", "turn"), ("partner", "turn"), ("all", "draw_attack")]
)
def test_a_new_attack_unlocks_the_locked_ability_once(who, then):
    """BG-SOLO-13, BG-R-34: Kratos still draws his own."""
    g = cast([fx.NewAttack(who=Who(who)), fx.UnlockAbility()])
    assert (g.seen, g.unlocked, g.decision.kind) == (["AbilityUnlocked BG-SOLO-13"], True, then)


def test_the_unlocked_ability_is_free_once_a_round():
    """BG-SOLO-13, BG-SOLO-14."""
    game(hero(hand="R1")).refuses("UseAbility salve", "ability_locked", "BG-SOLO-13")
    g = cast([fx.UnlockAbility()], hero(wounds=3))
    assert g.seen == ["AbilityUnlocked BG-SPECIAL-1"]
    g.asks("turn", KRATOS, "UseAbility salve, Pass")
    assert g.do("UseAbility salve") == ["Used atreus salve BG-SOLO-8", "Healed kratos 1 BG-SOLO-8"]
    g.refuses("UseAbility salve", "no_uses_left", "BG-SOLO-14")
    g.do("Pass" + ", Draw calm, Draw sun" * 2 + ", Draw R1" * 4)
    assert "UseAbility salve" in g.offers


def test_stun_bars_every_ability_until_one_discard_ends_it():
    """BG-SOLO-16, BG-SOLO-17, BG-R-34."""
    g = game(hero(hand="R1 Y1 B1", stunned=True), unlocked=True)
    g.refuses("UseAbility shot", "stunned", "BG-STUN-1")
    g.refuses("UseAbility salve", "stunned", "BG-STUN-1")
    g.do("StandUp B1")
    assert {"UseAbility shot", "UseAbility salve"} <= set(g.offers)


def test_every_cube_goes_to_kratos():
    """BG-R-34."""
    assert cast([fx.GainSynergy()], synergy=5).seen[-1] == "HandLimitRaised kratos 5 BG-UPGRADE-1"


@pytest.mark.parametrize(
    ("picks", "hand", "top"),
    [
        ("Give U1 kratos, Give R1 kratos", ("R1", "U1"), ("B1", "Y1")),
        ("Leave U1, Leave R1", ("B1", "Y1"), ("U1", "R1")),
        ("Leave U1, Give R1 kratos, Leave B1", ("R1", "Y1"), ("U1", "B1")),
        ("Give U1 kratos, Leave R1, Give B1 kratos", ("B1", "U1"), ("R1", "Y1")),
    ],
)
def test_at_18_he_keeps_two_and_the_rest_stay_on_top_in_order(picks, hand, top):
    """BG-R-32."""
    g = cast([fx.GainSynergy(), fx.DrawCards(amount=2)], synergy=17, upgraded=["U1"])
    g.do("Draw U1, Draw R1, Draw B1, Draw Y1")
    g.asks("split", KRATOS, "Give U1 kratos, Leave U1")
    assert g.do(picks)[-2:] == [
        f"CardMoved {card} resolving deck BG-SYNERGY-5" for card in top[::-1]
    ]
    assert g.kratos.hand == hand
    for card in top:
        g.odds("draw_card", "BG-R-8", **{card: 1})
        g.do(f"Draw {card}")


@pytest.mark.parametrize(
    ("who", "unlocks", "draws"),
    [
        (Who.ALL, True, True),
        (Who.ATREUS, True, False),
        (Who.PARTNER, True, False),
        (Who.KRATOS, False, True),
        (Who.SELF, False, True),
    ],
)
def test_only_an_attack_card_for_atreus_unlocks_his_ability(who, unlocks, draws):
    """BG-SOLO-13, BG-R-34."""
    g = cast([fx.NewAttack(who=who)])
    assert (g.unlocked, g.decision.kind == "draw_attack") == (unlocks, draws)


@pytest.mark.parametrize(("branch", "unlocks"), [(0, False), (1, True)])
@pytest.mark.parametrize("who", [Who.ONE, Who.SELF])
def test_the_player_says_whom_an_attack_card_for_either_hero_is_for(who, branch, unlocks):
    """BG-R-34: on the Scenario's card, `self` names no Hero."""
    g = helpers.omen([fx.NewAttack(who=who)], solo=True)
    g.do([g.decision.actions[branch]])
    assert (g.unlocked, g.decision.kind == "draw_attack") == (unlocks, not unlocks)
