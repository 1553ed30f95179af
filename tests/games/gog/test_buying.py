import pytest

from gowrules import decision, legal_actions
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import buying, city, holding, march, offered, roll, soldier, stock

TOWN = city("red", (4, 4))
RICH = holding(5, 5, 5)


@pytest.mark.parametrize(
    ("level", "cost"),
    [
        (1, (2, 0, 0)),
        (2, (2, 2, 0)),
        (3, (2, 2, 2)),
        (4, (4, 2, 2)),
        (5, (4, 4, 2)),
        (6, (4, 4, 4)),
    ],
)
def test_a_recruit_costs_every_step(level, cost):
    """GOG-EX-1, GOG-BUY-1, GOG-BUY-12."""
    state = buying(red=holding(*cost))
    assert max(it.level for it in offered(state, gog.Recruit)) == level
    state = play(state, gog.Recruit(slot=(3, 3), level=level))
    assert (stock(state), state.piece_at((3, 3))) == ((0, 0, 0), soldier("red", (3, 3), level))


def test_a_recruit_needs_empty_land_by_an_own_city():
    """GOG-BUY-2, GOG-R-8."""
    state = buying(
        TOWN,
        soldier("red", (3, 3)),
        city("blue", (7, 7)),
        land={"water": [(3, 4)]},
        gog_at=(3, 5),
        red=RICH,
    )
    assert {it.slot for it in offered(state, gog.Recruit)} == {
        (4, 3),
        (4, 5),
        (5, 3),
        (5, 4),
        (5, 5),
    }
    assert refused(state, gog.Recruit(slot=(6, 6))) == ("not_by_city", "GOG-BUY-2")
    assert refused(state, gog.Recruit(slot=(3, 4))) == ("water", "GOG-R-8")
    assert refused(state, gog.Recruit(slot=(3, 3))) == ("occupied", "GOG-R-8")


def test_a_slot_between_two_cities_is_offered_once():
    """GOG-BUY-2."""
    assert len(offered(buying(TOWN, city("red", (4, 6)), red=holding(2)), gog.Recruit)) == 13


def test_a_recruit_may_move_that_turn():
    """GOG-R-8."""
    state = roll(play(buying(red=RICH), gog.Recruit(slot=(3, 3))), 1, 2)
    assert march(state, 1, (3, 3), (2, 3)).soldiers("red") == (soldier("red", (2, 3)),)


@pytest.mark.parametrize(
    ("level", "left", "rule"),
    [
        (1, (5, 3, 5), "GOG-BUY-3"),
        (2, (5, 5, 3), "GOG-BUY-4"),
        (3, (3, 5, 5), "GOG-BUY-5"),
        (4, (5, 3, 5), "GOG-BUY-6"),
        (5, (5, 5, 3), "GOG-BUY-7"),
    ],
)
def test_raising_a_soldier_anywhere(level, left, rule):
    """GOG-BUY-3, GOG-BUY-4, GOG-BUY-5, GOG-BUY-6, GOG-BUY-7, GOG-R-8."""
    pieces, action = (TOWN, soldier("red", (0, 9), level)), gog.RaiseSoldier(slot=(0, 9))
    state = play(buying(*pieces, red=RICH), action)
    assert (stock(state), state.piece_at((0, 9)).level) == (left, level + 1)
    assert refused(buying(*pieces, red=holding(1, 1, 1)), action) == ("cannot_afford", rule)


def test_cities_rise_a_step_at_a_time_as_often_as_paid_for():
    """GOG-BUY-8, GOG-R-8."""
    action = gog.RaiseCity(slot=(4, 4))
    state = play(buying(red=RICH), action, action)
    assert (stock(state), state.piece_at((4, 4)).level) == ((1, 1, 1), 3)
    assert refused(state, action) == ("cannot_afford", "GOG-BUY-8")


def test_only_own_pieces_rise_and_only_to_6():
    """GOG-R-8."""
    state = buying(
        city("red", (4, 4), 6), soldier("red", (1, 1), 6), city("blue", (7, 7)), red=RICH
    )
    assert refused(state, gog.RaiseCity(slot=(4, 4))) == ("top_level", "GOG-R-8")
    assert refused(state, gog.RaiseSoldier(slot=(1, 1))) == ("top_level", "GOG-R-8")
    assert refused(state, gog.RaiseCity(slot=(7, 7))) == ("not_your_city", "GOG-R-8")
    assert refused(state, gog.RaiseSoldier(slot=(4, 4))) == ("not_your_soldier", "GOG-R-8")


def test_barns_lift_the_limit_twice():
    """GOG-BUY-9, GOG-GAT-12."""
    state = play(buying(red=RICH), gog.RaiseBarn())
    assert (stock(state), state.seat("red").limit) == ((3, 3, 3), 6)
    assert play(state, gog.RaiseBarn()).seat("red").limit == 7
    assert refused(buying(red=holding(5, 5, 5, limit=7)), gog.RaiseBarn()) == (
        "top_barn",
        "GOG-GAT-12",
    )
    assert refused(buying(red=holding(2, 2, 1)), gog.RaiseBarn()) == ("cannot_afford", "GOG-BUY-9")


def test_a_scroll_costs_5_gold():
    """GOG-BUY-10, GOG-R-9."""
    state = play(buying(red=RICH), gog.BuyScroll())
    assert (stock(state), state.seat("red").scrolls, state.scroll_supply) == ((5, 5, 0), 1, 4)
    assert refused(buying(red=holding(gold=4)), gog.BuyScroll()) == ("cannot_afford", "GOG-BUY-10")


@pytest.mark.parametrize(
    ("with_scroll", "left", "supply"), [(False, (3, 3, 3), 4), (True, (5, 5, 5), 5)]
)
def test_an_ability_costs_resources_or_a_scroll(with_scroll, left, supply):
    """GOG-BUY-11, GOG-R-9, GOG-SET-3."""
    state = play(buying(red=holding(5, 5, 5, scrolls=1)), gog.BuyAbility(with_scroll=with_scroll))
    assert [it.card for it in legal_actions(state)] == ["forced_march", "high_walls", "keen_blades"]
    state = play(state, gog.DrawAbility(card="high_walls"))
    assert (stock(state), state.scroll_supply) == (left, supply)
    assert (state.seat("red").abilities, decision(state).kind) == (("high_walls",), "buy")


def test_an_ability_needs_payment_and_a_card():
    """GOG-BUY-11, GOG-R-9."""
    assert refused(buying(), gog.BuyAbility()) == ("cannot_afford", "GOG-BUY-11")
    assert refused(buying(), gog.BuyAbility(with_scroll=True)) == ("no_scroll", "GOG-BUY-11")
    state = buying(
        red=holding(5, 5, 5, scrolls=1),
        blue=holding(abilities=["forced_march", "high_walls", "keen_blades"] * 2),
    )
    for action in (gog.BuyAbility(), gog.BuyAbility(with_scroll=True)):
        assert refused(state, action) == ("no_abilities_left", "GOG-R-9")


def test_eight_soldiers_at_most():
    """GOG-H-3."""
    state = buying(TOWN, *[soldier("red", (1, column)) for column in range(7)], red=RICH)
    state = play(state, gog.Recruit(slot=(3, 3)))
    assert refused(state, gog.Recruit(slot=(3, 4))) == ("too_many_soldiers", "GOG-H-3")


def test_an_ability_that_is_not_in_the_deck_cannot_come_up():
    """GOG-R-9: the deck has 2 of each."""
    state = play(buying(red=RICH, blue=holding(abilities=["high_walls"] * 2)), gog.BuyAbility())
    assert refused(state, gog.DrawAbility(card="high_walls")) == ("none_left", "GOG-R-9")
    assert refused(state, gog.DrawAbility(card="wings")) == ("unknown_ability", "GOG-R-9")
