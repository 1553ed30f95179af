from collections import Counter

import pytest

from gowrules import (
    History,
    describe,
    legal_actions,
    reseed,
    step,
    to_json,
    to_svg,
    trace,
    view,
    violations,
    why_not,
)
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import END, buying, city, holding, march, rolled, soldier

CARDS = ("coin_hoard", "grain_store", "lost_scroll", "timber_stack")


def at_the_chest():
    state = rolled((1, 2), soldier("red", (2, 2)), city("red", (5, 5)), land={"chest": [(2, 3)]})
    return march(state, 1, (2, 2), (2, 3))


@pytest.mark.parametrize("watcher", ["blue", None])
def test_nothing_that_others_see_depends_on_the_card(watcher):
    """GOG-H-5, GOG-INV-8: views, events, refusals and prompts, up to red's next phase 4."""
    turn = [gog.Roll(pips=1), gog.Roll(pips=1), gog.Pass(die=1), gog.Pass(die=1)]
    records = set()
    for card in CARDS:
        state, seen = at_the_chest(), []
        for action in (gog.DrawTreasure(card=card), gog.Pass(die=2), *turn, END, END, END):
            transition = trace(state, action)
            state, shown = transition.state, view(transition.state, watcher)
            seen += [transition.events_for(watcher), to_json(shown), str(shown), to_svg(shown)]
            seen += [why_not(state, gog.PlayTreasure(card=it), player="blue") for it in CARDS]
        records.add(tuple(seen))
    assert len(records) == 1


def test_the_holder_sees_the_card():
    """GOG-H-5."""
    transition = trace(at_the_chest(), gog.DrawTreasure(card="lost_scroll"))
    (mine,), (theirs,) = transition.events_for("red"), transition.events_for("blue")
    assert (mine.card, theirs.card) == ("lost_scroll", None)
    assert describe(theirs, view(transition.state, "blue")) == "Red draws a treasure card."
    assert view(transition.state, "red").hand == ("lost_scroll",)
    assert "Lost Scroll" in str(view(transition.state, "red"))
    assert "Lost Scroll" not in str(transition.state) + to_svg(transition.state)


def test_asking_for_a_card_says_nothing_of_where_it_is():
    """GOG-H-5."""
    action = gog.PlayTreasure(card="lost_scroll")
    states = [play(buying(blue=holding(treasures=[card])), END) for card in CARDS]
    assert len({why_not(state, action, player="red") for state in states}) == 1
    assert refused(states[0], action) == ("not_in_hand", "GOG-H-5")


def test_playing_a_card_cannot_be_undone():
    """GOG-H-5."""
    history = History(buying(red=holding(treasures=["coin_hoard"]))).play(END)
    assert history.can_undo
    assert not history.play(gog.PlayTreasure(card="coin_hoard")).can_undo


def test_a_redraw_forgets_the_true_hands_and_keeps_ones_own():
    """GOG-INV-8."""
    own = holding(treasures=["coin_hoard"] * 3)
    one, other = (buying(red=own, blue=holding(treasures=[card])) for card in CARDS[1:3])
    dealt = Counter()
    for seed in range(140):
        guess = reseed(one, seed, player="red")
        assert guess == reseed(other, seed, player="red")
        assert view(guess, "red") == view(one, "red")
        dealt.update(guess.seat("blue").treasures)
    assert violations(guess) == ()
    assert set(dealt) == set(CARDS[1:])
    assert dealt["lost_scroll"] < min(dealt["grain_store"], dealt["timber_stack"])


def test_a_redraw_in_the_rivals_phase_3_offers_the_new_hand():
    """GOG-INV-8."""
    state = step(buying(red=holding(treasures=["lost_scroll"])), END)
    for seed in range(5):
        guess = reseed(state, seed, player="blue")
        assert legal_actions(guess) == (END, gog.PlayTreasure(card=guess.seat("red").treasures[0]))


def test_no_player_can_learn_a_rivals_card_by_entering_a_draw():
    """GOG-H-5, GOG-H-15: there is one Lost Scroll, and blue holds it."""
    blue, draw = holding(treasures=["lost_scroll"]), gog.DrawTreasure(card="lost_scroll")
    state = rolled((1, 2), soldier("red", (2, 2)), land={"chest": [(2, 3)]}, blue=blue)
    state = march(state, 1, (2, 2), (2, 3))
    assert refused(state, draw) == ("none_left", "GOG-H-15")
    assert why_not(state, draw, player="red") == why_not(at_the_chest(), draw, player="red")
