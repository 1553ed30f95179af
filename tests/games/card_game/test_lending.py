"""CG-R-30: a carried hero adds cards to the carrier's sets."""

import gowrules
from gowrules.bots import GreedyBot
from gowrules.games import card_game as cg
from tests.games.card_game.helpers import enemy, hero, hits, position


def rider(hand, carrier="a"):
    return hero(None, hand, carrier=carrier)


def test_lent_cards_add_to_an_attack_and_go_home():
    """CG-R-30 CG-CARD-5 CG-CARD-8 CG-RAGE-2"""
    team = hero(1, "melee 3 3"), rider("3 rager stunner ranged defense2")
    game = position(*team, bottom_1=enemy(20)).attack("melee 3")
    assert game.asks == ("lend", "b")
    assert [play.card for play in game.offers(cg.PlayCard)] == ["3", "rager", "stunner"]
    assert game.refusal(cg.PlayCard(card="ranged")) == "cannot_join"
    assert game.refusal(cg.PlayCard(card="9")) == "not_in_hand"
    game.play("3 rager stunner")
    assert (game.view.strike.strength, game["b"].discard) == (7, ())
    game.do(cg.Roll(number=1))
    assert game["bottom_1"].tokens == cg.Tokens(damage=6, stunned=True)
    assert (game["a"].rage, game["a"].hand, game["a"].discard) == (1, ("3",), ("3", "melee"))
    assert (game["b"].rage, game["b"].played) == (1, ())
    assert game["b"].discard == ("3", "rager", "stunner")


def test_lent_cards_add_to_a_defense():
    """CG-R-30 CG-DEFEND-2"""
    game = position(hero(1, "defense 1"), rider("defense2 1 9"), bottom_1=enemy(6, hits(6)))
    game.end("x").defend("defense 1").play("defense2 1").do(cg.Pass())
    assert (game["a"].damage, game["a"].rage, game["b"].rage) == (2, 0, 1)
    assert (game["b"].hand, game["b"].discard) == (("9",), ("1", "defense2"))


def test_only_the_carriers_sets_are_added_to():
    """CG-R-30"""
    game = position(hero(1, "melee2"), hero(2), rider("9", carrier="b"), bottom_1=enemy())
    assert game.attack("melee2").asks == ("roll",)
    game = position(hero(1), rider("defense2"), bottom_1=enemy(6, hits(3)))
    assert game.end("x")["a"].damage == 3


def test_a_game_is_saved_at_each_step_of_lending():
    team = hero(1, "melee2 defense2"), rider("1 2 3"), rider("4 5 6")
    game, stop = position(*team, bottom_1=enemy(20, hits(9))), cg.Pass()
    one, two, four, five = (cg.PlayCard(card=name) for name in "1245")
    attack = (cg.PlayCard(card="melee2"), cg.Attack(position="bottom_1"), one, stop, four, stop)
    between = (cg.Roll(number=0), cg.EndHeroStep(), cg.Draw(card="x"))
    defense = (cg.PlayCard(card="defense2"), cg.TakeHit(), two, stop, five, stop)
    for action in (*attack, *between, *defense):
        assert gowrules.from_json(gowrules.to_json(game.do(action).state), cg.State) == game.state
    assert (game["bottom_1"].damage, game["a"].damage) == (7, 0)
    assert (game["b"].discard, game["c"].discard) == (("1", "2"), ("4", "5"))


def test_the_bot_lends_what_helps():
    game = position(hero(1, "melee2"), rider("rager"), bottom_1=enemy(9)).attack("melee2")
    assert GreedyBot(0)(game.state) == cg.PlayCard(card="rager")
    game = position(hero(1, "defense2"), rider("1"), bottom_1=enemy(6, hits(2)))
    assert GreedyBot(0)(game.end("x").defend("defense2").state) == cg.Pass()
