"""What `gowrules check` says of content with which play need not end."""

import pytest

import gowrules
from gowrules.formats.packs import builtin_pack, pack_from_toml
from gowrules.games import card_game as cg
from gowrules.games.card_game.content import effects as fx
from gowrules.games.card_game.content.packs import CardGamePack
from gowrules.games.card_game.content.scenes import Box, Hook, Spot
from tests.games.card_game.helpers import hero, position

HEAD = 'game = "card_game"\nextends = "builtin"\n'
DRAW, DRAW_2 = '{ type = "draw_cards" }', '{ type = "draw_cards", amount = 2 }'
RAT = 'name = "Rat", enemy = "rat", health = 9'
SHELLED = RAT + ", armor = [9], unbreakable = true"
DEFEATED = '{ type = "defeated", enemies = ["rat"] }'
SHOWING = '{ type = "showing", back = ["top_1"] }'
COUNTED = '{ type = "counted", counter = "doom", at_least = 2 }'


def rage(effects, side="dashboard", more=""):
    """Kratos's ability. His rage is 4, or 5 in solo play."""
    return f'heroes.kratos.{side}.ability = {{ name = "A", effects = [{effects}]{more} }}\n'


def gain_rage(amount):
    return f'{{ type = "gain_rage", amount = {amount} }}'


def upgrade(effects, mode='kind = "special"'):
    modes = f"[{{ {mode}, effects = [{effects}] }}]"
    return f'cards.new = {{ name = "A", rune = "root", modes = {modes} }}\n'


def spot(effects, cost=""):
    return f', spots = [{{ name = "Use", {cost} effects = [{effects}] }}]'


def turn(at, side="back"):
    return f'{{ type = "flip_cards", {side} = ["{at}"] }}'


def quest(top="", *, reverse="", front=RAT, back=RAT, win=DEFEATED, more="", name="new"):
    return f"""
[quests.{name}]
name = "Q"
win = {win}
hindrance = {{ name = "None" }}
{more}
scene.top_1.front = {{ name = "Top", counter = "doom"{top} }}
scene.top_1.back = {{ name = "Reverse"{reverse} }}
scene.bottom_1.front = {{ {front} }}
scene.bottom_1.back = {{ {back} }}
"""


def warnings(text):
    return list(pack_from_toml(HEAD + text, CardGamePack).warnings())


def test_our_pack_has_none():
    assert builtin_pack("card_game", CardGamePack).warnings() == []


ANY, LEVER = 'cost = ["any"],', spot(turn("bottom_1"), 'cost = ["any"],')
KRATOS, TOP_SPOT = "heroes.kratos", ("quests.new", "scene.top_1.front.spots[0]")
CARD, WIN = ("cards.new", "modes[0]"), ("quests.new", "win")
EITHER = f'{{ type = "choose", branches = [{{}}, {{ effects = [{gain_rage(4)}] }}] }}'
REFRESHING = 'abilities.bow.options = [{ name = "A", effects = [{ type = "refresh" }] }]'
DRAWING_PASSIVE = (
    f'heroes.freya.dashboard.passives = [{{ on = "interaction", effects = [{DRAW}] }}]'
)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (rage(gain_rage(4)), (KRATOS, "dashboard.ability"), "give back the 4 rage"),
        (rage(EITHER), (KRATOS, "dashboard.ability"), "give back the 4 rage"),
        # Taunting Verse gives the other 2.
        (rage(gain_rage(3) + ', { type = "refresh" }', "solo"), (KRATOS, "solo.ability"), "5 rage"),
        (REFRESHING, ("abilities.bow", "options[0]"), "refresh itself"),
        (upgrade(DRAW_2), CARD, "more cards than it costs"),
        # Field Forge turns 4 rage into 2 cards.
        (upgrade(f"{DRAW}, {gain_rage(1)}", 'kind = "melee", number = 1'), CARD, "more cards"),
        ('heroes.kratos.deck = ["rummage", "rummage", "one"]', (KRATOS, "deck"), "each other"),
        (quest(spot("")), TOP_SPOT, "costs nothing"),
        (quest(spot(DRAW, "total = 3,")), TOP_SPOT, "as many cards as it costs"),
        (DRAWING_PASSIVE, ("quests.burning_grove", "scene.top_4.front.spots[0]"), "bring Freya"),
        (quest(spot(turn("top_1")), reverse=spot(turn("top_1", "front"))), TOP_SPOT, "nothing"),
        (quest(front=SHELLED), WIN, "unbreakable armor"),
        (quest(front='name = "Grate"'), WIN, "nothing turns up the enemy 'rat'"),
        (quest(front=SHELLED, reverse=LEVER), WIN, "unbreakable armor"),
        (quest(win=SHOWING), WIN, "nothing turns top_1 to its back"),
        (quest(win=COUNTED), WIN, "nothing adds to the counter 'doom'"),
        (quest(win=f'{{ type = "all_of", conditions = [{DEFEATED}, {COUNTED}] }}'), WIN, "doom"),
        (quest(win=f'{{ type = "any_of", conditions = [{SHOWING}, {COUNTED}] }}'), WIN, "doom"),
    ],
)
def test_a_warning_names_its_place_and_cause_and_can_be_waived(text, place, cause):
    assert [cause in it.cause for it in warnings(text) if (it.entry, it.field) == place] == [True]
    assert warnings("allow_endless = true\n" + text) == []


@pytest.mark.parametrize(
    "text",
    [
        rage(gain_rage(3)),
        rage(gain_rage(4) + ', { type = "damage_hero" }'),
        rage(
            gain_rage(4) + ', { type = "gain_tokens", amount = -1 }',
            more=', needs = { type = "has_tokens" }',
        ),
        upgrade(DRAW),
        upgrade(DRAW_2, 'kind = "defense", number = 1'),
        quest(spot(DRAW, ANY + "total = 1,")),
        quest(spot(f"{DRAW_2}, {turn('top_1')}")),
        quest(LEVER, front=SHELLED),
        quest(spot(turn("top_1"), ANY), reverse=LEVER, front=SHELLED),
        quest(spot('{ type = "manual", text = "Crack its shell." }', ANY), front=SHELLED),
        quest(spot('{ type = "add_counters", counter = "doom" }', ANY), win=COUNTED),
        quest(win=f'{{ type = "any_of", conditions = [{DEFEATED}, {COUNTED}] }}'),
    ],
)
def test_what_runs_out_or_can_be_won_is_left_alone(text):
    assert warnings(text) == []


def only(**fields):
    ours = builtin_pack("card_game", CardGamePack).quests
    removed = "".join(f"quests.{it.id}.remove = true\n" for it in ours)
    return removed + "".join(quest(name=name, **fields) for name in "abc")


def test_a_pack_with_which_no_game_can_end_is_refused_unless_it_says_so():
    with pytest.raises(gowrules.PackError, match="quests: No quest can be won or lost"):
        warnings(only(front=SHELLED))
    assert warnings("allow_endless = true\n" + only(front=SHELLED)) == []


@pytest.mark.parametrize(
    "way_out",
    [
        {"more": 'loss = { type = "round_reached", round = 9 }', "front": SHELLED},
        {"front": SHELLED + ', attacks = [{ rune = "root", strength = 1 }]'},
        {"top": spot('{ type = "gain_card", supply = "poison" }', ANY), "front": SHELLED},
    ],
)
def test_quests_that_can_only_be_lost_are_warned_of(way_out):
    assert [it.field for it in warnings(only(**way_out))] == ["win"] * 3


def test_effects_that_set_each_other_off_cannot_multiply():
    """CG-H-7"""
    there, back = fx.FlipCards(back=("top_2",)), fx.FlipCards(front=("top_2",))
    echo = Box(on=Hook.FLIP, effects=(back, there, back, there))
    crank = cg.Face(name="Crank", spots=(Spot(name="Turn", effects=(there,)),))
    game = position(hero(1), boxes=(echo, echo), top_1=crank).do(cg.Interact(position="top_1"))
    assert [event.side for event in game.of(cg.CardTurned)] == ["back", "front"]
