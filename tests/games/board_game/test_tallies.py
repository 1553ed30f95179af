"""What tallies come to, when conditions hold, and how both read. BG-R-41."""

# ruff: noqa: E501

import pytest

import gowrules
from gowrules.games import board_game as bg
from tests.games.board_game.helpers import KRATOS, a, b, hero, playing, troll

MARKERS = """
markers.frost.name = "Frost"
markers.ember.name = "Ember"
cards.Y1.special = [
  { type = "hero_marker", marker = "frost", who = "all" },
  { type = "hero_marker", marker = "ember", amount = 2 },
  { type = "enemy_marker", marker = "frost", which = "all", among = "a" },
  { type = "zone_marker", marker = "ember", zone = "z2", amount = 3 },
  { type = "zone_marker", marker = "frost", zone = "z4" },
]
"""


def table(effects):
    """Kratos, in z1, lays the markers, and then plays a card with these effects."""
    kratos = hero(hand="Y1 X R1 R1", rage=2, wounds=3)
    atreus = hero("z3", "B1", rage=1, wounds=1, stunned=True, passed=True)
    monsters = a("z1", kratos=1), a("z2", stunned=True, atreus=2), b("z4")
    more = {"menace": 6, "synergy": 1, "discard": ["RY1", "B1"], "quests": {"rite": 2}}
    text = f"{MARKERS}cards.X.special = [{effects}]"
    play = playing(text, kratos, atreus, *monsters, boss=troll(zone="z3", kratos=4), **more)
    play.do("Special Y1, Special X")
    return play


TALLIES = [
    ('count = "rage"', 2, "Rage that you have"),
    ('count = "rage", who = "all"', 3, "Rage that all Heroes have"),
    ('count = "rage", most = 1', 1, "Rage that you have, up to 1"),
    ('count = "cards", who = "partner"', 1, "card in hand that your partner has"),
    ('count = "wounds"', 3, "wound that you have"),
    ('count = "wounds", among = "monsters"', 3, "mark that all Monsters have"),
    ('count = "health", among = "boss"', 6, "health left that the Boss has"),
    ('count = "health", who = "atreus"', 7, "health left that Atreus has"),
    ('count = "figures", which = "all", within = 1', 2, "Enemy within 1"),
    ('count = "figures", among = "b", zone = "z1"', 0, "Monster B in Z1"),
    ('count = "figures", who = "all", within = 2', 2, "Hero within 2"),
    ('count = "stunned", among = "enemies"', 1, "stunned Enemy"),
    ('count = "markers"', 3, "marker that you have"),
    ('count = "markers", marker = "frost", which = "all"', 2, "Frost marker that all Enemies have"),
    ('count = "zone_markers"', 4, "marker on the ground"),
    ('count = "zone_markers", marker = "frost"', 1, "Frost marker on the ground"),
    ('count = "zone_markers", within = 1', 3, "marker on the ground within 1"),
    ('count = "discards"', 3, "card in the discard pile"),
    ('count = "discards", colour = "yellow"', 2, "yellow card in the discard pile"),
    ('count = "menace"', 6, "point of Menace"),
    ('count = "synergy"', 1, "point of Synergy"),
    ('count = "round"', 1, "round so far"),
]


@pytest.mark.parametrize(("tally", "total", "words"), TALLIES)
def test_a_tally(tally, total, words):
    """BG-R-41."""
    play = table(f'{{ type = "for_each", {tally}, effects = [{{ type = "guard", amount = 2 }}] }}')
    assert play.kratos.guard == 2 * total
    assert f"gain 2 guard for each {words}" in gowrules.describe("X", play.state)


YES, NO = '{ type = "menace_at_least", space = 6 }', '{ type = "menace_at_least", space = 7 }'
CONDITIONS = [
    ('"has", count = "rage"', True, "if you have at least 1 Rage"),
    ('"has", count = "rage", at_least = 3', False, "if you have at least 3 Rage"),
    ('"has", count = "rage", at_least = 2, at_most = 2', True, "if you have exactly 2 Rage"),
    ('"has", count = "wounds", at_most = 2', False, "if you have at most 2 wounds"),
    ('"has", count = "wounds", at_most = 0', False, "if you have no wounds"),
    ('"has", count = "stunned"', False, "if you are stunned"),
    ('"has", count = "stunned", who = "partner"', True, "if your partner is stunned"),
    ('"has", count = "figures", who = "partner", within = 1, at_most = 0', True, "if your partner is not within 1"),
    ('"has", count = "figures", among = "boss"', True, "if the Boss is in play"),
    ('"has", count = "figures", among = "a", at_least = 2', True, "if there are at least 2 Monsters A on the map"),
    ('"has", count = "menace", at_least = 2, at_most = 5', False, "if Menace is at least 2 and at most 5"),
    ('"has", count = "rage", at_least = { count = "wounds" }', False, "if you have at least (1 for each wound that you have) Rage"),
    ('"has", count = "rage", at_most = { count = "wounds" }', True, "if you have at most (1 for each wound that you have) Rage"),
    (f'"not", condition = {NO}', True, "unless Menace is 7 or more"),
    (f'"all", conditions = [{YES}, {NO}]', False, "if Menace is 6 or more and Menace is 7 or more"),
    (f'"any", conditions = [{NO}, {YES}]', True, "if Menace is 7 or more or Menace is 6 or more"),
    (f'"all", conditions = [{YES}, {{ type = "not", condition = {NO} }}]', True, "and (it is not so that Menace is 7 or more)"),
]  # fmt: skip


def test_a_rule_that_a_condition_holds_back_says_unless():
    said = gowrules.describe("stolen_light", gowrules.new_game(seed=1, scenario="stolen_light"))
    assert "when a Monster appears, unless West Hive is gone and East Hive is gone, put" in said
    assert ".;" not in said


@pytest.mark.parametrize(("condition", "holds", "words"), CONDITIONS)
def test_a_condition(condition, holds, words):
    """BG-R-41."""
    play = table(
        f'{{ type = "if", condition = {{ type = {condition} }}, then = [{{ type = "guard" }}] }}'
    )
    assert play.kratos.guard == holds
    assert words in gowrules.describe("X", play.state)


def test_an_effect_with_no_number_is_repeated_and_a_number_stops_at_99():
    """BG-R-41."""
    effects = '{ type = "guard", amount = 60 }, { type = "stun_enemy", which = "one", among = "b" }, { type = "new_attack", who = "self" }'
    play = table(f'{{ type = "for_each", count = "rage", effects = [{effects}] }}')
    play.do("Draw kick, Draw double")
    assert (play.kratos.guard, play.kratos.attack_deck) == (99, ())


def test_the_cards_of_an_attack_are_counted_while_it_is_made_and_after_its_hit():
    """BG-R-41: two of the three cards are yellow."""
    text = """attacks.twin.special = [{ type = "for_each", count = "placed", colour = "yellow", effects = [{ type = "extra_power" }] }]
    attacks.twin.rules = [{ when = "hit", effects = [{ type = "for_each", count = "placed", effects = [{ type = "guard" }] }] }]"""
    kratos = hero(hand="R1 RY1 Y1", placed={"axe": ["B1"], "aid": ["R1"]})
    play = playing(text, kratos, boss=troll(zone="z1"), menace=14)
    play.do("Attack twin, Place R1, Place RY1, Place Y1, Done, PickEnemy boss")
    assert (play.boss.marks.total, play.kratos.guard) == (5, 3)


def test_what_reads_the_target_comes_before_the_effects_on_it():
    """BG-R-41: the attack's own stun comes too late for its condition, whatever their order."""
    text = """attacks.axe.passive = [{ type = "stun_enemy" },
      { type = "if", condition = { type = "has", count = "stunned", which = "target" }, then = [{ type = "extra_power" }], otherwise = [{ type = "push" }] },
      { type = "spawn", group = "b", at = ["target"] }]"""
    play = playing(text, hero(hand="B1"), None, a("z2"))
    play.do("Attack axe, Place B1, Done")
    play.asks("target", KRATOS, "PickEnemy a1", "Attack axe, Place B1, Done")
    play.do("PickEnemy a1")
    assert play.zones == {"a1": "z3", "b1": "z2"}
    assert (play.monsters[0].marks.total, play.monsters[0].stunned) == (1, True)


def test_a_target_that_falls_to_such_an_effect_is_not_struck():
    """BG-R-41."""
    text = """attacks.axe.passive = [{ type = "if", condition = { type = "has", count = "figures", which = "target", among = "a" }, \
      then = [{ type = "damage", which = "all", amount = 3 }, { type = "zone_marker", marker = "m", at = "target" }] }]
    markers.m.name = "M" """
    play = playing(text, hero(hand="B1"), None, a("z2"))
    assert "if the target is a Monster A" in gowrules.describe("axe", play.state)
    play.do("Attack axe, Place B1, Done, PickEnemy a1, Roll blank")
    assert (play.told("Attacked"), play.attack, play.markers) == (
        ["Attacked kratos axe 1 BG-R-15"],
        None,
        (),
    )


FARTHER = '{ type = "extra_range" }'


@pytest.mark.parametrize(
    ("effect", "rage", "reaches"),
    [
        (f'{{ type = "for_each", count = "rage", effects = [{FARTHER}] }}', 2, True),
        (f'{{ type = "for_each", count = "rage", effects = [{FARTHER}] }}', 1, False),
        (f'{{ type = "for_each", count = "placed", effects = [{FARTHER}] }}', 0, True),
        (f'{{ type = "pay", cost = [{{ type = "lose_rage" }}], then = [{FARTHER}, {FARTHER}] }}', 1, True),
        (f'{{ type = "pay", cost = [{{ type = "lose_rage" }}], then = [{FARTHER}, {FARTHER}] }}', 0, False),
        (f'{FARTHER}, {{ type = "if", condition = {{ type = "has", count = "stunned", which = "target" }}, otherwise = [{{ type = "slip" }}] }}', 0, False),
        (f'{{ type = "slip" }}, {{ type = "if", condition = {{ type = "has", count = "figures", zone = "z2" }}, then = [{FARTHER}] }}', 0, True),
    ],
)  # fmt: skip
def test_reach_counts_on_what_the_table_gives(effect, rage, reaches):
    """BG-R-15, BG-R-41: the Axe has range 1, and the Raider is at distance 3."""
    play = playing(
        f"attacks.axe.passive = [{effect}]", hero(hand="B1 B1", rage=rage), None, a("z4")
    )
    assert (bg.Attack(attack="axe") in gowrules.legal_actions(play.state)) == reaches


def test_an_attack_waits_for_its_target_if_any_part_of_a_condition_reads_it():
    """BG-R-41."""
    text = """attacks.axe.passive = [{ type = "if", then = [{ type = "extra_power" }], condition = { type = "not", \
      condition = { type = "any", conditions = [{ type = "has", count = "rage" }, { type = "has", count = "wounds", which = "target" }] } } }]"""
    play = playing(text, hero(hand="B1"), None, a("z1", atreus=1))
    play.do("Attack axe, Place B1, Done, PickEnemy a1")
    assert play.monsters[0].marks.kratos == 1


def test_a_skill_with_a_condition_is_offered_only_while_it_holds():
    """BG-R-43."""
    text = 'skills.lone.only_if = { type = "has", count = "wounds" }'
    play = playing(text, hero(skills=["lone"]))
    refusal = play.refuses("UseSkill lone", "condition_not_met", "BG-R-43")
    assert refusal.message == "Lone can be used only when you have at least 1 wound."
    assert "UseSkill lone" in playing(text, hero(skills=["lone"], wounds=1)).offers


def test_an_objects_condition_reads_the_hero_who_interacts():
    """BG-INTERACT-3."""
    text = """[[scenarios.trial.tokens]]
    id = "door"
    name = "Door"
    kind = "special"
    zone = "z1"
    requires = [{ type = "any", conditions = [{ type = "has", count = "rage" }, { type = "has", count = "wounds" }] }]"""
    play = playing(text, hero(hand="R1"), hero(hand="R1", rage=1), tokens=["door"])
    refusal = play.refuses("Interact R1 door", "condition_not_met", "BG-INTERACT-3")
    assert (
        gowrules.from_json(gowrules.to_json(refusal), gowrules.Refusal).details == refusal.details
    )
    play.do("Pass, Interact R1 door")
    assert play.tokens == ()


@pytest.mark.parametrize(("target", "dealt"), [("a1", 2), ("a2", 1)])
def test_a_count_can_be_made_around_the_target(target, dealt):
    """BG-R-41: +1 power if no other Enemy is in the target's Zone."""
    text = """attacks.axe.passive = [{ type = "if", then = [{ type = "extra_power" }], \
      condition = { type = "has", count = "figures", which = "all", within = 0, around = "target", at_most = 1 } }]"""
    play = playing(text, hero(hand="B1"), None, a("z1"), a("z2"), b("z2"))
    assert "at most 1 Enemy in the Zone of the target" in gowrules.describe("axe", play.state)
    play.do(f"Attack axe, Place B1, Done, PickEnemy {target}")
    assert sum(it.marks.total for it in play.monsters) == dealt
    assert not any("fired" in gowrules.describe(it, play.state) for it in play.events)


def test_a_limited_skill_that_is_not_optional_fires_the_first_time():
    """BG-UPGRADE-6."""
    text = """skills.lone = { when = "wound", by = "atreus", uses = 1, optional = false, effects = [{ type = "gain_rage" }] }
    cards.X.special = [{ type = "wound", who = "partner" }, { type = "wound", who = "partner" }]"""
    play = playing(text, hero(hand="X", skills=["lone"]))
    play.do("Special X")
    assert (play.kratos.rage, play.atreus.wounds, play.decision.kind) == (1, 2, "turn")
