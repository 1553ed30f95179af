"""Moving, interacting, sets, attacks and rage."""

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import CardType, Face, Mode, Slot, Tokens
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Power
from gowrules.games.card_game.content.scenes import Box, Hook, Need, Spot
from tests.games.card_game.helpers import (
    card,
    enemy,
    flip,
    hero,
    hits,
    position,
    special,
)


def test_joining_an_ally_displaces_them_and_spends_the_move():
    """CG-EX-14 CG-HERO-2 CG-HERO-4 CG-HERO-5 CG-R-5 CG-INV-9 CG-INV-2"""
    game = position(hero(2), hero(1), hero(2, back=True)).do(cg.Move(standee="a", column=1))
    assert game.places == {"a": (1, "front"), "b": (1, "back"), "c": (2, "front")}
    assert game.refusal(cg.Move(standee="a", column=3)) == "already_moved"
    assert game.refusal(cg.Swap(standee="a")) == "already_moved"
    assert game.end().offers(cg.Swap) == [cg.Swap(standee="b")]


def test_where_a_move_may_end():
    """CG-HERO-3 CG-HERO-4 CG-HERO-5"""
    game = position(hero(1), hero(2), hero(2, back=True), hero(3))
    assert [(m.column, m.slot) for m in game.offers(cg.Move)] == [
        (3, "front"),
        (3, "back"),
        (4, "front"),
    ]
    codes = [game.refusal(cg.Move(standee="a", column=n, slot=Slot.BACK)) for n in (1, 2, 4, 5)]
    assert codes == ["same_column", "column_full", "alone_in_front", "no_such_column"]
    assert game.refusal(cg.Move(standee="b", column=4)) == "wrong_standee"
    assert game.refusal(cg.Swap(standee="a")) == "nobody_to_swap"


def test_swapping_between_two_attacks():
    """CG-HERO-1 CG-HERO-6 CG-CARD-3 CG-ATTACK-1 CG-ATTACK-5"""
    game = position(hero(1, "melee2 melee2"), hero(1, back=True), bottom_1=enemy())
    game.attack("melee2", roll=0).do(cg.Swap(standee="a")).attack("melee2", roll=1)
    assert game.places == {"a": (1, "back"), "b": (1, "front")}
    assert (game["bottom_1"].damage, game.offers(cg.Move)) == (3, [])


def test_a_spot_is_paid_in_full_one_card_a_requirement():
    """CG-HERO-7 CG-HERO-8 CG-R-12 CG-CARD-1 CG-R-10"""
    spot = Spot(name="Lever", cost=(Need.NUMBER, Need.MELEE), total=3, effects=(fx.GainTokens(),))
    lever, pull = Face(name="Lever", spots=(spot,)), cg.Interact(position="top_1")
    assert position(hero(1, "rager 3"), top_1=lever).refusal(pull) == "cannot_pay"
    assert position(hero(2, "rager 1 3"), top_1=lever).refusal(pull) == "other_column"
    game = position(hero(1, "rager 1 2 2"), top_1=lever).do(pull)
    assert [pay.card for pay in game.offers(cg.Discard)] == ["1", "2"]
    assert game.refusal(cg.Discard(card="rager")) == "wrong_payment"
    assert game.refusal(cg.EndHeroStep()) == "cost_unpaid"
    game.do(*(cg.Discard(card=name) for name in ("2", "rager", "1", "2")))
    assert (game["a"].tokens, game["a"].rage, len(game["a"].discard)) == (1, 0, 4)


def test_a_crystal_fights_or_pays_again_and_again():
    """CG-STATUS-7 CG-R-12 CG-R-23"""
    mine = Spot(name="Mine", cost=(Need.CRYSTAL,), effects=(fx.GainCard(supply=fx.Supply.CRYSTAL),))
    game = position(
        hero(1, "crystal crystal crystal melee", deck="1"), stock=4, bottom_1=enemy(spots=(mine,))
    )
    game.do(*(cg.Interact(position="bottom_1"), cg.Discard(card="crystal")) * 2)
    assert (game["a"].top, game["a"].discard) == (("crystal",), ("crystal", "crystal"))
    assert game.attack("melee crystal", roll=0)["bottom_1"].damage == 3


@pytest.mark.parametrize(("roll", "damage", "dead"), [(1, 6, True), (5, 2, False)])
def test_an_attack(roll, damage, dead):
    """CG-EX-1 CG-CARD-5 CG-CARD-8 CG-ATTACK-4 CG-ATTACK-6 CG-RAGE-1"""
    game = position(hero(1, "melee 2 3"), bottom_1=enemy(6), tokens={"bottom_1": Tokens(damage=2)})
    game.attack("melee 2 3")
    assert (game["a"].played, game["a"].discard) == (("2", "3", "melee"), ())
    game.do(cg.Roll(number=roll))
    assert (game["bottom_1"].damage, game["bottom_1"].tokens.dead) == (damage, dead)
    assert (game["a"].rage, game["a"].played, len(game["a"].discard)) == (1, (), 3)


def test_a_set_needs_one_action_and_a_number():
    """CG-CARD-2 CG-CARD-4 CG-CARD-6 CG-R-6"""
    assert (
        position(hero(1, "wild"), bottom_1=enemy()).refusal(cg.PlayCard(card="wild")) == "no_number"
    )
    game = position(hero(1, "wild wild melee2 defense2 1"), bottom_1=enemy())
    codes = [game.refusal(cg.PlayCard(card=name)) for name in ("1", "defense2", "9")]
    assert codes == ["number_alone", "wrong_step", "not_in_hand"]
    game.play("wild")
    assert game.offers(cg.PlayCard) == [cg.PlayCard(card="1"), cg.PlayCard(card="wild", mode=1)]
    assert game.refusal(cg.Attack(position="bottom_1")) == "no_number"
    assert game.refusal(cg.PlayCard(card="melee2")) == "cannot_join"
    assert gowrules.decision(game.state).draft == (cg.PlayCard(card="wild"),)
    game.do(cg.PlayCard(card="wild", mode=1)).attack("", roll=0)
    assert game["bottom_1"].damage == 2


def test_cards_join_by_their_text_or_by_option():
    """CG-R-6 CG-H-6"""
    boost = fx.Modify(stat=fx.Stat.STRENGTH, amount=3)
    helper = card("helper", Mode(kind=CardType.RANGED, joins=(CardType.MELEE,), effects=(boost,)))
    game = position(hero(1, "melee2 helper"), cards=(helper,), bottom_1=enemy())
    assert game.attack("melee2 helper", roll=0)["bottom_1"].damage == 5
    game = position(hero(1, "melee melee2"), options={"merge_actions": True}, bottom_1=enemy())
    assert game.attack("melee melee2", roll=0)["bottom_1"].damage == 2


def test_reach():
    """CG-ATTACK-1 CG-ATTACK-2 CG-ATTACK-3 CG-R-7"""
    scene = {"top_1": enemy(id="high"), "bottom_1": enemy(2), "bottom_2": enemy(id="far")}
    game = position(hero(1, "ranged 1"), **scene).play("ranged 1")
    assert [aim.position for aim in game.offers(cg.Attack)] == ["top_1", "bottom_1"]
    game = position(hero(1, "melee2 melee2"), **scene).play("melee2")
    codes = [game.refusal(cg.Attack(position=at)) for at in ("top_1", "bottom_2", "top_2", "moon")]
    assert codes == ["out_of_reach", "other_column", "no_enemy", "no_such_position"]
    assert game.attack("", roll=0).refusal(cg.PlayCard(card="melee2")) == "no_target"


def test_the_order_of_an_attack():
    """CG-R-7"""
    prize = Face(name="Prize", boxes=(Box(on=Hook.REWARD, effects=(fx.GainTokens(),)),))
    game = position(
        hero(1, "stunner 3"), bottom_1=(enemy(2, flips=flip("defeat", "bottom_1")), prize)
    )
    assert [type(event) for event in game.attack("stunner 3", roll=1).events[2:]] == [
        cg.AttackDeclared,
        cg.DieRolled,
        cg.EnemyDamageChanged,
        cg.EnemyStunChanged,
        cg.RageChanged,
        cg.EnemyDefeated,
        cg.CardTurned,
        cg.TokensChanged,
        cg.CardMoved,
        cg.CardMoved,
    ]


def test_armor():
    """CG-EX-2 CG-ATTACK-8 CG-ATTACK-9 CG-ATTACK-10 CG-R-9 CG-INV-8"""
    game = position(hero(1, "melee melee melee 4 7 3"), bottom_1=enemy(armor=(5,)))
    assert game.attack("melee 4", armor=0)["bottom_1"].tokens == Tokens()
    assert game.attack("melee 7", armor=0)["bottom_1"].tokens == Tokens(broken=(0,))
    assert game.attack("melee 3", roll=1)["bottom_1"].damage == 2
    assert (len(game.of(cg.DieRolled)), game["a"].rage) == (1, 3)


def test_several_armors_stop_effect_damage_but_not_a_stun():
    """CG-R-9 CG-ATTACK-9 CG-STATUS-1"""
    game = position(
        hero(1, "stunner 5 bolt"),
        cards=(special("bolt", fx.DamageEnemy(amount=3)),),
        bottom_1=enemy(armor=(6, 5)),
    )
    assert game.play("stunner 5").refusal(cg.Attack(position="bottom_1")) == "wrong_armor"
    game.attack("", armor=1).play("bolt")
    assert game["bottom_1"].tokens == Tokens(stunned=True, broken=(1,))
    game = position(hero(1, "melee 9"), bottom_1=enemy(armor=(1,), unbreakable=True))
    assert game.attack("melee 9", armor=0)["bottom_1"].intact == (0,)


def test_rage_fills_empties_and_refills():
    """CG-EX-11 CG-RAGE-3 CG-RAGE-4 CG-R-11 CG-INV-5"""
    game, rage = position(hero(1, "melee2 " * 3, rage=3), bottom_1=enemy(9)), cg.UseRage(player="a")
    assert game.refusal(rage) == "rage_not_full"
    assert [game.attack("melee2", roll=5)["a"].rage for _ in range(2)] == [4, 4]
    assert (game.do(rage)["a"].rage, game["a"].tokens) == (0, 1)
    assert game.attack("melee2", roll=5)["a"].rage == 1
    again = Power(name="Again", effects=(fx.GainRage(amount=4),))
    assert position(hero(rage=4, ability=again)).do(rage, rage)["a"].rage == 4


@pytest.mark.parametrize(("stacks", "rage"), [(True, 2), (False, 1)])
def test_the_rage_icon(stacks, rage):
    """CG-RAGE-2 CG-R-10"""
    game = position(hero(1, "rager"), options={"rage_stacks": stacks}, bottom_1=enemy())
    assert game.attack("rager", roll=0)["a"].rage == rage


def test_a_pair_shares_one_move_and_one_life():
    """CG-R-30"""
    game = position(hero((1, 2), "melee2"), bottom_3=enemy(6, hits(3, 1, 3)))
    assert {move.standee for move in game.offers(cg.Move)} == {"a1", "a2"}
    game.do(cg.Move(standee="a2", column=3))
    assert game.offers(cg.Move) == []
    assert game.attack("melee2", "bottom_3", roll=0).end("x")["a"].damage == 6
