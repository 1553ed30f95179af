"""Parts of the card vocabulary that must work together."""

# ruff: noqa: E501

import pytest

import gowrules
from tests.games.board_game.helpers import a, b, hero, playing

ALONE = hero("z4", passed=True)
RAID = "Draw raid, Draw sun"


def test_a_marker_that_a_card_lays_on_a_hit_lasts_until_the_next_hit():
    """BG-R-43: the first attack deals 1, and the second 1 and 1 more."""
    text = """cards.R1.rules = [{ when = "hit", effects = [{ type = "enemy_marker", marker = "m" }] }]
    markers.m = { name = "M", until = "hit", rules = [{ when = "always", effects = [{ type = "modify", stat = "reduction", amount = -1 }] }] }"""
    play = playing(text, hero(hand="R1 B1"), ALONE, a("z1"))
    play.do("Attack blow, Place R1, Done, PickEnemy a1")
    assert len(play.markers) == 1
    play.do("Attack axe, Place B1, Done, PickEnemy a1")
    assert play.monsters == ()


def test_a_condition_is_tested_before_the_cards_rules_of_its_moment_resolve():
    """BG-R-43: Kratos has no Rage as he blocks, so only the card gives him any."""
    text = """cards.X.rules = [{ when = "block", effects = [{ type = "gain_rage" }] }]
    scenarios.trial.rules = [{ when = "block", only_if = { type = "has", count = "rage" }, effects = [{ type = "gain_rage" }] }]"""
    play = playing(text, hero(hand="X"), ALONE, a("z1"), start="enemy_phase")
    play.do(f"{RAID}, Block X, Done")
    assert play.kratos.rage == 1


BANNER = """cards.X.special = [{ type = "enemy_marker", which = "all", within = 0, marker = "m" }]
markers.m = { name = "M", rules = [
  { when = "always", effects = [{ type = "modify", stat = "damage", among = "enemies" }] },
  { when = "synergy_milestone", effects = [{ type = "wound", who = "kratos" }] },
] }
"""
KILL = "Special X, Attack axe, Place B1, Done, PickEnemy a1"


def test_a_dead_monsters_marker_is_back_before_the_dice():
    """BG-R-46: the other Raider deals its own 2."""
    play = playing(BANNER, hero(hand="X B1"), ALONE, a("z1", kratos=2), a("z2"))
    play.do(KILL)
    assert play.markers == ()
    play.do("Roll stir")
    assert play.kratos.wounds == 2


@pytest.mark.parametrize(
    ("effect", "wounds"), [('type = "activate", group = "a"', 2), ('type = "gain_synergy"', 0)]
)
def test_a_dead_monsters_marker_does_nothing_while_its_kill_resolves(effect, wounds):
    """BG-R-46: Synergy 2 is a milestone."""
    text = f'{BANNER}scenarios.trial.rules = [{{ when = "kill", effects = [{{ {effect} }}] }}]'
    play = playing(text, hero(hand="X B1"), ALONE, a("z1", kratos=2), a("z2"), synergy=1)
    play.do(KILL)
    assert play.kratos.wounds == wounds


def test_a_monster_that_is_stunned_as_it_acts_stands_up_in_place_of_its_next_move():
    """BG-STUN-4, BG-R-20: of its three moves, the second is lost."""
    text = """behaviors.raid.effects = [{ type = "activate", steps = [{ type = "enemy_move" }, { type = "enemy_move" }, { type = "enemy_move" }] }]
    scenarios.trial.rules = [{ when = "enemy_move", zone = "z3", effects = [{ type = "stun_enemy" }] }]"""
    play = playing(text, hero(), hero(), a("z4"), start="enemy_phase")
    play.do(f"{RAID}, PickHero kratos")
    assert (play.zones, play.monsters[0].stunned) == ({"a1": "z2"}, False)


@pytest.mark.parametrize(("colour", "dealt"), [("blue", 2), ("red", 1)])
def test_a_partners_lasting_skill_reads_the_attack_that_is_being_made(colour, dealt):
    """BG-R-42: Atreus's skill makes Enemies take 1 more from attacks of a colour."""
    text = f"""skills.held = {{ name = "Held", tree = "t1", when = "always", only_if = {{ type = "has", count = "attack", colour = "{colour}" }}, \
      effects = [{{ type = "modify", stat = "reduction", amount = -1, among = "enemies" }}] }}"""
    play = playing(text, hero(hand="B1"), hero(skills=["held"]), a("z1"))
    play.do("Attack axe, Place B1, Done, PickEnemy a1")
    assert play.monsters[0].marks.kratos == dealt


FOR_EACH_PLACED = '{ type = "for_each", count = "placed", effects = [{ type = "heal_enemy", which = "all" }] }'  # fmt: skip


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'skills.lone = {{ when = "hit", by = "atreus", effects = [{FOR_EACH_PLACED}] }}', "'placed' counts nothing"),
        (f'attacks.axe.passive = [{{ type = "activate", group = "a", steps = [{FOR_EACH_PLACED}] }}]', "'placed' counts nothing"),
        ('monsters.raider.rules = [{ when = "always", effects = [{ type = "modify", stat = "range", who = "nearest" }] }]', "picks nobody"),
        ('monsters.raider.rules = [{ when = "always", effects = [{ type = "ignore", what = "stun", who = "one" }] }]', "picks nobody"),
    ],
)  # fmt: skip
def test_words_that_would_mean_something_else_in_play_are_refused(text, cause):
    """BG-R-41, BG-R-42."""
    with pytest.raises(gowrules.PackError, match=cause):
        playing(text)


RAGE, WOUNDS = '{ type = "has", count = "rage" }', '{ type = "has", count = "wounds" }'


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ('when = "wound", by = "atreus"', "when Atreus is wounded, heal 1"),
        ('when = "enemy_attack", by = "atreus"', "after an Enemy's attack on Atreus, heal 1"),
        ('when = "enemy_attack", by = "atreus", among = "boss"', "after an attack by the Boss on Atreus, heal 1"),
        ('when = "rage", only_if = { type = "has", count = "wounds", who = "all", at_least = 3 }', "all Heroes together have at least 3 wounds"),
        (f'when = "rage", effects = [{{ type = "if", condition = {RAGE}, then = [{{ type = "if", condition = {{ type = "any", conditions = [{WOUNDS}, {RAGE}] }}, then = [{{ type = "heal" }}] }}] }}]',
         "if you have at least 1 Rage and (you have at least 1 wound or you have at least 1 Rage)"),
    ],
)  # fmt: skip
def test_a_rule_reads_as_it_plays(rule, said):
    assert said in gowrules.describe("lone", playing(f"skills.lone = {{ {rule} }}").state).replace(", once a round", "")  # fmt: skip


@pytest.mark.parametrize(
    ("tally", "placed", "too_few_or_many"),
    [
        ('count = "placed", at_most = 1', "Place B1", "Place B1, Place B1"),
        ('count = "cards", at_most = 0', "Place B1, Place B1", "Place B1"),
    ],
)
def test_an_attack_is_offered_if_some_number_of_cards_gives_it_the_range(
    tally, placed, too_few_or_many
):
    """BG-R-15: the Axe has range 1, and the Raider is at distance 2."""
    text = f'attacks.axe.passive = [{{ type = "if", condition = {{ type = "has", {tally} }}, then = [{{ type = "extra_range" }}] }}]'
    play, other = (playing(text, hero(hand="B1 B1"), ALONE, a("z3")) for _ in range(2))
    play.do(f"Attack axe, {placed}, Done, PickEnemy a1")
    assert play.monsters[0].marks.kratos == placed.count("B1")
    with pytest.raises(gowrules.IllegalAction, match="range"):
        other.do(f"Attack axe, {too_few_or_many}, Done")


@pytest.mark.parametrize("bearer", ["cards.R1.effects", "attacks.blow.special"])
def test_an_attack_is_not_offered_if_every_first_card_loses_the_reach(bearer):
    """BG-R-15: the Raider is in Kratos's Zone, and the only card that fits sends him away."""
    text = f'{bearer} = [{{ type = "send_to", zone = "z4" }}]\n'
    text += 'attacks.blow.requires = ["red"]' * bearer.endswith("special")
    playing(text, hero(hand="R1"), ALONE, a("z1")).refuses("Attack blow", "no_target", "BG-R-15")
    assert "Attack blow" in playing(text, hero(hand="R1"), ALONE, a("z4")).offers


def test_a_card_cannot_both_be_placed_and_pay_for_the_range():
    """BG-R-15."""
    text = 'attacks.axe.passive = [{ type = "pay", cost = [{ type = "move_cards" }], then = [{ type = "extra_range" }] }]'
    playing(text, hero(hand="B1"), ALONE, a("z3")).refuses("Attack axe", "no_target", "BG-R-15")
    assert "Attack axe" in playing(text, hero(hand="B1 R1"), ALONE, a("z3")).offers


RED, YELLOW = (f'{{ type = "move_cards", colour = "{it}" }}' for it in ("red", "yellow"))
SPEND, BLEED = '{ type = "lose_rage", amount = 2 }', '{ type = "wound", amount = 5 }'
TAKE_M = '{ type = "hero_marker", marker = "m", amount = 2 }'


@pytest.mark.parametrize(
    ("cost", "hand", "is_offered"),
    [
        (f"{RED}, {YELLOW}", "RY1 B1", False),
        (f"{RED}, {YELLOW}", "RY1 Y1", True),
        (f'{RED}, {{ type = "move_cards" }}', "R1", False),
        (f"{SPEND}, {SPEND}", "", False),
        (f"{SPEND}, {BLEED}", "", True),
        (f"{BLEED}, {BLEED}", "", False),
        (TAKE_M, "", True),
        (f"{TAKE_M}, {TAKE_M}", "", False),
        ('{ type = "stun_hero" }', "", False),
    ],
)
def test_the_parts_of_a_cost_are_paid_together(cost, hand, is_offered):
    """BG-R-45: Kratos has 3 Rage and 10 health, and cannot be stunned. There are 3 markers."""
    text = f"""cards.X.special = [{{ type = "pay", cost = [{cost}], then = [{{ type = "guard" }}] }}]
    skills.held = {{ name = "Held", tree = "k2", when = "always", effects = [{{ type = "ignore", what = "stun" }}] }}
    markers.m = {{ name = "M", copies = 3 }}"""
    play = playing(text, hero(hand=f"X {hand}", rage=3, skills=["held"]), ALONE)
    play.do("Special X")
    assert (play.decision.kind == "branch") == is_offered


ANY_CARD, TWO_CARDS = '{ type = "move_cards" }', '{ type = "move_cards", amount = 2 }'


def paying(cost, hand, atreus=ALONE, **more):
    """Kratos has agreed to pay a cost, for a guard."""
    text = f'cards.X.special = [{{ type = "pay", cost = [{cost}], then = [{{ type = "guard" }}] }}]'
    play = playing(text, hero(hand=f"X {hand}", rage=3), atreus, **more)
    play.do("Special X")
    play.do(gowrules.legal_actions(play.state)[:1])
    return play


@pytest.mark.parametrize("open_hands", [True, False])
@pytest.mark.parametrize(
    ("cost", "hand", "spare"),
    [
        (f"{RED}, {YELLOW}", "R1 R4 RY1", "R1 R4"),
        (f"{RED}, {SPEND}, {YELLOW}", "R1 R4 RY1", "R1 R4"),
        (f"{RED}, {YELLOW}", "R1 RY1 Y1", "R1 RY1"),
        (f"{RED}, {YELLOW}", "R1 RY1 RY1", "R1 RY1"),
        (f"{ANY_CARD}, {RED}", "B1 R1 Y1", "B1 Y1"),
        (f"{TWO_CARDS}, {RED}", "B1 R1 Y1", "B1 Y1"),
    ],
)
def test_no_card_pays_a_part_if_a_later_part_needs_it(cost, hand, spare, open_hands):
    """BG-R-45."""
    play = paying(cost, hand, options={"open_hands": open_hands})
    assert play.offers == [f"PickCard {card}" for card in spare.split()]


def test_a_card_that_could_be_spared_at_first_is_kept_once_it_is_the_last():
    """BG-R-45: with R1 gone, only R4 can pay the red part."""
    play = paying(f"{TWO_CARDS}, {RED}", "B1 R1 R4 Y1")
    play.do("PickCard R1")
    assert play.offers == ["PickCard B1", "PickCard Y1"]
    refusal = play.refuses("PickCard R4", "not_offered", "BG-R-45")
    assert refusal.message == "R4 is needed for the rest of the cost."
    play.refuses("PickCard R1", "not_offered", "BG-R-44")


def test_chance_leaves_the_cards_that_a_later_part_needs():
    """BG-R-45."""
    play = paying(f'{{ type = "move_cards", at_random = true }}, {RED}', "B1 R1 Y1")
    assert play.offers == ["Draw B1", "Draw Y1"]


def test_a_hero_keeps_nothing_for_a_part_that_is_their_partners():
    """BG-R-45."""
    his = '{ type = "move_cards", who = "atreus", colour = "red" }'
    play = paying(f"{ANY_CARD}, {his}", "B1 R1", hero("z4", "R1", passed=True))
    assert play.offers == ["PickCard B1", "PickCard R1"]


def test_a_hero_keeps_nothing_for_what_the_cost_buys():
    """BG-R-44, BG-R-45: that discards as many red cards as there are by then."""
    text = f'cards.X.special = [{{ type = "pay", cost = [{ANY_CARD}], then = [{RED}] }}]'
    play = playing(text, hero(hand="X B1 R1"), ALONE)
    play.do("Special X")
    play.do(gowrules.legal_actions(play.state)[:1])
    assert play.offers == ["PickCard B1", "PickCard R1"]


def test_a_cost_that_can_no_longer_be_met_takes_what_there_is():
    """BG-R-44, BG-R-45: the wound's rule discards the only red card."""
    text = f"""cards.X.special = [{{ type = "pay", cost = [{BLEED}, {ANY_CARD}, {RED}] }}]
    scenarios.trial.rules = [{{ when = "wound", effects = [{RED}] }}]"""
    play = playing(text, hero(hand="X B1 R1 Y1"), ALONE)
    play.do("Special X")
    play.do(gowrules.legal_actions(play.state)[:1])
    assert play.offers == ["PickCard B1", "PickCard Y1"]


def test_an_attack_whose_condition_kills_its_target_hits_nothing():
    """BG-R-41: the blast of 2 kills the Wolf before the attack strikes."""
    blast = '{ type = "damage", which = "all", amount = 2 }'
    text = f"""attacks.axe.passive = [{{ type = "if", condition = {{ type = "has", count = "health", which = "target" }}, then = [{blast}] }}]
    attacks.axe.rules = [{{ when = "hit", effects = [{{ type = "guard" }}] }}]"""
    play = playing(text, hero(hand="B1"), ALONE, b("z1"))
    play.do("Attack axe, Place B1, Done, PickEnemy b1, Roll blank")
    assert (play.monsters, play.kratos.guard) == ((), 0)


@pytest.mark.parametrize(("by", "guard"), [("", 1), ('by = "kratos",', 0)])
def test_a_marker_on_solo_kratos_answers_a_kill_by_atreus(by, guard):
    """BG-R-46, BG-SOLO-7: a marker for either Hero lies on Kratos."""
    text = f"""cards.X.special = [{{ type = "hero_marker", marker = "m" }}]
    markers.m = {{ name = "M", rules = [{{ when = "kill", {by} effects = [{{ type = "guard" }}] }}] }}"""
    play = playing(text, hero(hand="X R1 Y1"), None, b("z1", kratos=1), solo=True)
    play.do("Special X, UseAbility shot, Discard R1, Discard Y1, Done")
    assert (play.monsters, play.kratos.guard) == ((), guard)
