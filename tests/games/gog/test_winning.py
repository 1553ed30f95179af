import pytest

from gowrules import legal_actions
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import (
    END,
    buying,
    city,
    ended,
    holding,
    idle,
    march,
    position,
    rolled,
    soldier,
)

LONG = {"variant": "long"}
HERO = soldier("red", (2, 2), 2)


def test_the_fifth_scroll_wins_in_phase_2():
    """GOG-EX-6, GOG-WIN-5, GOG-WIN-6, GOG-R-9."""
    red = holding(gold=5, scrolls=4)
    state = play(buying(red=red), gog.BuyScroll())
    assert (ended(state), state.phase) == ((("red",), "scrolls", "GOG-WIN-5"), "buy")
    assert refused(state, END) == ("game_over", "GOG-WIN-6")
    state = buying(red=red, blue=holding(scrolls=1))
    assert refused(state, gog.BuyScroll()) == ("no_scrolls_left", "GOG-R-9")


@pytest.mark.parametrize("third", [city, soldier])
def test_the_fourth_corner_wins_with_a_die_unused(third):
    """GOG-EX-7, GOG-WIN-3, GOG-WIN-4, GOG-WIN-6."""
    held = soldier("red", (0, 0)), soldier("red", (11, 11)), third("red", (0, 11))
    state = march(rolled((2, 5), *held, soldier("red", (9, 0))), 2, (9, 0), (11, 0))
    assert ended(state) == (("red",), "corners", "GOG-WIN-3")
    assert (state.dice, legal_actions(state)) == ((5,), ())


def test_a_rival_on_a_corner_prevents_the_win():
    """GOG-WIN-3."""
    held = soldier("red", (0, 0)), soldier("red", (11, 11)), soldier("blue", (0, 11))
    assert march(rolled((2, 5), *held, soldier("red", (9, 0))), 2, (9, 0), (11, 0)).outcome is None


def test_a_recruit_on_the_fourth_corner_wins():
    """GOG-WIN-3, GOG-WIN-6."""
    held = [soldier("red", corner) for corner in ((0, 11), (11, 0), (11, 11))]
    state = play(buying(city("red", (1, 1)), *held, red=holding(2)), gog.Recruit(slot=(0, 0)))
    assert ended(state) == (("red",), "corners", "GOG-WIN-3")


def test_the_short_variant_ends_with_one_rivals_last_city():
    """GOG-WIN-2."""
    state = rolled(
        (1, 1), HERO, city("blue", (2, 3)), city("blue", (3, 3)), city("green", (7, 7)), players=3
    )
    state = march(state, 1, (2, 2), (2, 3))
    assert state.outcome is None
    assert ended(march(state, 1, (2, 3), (3, 3))) == (("red",), "conquest", "GOG-WIN-2")


def test_the_long_variant_needs_every_rivals_cities():
    """GOG-WIN-1, GOG-R-1, GOG-H-13."""
    rivals = city("blue", (2, 3)), soldier("blue", (7, 7), 6), city("green", (2, 5))
    state = rolled((1, 2), HERO, *rivals, players=3, options=LONG, blue=holding(scrolls=3))
    state = march(state, 1, (2, 2), (2, 3))
    assert (state.outcome, state.seat("blue").out, state.soldiers("blue")) == (None, True, ())
    assert [seat.scrolls for seat in state.seats] == [3, 0, 0]
    assert play(state, gog.Pass(die=2)).active == "green"
    assert ended(march(state, 2, (2, 3), (2, 5))) == (("red",), "last_one_in", "GOG-WIN-1")


def test_inherited_scrolls_can_win():
    """GOG-H-13, GOG-WIN-5."""
    state = rolled(
        (1, 2),
        HERO,
        city("blue", (2, 3)),
        players=3,
        options=LONG,
        red=holding(scrolls=2),
        blue=holding(scrolls=3),
    )
    assert ended(march(state, 1, (2, 2), (2, 3))) == (("red",), "scrolls", "GOG-WIN-5")


def test_a_player_with_no_piece_is_out_even_in_their_own_turn():
    """GOG-H-14."""
    state = rolled((1, 2), HERO, soldier("blue", (2, 3), 5), players=3, red=holding(scrolls=2))
    state = march(state, 1, (2, 2), (2, 3))
    assert (state.seat("red").out, state.scroll_supply, state.dice) == (True, 5, ())
    assert state.active == "blue"
    state = idle(idle(state))
    assert (state.round, state.active) == (2, "blue")


def test_the_last_one_in_wins_and_none_left_is_a_draw():
    """GOG-H-14."""

    def attacking(level):
        return march(rolled((1, 2), HERO, soldier("blue", (2, 3), level)), 1, (2, 2), (2, 3))

    assert ended(attacking(1)) == (("red",), "last_one_in", "GOG-H-14")
    assert ended(attacking(2)) == ((), "nobody_left", "GOG-H-14")
    assert ended(attacking(3)) == (("blue",), "last_one_in", "GOG-H-14")


def test_the_round_limit_draws_after_everyones_turn():
    """GOG-H-19."""
    state = idle(idle(idle(position(options={"round_limit": 2}))))
    assert state.outcome is None
    assert (ended(idle(state)), idle(state).round) == (((), "round_limit", "GOG-H-19"), 2)
    assert gog.Options().round_limit is None
