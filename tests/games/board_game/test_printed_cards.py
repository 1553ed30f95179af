"""Cards of the kinds that a box could print, each typed as a pack gives it and then played.

All are invented. Raiders (A) have health 3 and damage 2, and Wolves (B) health 2 and damage 1.
"""

import pytest

import gowrules
from gowrules.games import board_game as bg
from tests.games.board_game.helpers import KRATOS, a, b, hero, playing, troll, typed

STRIKE = "Attack axe, Place B1, Done, PickEnemy a1"


def marks(play, figure="a1"):
    return next(it.marks.total for it in (*play.monsters, play.boss) if it.id == figure)


def reveal(play, card):
    return play.do(f"Draw {card}, Draw sun")


@pytest.mark.parametrize(("stunned", "damage"), [(True, 3), (False, 1)])
def test_more_power_against_a_stunned_target(stunned, damage):
    """BG-R-41."""
    card = """cards.R1.effects = [{ type = "if", then = [{ type = "extra_power", amount = 2 }], \
      condition = { type = "has", count = "stunned", which = "target" } }]"""
    boss = troll(zone="z1", stunned=stunned)
    play = playing(card, hero(hand="R1"), None, a("z1", stunned=not stunned), boss=boss, menace=14)
    play.do("Attack blow, Place R1, Done, PickEnemy boss")
    assert marks(play, "boss") == damage
    assert "+2 damage if the target is stunned" in gowrules.describe("R1", play.state)


@pytest.mark.parametrize(("before", "rage"), [(2, 1), (1, 0)])
def test_rage_if_this_kills(before, rage):
    """BG-R-43."""
    card = 'attacks.axe.rules = [{ when = "kill", effects = [{ type = "gain_rage" }] }]'
    play = playing(card, hero(hand="B1"), None, a("z1", kratos=before))
    play.do(STRIKE + ", Roll blank" * rage)
    assert play.kratos.rage == rage


def test_a_monster_takes_less_from_blue_attacks():
    """BG-R-42."""
    card = """[[monsters.raider.rules]]
    when = "always"
    only_if = { type = "has", count = "attack", colour = "blue" }
    effects = [{ type = "modify", stat = "reduction" }]"""
    play = playing(card, hero(hand="B1 B1 R1"), hero(passed=True), a("z1"))
    play.do("Attack axe, Place B1, Place B1, Done, PickEnemy a1")
    assert marks(play) == 1
    play.do("Attack blow, Place R1, Done, PickEnemy a1")
    assert marks(play) == 2
    said = "while the Attack card is blue, +1 reduction"
    assert said in gowrules.describe("raider", play.state)


@pytest.mark.parametrize(("taken", "damage"), [(5, 3), (6, 4)])
def test_a_boss_below_half_health_deals_more(taken, damage):
    """BG-R-42: the Troll has health 10 and damage 3."""
    card = """[[bosses.troll.rules]]
    when = "always"
    only_if = { type = "not", condition = { type = "has", count = "health", which = "target", \
      at_least = { count = "wounds", which = "target" } } }
    effects = [{ type = "modify", stat = "damage" }]"""
    boss = troll(zone="z1", kratos=taken)
    play = playing(card, hero(), hero("z4"), boss=boss, quests={"rite": 2}, start="enemy_phase")
    assert gowrules.view(play.state, None).profile(play.boss).damage == damage
    reveal(play, "smash")
    assert play.kratos.wounds == damage


def test_a_kind_spawns_if_it_has_no_figure_and_else_activates():
    card = """[[behaviors.raid.effects]]
    type = "if"
    condition = { type = "has", count = "figures", among = "own", at_most = 0 }
    then = [{ type = "spawn", count = 2, at = ["yellow"] }]
    otherwise = [{ type = "activate" }]"""
    play = playing(card, None, None, b("z4"), start="enemy_phase")
    reveal(play, "raid")
    assert play.zones == {"b1": "z4", "a1": "z3", "a2": "z3"}
    play = playing(card, None, hero("z4"), a("z2"), start="enemy_phase")
    reveal(play, "raid")
    assert (play.zones, play.kratos.wounds) == ({"a1": "z1"}, 2)
    assert "if there is no Raiders figure on the map" in gowrules.describe("raid", play.state)


@pytest.mark.parametrize("rage", [0, 2])
def test_power_for_each_rage(rage):
    """BG-R-41."""
    card = """cards.R1 = { power = 0, effects = [
      { type = "for_each", count = "rage", effects = [{ type = "extra_power" }] }] }"""
    play = playing(card, None, hero(hand="R1", rage=rage), a("z1"), start="atreus")
    play.do("Attack bow, Place R1, Done, PickEnemy a1")
    assert marks(play) == rage
    assert "+1 damage for each Rage that you have" in gowrules.describe("R1", play.state)


SPENDING = """[[attacks.axe.passive]]
type = "pay"
cost = [{ type = "lose_rage", amount = 2 }]
then = [{ type = "extra_power", amount = 3 }]"""


@pytest.mark.parametrize(("answer", "rage", "damage"), [(0, 1, 4), (1, 3, 1)])
def test_rage_may_be_spent_for_power(answer, rage, damage):
    """BG-R-45, BG-INV-3."""
    play = playing(SPENDING, hero(hand="B1", rage=3), boss=troll(zone="z1"), menace=14)
    play.do("Attack axe, Place B1, Done")
    play.asks("branch", KRATOS)
    play.do([play.decision.actions[answer], bg.PickEnemy(enemy="boss")])
    assert (play.kratos.rage, marks(play, "boss")) == (rage, damage)


def test_a_cost_that_cannot_be_paid_is_not_offered():
    """BG-R-45."""
    play = playing(SPENDING, hero(hand="B1", rage=1), None, a("z1"))
    play.do(STRIKE)
    assert (play.kratos.rage, marks(play)) == (1, 1)


def test_a_card_is_given_to_the_partner():
    """BG-R-44, BG-INV-5."""
    card = 'cards.X.special = [{ type = "move_cards", into = "partner" }]'
    play = playing(card, hero(hand="X R1 B1"), hero("z4", "Y1 Y1 Y1"))
    play.do("Special X")
    play.asks("effect_card", KRATOS, "PickCard B1, PickCard R1")
    play.do("PickCard R1")
    assert (play.kratos.hand, play.atreus.hand) == (("B1",), ("R1", "Y1", "Y1", "Y1"))


PEEKING = 'cards.X.special = [{ type = "peek", places = ["top", "bottom"] }]'


def test_the_top_behavior_card_is_looked_at_and_left():
    """BG-R-47."""
    play = playing(PEEKING, hero(hand="X"), hero(passed=True))
    play.do("Special X")
    play.odds("draw_seen", "BG-R-47", calm=2, doom=1, howl=3, muster=1, raid=2)
    play.do([bg.Draw(card="doom"), bg.PutBack(card="doom", place=bg.DeckPlace.TOP), bg.Pass()])
    play.odds("draw_behavior", "BG-ENEMY-2", doom=1)
    reveal(play, "doom")
    play.odds("draw_behavior", "BG-ENEMY-2", calm=2, howl=3, muster=1, raid=2)


def test_or_put_at_the_bottom():
    """BG-R-47."""
    play = playing(PEEKING, hero(hand="X"), hero(passed=True))
    play.do("Special X, Draw raid")
    play.do([bg.PutBack(card="raid", place=bg.DeckPlace.BOTTOM), bg.Pass()])
    seen = gowrules.view(play.state, None)
    assert (seen.behavior_deck_size, seen.behaviors_seen) == (9, bg.Seen(bottom=("raid",)))
    play.odds("draw_behavior", "BG-ENEMY-2", calm=2, doom=1, howl=3, muster=1, raid=1)


def test_a_used_attack_card_is_readied_once_a_round():
    """BG-R-44, BG-INV-8."""
    kratos = hero(hand="X X B1", placed={"axe": ["B1", "BH"]})
    play = playing('cards.X.special = [{ type = "ready" }]', kratos, hero(passed=True), a("z1"))
    play.refuses("Attack axe", "attack_used", "BG-ATTACK-1")
    play.do("Special X")
    assert play.discard == ("B1", "BH", "X")
    play.do(f"{STRIKE}, Special X")
    assert play.kratos.placed == (bg.Placed(holder="axe", card="B1"),)


def test_an_attacked_hero_then_discards():
    """BG-R-44."""
    card = """behaviors.raid.effects = [{ type = "activate", steps = [
      { type = "enemy_attack", then = [{ type = "move_cards", who = "target" }] }] }]"""
    play = playing(card, hero(hand="R1 B1 Y1"), hero("z4"), a("z1"), start="enemy_phase")
    reveal(play, "raid")
    play.do("Block R1, Done")
    play.asks("effect_card", KRATOS, "PickCard B1, PickCard Y1")
    play.do("PickCard Y1")
    assert (play.kratos.hand, play.kratos.wounds) == (("B1",), 1)


def test_the_next_attack_has_more_power():
    """BG-R-46."""
    cards = """cards.X.special = [{ type = "hero_marker", marker = "focus" }]
    [markers.focus]
    name = "Focus"
    until = "attack"
    rules = [{ when = "attack", effects = [{ type = "extra_power", amount = 2 }] }]"""
    play = playing(cards, hero(hand="X B1 R1"), hero(hand="R1"), boss=troll(zone="z1"), menace=14)
    play.do("Special X, Attack bow, Place R1, Done, PickEnemy boss")
    play.do("Attack axe, Place B1, Done, PickEnemy boss, Pass")
    assert (play.boss.marks, play.markers) == (bg.Marks(kratos=3, atreus=1), ())
    play.do("Attack blow, Place R1, Done, PickEnemy boss")
    assert play.boss.marks.kratos == 4


def test_frost_weakens_its_target_for_one_activation():
    """BG-R-42, BG-R-46."""
    cards = """attacks.axe.passive = [{ type = "enemy_marker", marker = "frost" }]
    [markers.frost]
    name = "Frost"
    until = "activation"
    rules = [{ when = "always", effects = [{ type = "modify", stat = "damage", amount = -1 }] }]"""
    play = playing(cards, hero(hand="B1"), hero("z4", passed=True), a("z1"))
    play.do(f"{STRIKE}, Pass")
    assert play.markers == (bg.Laid(marker="frost", figure="a1"),)
    reveal(play, "raid")
    assert (play.kratos.wounds, play.markers) == (1, ())
    told = [gowrules.describe(event, play.state) for event in play.events]
    assert any(line.startswith("Frost: ") and line.endswith("has -1 damage.") for line in told)
    reveal(play, "raid")
    assert play.kratos.wounds == 3


def test_a_skill_ignores_reactions():
    """BG-R-42."""
    skill = """[skills.ghostly]
    name = "Ghostly"
    tree = "k2"
    when = "always"
    effects = [{ type = "ignore", what = "reactions" }]"""
    play = playing(skill, hero(hand="R1", skills=["ghostly"]), hero(hand="R1"), a("z1"))
    play.do("Move R1, StepTo z2, Done, Move R1, StepTo z2, Done")
    assert (play.kratos.wounds, play.atreus.wounds) == (0, 1)


@pytest.mark.parametrize(("card", "dealt", "wounds"), [("X", 1, 0), ("R1", 0, 1)])
def test_a_card_that_blocks_hurts_the_attacker(card, dealt, wounds):
    """BG-R-43."""
    text = 'cards.X.rules = [{ when = "block", effects = [{ type = "damage" }] }]'
    play = playing(text, hero(hand="X R1"), hero("z4"), a("z1"), start="enemy_phase")
    reveal(play, "raid")
    play.do(f"Block {card}, Done")
    assert (play.monsters[0].marks, play.kratos.wounds) == (bg.Marks(kratos=dealt), wounds)


def test_the_reward_die_is_rolled_again_once_a_round():
    """BG-R-43."""
    skill = 'skills.lone = { when = "roll", uses = 1, effects = [{ type = "reroll" }] }'
    kratos = hero(hand="B1 R4", skills=["lone"], wounds=3)
    play = playing(skill, kratos, hero(passed=True), a("z1", kratos=2), a("z1"))
    play.do(f"{STRIKE}, Roll fury")
    assert play.decision.prompt == "The roll shows Fury. Kratos may use Lone."
    assert gowrules.view(play.state, None).rolled == ("fury",)
    play.do("UseSkill lone, Roll mend")
    assert (play.kratos.rage, play.kratos.wounds) == (0, 1)
    play.do("Attack blow, Place R4, Done, PickEnemy a2, Roll blank")
    play.asks("turn", KRATOS)


def test_lava_wounds_whoever_enters():
    """BG-R-43."""
    rule = (
        'scenarios.trial.rules = [{ when = "enter", zone = "z2", effects = [{ type = "wound" }] }]'
    )
    play = playing(rule, hero(hand="R1"), hero("z2", "R1"))
    play.do("Move R1, StepTo z2, StepTo z3, Done")
    assert (play.kratos.wounds, play.atreus.wounds) == (1, 0)


EMBERS = """behaviors.smash = { copies = 9, effects = [{ type = "activate", steps = [
  { type = "zone_marker", marker = "ember", at = "target", amount = 3 }] }] }
[markers.ember]
name = "Ember"
copies = 5
rules = [{ when = "phase_end", effects = [{ type = "wound", who = "all", within = 0 }] }]"""


def test_a_boss_lays_its_five_tokens_and_they_burn_as_a_phase_ends():
    """BG-R-46, BG-INV-22: 3 tokens, then the last 2, and each wounds."""
    boss = troll(zone="z2")
    play = playing(EMBERS, hero(), hero("z4"), boss=boss, quests={"rite": 2}, start="enemy_phase")
    reveal(play, "smash")
    assert (len(play.markers), play.kratos.wounds) == (3, 0)
    reveal(play, "smash")
    assert play.markers == (bg.Laid(marker="ember", zone="z1"),) * 5
    assert (play.kratos.wounds, play.atreus.wounds) == (5, 0)


def test_they_burn_as_the_hero_phase_ends_too():
    """BG-R-46."""
    text = f'cards.X.special = [{{ type = "zone_marker", marker = "ember" }}]\n{EMBERS}'
    play = playing(text, hero(hand="X"), hero("z2"))
    play.do("Special X, Pass, Pass")
    assert (play.kratos.wounds, play.atreus.wounds, play.phase) == (1, 0, bg.Phase.ENEMY)


def test_a_lever_removes_a_hindrance():
    """BG-R-46."""
    text = """maps.line.hindrances = [["z3", "z2"]]
    [[scenarios.trial.tokens]]
    id = "winch"
    name = "Winch"
    kind = "special"
    zone = "z2"
    effects = [{ type = "remove_hindrance", between = ["z2", "z3"] }]"""
    play = playing(text, hero("z2", "R1 R1 R1"), hero(passed=True), tokens=["winch"])
    play.do("Move R1")
    play.refuses("StepTo z3", "hindrance", "BG-MOVE-2")
    play.do("Done, Interact R1 winch, Move R1, StepTo z3")
    assert gowrules.view(play.state, None).ground.map.hindrances == ()
    assert play.content.map.hindrances == (("z3", "z2"),)


def test_a_token_is_carried_to_the_exit():
    """BG-R-46."""
    text = """markers.burden = { name = "Burden", scenario = "trial" }
    [quests.errand]
    goal = 1
    counts = { when = "enter", zone = "z3", only_if = { type = "has", count = "markers" } }
    [[scenarios.trial.tokens]]
    id = "urn"
    name = "Urn"
    kind = "quest"
    zone = "z1"
    effects = [{ type = "hero_marker", marker = "burden" }]"""
    play = playing(text, hero(hand="R1 R1"), hero("z2", "R1"), tokens=["urn"])
    play.do("Interact R1 urn, Move R1, StepTo z3, Done")
    assert (play.tokens, play.told("QuestAdvanced")) == ((), [])
    play.do("Move R1, StepTo z2, StepTo z3")
    assert play.told("QuestAdvanced") == ["QuestAdvanced errand 1 BG-R-43"]


def test_a_scenarios_card_is_set_aside_until_a_quest_gives_it():
    """BG-R-44."""
    text = """cards.relic = { name = "Relic", scenario = "trial", colours = ["red"], power = 5 }
    quests.errand.reward = [
      { type = "move_cards", card = "relic", out_of = "aside", into = "hand" }]"""
    start = gowrules.new_game(seed=1, pack=typed(text), scenario="trial")
    assert (start.aside, "relic" in start.deck + start.upgraded) == (("relic",), False)
    assert "relic" not in gowrules.new_game(seed=1, pack=typed(text), scenario="duel").content.card
    play = playing(text, hero("z2", "R1"), tokens=["lever"])
    play.do("Interact R1 lever")
    assert (play.kratos.hand, play.aside) == (("relic",), ())


def test_a_monster_cannot_be_stunned():
    """BG-R-42."""
    text = """cards.X.special = [{ type = "stun_enemy", which = "all" }]
    monsters.raider.rules = [{ when = "always", effects = [{ type = "ignore", what = "stun" }] }]"""
    play = playing(text, hero(hand="X"), None, a("z2"), b("z2"))
    play.do("Special X")
    assert [monster.stunned for monster in play.monsters] == [False, True]


def test_an_attack_cannot_be_blocked():
    """BG-R-42."""
    card = """behaviors.raid.effects = [
      { type = "activate", steps = [{ type = "enemy_attack", ignores = ["blocks"] }] }]"""
    play = playing(card, hero(hand="X"), hero("z4"), a("z1"), start="enemy_phase")
    reveal(play, "raid")
    assert (play.kratos.wounds, play.kratos.hand) == (2, ("X",))


@pytest.mark.parametrize(
    ("effect", "rule"),
    [
        ('type = "lower_menace"', "BG-INV-1"),
        ('type = "raise_menace", amount = -1', "BG-INV-1"),
        ('type = "Reduce Menace", amount = 1', "BG-INV-1"),
        ('type = "spend_synergy"', "BG-INV-2"),
    ],
)
def test_no_card_lowers_a_track(effect, rule):
    """BG-INV-1, BG-INV-2."""
    with pytest.raises(gowrules.PackError, match=f"{rule}: .* never falls.*`adjust`"):
        typed(f"cards.X.special = [{{ {effect} }}]")
