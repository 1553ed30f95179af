"""Winning, losing, and passing from one quest to the next."""

from attrs import evolve

import gowrules
from gowrules.games import card_game as cg
from gowrules.games.card_game import Face
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.cards import Ability, Power
from gowrules.games.card_game.content.scenes import Box, Hook, Side
from tests.games.card_game.helpers import (
    enemy,
    hero,
    position,
    quest,
    special,
)

SLAY = {"bottom_1": enemy(2), "win": fx.Defeated(enemies=("foe",))}


def place(game):
    while game.asks[0] == "placement":
        game.do(game.offers(cg.Move)[0])
    return game


def test_a_win_abandons_the_round_and_rests_the_heroes():
    """CG-EX-13 CG-QUEST-1 CG-QUEST-2 CG-QUEST-3 CG-QUEST-4 CG-R-25 CG-R-26 CG-STATUS-8 CG-INV-11"""
    b = hero(
        1, "melee2 crystal", deck="1 " * 10, discard="2 2 2 2 poison", damage=3, rage=2, tokens=2
    )
    game = position(hero(2, damage=8), b, **SLAY).draw("z").attack("melee2", roll=0)
    seen, b = game.view, game["b"]
    assert (game.asks, seen.stage, seen.scene, seen.display) == (
        ("quest", "a"),
        "second_quest",
        (),
        (),
    )
    assert (b.deck, b.hand, b.discard, b.damage, b.rage, b.tokens) == (15, (), (), 0, 0, 0)
    assert (game["a"].down, game.state.under, len(seen.supply)) == (False, ("z",), 15)


def test_the_closing_upgrade():
    """CG-R-25"""
    game = position(hero(2), hero(1, "melee2"), options={"closing_upgrade": True}, **SLAY)
    game.end("x").attack("melee2", roll=0).do(cg.TakeUpgrade(card="x"), cg.Banish(card="melee2"))
    assert (game.asks[0], game["a"].deck, game["b"].deck) == ("quest", 1, 0)


def test_a_hindrance_lasts_one_quest_but_for_what_is_permanent():
    """CG-QUEST-5 CG-QUEST-6 CG-QUEST-7 CG-QUEST-8 CG-R-5 CG-R-26 CG-R-27"""
    curse = tuple(
        fx.Modify(stat=fx.Stat.HAND_LIMIT, amount=amount, duration=duration)
        for amount, duration in ((-1, fx.Duration.GAME), (-2, fx.Duration.QUEST))
    )
    opening = (Box(on=Hook.SETUP, effects=(fx.GainTokens(),)),)
    others = (
        quest("q2", hindrance=curse),
        quest("q3", {"bottom_1": enemy(2)}, SLAY["win"], boxes=opening),
        quest("b1", hindrance=(fx.DamageHero(amount=1),)),
        quest("b3", hindrance=(fx.DamageHero(amount=2),)),
    )
    game = position(hero(1, "melee2"), others=others, **SLAY).attack("melee2", roll=0)
    assert game.refusal(cg.ChooseQuest(quest="b1")) == "not_a_candidate"
    game.do(cg.ChooseQuest(quest="q3"))
    assert (game.asks, game.view.hindrances) == (("placement", "a"), ())
    place(game)
    assert ([h.name for h in game.view.hindrances], game["a"].hand_limit) == (["Curse of q2"], 4)
    assert (game["a"].tokens, game.view.round, game.revealed) == (1, 1, True)
    game.draw("melee2").attack("melee2", roll=0)
    assert (game.view.hindrances, game["a"].hand_limit) == ((), 6)
    assert [choice.quest for choice in game.offers(cg.ChooseQuest)] == ["b1", "b2", "b3"]
    place(game.do(cg.ChooseQuest(quest="b2")))
    assert [event.amount for event in game.of(cg.HeroDamageChanged)] == [1, 2]


def test_beating_the_boss_wins_for_everyone():
    """CG-END-1 CG-INV-12"""
    game = position(hero(1, "melee2"), hero(2, damage=8), won=("q1", "q2"), **SLAY)
    assert game.attack("melee2", roll=0).state.outcome.winners == ("a", "b")
    assert gowrules.legal_actions(game.state) == ()


def test_the_last_hero_to_fall_ends_the_game_at_once():
    """CG-END-2 CG-R-25"""
    blast = special("blast", fx.DamageEnemy(amount=2), fx.DamageHero(amount=8))
    game = position(hero(1, "blast"), cards=(blast,), won=("q1", "q2"), **SLAY).play("blast")
    assert game.state.outcome == gowrules.Outcome(winners=(), reason="all_down", rule="CG-END-2")


def test_a_loss_condition_beats_a_simultaneous_win():
    """CG-END-3 CG-R-25 CG-SCENE-8"""
    clock = Face(
        name="Clock",
        counter="doom",
        boxes=(Box(rune="x", effects=(fx.AddCounters(counter="doom"),)),),
    )
    due = fx.Counted(counter="doom", at_least=2)
    game = position(hero(1), top_1=clock, win=due, loss=due).end("x")
    assert (game["top_1"].tokens.counters, game.state.outcome) == (1, None)
    assert game.draw("x").state.outcome.rule == "CG-END-3"


def test_a_win_in_the_middle_of_an_attack_loses_no_card():
    """CG-R-25 CG-INV-1"""
    bolt = special("bolt", fx.DamageEnemy(amount=2))
    game = position(hero(1, "melee 1 bolt"), cards=(bolt,), **SLAY).attack("melee 1").play("bolt")
    assert (game.asks[0], game["a"].deck, game.view.strike) == ("quest", 3, None)


def test_a_hindrance_runs_its_own_setup_box_and_a_card_may_start_on_its_back():
    """CG-QUEST-6 CG-SETUP-7"""
    cursed, next_quest = quest("q2"), quest("q3")
    box = Box(on=Hook.SETUP, effects=(fx.DamageHero(amount=3),))
    cursed = evolve(cursed, hindrance=evolve(cursed.hindrance, boxes=(box,)))
    *rest, last = next_quest.scene
    next_quest = evolve(next_quest, scene=(evolve(last, starts=Side.BACK), *rest))
    game = position(hero(1, "melee2"), others=(cursed, next_quest), **SLAY)
    place(game.attack("melee2", roll=0).do(cg.ChooseQuest(quest="q3")))
    assert game["a"].damage == 3
    assert [one.position for one in game.view.scene if one.side == "back"] == ["bottom_4"]


def test_spent_abilities_return_for_the_next_quest():
    """CG-R-26 CG-SOLO-4"""
    shot = Power(name="Shot", effects=(fx.DamageEnemy(amount=2),))
    game = position(hero(1), abilities=(Ability(id="p", companion="Pal", options=(shot,)),), **SLAY)
    assert (game.do(cg.UseAbility(ability="p")).asks[0], game.view.spent) == ("quest", ())
