"""Flips, rewards and effects."""

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import Face, Tokens
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.scenes import Box, Flip, Hook, Trigger
from tests.games.card_game.helpers import (
    EMPTY,
    Play,
    enemy,
    flip,
    hero,
    hits,
    position,
    special,
)


def prize(amount=1):
    return Face(name="Prize", boxes=(Box(on=Hook.REWARD, effects=(fx.GainTokens(amount=amount),)),))


def test_a_turned_card_keeps_only_its_damage():
    """CG-EX-8 CG-FLIP-1 CG-FLIP-3 CG-FLIP-4 CG-FLIP-5 CG-ATTACK-7 CG-R-21"""
    game = position(
        hero(1, "stunner 7"),
        bottom_1=(enemy(5, flips=flip("defeat", "bottom_1")), enemy(9, id="ghost")),
    )
    game.attack("stunner 7", roll=0)
    assert (game["bottom_1"].face.enemy, game["bottom_1"].tokens) == ("ghost", Tokens(damage=7))


def test_overkill_runs_through_both_faces_once():
    """CG-R-21"""
    front = enemy(2, flips=flip("defeat", "bottom_1"))
    back = enemy(3, id="ghost", flips=(Flip(on=Trigger.DEFEAT, front=("bottom_1",)),))
    game = position(hero(1, "melee 9"), bottom_1=(front, back)).attack("melee 9", roll=0)
    assert [turn.side for turn in game.of(cg.CardTurned)] == ["back", "front"]
    assert game["bottom_1"].tokens == Tokens(damage=9, dead=True)


def test_a_respawn_clears_damage():
    """CG-R-21 CG-INV-8"""
    front = enemy(2, flips=flip("defeat", "bottom_1", clear_damage=True))
    game = position(
        hero(1, "melee 9"), bottom_1=(front, enemy(3)), tokens={"bottom_1": Tokens(damage=1)}
    )
    assert game.attack("melee 9", roll=0)["bottom_1"].tokens == Tokens()


def test_the_last_armor_flips_and_a_flip_restores_armor():
    """CG-FLIP-7 CG-R-9"""
    front = enemy(armor=(2, 2), flips=flip("armor", "bottom_1"))
    game = position(hero(1, "melee2 melee2"), bottom_1=(front, enemy(armor=(4,))))
    assert game.attack("melee2", armor=0)["bottom_1"].side == "front"
    assert (game.attack("melee2", armor=1)["bottom_1"].side, game["bottom_1"].intact) == (
        "back",
        (0,),
    )


@pytest.mark.parametrize(("mode", "turned"), [("set", ["top_3"]), ("toggle", ["top_2", "top_3"])])
def test_reading_a_diagram(mode, turned):
    """CG-FLIP-2 CG-R-20"""
    face = Face(name="Dial", flips=flip("rune", "top_3", rune="x", front=("top_2",)))
    game = position(hero(1), options={"flip_mode": cg.FlipMode(mode)}, top_1=face).end("x")
    assert [one.position for one in game.view.scene if one.side == "back"] == turned


def test_rewards_go_to_the_cause_or_else_to_the_next_standing_hero():
    """CG-FLIP-9 CG-R-22"""
    bolt = special("bolt", fx.DamageEnemy(amount=6))
    scene = {
        "top_1": (EMPTY, prize(1)),
        "bottom_1": (enemy(flips=flip("defeat", "bottom_1", "top_1")), prize(2)),
    }
    game = position(hero(1), hero(2, "bolt"), cards=(bolt,), **scene).play("bolt")
    assert [(e.player, e.amount) for e in game.of(cg.TokensChanged)] == [("b", 1), ("b", 2)]
    timer = (Face(name="Timer", flips=flip("rune", "top_1", rune="x")), prize())
    assert position(hero(1), hero(2), top_1=timer).end().end("x")["b"].tokens == 1
    assert position(hero(1), hero(2), top_1=timer).end().end("z x")["a"].tokens == 1
    assert position(hero(1, damage=8), hero(2), top_1=timer).draw("x")["b"].tokens == 1


def test_rewards_that_turn_each_other_come_to_an_end():
    """CG-H-7 CG-INV-13"""

    def turning(**sides):
        return Face(name="Coin", boxes=(Box(on=Hook.REWARD, effects=(fx.FlipCards(**sides),)),))

    coin = (turning(back=("top_1",)), turning(front=("top_1",)))
    game = position(
        hero(1), top_1=coin, top_2=Face(name="Nudge", flips=flip("rune", "top_1", rune="x"))
    )
    assert len(game.end("x").of(cg.CardTurned)) == 3


def test_special_rules_run_in_order_and_passives_answer_their_own_hero():
    """CG-H-3 CG-SCENE-6"""

    def rule(amount):
        return (Box(on=Hook.DAMAGE_DEALT, effects=(fx.GainTokens(amount=amount),)),)

    team = hero(1, "melee2 melee2", passives=rule(3)), hero(2, passives=rule(9))
    game = position(*team, boxes=rule(1), bottom_1=enemy(boxes=rule(2)))
    game.attack("melee2", roll=2).attack("melee2", roll=1)
    assert [(e.player, e.amount) for e in game.of(cg.TokensChanged)] == [
        ("a", 1),
        ("a", 2),
        ("a", 3),
    ]


def test_choices_belong_to_the_effects_hero_or_the_leader():
    """CG-H-9 CG-R-4"""
    heal = fx.Heal(amount=5, who=fx.Who.CHOSEN)
    either = fx.Choose(branches=(fx.Branch(effects=(heal,)), fx.Branch()))
    team = hero(1, damage=2), hero(2), hero(3, damage=8)
    game = position(*team, boxes=(Box(rune="x", effects=(either,)),)).end().end("x")
    assert game.asks == ("effect_branch", "a")
    game.do(cg.ChooseBranch(effects=(heal,)))
    assert [choice.player for choice in game.offers(cg.ChooseHero)] == ["a", "b"]
    assert game.do(cg.ChooseHero(player="a"))["a"].damage == 0


def test_the_rest_of_the_vocabulary():
    """CG-H-9 CG-H-7 CG-INV-9"""
    when = fx.When(condition=fx.Not(condition=fx.HeroesDown()), then=(fx.DrawCards(amount=2),))
    foe = (fx.HealEnemy(amount=2), fx.EnemyAttacks(), fx.StunEnemy(which=fx.Which.ALL))
    lot = special("lot", when, fx.DiscardCards(), fx.BanishCard(), fx.MoveHero(), *foe)
    game = position(
        hero(1, "lot", top="1 2"),
        cards=(lot,),
        bottom_2=enemy(6, hits(3)),
        tokens={"bottom_2": Tokens(damage=3)},
    )
    game.play("lot").draw("1 2").do(cg.Discard(card="2"), cg.Move(standee="a", column=2))
    assert (game["a"].hand, game.view.banished, game["a"].damage) == (("1",), ("2",), 3)
    assert (game["bottom_2"].tokens, game.view.moved) == (Tokens(damage=1, stunned=True), False)


def test_a_manual_effect():
    """CG-H-8"""
    odd = special("odd", fx.Manual(text="Deal 2, and turn the sky over."))
    game = position(hero(1, "odd"), cards=(odd,), bottom_3=enemy()).play("odd")
    assert "turn the sky over" in gowrules.decision(game.state).prompt
    for action in game.offers(cg.Apply):
        Play(game.state).do(action)
    game.do(
        *[cg.Apply(effect=fx.DamageEnemy())] * 2, cg.Apply(effect=fx.FlipCards(back=("top_1",)))
    )
    assert (game["bottom_3"].damage, game["top_1"].side, game["a"].played) == (2, "back", ("odd",))
    assert game.do(cg.Pass()).asks == ("turn", "a")


def test_whoever_gets_an_uncaused_reward_makes_its_choices():
    """CG-R-22 CG-FLIP-9 CG-H-9"""
    reward = Box(on=Hook.REWARD, effects=(fx.Heal(who=fx.Who.CHOSEN),))
    timer = Face(name="Timer", flips=flip("rune", "top_1", rune="x"))
    game = position(hero(1), hero(2), top_1=(timer, Face(name="Well", boxes=(reward,))))
    assert game.end().end("x").asks == ("effect_hero", "b")


def test_a_turned_card_loses_its_counters():
    """CG-FLIP-4"""
    pile = Face(name="Pile", counter="doom", flips=flip("rune", "top_1", rune="x"))
    game = position(hero(1), top_1=pile, tokens={"top_1": Tokens(counters=3)})
    assert game.end("x")["top_1"].tokens == Tokens()
