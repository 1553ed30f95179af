import pytest

from gowrules import legal_actions
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import (
    END,
    asking,
    buying,
    city,
    holding,
    march,
    offered,
    position,
    roll,
    rolled,
    soldier,
    stock,
)

FOOD, WOOD, GOLD = gog.Resource
TOWN = city("red", (4, 4))


def treasure_phase(**holdings):
    return play(buying(**holdings), END)


def test_trades_are_3_for_1_below_the_limit_and_repeat():
    """GOG-H-4."""
    state = position(TOWN, red=holding(6, 2, 6, limit=6))
    wood = gog.Trade(give=FOOD, take=WOOD)
    assert legal_actions(state) == (END, wood, gog.Trade(give=GOLD, take=WOOD))
    assert stock(play(state, wood, wood)) == (0, 4, 6)
    assert refused(state, gog.Trade(give=FOOD, take=GOLD)) == ("at_limit", "GOG-H-4")
    assert refused(state, gog.Trade(give=FOOD, take=FOOD)) == ("same_resource", "GOG-H-4")
    assert refused(state, gog.Trade(give=WOOD, take=FOOD)) == ("cannot_afford", "GOG-H-4")


def test_treasures_take_effect_and_leave_the_game():
    """GOG-H-5, GOG-R-7."""
    hand = ["coin_hoard", "coin_hoard", "grain_store", "lost_scroll", "timber_stack"]
    state = treasure_phase(red=holding(gold=2, treasures=hand))
    assert len(offered(state, gog.PlayTreasure)) == 4
    state = play(state, *[gog.PlayTreasure(card=card) for card in hand])
    assert (stock(state), state.seat("red").scrolls) == ((2, 2, 5), 1)
    assert (state.played_treasures, legal_actions(state)) == (tuple(hand), (END,))


def test_the_scroll_card_does_nothing_with_an_empty_supply():
    """GOG-H-5."""
    state = treasure_phase(
        red=holding(scrolls=2, treasures=["lost_scroll"]), blue=holding(scrolls=3)
    )
    assert play(state, gog.PlayTreasure(card="lost_scroll")).seat("red").scrolls == 2


def test_only_the_slot_where_a_soldier_stops_is_searched():
    """GOG-H-15."""
    land = {"chest": [(2, 3)], "scroll": [(2, 4)]}
    state = march(rolled((2, 1), soldier("red", (2, 2)), land=land), 2, (2, 2), (2, 4))
    assert (state.seat("red").scrolls, state.terrain[2][3:5]) == (1, "C.")
    state = play(march(state, 1, (2, 4), (2, 3)), gog.DrawTreasure(card="coin_hoard"))
    assert (state.seat("red").treasures, state.terrain[2][3:5]) == (("coin_hoard",), "..")


def test_recruits_and_victors_search_and_gog_does_not():
    """GOG-H-15."""
    land = {"scroll": [(3, 3), (2, 3), (8, 5)]}
    state = buying(
        TOWN, soldier("blue", (2, 3)), city("blue", (7, 9)), land=land, red=holding(2, 2)
    )
    state = play(state, gog.Recruit(slot=(3, 3), level=2))
    assert state.seat("red").scrolls == 1
    state = play(
        march(roll(state, 1, 1), 1, (3, 3), (2, 3)), gog.MoveGog(die=1), gog.GoTo(slot=(8, 5))
    )
    assert (state.seat("red").scrolls, state.terrain[8][5]) == (2, "S")


@pytest.mark.parametrize("find", ["scroll", "chest"])
def test_a_find_with_nothing_left_still_becomes_plain(find):
    """GOG-H-15."""
    deck = gog.new_game(seed=1).treasure_deck
    state = rolled(
        (1, 2),
        soldier("red", (2, 2)),
        land={find: [(2, 3)]},
        red=holding(scrolls=1),
        blue=holding(scrolls=4, treasures=deck),
    )
    after = march(state, 1, (2, 2), (2, 3))
    assert (after.seats, after.terrain[2][3], asking(after)) == (state.seats, ".", ("die", "red"))
