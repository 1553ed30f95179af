"""The round, drawing, and the upgrade phase."""

import random

import pytest

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.scenes import Box, Hook
from tests.games.card_game.helpers import (
    enemy,
    hero,
    hits,
    position,
)


def test_the_order_of_a_round():
    """CG-ROUND-1 CG-ROUND-2 CG-ROUND-3 CG-SCENE-1 CG-UPGRADE-8 CG-UPGRADE-5"""
    game = position(hero(1), hero(2)).end("x").end("y z")
    assert game.view.display == ("x", "y", "z")
    assert game.refusal(cg.TakeUpgrade(card="melee")) == "not_on_display"
    assert (
        gowrules.why_not(game.state, cg.TakeUpgrade(card="x"), player="b").code
        == "not_your_decision"
    )
    game.do(cg.TakeUpgrade(card="x"), cg.TakeUpgrade(card="y")).draw("y x")
    assert [(event.phase, event.player) for event in game.of(cg.PhaseBegan)] == [
        ("scene_step", "a"),
        ("hero_step", "b"),
        ("scene_step", "b"),
        ("extra_scene_step", None),
        ("upgrade", None),
        ("preparation", None),
        ("hero_step", "b"),
    ]
    assert (game.view.leader, game.view.round) == ("b", 2)


def test_a_stun_wastes_a_draw_and_a_poison_is_replaced():
    """CG-EX-3 CG-DRAW-1 CG-STATUS-5 CG-STATUS-6 CG-R-1 CG-R-2 CG-INV-6"""
    game = position(hero(top="stun poison", deck="1 " * 8), start="round")
    a = game.draw("stun poison 1 1 1 1 1 1")["a"]
    assert game.asks == ("turn", "a")
    assert (len(a.hand), a.deck, a.discard, a.damage) == (6, 2, ("poison", "stun"), 1)


def test_poison_can_down_a_hero_who_keeps_the_scene_step_and_the_pick():
    """CG-EX-4 CG-R-4 CG-DEFEND-6 CG-UPGRADE-2"""
    game = position(hero(top="poison", deck="1 1", damage=7), hero(2), start="round")
    game.draw("poison")
    assert (game["a"].down, game["a"].hand, game.asks) == (True, (), ("reveal",))
    assert game.draw("z").end("z z").asks == ("upgrade", "a")


def test_an_empty_deck_is_remade_only_when_needed():
    """CG-DRAW-2 CG-R-3"""
    game = position(hero(hand="1 1 1 1 1 1", deck="2", discard="3"), start="round").draw("2")
    assert game["a"].discard == ("3",)
    game = position(hero(deck="2", discard="3"), start="round").draw("2 3")
    assert (game["a"].hand, len(game.of(cg.Shuffled)), game.asks) == (("2", "3"), 1, ("turn", "a"))
    game = position(hero(top="poison", damage=5), start="round").draw("poison poison poison")
    assert game.state.outcome.reason == "all_down"


@pytest.mark.parametrize(("tokens", "limit"), [((1, 1, -1), 8), ((-1,), 6), ((-9,), 0)])
def test_tokens_move_the_hand_limit(tokens, limit):
    """CG-DRAW-3 CG-R-3"""
    changes = (
        fx.Modify(stat=fx.Stat.HAND_LIMIT, amount=n, duration=fx.Duration.GAME) for n in tokens
    )
    game = position(
        hero(deck="1 " * 9), boxes=(Box(on=Hook.ROUND, effects=tuple(changes)),), start="round"
    )
    assert game.draw("1 " * limit).asks == ("turn", "a")
    assert game["a"].hand_limit == limit


@pytest.mark.parametrize("seed", range(40))
def test_a_traced_refill_draws_the_same_cards(seed):
    """CG-DRAW-1 CG-DRAW-2 CG-R-2: an untraced step takes a short cut, which must change nothing."""
    rng, cards = random.Random(seed), ["1", "2", "2", "3", "9", "crystal", "poison", "stun"]
    piles = {
        at: " ".join(rng.sample(cards, rng.randint(0, 6))) for at in ("top", "deck", "discard")
    }
    game = position(hero(damage=rng.choice([0, 7]), **piles)).end("z z")
    state, pick = gowrules.reseed(game.state, seed), cg.TakeUpgrade(card="z")
    assert gowrules.step(state, pick) == gowrules.trace(state, pick).state


def test_taking_and_banishing():
    """CG-EX-10 CG-UPGRADE-1 CG-UPGRADE-2 CG-UPGRADE-4 CG-UPGRADE-6 CG-STATUS-8 CG-R-24 CG-INV-7"""
    game = position(hero(hand="1"), hero(2, discard="poison"), hero(3, damage=8))
    game.end("x").end("y z x")
    assert (len(game.view.display), game["a"].hand, game["a"].discard) == (4, (), ("1",))
    assert game.refusal(cg.Pass()) == "must_pick"
    game.do(cg.TakeUpgrade(card="x"), cg.Banish(card="poison"), cg.TakeUpgrade(card="z"))
    assert (game["a"].top, game["c"].top, game.state.under) == (("x",), ("z",), ("y", "x"))
    assert game.view.supply.count("poison") == 5


def test_a_banished_card_leaves_the_game():
    """CG-UPGRADE-3 CG-INV-10"""
    game = position(hero(hand="1", deck="2")).end("z z")
    assert game.refusal(cg.Banish(card="2")) == "not_in_discard"
    game.do(cg.Banish(card="1"))
    assert (game.view.banished, game["a"].discard) == (("1",), ())


def test_an_empty_upgrade_deck():
    """CG-R-24"""
    game = position(hero(1), hero(2), upgrades=1).end("z").end("z z")
    assert (len(game.of(cg.Shuffled)), game.view.display) == (2, ("z",))
    game.do(cg.TakeUpgrade(card="z"), cg.Pass()).draw("z")
    assert game.do(cg.EndHeroStep()).asks == ("turn", "a")


def test_the_rune_of_an_owned_card_does_nothing():
    """CG-UPGRADE-7"""
    game = position(hero(2), bottom_1=enemy(6, hits(1))).end("x z")
    game.do(cg.TakeUpgrade(card="x"), cg.Draw(card="x"))
    assert (game["a"].hand, len(game.of(cg.EnemyAttacked))) == (("x",), 1)


def test_the_lead_passes_clockwise():
    """CG-UPGRADE-8: with two players, either way round would look the same."""
    game = position(hero(1), hero(2), hero(3)).end().end().end("z z")
    while not game.of(cg.LeaderChanged):
        game.do(gowrules.legal_actions(game.state)[0])
    assert [event.player for event in game.of(cg.LeaderChanged)] == ["b"]
