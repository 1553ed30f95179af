"""Windows, and the heroes who live in them."""

import pytest

from gowrules.games import card_game as cg
from gowrules.games.card_game import Face, Moment
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Power
from gowrules.games.card_game.content.scenes import Box
from tests.games.card_game.helpers import (
    enemy,
    flip,
    hero,
    hits,
    position,
    special,
)

TRICK = special("trick", fx.GainTokens(), rage=True)


def test_every_window_of_a_round():
    """CG-CARD-7 CG-R-8"""
    game = position(hero(1, "melee2"), hero(2, "trick"), cards=(TRICK,), bottom_1=enemy(6, hits(1)))

    def passes():
        assert game.asks == ("window", "b")
        return game.do(cg.Pass())

    passes().attack("melee2")  # before a choice, but not within a set
    passes().do(cg.Roll(number=0))
    passes()
    passes().end("x")
    passes()  # after the reveal
    assert passes().asks == ("turn", "b")  # before the defense
    game.end("z")
    passes().draw("z")
    assert passes().asks == ("upgrade", "a")


def test_a_window_closes_when_all_pass_in_succession():
    """CG-R-8 CG-RAGE-2 CG-R-4"""
    team = hero(1), hero(2, "trick"), hero(3, "trick trick"), hero(4, "trick", damage=8)
    game = position(*team, cards=(TRICK,))
    assert game.do(cg.Pass()).play("trick").asks == ("window", "b")
    assert game.do(cg.Pass()).asks == ("window", "c")
    assert game.do(cg.Pass()).asks == ("turn", "a")
    assert (game["c"].tokens, game["c"].rage, game["c"].discard) == (1, 1, ("trick",))


def test_passing_for_a_step_lasts_for_that_step():
    """CG-H-5"""
    game = position(hero(1, "melee2"), hero(2, "trick"), cards=(TRICK,), bottom_1=enemy())
    assert game.do(cg.PassStep()).attack("melee2", roll=0).asks == ("turn", "a")
    assert game.end().asks == ("window", "b")


def test_a_card_may_narrow_its_windows_and_its_bonus_is_used_once():
    """CG-H-2 CG-CARD-7"""
    luck = special("luck", fx.Modify(stat=fx.Stat.ROLL, amount=-9), windows=(Moment.AFTER_ROLL,))
    needy = special("needy", needs=fx.HasTokens())
    game = position(hero(1, "melee2 melee2 luck needy"), cards=(luck, needy), bottom_1=enemy())
    assert game.refusal(cg.PlayCard(card="luck")) == "wrong_moment"
    assert game.refusal(cg.PlayCard(card="needy")) == "condition_not_met"
    assert game.attack("melee2", roll=5).play("luck")["bottom_1"].damage == 2
    assert game.attack("melee2", roll=2)["bottom_1"].damage == 2


@pytest.mark.parametrize(("allowed", "asks"), [(True, ("window", "a")), (False, ("turn", "b"))])
def test_rage_in_ones_own_scene_step(allowed, asks):
    """CG-R-11 CG-RAGE-4"""
    roar = Power(name="Roar", effects=())
    team = (hero(n, rage=4, ability=roar) for n in (1, 2))
    game = position(*team, options={"rage_in_scene_step": allowed})
    assert game.refusal(cg.UseRage(player="b")) == "not_own_turn"
    assert game.end().asks == asks


def test_an_attack_whose_target_is_gone_hits_nothing():
    """CG-H-6"""
    bolt = special("bolt", fx.DamageEnemy(amount=6))
    game = position(hero(1, "melee2 bolt"), cards=(bolt,), bottom_1=enemy(6)).attack("melee2")
    game.play("bolt")
    assert (game.asks, game["bottom_1"].damage, game["a"].rage) == (("turn", "a"), 6, 1)


def test_a_carried_hero():
    """CG-R-30 CG-END-2 CG-H-4"""
    curse = Box(rune="y", effects=(fx.GainCard(supply=fx.Supply.POISON, who=fx.Who.ALL),))
    team = hero(None), hero(1), hero(2), hero(3)
    scene = {
        "bottom_1": enemy(6, hits(8), hits(8, 2, 3, rune="z")),
        "top_1": Face(name="Fumes", boxes=(curse,)),
    }
    game = position(*team, start="round", **scene)
    assert game.asks == ("carrier", "a")
    game.do(cg.ChooseHero(player="b")).draw("x")
    assert [choice.player for choice in game.offers(cg.ChooseHero)] == ["c", "d"]
    game.do(cg.ChooseHero(player="c")).draw("y")
    assert (game["a"].top, game["c"].top) == ((), ("poison",))
    assert game.end("z").state.outcome.reason == "all_down"


@pytest.mark.parametrize("rolled", [False, True])
def test_an_attack_does_not_pass_to_the_enemy_behind_its_target(rolled):
    """CG-H-6 CG-R-7"""
    moment = Moment.AFTER_ROLL if rolled else Moment.BEFORE_ROLL
    bolt = special("bolt", fx.DamageEnemy(amount=2), windows=(moment,))
    sides = enemy(2, flips=flip("defeat", "bottom_1")), enemy(9, id="ghost")
    game = position(hero(1, "melee2 bolt"), cards=(bolt,), bottom_1=sides)
    game.attack("melee2", roll=0 if rolled else None).play("bolt")
    assert (game.asks, game["bottom_1"].damage, game["a"].rage) == (("turn", "a"), 2, 1)
