from gowrules import decision
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import END, asking, city, holding, idle, position, roll, soldier, stock


def test_turns_go_clockwise():
    """GOG-TURN-1."""
    state, seen = position(players=3), []
    for _ in range(5):
        seen.append((state.round, state.active))
        state = idle(state)
    assert seen == [(1, "red"), (1, "blue"), (1, "green"), (2, "red"), (2, "blue")]


def test_four_phases_in_order_each_asked_even_with_nothing_to_do():
    """GOG-TURN-2."""
    state, seen = position(city("red", (4, 4))), []
    for action in (END, END, END, gog.Roll(pips=1)):
        seen.append((state.phase, decision(state).kind))
        state = play(state, action)
    assert seen == [("gather", "trade"), ("buy", "buy"), ("treasure", "treasure"), ("roll", "roll")]


def test_an_action_of_another_phase_is_refused():
    """GOG-TURN-2."""
    state = position(city("red", (4, 4)), red=holding(gold=5))
    assert refused(state, gog.BuyScroll()) == ("wrong_phase", "GOG-TURN-2")
    assert refused(play(state, END, END), gog.BuyScroll()) == ("wrong_phase", "GOG-TURN-2")
    assert refused(roll(state, 1, 2), END) == ("dice_left", "GOG-TURN-2")


def test_without_a_city_a_player_only_rolls():
    """GOG-TURN-3."""
    state = position(soldier("red", (4, 4)), land={"food": [(4, 4)]}, red=holding(gold=5))
    assert (asking(state), stock(state)) == (("roll",), (0, 0, 5))
    assert refused(roll(state, 1, 2), gog.BuyScroll()) == ("no_city", "GOG-TURN-3")
