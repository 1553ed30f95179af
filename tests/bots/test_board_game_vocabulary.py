"""How the board game's bot judges conditions, costs, markers and a map that changes.

The pack is the tests' own. Raiders (A) have health 3 and damage 2, and Wolves (B) health 2.
"""

import re
from pathlib import Path

import pytest
from attrs import evolve

from gowrules import decision, step
from gowrules.formats.packs import pack_from_toml
from gowrules.games import board_game as bg
from gowrules.games.board_game.content.packs import BoardGamePack
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.kit.bot import evaluate, greedy_action
from tests.games.board_game.helpers import a, action, b, hero, playing

RING = 'maps.line.tiles = [{ rows = ["z1 z2", "z4 z3"] }]\n'
MARKERS = """
[markers]
might = { name = "Might", rules = [{ when = "always", effects = [{ type = "modify", stat = "damage", amount = 2 }] }] }
shell = { name = "Shell", rules = [{ when = "always", effects = [{ type = "modify", stat = "reduction", amount = 2 }] }] }
sight = { name = "Sight", rules = [{ when = "always", effects = [{ type = "modify", stat = "range" }] }] }
edge = { name = "Edge", rules = [{ when = "always", effects = [{ type = "ignore", what = "reduction" }] }] }
grace = { name = "Grace", rules = [{ when = "always", effects = [{ type = "ignore", what = "reactions" }] }] }
spikes = { name = "Spikes", rules = [{ when = "enter", effects = [{ type = "wound" }] }] }
fire = { name = "Fire", rules = [{ when = "enemy_phase", effects = [{ type = "wound", who = "all", within = 0, amount = 2 }] }] }
acid = { name = "Acid", rules = [{ when = "enemy_phase", effects = [{ type = "damage", which = "all", within = 0 }] }] }
key = { name = "Key" }
"""  # noqa: E501


def table(text, kratos, *monsters, atreus=None, on=(), **more):
    """Kratos's turn. `on` are markers, each with its figure or Zone."""
    play = playing(text + MARKERS, kratos, atreus or hero("z4", passed=True), *monsters, **more)
    places = [(it, "zone" if at[0] == "z" else "figure", at) for it, at in map(str.split, on)]
    laid = tuple(Laid(marker=marker, **{kind: at}) for marker, kind, at in places)
    return evolve(play.state, markers=laid)


def after(state, *moves):
    for move in moves:
        state = step(state, action(move))
    return state


def choice(state):
    """The bot's answer, which must not rest on a tie."""
    (only,) = {greedy_action(state, seed) for seed in range(6)}
    return only


def special(effects):
    return f"cards.X.special = [{effects}]\n"


def goal(zone, more=""):
    """The objective is a Bell in a Zone, and there may be more tokens."""
    rings = 'effects = [{ type = "complete_quest", quest = "rite" }]'
    bell = f'{{ id = "bell", name = "Bell", kind = "quest", zone = "{zone}", {rings} }}'
    return f"scenarios.trial.tokens = [{bell}, {more}]\n"


def plays_it(effects, *monsters, hand="X", **more):
    state = table(special(effects), hero(hand=hand, **more), *monsters, quests={"rite": 1})
    return greedy_action(state, 0) == bg.Special(card="X")


@pytest.mark.parametrize(("wounds", "played"), [(2, True), (1, False)])
def test_a_condition_is_read(wounds, played):
    effect = """{ type = "if", then = [{ type = "gain_synergy", amount = 5 }], \
      condition = { type = "has", count = "wounds", at_least = 2 } }"""
    assert plays_it(effect, a("z1"), wounds=wounds) is played


@pytest.mark.parametrize(("rage", "played"), [(2, True), (0, False)])
def test_a_count_is_read(rage, played):
    effect = '{ type = "for_each", count = "rage", effects = [{ type = "gain_synergy" }] }'
    assert plays_it(effect, a("z1"), rage=rage) is played


@pytest.mark.parametrize(("rage", "gain", "played"), [(2, 5, True), (1, 5, False), (2, 1, False)])
def test_a_cost_must_be_payable_and_worth_it(rage, gain, played):
    effect = f"""{{ type = "pay", cost = [{{ type = "lose_rage", amount = 2 }}], \
      then = [{{ type = "gain_synergy", amount = {gain} }}] }}"""
    assert plays_it(effect, a("z1"), rage=rage) is played
    if rage == 2:
        state = after(table(special(effect), hero(hand="X", rage=rage)), "Special X")
        assert bool(choice(state).effects) is played


@pytest.mark.parametrize(
    ("effect", "played"),
    [
        ('{ type = "hero_marker", marker = "might" }', True),
        ('{ type = "hero_marker", marker = "fire" }', False),
        ('{ type = "enemy_marker", which = "one", marker = "might" }', False),
        ('{ type = "enemy_marker", which = "one", marker = "acid" }', True),
        ('{ type = "zone_marker", marker = "acid" }', True),
        ('{ type = "zone_marker", marker = "fire" }', False),
        ('{ type = "peek", amount = 2, places = ["top", "bottom"] }', True),
    ],
)
def test_a_special_card_is_played_only_for_what_helps(effect, played):
    assert plays_it(effect, a("z1")) is played


def test_a_card_is_worth_taking():
    text = """cards.prize = { name = "Prize", scenario = "trial", colours = ["red"], power = 3 }
    scenarios.trial.tokens = [{ id = "rack", name = "Rack", kind = "special", zone = "z1", \
      effects = [{ type = "move_cards", out_of = "aside", into = "hand" }] }]"""
    state = table(text, hero(hand="X"), a("z1"), tokens=["rack"])
    assert choice(state) == bg.Interact(card="X", target="rack")


def test_power_that_depends_on_the_target_is_aimed():
    text = """cards.R1.effects = [{ type = "if", then = [{ type = "extra_power", amount = 2 }], \
      condition = { type = "has", count = "stunned", which = "target" } }]"""
    state = table(text, hero(hand="R1 R1"), a("z1", kratos=1), a("z1", stunned=True))
    state = after(state, "Attack blow", "Place R1")
    assert choice(state) == bg.Done()  # One card kills the stunned Raider.
    assert choice(after(state, "Done")) == bg.PickEnemy(enemy="a2")


def test_power_that_depends_on_the_cards_placed_is_counted():
    text = """cards.R1.effects = [{ type = "for_each", count = "placed", colour = "red", \
      effects = [{ type = "extra_power", amount = 2 }] }]"""
    state = after(table(text, hero(hand="R1 R1"), a("z1")), "Attack blow", "Place R1")
    assert choice(state) == bg.Done()


@pytest.mark.parametrize(
    ("on", "target"), [([], "a1"), (["shell a1"], "a2"), (["shell a1", "edge kratos"], "a1")]
)
def test_lasting_reduction_is_counted(on, target):
    state = table("", hero(hand="R1"), a("z1", kratos=2), a("z1"), on=on)
    assert choice(after(state, "Attack blow", "Place R1", "Done")).enemy == target


@pytest.mark.parametrize(("on", "move"), [([], "Place R1"), (["might kratos"], "Done")])
def test_lasting_damage_saves_a_card(on, move):
    state = table("", hero(hand="R1 R1"), a("z1"), on=on)
    assert choice(after(state, "Attack blow", "Place R1")) == action(move)


def test_lasting_range_is_used():
    state = table("", hero(hand="R4"), a("z2"), on=["sight kratos"])
    assert isinstance(greedy_action(state, 0), bg.Attack)


@pytest.mark.parametrize(("on", "blocks"), [([], 2), (["might a1"], 4)])
def test_it_blocks_lasting_damage(on, blocks):
    state = table("", hero(hand="R1 R1 R1 R1"), a("z1"), on=on)
    state = after(state, "Pass", "Draw raid", "Draw sun")
    assert decision(state).kind == "block"
    while decision(state).kind == "block":
        state = step(state, greedy_action(state, 0))
    assert len(state.heroes[0].hand) == 4 - blocks


@pytest.mark.parametrize(("on", "move"), [([], "Pass"), (["grace kratos"], "Move X")])
def test_it_walks_away_from_enemies_that_cannot_react(on, move):
    state = table(goal("z3"), hero(hand="X"), *[a("z1")] * 4, on=on, tokens=["bell"])
    assert choice(state) == action(move)


@pytest.mark.parametrize(("bad", "good"), [("z2", "z4"), ("z4", "z2")])
def test_it_walks_round_a_zone_that_hurts(bad, good):
    rule = f"""scenarios.trial.rules = [{{ when = "enter", zone = "{bad}", \
      effects = [{{ type = "wound" }}] }}]\n"""
    for text, on in ((rule, []), ("", [f"spikes {bad}"])):
        state = table(RING + goal("z3") + text, hero(hand="X"), on=on, tokens=["bell"])
        assert choice(after(state, "Move X")) == bg.StepTo(zone=good)


def test_it_takes_a_longer_way_to_spare_a_wound():
    text = 'maps.line.tiles = [{ rows = ["z1 z2 z3", "z4 z5 z3"] }]\n'
    text += 'maps.line.hindrances = [["z2", "z5"]]\n' + goal("z3")
    state = table(text, hero(hand="X"), on=["spikes z2"], tokens=["bell"])
    assert choice(after(state, "Move X")) == bg.StepTo(zone="z4")


@pytest.mark.parametrize(("wounds", "move"), [(0, "StepTo z2"), (9, "Done")])
def test_it_crosses_a_zone_that_hurts_if_it_must_but_not_to_die(wounds, move):
    state = table(goal("z3"), hero(hand="X", wounds=wounds), on=["spikes z2"], tokens=["bell"])
    assert choice(after(state, "Move X")) == action(move)


def test_its_last_card_takes_it_out_of_the_fire():
    assert choice(table("", hero(hand="X"), a("z1"))) == bg.Pass()
    state = table("", hero(hand="X"), a("z1"), on=["fire z1"])
    assert choice(state) == bg.Move(card="X")
    assert choice(after(state, "Move X")) == bg.StepTo(zone="z2")


def test_it_goes_by_the_map_as_it_now_lies():
    state = table(goal("z1"), hero("z2", hand="X"), tokens=["bell"])
    assert choice(after(evolve(state, moved=(("bell", "z4"),)), "Move X")).zone == "z3"
    state = table(RING + goal("z3"), hero(hand="X"), tokens=["bell"])
    assert choice(after(evolve(state, altered=(("z2", "z3"),)), "Move X")).zone == "z4"


@pytest.mark.parametrize(("rows", "pulled"), [('"z1 z2 z3 z4"', True), ('"z1 z2", "z4 z3"', False)])
def test_it_pulls_a_lever_only_to_shorten_its_way(rows, pulled):
    winch = """{ id = "winch", name = "Winch", kind = "special", zone = "z2", \
      effects = [{ type = "remove_hindrance", between = ["z3", "z4"] }] }"""
    text = f'maps.line = {{ tiles = [{{ rows = [{rows}] }}], hindrances = [["z3", "z4"]] }}\n'
    text += "scenarios.duel.tokens = [" + winch.replace("winch", "crank") + "]\n"
    state = table(text + goal("z4", winch), hero("z2", hand="X"), tokens=["bell", "winch"])
    assert choice(state) == action("Interact X winch" if pulled else "Move X")


CARRYING = """quests.rite = { goal = 1, counts = { when = "enter", zone = "z1", \
  only_if = { type = "has", count = "markers", marker = "key" } } }
scenarios.trial.tokens = [{ id = "hook", name = "Hook", kind = "special", zone = "z4", \
  effects = [{ type = "hero_marker", marker = "key" }] }]
"""


def test_it_fetches_a_thing_and_brings_it():
    fetching = table(CARRYING, hero("z2", hand="X"), tokens=["hook"])
    assert choice(after(fetching, "Move X")).zone == "z3"
    bringing = table(CARRYING, hero("z3", hand="X"), b("z4"), on=["key kratos"])
    assert choice(after(bringing, "Move X")).zone == "z2"


@pytest.mark.parametrize("solo", [False, True])
def test_it_wins_the_manuals_forge_run(solo):
    page = Path(__file__).parents[2] / "docs/games/board_game/cards.md"
    (text,) = re.findall(r'title="box/map.toml"\n(.*?)```', page.read_text(), re.DOTALL)
    pack = pack_from_toml(f'game = "board_game"\nextends = "builtin"\n{text}', BoardGamePack)
    wins = 0
    for seed in range(12):
        state = bg.new_game(seed=seed, pack=pack, scenario="forge_run", solo=solo)
        while state.outcome is None:
            state = step(state, greedy_action(state, seed))
        wins += bool(state.outcome.winners)
    assert wins >= 4


@pytest.mark.parametrize(
    ("effect", "card"),
    [
        ('{ type = "move_cards" }', "Y1"),
        ('{ type = "move_cards", out_of = "discard", into = "deck" }', "U2"),
    ],
)
def test_it_gives_up_its_worst_card_and_takes_the_best(effect, card):
    state = table(special(effect), hero(hand="X R4 Y1"), discard=["B1", "U2"])
    assert choice(after(state, "Special X")) == bg.PickCard(card=card)


@pytest.mark.parametrize(("card", "attack"), [("R1", "blow"), ("B1", "axe")])
def test_it_readies_the_attack_that_its_hand_can_use(card, attack):
    kratos = hero(hand=f"X {card}", placed={"blow": ["R1"], "axe": ["B1"]})
    state = table(special('{ type = "ready" }'), kratos, a("z1", kratos=2))
    assert decision(after(state, "Special X")).kind == "ready"
    assert choice(after(state, "Special X")) == bg.PickCard(card=attack)


@pytest.mark.parametrize(("hand", "played"), [("X B1", True), ("X", False)])
def test_readying_is_worth_the_attack_that_it_allows(hand, played):
    placed = {"axe": ["B1"]}
    assert plays_it('{ type = "ready" }', a("z1", kratos=2), hand=hand, placed=placed) is played


@pytest.mark.parametrize(("marker", "zone"), [("acid", "z3"), ("might", "z2"), ("fire", "z1")])
def test_a_marker_is_laid_where_it_does_most_good(marker, zone):
    text = special(f'{{ type = "zone_marker", marker = "{marker}", within = 1 }}')
    atreus = hero("z3" if marker == "fire" else "z4", passed=True)
    state = table(text, hero("z2", hand="X"), a("z3"), atreus=atreus)
    assert choice(after(state, "Special X")) == bg.PickZone(zone=zone)


@pytest.mark.parametrize(
    ("deck", "card", "place"),
    [
        ("behavior", "raid", "bottom"),
        ("behavior", "howl", "top"),  # No Wolf is on the map.
        ("modifier", "moon", "bottom"),  # On it, Calm raises Menace.
        ("modifier", "sun", "top"),
    ],
)
def test_it_buries_the_enemies_better_cards(deck, card, place):
    text = special(f'{{ type = "peek", deck = "{deck}", places = ["top", "bottom"] }}')
    state = after(table(text, hero(hand="X"), a("z3"), a("z3")), "Special X", f"Draw {card}")
    assert choice(state).place == place


def test_it_leaves_the_mildest_card_on_top():
    state = table(special('{ type = "peek", amount = 2 }'), hero(hand="X"), a("z3"))
    assert choice(after(state, "Special X", "Draw howl", "Draw raid")).card == "raid"


@pytest.mark.parametrize(("face", "move"), [("blank", "UseSkill left"), ("fury", "Decline")])
def test_it_rolls_again_only_on_a_poor_face(face, move):
    text = 'skills.left = { when = "roll", effects = [{ type = "reroll" }] }\n'
    state = table(text, hero(hand="R4", skills=["left"]), a("z1"))
    state = after(state, "Attack blow", "Place R4", "Done", "PickEnemy a1", f"Roll {face}")
    assert choice(state) == action(move)


def test_a_cost_in_the_partners_closed_hand_is_not_looked_for():
    effect = """{ type = "pay", cost = [{ type = "move_cards", who = "partner", colour = "red" }], \
      then = [{ type = "gain_synergy", amount = 5 }] }"""
    for card in ("R1", "B1"):
        more = {"atreus": hero("z4", card, passed=True), "options": {"open_hands": False}}
        assert choice(table(special(effect), hero(hand="X"), a("z1"), **more)).card == "X"


@pytest.mark.parametrize(
    ("marker", "helps"),
    [
        ("might kratos", True),
        ("might a1", False),
        ("fire z1", False),
        ("acid z2", True),
        ("key kratos", True),
    ],
)
def test_the_standing_counts_markers(marker, helps):
    plain, marked = (table(CARRYING, hero(), a("z2"), on=on) for on in ([], [marker]))
    gain = evaluate(marked, "kratos") - evaluate(plain, "kratos")
    assert gain > 0 if helps else gain < 0


def test_a_card_that_readies_the_attack_that_could_take_it_is_no_circle():
    text = """cards.B1.effects = [{ type = "pay", cost = [{ type = "lose_rage" }], \
      then = [{ type = "ready" }] }]
    attacks.blow.colours = ["blue"]"""
    state = table(text, hero(hand="B1", rage=1, placed={"axe": ["B1"]}), a("z1"))
    assert choice(state) == bg.Attack(attack="blow")
