"""The scene step, and defense."""

import pytest

from gowrules.games import card_game as cg
from gowrules.games.card_game import Face, Tokens
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.scenes import Aura, Box, Spot
from tests.games.card_game.helpers import (
    enemy,
    flip,
    hero,
    hits,
    position,
)


def gift(rune="x", amount=1, **fields):
    return Box(rune=rune, effects=(fx.GainTokens(amount=amount),), **fields)


def test_cards_with_the_rune_activate_in_reading_order():
    """CG-SCENE-2 CG-SCENE-3 CG-SCENE-4 CG-SCENE-5"""
    game = position(
        hero(1),
        bottom_1=enemy(6, hits(1), hits(5, rune="y"), id="low"),
        top_4=enemy(6, hits(2, 1), id="high"),
        bottom_2=enemy(6, hits(5, 1, rune="y"), boxes=(gift(), gift("y", 5))),
    ).end("x")
    assert [(e.position, e.strength) for e in game.of(cg.EnemyAttacked)] == [
        ("top_4", 2),
        ("bottom_1", 1),
    ]
    assert (game["a"].damage, game["a"].tokens) == (3, 1)


@pytest.mark.parametrize(
    ("cards", "damage", "top"), [("defense 2 3", 0, ()), ("defense 4", 1, ("poison",))]
)
def test_defense(cards, damage, top):
    """CG-EX-5 CG-DEFEND-1 CG-DEFEND-2 CG-DEFEND-3 CG-STATUS-4"""
    game = position(hero(1, cards), hero(1, back=True), bottom_1=enemy(6, hits(5, poison=True)))
    game.end("x").defend(cards)
    assert (game["a"].damage, game["a"].top, game["b"].damage, game["b"].top) == (
        damage,
        top,
        0,
        (),
    )


def test_several_sets_in_an_allys_turn_for_one_hit_only():
    """CG-R-15 CG-R-10 CG-CARD-4 CG-CARD-6"""
    game = position(
        hero(2), hero(1, "defense defense2 defense2 1 melee2"), bottom_1=enemy(6, hits(4), hits(4))
    )
    assert game.end("x").asks == ("defense", "b")
    assert game.refusal(cg.PlayCard(card="1")) == "no_set"
    game.play("defense2 defense")
    assert game.refusal(cg.TakeHit()) == "no_number"
    assert game.offers(cg.PlayCard) == [cg.PlayCard(card="1")]
    assert (game.defend("1")["b"].damage, game["b"].rage) == (1, 1)
    assert (game.defend("")["b"].damage, game["b"].hand) == (5, ("defense2", "melee2"))
    assert game.of(cg.DieRolled) == []


def test_the_hero_behind_steps_into_the_next_attack():
    """CG-EX-6 CG-DEFEND-4 CG-DEFEND-5 CG-R-4 CG-R-14 CG-INV-3 CG-INV-4"""
    game = position(
        hero(1, damage=7),
        hero(1, back=True),
        top_1=enemy(6, hits(4), id="high"),
        bottom_1=enemy(6, hits(4)),
    ).end("x")
    assert (game["a"].damage, game["a"].down, game["b"].damage) == (8, True, 4)
    assert game.places == {"a": None, "b": (1, "front")}


def test_each_column_is_hit_in_full_from_the_left():
    """CG-R-14 CG-FLIP-6"""
    game = position(hero(3), hero(1), bottom_2=enemy(6, hits(3, 3, 2, 1))).end("x")
    assert [(e.player, e.amount) for e in game.of(cg.HeroDamageChanged)] == [("b", 3), ("a", 3)]
    game = position(hero(1), bottom_2=enemy(6, hits(3), flips=flip("attack", "bottom_2"))).end("x")
    assert game["bottom_2"].side == "back"


def test_one_card_of_each_status_even_for_a_hero_it_downs():
    """CG-STATUS-3 CG-STATUS-4 CG-R-23"""
    foe = enemy(6, hits(9, stun=True, poison=True))
    assert position(hero(1), hero(2), bottom_1=foe).end("x")["a"].top == ("poison", "stun")
    assert position(hero(1), hero(2), stock=0, bottom_1=foe).end("x")["a"].top == ()


def test_ranged_enemies_hit_the_farthest_column():
    """CG-EX-12 CG-R-13"""
    archer = enemy(6, hits(2, ranged=True))
    game = position(hero(1), hero(3), top_2=archer).end().end("x")
    assert game.asks == ("ranged_target", "a")
    assert game.do(cg.ChooseColumn(column=3))["b"].damage == 2
    game = position(hero(1), hero(3), hero(4), top_2=archer).end("x")
    assert [one.damage for one in game.view.heroes] == [0, 0, 2]


@pytest.mark.parametrize(("slot", "damage"), [("front", [2, 0]), ("rearmost", [0, 2])])
def test_the_slot_that_a_ranged_enemy_hits(slot, damage):
    """CG-R-13"""
    options = {"ranged_hits": cg.RangedHits(slot)}
    game = position(
        hero(1), hero(1, back=True), options=options, top_2=enemy(6, hits(2, ranged=True))
    )
    assert [one.damage for one in game.end("x").view.heroes] == damage


def test_a_stun_replaces_one_activation():
    """CG-EX-7 CG-STATUS-1 CG-STATUS-2 CG-R-18"""
    foe = enemy(6, hits(1), flips=flip("attack", "bottom_1"))
    game = position(hero(1, "stunner 2 stunner 2"), bottom_1=foe)
    game.attack("stunner 2", roll=3).attack("stunner 2", roll=3)
    assert game["bottom_1"].tokens == Tokens(stunned=True)
    assert (game.end("x")["bottom_1"].side, game["a"].damage) == ("front", 0)
    assert (game.draw("x")["bottom_1"].side, game["a"].damage) == ("back", 1)


@pytest.mark.parametrize("attacks", [(), (hits(1),)])
@pytest.mark.parametrize("token", [Tokens(stunned=True), Tokens(dead=True, damage=6)])
def test_a_token_silences_only_what_is_tied_to_the_enemy(token, attacks):
    """CG-R-18 CG-SCENE-6 CG-ATTACK-7"""
    foe = enemy(
        6,
        *attacks,
        boxes=(gift(amount=10, tied=True), gift()),
        flips=flip("rune", "top_1", rune="x"),
    )
    game = position(hero(1), bottom_1=foe, tokens={"bottom_1": token}).end("x")
    assert (game["a"].damage, game["a"].tokens, game["top_1"].side) == (0, 1, "back")
    assert not game["bottom_1"].tokens.stunned


def test_the_order_within_a_card_in_the_extra_step():
    """CG-R-16 CG-FLIP-8"""
    flips = flip("rune", "top_2", rune="x") + flip("attack", "top_1")
    game = position(hero(1), bottom_1=enemy(6, hits(1), boxes=(gift(),), flips=flips)).end("z x")
    steps = game.of((cg.EnemyAttacked, cg.TokensChanged, cg.CardTurned))
    assert [step.rule for step in steps] == ["CG-SCENE-4", "CG-SCENE-3", "CG-FLIP-6", "CG-FLIP-8"]
    flips = flip("rune", "top_2", rune="x") + flip("attack", "bottom_1")
    game = position(hero(1), bottom_1=enemy(6, hits(1), flips=flips)).end("x")
    assert [turn.position for turn in game.of(cg.CardTurned)] == ["bottom_1"]


@pytest.mark.parametrize(("option", "strengths"), [(False, [1]), (True, [1, 3])])
def test_a_card_turned_since_the_reveal(option, strengths):
    """CG-EX-9 CG-R-17"""
    game = position(
        hero(4),
        options={"flipped_activate": option},
        top_1=(
            enemy(6, hits(1), id="high", flips=flip("attack", "top_1", "bottom_2")),
            enemy(6, hits(7), id="high"),
        ),
        bottom_2=(enemy(6, hits(2)), enemy(6, hits(3))),
    ).end("x")
    assert [event.strength for event in game.of(cg.EnemyAttacked)] == strengths


def test_an_enemy_on_several_cards():
    """CG-R-19 CG-SCENE-7 CG-H-1"""
    part = enemy(2, hits(1), health_per_hero=2)
    scene = {"bottom_1": part, "bottom_2": part, "top_4": Face(name="Tracker", tracks="foe")}
    game = position(hero(2, "stunner 5"), hero(1, "melee2"), **scene)
    game.attack("stunner 5", "bottom_2", roll=0).end("x")
    assert game.of(cg.EnemyAttacked) == []
    assert (game["top_4"].tokens.damage, game["bottom_1"].damage, game["bottom_1"].health) == (
        5,
        5,
        6,
    )
    assert not game["bottom_1"].tokens.dead
    game.attack("melee2", roll=1)
    assert game["bottom_1"].tokens.dead and game["bottom_2"].tokens.dead


def test_one_stun_cancels_all_that_an_enemy_would_do_for_a_rune():
    """CG-R-19 CG-STATUS-2"""
    goad = Box(rune="x", effects=(fx.EnemyAttacks(enemy="foe"),))
    scene = {
        "top_1": enemy(6, hits(1), boxes=(gift(tied=True),)),
        "top_2": Face(name="Goad", boxes=(goad,)),
        "bottom_1": enemy(6, hits(1), hits(2), boxes=(gift(tied=True),)),
        "bottom_2": enemy(6, hits(4, 1), id="other"),
    }
    game = position(hero(1, health=20), tokens={"bottom_1": Tokens(stunned=True)}, **scene).end("x")
    assert (game["a"].damage, game["a"].tokens, game["bottom_1"].tokens) == (4, 0, Tokens())
    # The next rune finds it awake: 1, the goad's 1, then 1 and 2, and the other's 4.
    assert (game.draw("x")["a"].damage, game["a"].tokens) == (13, 2)


def test_a_second_stun_is_kept_for_the_next_rune():
    """CG-R-19"""
    daze = Box(rune="x", effects=(fx.StunEnemy(enemy="foe"),))
    part = enemy(6, hits(1, 1))
    scene = {"top_1": part, "top_2": Face(name="Daze", boxes=(daze,)), "bottom_1": part}
    game = position(hero(1), tokens={"top_1": Tokens(stunned=True)}, **scene).end("x")
    assert (game["a"].damage, game["top_1"].tokens.stunned) == (0, True)


def test_outside_a_scene_step_a_stun_cancels_one_attack():
    """CG-H-7"""
    taunt = Face(name="Taunt", spots=(Spot(name="Jeer", effects=(fx.EnemyAttacks(),)),))
    stunned = {"bottom_1": Tokens(stunned=True)}
    game = position(hero(1), tokens=stunned, top_1=taunt, bottom_1=enemy(6, hits(3)))
    assert [game.do(cg.Interact(position="top_1"))["a"].damage for _ in range(2)] == [0, 3]


def test_armor_on_one_card_guards_the_whole_enemy():
    """CG-R-19 CG-ATTACK-8"""
    game = position(hero(1, "melee 9"), bottom_1=enemy(), bottom_2=enemy(armor=(3,))).attack(
        "melee 9"
    )
    assert (game.asks, game["bottom_1"].damage, game["bottom_2"].intact) == (("turn", "a"), 0, (0,))


def test_an_aura_lasts_until_its_enemy_dies():
    """CG-SCENE-6"""
    banner = enemy(2, id="banner", auras=(Aura(stat=fx.Stat.ENEMY_STRENGTH, amount=2),))
    game = position(hero(1), hero(2, "melee2"), bottom_1=enemy(6, hits(1)), bottom_2=banner)
    assert game.end("x")["a"].damage == 3
    assert game.attack("melee2", "bottom_2", roll=0).end("x")["a"].damage == 4
