"""Which card causes an event, and what prompts, refusals and labels say."""

import pytest

from gowrules import decision, describe, plans, trace, why_no_plan, why_not
from gowrules.games import gog
from tests.games.checked import play
from tests.games.gog.helpers import END, buying, city, holding, rolled, soldier


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("grain_store", "Red gains 2 food (Grain Store)."),
        ("lost_scroll", "Red gets 1 scroll from the supply (Lost Scroll)."),
    ],
)
def test_a_treasure_causes_its_effect(card, line):
    """GOG-H-5: the player causes its being played."""
    after = trace(play(buying(red=holding(treasures=[card])), END), gog.PlayTreasure(card=card))
    assert [event.cause for event in after.events] == ["", card]
    assert describe(after.events[1], after.state) == line


@pytest.mark.parametrize(
    ("defender", "abilities", "words"),
    [
        (city, ("keen_blades", "high_walls"), "2 against 2, counting Keen Blades and High Walls."),
        (soldier, ("keen_blades",), "2 against 1, counting Keen Blades."),
    ],
)
def test_an_attack_names_the_abilities_that_counted(defender, abilities, words):
    """GOG-H-9, GOG-H-18: walls help only a city, and blades only an attacker."""
    cards = holding(abilities=["keen_blades", "high_walls", "forced_march"])
    state = rolled((1, 1), soldier("red", (2, 2)), defender("blue", (2, 3)), red=cards, blue=cards)
    after = trace(play(state, gog.March(die=1, slot=(2, 2))), gog.GoTo(slot=(2, 3)))
    assert after.events[0].abilities == abilities
    assert describe(after.events[0], after.state).endswith(words)


def test_a_march_s_prompt_counts_the_step_that_an_ability_adds():
    """GOG-H-18."""
    state = rolled((3, 3), soldier("red", (2, 2)), red=holding(abilities=["forced_march"]))
    asked = decision(play(state, gog.March(die=3, slot=(2, 2))))
    assert asked.prompt.endswith("soldier go from (2, 2)? It may take up to 4 steps.")
    piece = {"piece": "soldier", "player": "red", "level": 1, "slot": (2, 2)}
    assert asked.details == piece | {"die": 3, "steps": 4}


def test_a_price_is_given_as_food_wood_and_gold():
    """GOG-BUY-10."""
    refusal = why_not(buying(red=holding(food=1, gold=4)), gog.BuyScroll())
    assert refusal.details == {"cost": (0, 0, 5), "held": (1, 0, 4)}


def test_an_action_out_of_its_time_has_a_cause():
    drawing = play(buying(red=holding(2, 2, 2)), gog.BuyAbility())
    tries = [
        (gog.new_game(seed=1), END, "setup_unfinished"),
        (buying(), gog.ChooseCorner(corner=(0, 0)), "wrong_moment"),
        (buying(), gog.GoTo(slot=(0, 0)), "wrong_phase"),
        (drawing, END, "card_not_drawn"),
    ]
    assert [why_not(state, action).code for state, action, _ in tries] == [it[2] for it in tries]


def test_a_plan_reads_as_one_move():
    state = rolled((1, 1), soldier("red", (2, 2)), land={"gold": [(2, 3)]})
    labels = [plan.label for plan in plans(state, involving=["slot-2-3"])]
    assert labels == ["March the soldier at (2, 2) with the 1, to the gold at (2, 3)"]


@pytest.mark.parametrize("rivals", [(), (soldier("blue", (2, 4)), soldier("blue", (3, 2)))])
@pytest.mark.parametrize(("to", "cause"), [((3, 2), ""), ((2, 4), "forced_march")])
def test_a_march_beyond_its_die_names_the_ability(rivals, to, cause):
    """GOG-H-18: whether it ends in a move or in an attack."""
    red = holding(abilities=["forced_march"])
    state = rolled((1, 1), soldier("red", (2, 2)), *rivals, red=red)
    after = trace(play(state, gog.March(die=1, slot=(2, 2))), gog.GoTo(slot=to))
    assert after.events[0].cause == cause
    assert describe(after.events[0], after.state).endswith("(Forced March).") == bool(cause)


def test_a_slot_is_described_and_says_why_no_move_ends_there():
    """GOG-H-2, GOG-H-7."""
    state = rolled((1, 2), soldier("red", (2, 2)), land={"water": [(2, 3)]})
    assert describe("slot-2-2", state) == "Slot (2, 2): plain, with red's level 1 soldier."
    assert why_no_plan(state, ["slot-2-3"]).code == "water"
    far = why_no_plan(state, ["slot-2-2", "slot-5-2"])
    assert far.message == "No path of 2 steps over empty land leads to (5, 2)."
