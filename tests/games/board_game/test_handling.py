"""Effects on cards and dice, and costs."""

# ruff: noqa: E501

import pytest

import gowrules
from gowrules.games import board_game as bg
from tests.games.board_game.helpers import ATREUS, KRATOS, a, hero, playing, troll

ALONE = hero("z4", passed=True)
TOP, BOTTOM, DISCARD = bg.DeckPlace


def special(*effects):
    return f"cards.X.special = [{', '.join(f'{{ {it} }}' for it in effects)}]\n"


def moving(fields, hand="R1 B1", **more):
    text = special(f'type = "move_cards", {fields}')
    play = playing(text, hero(hand=f"X {hand}"), hero(hand="Y1 RY1"), endless=True, **more)
    play.do("Special X")
    return play


def test_cards_are_moved_one_at_a_time_while_there_are_any():
    """BG-R-44."""
    play = moving('amount = 3, into = "deck"')
    assert play.decision.prompt == "Special: Kratos: put 3 cards on top of the deck."
    play.refuses("PickCard Y1", "not_offered", "BG-R-44")
    play.do("PickCard B1")
    assert (play.kratos.hand, play.deck_top) == ((), ("R1", "B1"))


def test_the_hero_whom_it_reaches_picks():
    """BG-R-44."""
    play = moving('who = "partner", into = "partner"')
    play.asks("effect_card", ATREUS, "PickCard RY1, PickCard Y1")
    play.do("PickCard Y1")
    assert play.kratos.hand == ("B1", "R1", "Y1")


def test_only_cards_of_the_colour_are_taken_back():
    """BG-R-44."""
    play = moving(
        'out_of = "discard", into = "hand", colour = "yellow"', "", discard=["R1", "RY1", "Y1"]
    )
    play.asks("effect_card", KRATOS, "PickCard RY1, PickCard Y1")
    play.do("PickCard RY1")
    assert (play.kratos.hand, play.discard) == (("RY1",), ("R1", "X", "Y1"))


def test_chance_picks_a_card_to_set_aside():
    """BG-R-44."""
    play = moving('at_random = true, into = "aside"', "R1 R1 B1")
    play.odds("draw_moved", "BG-R-44", R1=2, B1=1)
    play.do("Draw B1")
    assert (play.kratos.hand, play.aside) == (("R1", "R1"), ("B1",))


def test_solo_kratos_has_nobody_to_give_a_card_to():
    """BG-R-44."""
    play = playing(special('type = "move_cards", into = "partner"'), hero(hand="X R1"), solo=True)
    play.do("Special X")
    assert (play.kratos.hand, play.decision.kind) == (("R1",), "turn")


@pytest.mark.parametrize(
    "effect",
    [
        'type = "move_cards", who = "partner"',
        'type = "pay", cost = [{ type = "move_cards", who = "partner", colour = "red" }]',
    ],
)
def test_a_preview_stops_before_what_a_closed_hand_decides(effect):
    """BG-R-33."""
    hands = ("R1 R1", "B1 Y1")
    plays = [
        playing(special(effect), hero(hand="X"), hero(hand=it), options={"open_hands": False})
        for it in hands
    ]
    one, other = (
        gowrules.preview(it.state, [bg.Special(card="X")], player="kratos") for it in plays
    )
    assert one == other


def test_the_card_of_an_attack_is_not_readied_during_it_but_can_be_after():
    """BG-R-44."""
    text = 'attacks.axe = { passive = [{ type = "ready" }], rules = [{ when = "hit", effects = [{ type = "ready" }] }] }'
    play = playing(
        text,
        hero(hand="B1", placed={"blow": ["R1"], "twin": ["Y1"], "aid": ["R1"]}),
        ALONE,
        a("z1"),
    )
    play.do("Attack axe, Place B1, Done")
    play.asks("ready", KRATOS, "PickCard blow, PickCard twin")
    assert next(gowrules.plans(play.state)).label.startswith("Ready Furious Blow, target")
    play.do("PickCard blow, PickEnemy a1")
    play.asks("ready", KRATOS, "PickCard axe, PickCard twin")


@pytest.mark.parametrize(
    ("cost", "kratos", "can"),
    [
        ('type = "wound", amount = 2', {"wounds": 7}, True),
        ('type = "wound", amount = 2', {"wounds": 8}, False),
        ('type = "move_cards", colour = "red", amount = 2', {"hand": "R1 RY1"}, True),
        ('type = "move_cards", colour = "red", amount = 2', {"hand": "R1 B1"}, False),
        ('type = "stun_hero"', {}, True),
        ('type = "stun_hero", who = "partner"', {}, False),
        ('type = "hero_marker", marker = "m", amount = -1', {}, True),
        ('type = "hero_marker", marker = "m", amount = -2', {}, False),
        ('type = "lose_rage", who = "all"', {"rage": 1}, False),
        ('type = "wound", who = "partner", within = 0', {}, False),
        ('type = "raise_menace"', {}, True),
    ],
)
def test_a_cost_is_offered_if_it_can_be_paid(cost, kratos, can):
    """BG-R-45: Kratos has health 10 and one marker. Atreus is far off and stunned."""
    pay = f'type = "pay", cost = [{{ {cost} }}], then = [{{ type = "guard", amount = 2 }}], otherwise = [{{ type = "guard" }}]'
    text = special('type = "hero_marker", marker = "m"', pay) + 'markers.m.name = "M"'
    play = playing(
        text, hero(**kratos | {"hand": f"X {kratos.get('hand', '')}"}), hero("z4", stunned=True)
    )
    play.do("Special X")
    assert (play.decision.kind == "branch", play.kratos.guard) == (can, 0 if can else 1)


def test_a_behavior_card_is_read_for_its_rune_within_a_cost_and_a_count():
    """BG-ENEMY-4."""
    moon = '{ type = "on_rune", runes = ["moon"], effects = [{ type = "raise_menace" }] }'
    text = f'behaviors.raid.effects = [{{ type = "for_each", count = "round", effects = [{moon}] }}, {{ type = "pay", cost = [{{ type = "wound" }}], otherwise = [{moon}] }}]'
    play = playing(text, start="enemy_phase")
    play.do("Draw raid, Draw sun")
    counted, paid = next(it.effects for it in play.events if isinstance(it, bg.ModifierRevealed))
    assert counted.effects == paid.otherwise == ()


def peeking(fields, **more):
    play = playing(special(f'type = "peek", {fields}'), hero(hand="X X"), ALONE, **more)
    play.do("Special X")
    return play


def back(card, place):
    return bg.PutBack(card=card, place=place)


def test_the_last_card_put_on_top_is_drawn_first():
    """BG-R-47."""
    play = peeking('amount = 3, places = ["top", "discard"]', endless=True)
    play.do([*(bg.Draw(card=it) for it in ("calm", "doom", "muster")), back("doom", DISCARD)])
    play.asks("put_back", KRATOS)
    play.refuses(back("calm", BOTTOM), "not_offered", "BG-R-47")
    play.do([back("calm", TOP), back("muster", TOP), bg.Pass()])
    play.odds("draw_behavior", "BG-ENEMY-2", muster=1)
    play.do("Draw muster, Draw sun")
    play.odds("draw_behavior", "BG-ENEMY-2", calm=1)
    assert gowrules.view(play.state, None).behavior_discard == ("doom", "muster")


def test_cards_put_under_a_deck_come_last_and_in_order():
    """BG-R-47: the Modifier deck is 4 suns and 2 moons."""
    play = peeking('deck = "modifier", amount = 5, places = ["bottom"]')
    play.do("Draw moon, Draw moon, Draw sun, Draw sun, Draw sun")
    play.do([back("moon", BOTTOM), back("sun", BOTTOM), back("moon", BOTTOM), bg.Special(card="X")])
    for card in ("sun", "moon", "sun", "moon", "sun"):
        play.odds("draw_seen", "BG-R-47", **{card: 1})
        play.do(f"Draw {card}")


def test_looking_at_an_empty_deck_reshuffles_it_if_it_can():
    """BG-R-47, BG-R-6."""
    play = peeking('deck = "modifier", amount = 7, places = ["discard"]')
    play.do("Draw moon, Draw moon, Draw sun, Draw sun, Draw sun, Draw sun")
    play.do([back("moon", DISCARD), back("moon", DISCARD)])
    assert gowrules.view(play.state, None).modifiers_seen is None
    assert play.do("Special X")[-1] == "Reshuffled modifier 6 BG-R-6"


def test_the_synergy_die_is_rolled_again_only_if_it_was_rolled():
    """BG-R-43."""
    text = 'scenarios.trial.rules = [{ when = "roll", effects = [{ type = "reroll", die = "synergy" }] }]'
    play = playing(text, hero(hand="B1 R4"), ALONE, a("z1", atreus=2), a("z1"))
    play.do("Attack axe, Place B1, Done, PickEnemy a1, Roll blank, Roll dud")
    play.odds("roll_again", "BG-R-43", bond=5, dud=1)
    play.do("Roll bond, Attack blow, Place R4, Done, PickEnemy a2, Roll blank")
    assert (play.synergy, play.decision.kind) == (1, "turn")


def test_a_cards_rule_fires_when_its_hit_downs_the_boss():
    """BG-R-43."""
    text = 'cards.R4.rules = [{ when = "downing", effects = [{ type = "guard" }] }, { when = "kill", effects = [{ type = "guard", amount = 2 }] }]'
    play = playing(text, hero(hand="R4 R4"), boss=troll(zone="z1", kratos=5), menace=14)
    play.do("Attack blow, Place R4, Place R4, Done, PickEnemy boss")
    assert play.kratos.guard == 2
    assert len(play.told("RuleFired")) == 2


def test_the_cards_that_an_effect_moves_are_part_of_its_gesture():
    """BG-R-44."""
    play = playing(special('type = "move_cards", into = "partner"'), hero(hand="X R1 B1"))
    giving = [it for it in gowrules.plans(play.state) if it.actions[0] == bg.Special(card="X")]
    assert [it.label for it in giving] == ["Play Special, pick B1", "Play Special, pick R1"]


def test_no_more_cards_are_looked_at_than_the_deck_has():
    """BG-R-47."""
    play = peeking('deck = "modifier", amount = 7')
    play.do("Draw moon, Draw moon, Draw sun, Draw sun, Draw sun, Draw sun")
    assert len(gowrules.view(play.state, None).modifiers_seen.held) == 6


def test_a_view_that_asks_whose_card_moves_reads_back():
    """BG-R-37."""
    seen = gowrules.view(moving('who = "one"').state, "kratos")
    assert seen.decision.kind == "effect_hero"
    assert gowrules.from_json(gowrules.to_json(seen), bg.View) == seen
