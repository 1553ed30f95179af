import pytest

from tests.games.gog.helpers import (
    city,
    ended,
    holding,
    march,
    rolled,
    soldier,
)

HOMES = city("red", (6, 1)), city("blue", (6, 10))
THERE = (2, 3)


def attack(level, defender, **details):
    state = rolled((1, 2), soldier("red", (2, 2), level), defender, *HOMES, **details)
    return march(state, 1, (2, 2), THERE)


@pytest.mark.parametrize(
    ("level", "defender", "survivor"),
    [
        (3, soldier("blue", THERE, 2), soldier("red", THERE, 3, belligerent=True)),
        (3, city("blue", THERE, 2), soldier("red", THERE, 3, belligerent=True)),
        (2, soldier("blue", THERE, 2), None),
        (2, soldier("blue", THERE, 5), soldier("blue", THERE, 3)),
        (2, city("blue", THERE, 2), city("blue", THERE, 1)),
        (1, city("blue", THERE, 1), city("blue", THERE, 1)),
    ],
)
def test_who_survives_a_fight(level, defender, survivor):
    """GOG-H-9, GOG-H-10, GOG-H-11, GOG-EX-9."""
    state = attack(level, defender)
    assert (state.piece_at((2, 2)), state.piece_at(THERE)) == (None, survivor)


def test_a_belligerent_stays_one():
    """GOG-H-10."""
    assert march(attack(2, soldier("blue", THERE)), 2, THERE, (0, 3)).piece_at((0, 3)).belligerent


def test_two_weak_soldiers_take_a_strong_city():
    """GOG-EX-8, GOG-H-11, GOG-WIN-2."""
    state = rolled(
        (1, 1), soldier("red", (2, 2), 2), soldier("red", (2, 4), 2), city("blue", THERE, 3)
    )
    state = march(state, 1, (2, 2), THERE)
    assert (state.piece_at(THERE).level, len(state.soldiers("red"))) == (1, 1)
    assert ended(march(state, 1, (2, 4), THERE)) == (("red",), "conquest", "GOG-WIN-2")


@pytest.mark.parametrize(
    ("before", "after"), [((0, 2, 0), (1, 1, 0)), ((0, 0, 0), (1, 0, 0)), ((1, 0, 4), (1, 0, 4))]
)
def test_the_conqueror_takes_a_scroll(before, after):
    """GOG-H-12."""
    held = {it: holding(scrolls=n) for it, n in zip(("red", "blue", "green"), before, strict=True)}
    state = attack(2, city("blue", THERE), players=3, **held)
    assert tuple(seat.scrolls for seat in state.seats) == after


def test_beating_a_soldier_earns_no_scroll():
    """GOG-H-12."""
    assert attack(2, soldier("blue", THERE)).scroll_supply == 5


@pytest.mark.parametrize(
    ("red", "blue", "level", "defender", "survivor"),
    [
        (["keen_blades"], [], 2, soldier("blue", THERE, 2), soldier("red", THERE, 2, True)),
        (["keen_blades"] * 2, [], 2, soldier("blue", THERE, 3), soldier("blue", THERE, 1)),
        ([], ["high_walls"], 2, city("blue", THERE, 1), city("blue", THERE, 1)),
        (
            [],
            ["high_walls", "keen_blades"],
            2,
            soldier("blue", THERE),
            soldier("red", THERE, 2, True),
        ),
    ],
)
def test_abilities_add_strength_once_and_no_damage(red, blue, level, defender, survivor):
    """GOG-H-9, GOG-H-11, GOG-H-18."""
    state = attack(level, defender, red=holding(abilities=red), blue=holding(abilities=blue))
    assert (state.piece_at(THERE), state.seat("red").abilities) == (survivor, tuple(red))
