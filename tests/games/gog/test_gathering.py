import pytest

from gowrules import trace
from gowrules.games import gog
from tests.games.checked import play
from tests.games.gog.helpers import city, holding, idle, position, roll, soldier, stock

VALLEY = {"forest": [(3, 3), (3, 4), (4, 5)], "food": [(5, 4)], "gold": [(6, 6)]}
TOWN = city("red", (4, 4))


@pytest.mark.parametrize(("level", "gathered"), [(1, (1, 1, 0)), (2, (1, 1, 1)), (6, (1, 1, 1))])
def test_a_city_gathers_from_its_area(level, gathered):
    """GOG-EX-2, GOG-GAT-2, GOG-GAT-3, GOG-GAT-4, GOG-GAT-5, GOG-GAT-10."""
    land = VALLEY | {"food": [(5, 4), (7, 4)]}
    assert stock(position(city("red", (4, 4), level), land=land)) == gathered


def test_a_player_gathers_on_each_of_their_own_turns():
    """GOG-GAT-1."""
    state = idle(position(TOWN, land=VALLEY))
    assert stock(state) == (1, 1, 0)
    assert stock(idle(state)) == (2, 2, 0)


def test_a_rivals_soldier_takes_the_source():
    """GOG-EX-3, GOG-GAT-8, GOG-GAT-9."""
    state = position(TOWN, soldier("blue", (3, 3)), city("blue", (0, 8)), land=VALLEY)
    assert stock(state) == (1, 0, 0)
    assert stock(idle(state), "blue") == (0, 1, 0)
    cityless = position(TOWN, soldier("blue", (3, 3)), land=VALLEY)
    assert (stock(cityless), stock(idle(cityless), "blue")) == ((1, 0, 0), (0, 0, 0))


def test_a_source_pays_once():
    """GOG-EX-4, GOG-GAT-6."""
    state = position(TOWN, city("red", (4, 6)), soldier("red", (4, 5)), land={"gold": [(4, 5)]})
    assert stock(state) == (0, 0, 1)


def test_a_soldier_gathers_far_from_home():
    """GOG-GAT-7."""
    assert stock(position(TOWN, soldier("red", (6, 6)), land=VALLEY)) == (1, 1, 1)


@pytest.mark.parametrize(
    ("pieces", "land", "gathered"),
    [
        ([], {"food": [(3, 3), (3, 4)], "gold": [(5, 4), (5, 5)]}, (2, 0, 2)),
        ([], {"forest": [(3, 3), (3, 5)]}, (0, 2, 0)),
        ([], {"forest": [(3, 3), (2, 4), (3, 5)]}, (0, 1, 0)),
        ([], {"gold": [(4, 4)]}, (0, 0, 0)),
        ([city("red", (1, 1), 2), city("blue", (1, 3))], {"gold": [(1, 3)]}, (0, 0, 0)),
        ([city("red", (0, 0))], {"gold": [(11, 0), (0, 11), (1, 1)]}, (0, 0, 1)),
    ],
    ids=["side by side", "two forests", "joined outside", "own city", "rival city", "edge"],
)
def test_what_counts_as_a_source(pieces, land, gathered):
    """GOG-R-5."""
    assert stock(position(TOWN, *pieces, land=land)) == gathered


@pytest.mark.parametrize(
    ("pieces", "wood"),
    [
        ([soldier("blue", (2, 2))], 1),
        ([soldier("blue", (3, 3))], 0),
        ([soldier("blue", (3, 3)), soldier("red", (2, 2))], 1),
    ],
)
def test_a_contested_forest(pieces, wood):
    """GOG-R-6."""
    assert stock(position(TOWN, *pieces, land={"forest": [(2, 2), (3, 3), (3, 4)]})) == (0, wood, 0)


def test_overlapping_areas_pay_both_and_gog_and_the_angel_block_nothing():
    """GOG-R-6."""
    land = {"gold": [(4, 5)], "food": [(3, 5)]}
    state = idle(position(TOWN, city("blue", (4, 6)), land=land, gog_at=(4, 5), angel_at=(3, 5)))
    assert stock(state) == stock(state, "blue") == (1, 0, 1)


def test_the_excess_is_lost_before_trading():
    """GOG-EX-5, GOG-GAT-11, GOG-R-7, GOG-H-4."""
    state = position(TOWN, land={"food": [(3, 3), (3, 4), (3, 5)]}, red=holding(food=4))
    assert stock(state) == (5, 0, 0)
    assert stock(play(state, gog.Trade(give=gog.Resource.FOOD, take=gog.Resource.WOOD))) == (
        2,
        1,
        0,
    )
    last_die = play(roll(idle(state), 1, 1), gog.Pass(die=1))
    gains = [
        it for it in trace(last_die, gog.Pass(die=1)).events if isinstance(it, gog.ResourcesGained)
    ]
    assert [(it.gained.food, it.lost.food) for it in gains] == [(0, 3)]


def test_the_supply_never_runs_out():
    """GOG-SET-4, GOG-GAT-12."""
    full = holding(6, 7, 7, limit=7)
    state = position(TOWN, land=VALLEY, players=4, red=full, blue=full, green=full, yellow=full)
    assert stock(state) == (7, 7, 7)
