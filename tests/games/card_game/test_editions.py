"""A game of the first edition keeps the rulings that have since been corrected."""

from functools import partial

from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.packs import EDITION
from gowrules.games.card_game.content.scenes import Box
from gowrules.games.card_game.rules import GAME
from tests.games.card_game.helpers import enemy, hero, hits, position

first = partial(position, edition=1)
STUNNED = {"bottom_1": cg.Tokens(stunned=True)}


def test_a_new_game_has_the_latest_edition():
    assert cg.new_game(seed=1).content.edition == EDITION == max(GAME.editions)


def test_a_stun_cancels_one_attack():
    game = first(hero(1), tokens=STUNNED, bottom_1=enemy(6, hits(3), hits(2)))
    assert game.end("x")["a"].damage == 2


def test_a_stun_cancels_one_attack_that_an_effect_causes():
    goad = cg.Face(name="Goad", boxes=(Box(rune="x", effects=(fx.EnemyAttacks(),)),))
    game = first(hero(1), tokens=STUNNED, top_1=goad, bottom_1=enemy(6, hits(3)))
    assert game.end("x")["a"].damage == 3


def test_a_carried_hero_lends_nothing():
    team = hero(1, "melee2 defense2"), hero(None, "9", carrier="a")
    game = first(*team, bottom_1=enemy(6, hits(3))).attack("melee2", roll=0)
    assert (game["bottom_1"].damage, game.end("x").defend("defense2")["a"].damage) == (2, 1)
