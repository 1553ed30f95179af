from fractions import Fraction

from gowrules import decision, legal_actions
from gowrules.games import gog
from tests.games.checked import play, refused
from tests.games.gog.helpers import city, holding, march, position, reach, rolled, soldier

SCOUT = soldier("red", (0, 0))


def test_two_fair_dice_are_spent_in_either_order():
    """GOG-H-6."""
    assert decision(position()).probabilities == (Fraction(1, 6),) * 6
    state = rolled((5, 2), SCOUT)
    assert set(legal_actions(state)) == {
        use
        for die in (2, 5)
        for use in (
            gog.March(die=die, slot=(0, 0)),
            gog.Found(die=die, slot=(0, 0)),
            gog.MoveGog(die=die),
            gog.MoveAngel(die=die),
            gog.Pass(die=die),
        )
    }
    assert refused(state, gog.GoTo(slot=(0, 1))) == ("nothing_moving", "GOG-H-6")
    state = play(state, gog.Pass(die=5))
    assert refused(state, gog.Pass(die=5)) == ("no_such_die", "GOG-H-6")
    assert play(state, gog.Pass(die=2)).active == "blue"


def test_a_double_is_listed_once():
    """GOG-H-6."""
    assert len(legal_actions(rolled((3, 3), SCOUT))) == 5


def test_a_march_goes_up_to_the_die_turning_freely():
    """GOG-H-7."""
    begin = gog.March(die=2, slot=(0, 0))
    state = rolled((2, 3), SCOUT)
    assert reach(state, begin) == {(0, 1), (0, 2), (1, 0), (1, 1), (2, 0)}
    assert refused(state, gog.March(die=2, slot=(11, 4))) == ("not_your_soldier", "GOG-H-7")
    state = play(state, begin)
    assert decision(state).draft == (begin,)
    assert refused(state, gog.GoTo(slot=(2, 1))) == ("too_far", "GOG-H-7")
    assert refused(state, gog.GoTo(slot=(0, 0))) == ("must_move", "GOG-H-7")
    assert refused(state, gog.GoTo(slot=(0, 12))) == ("off_map", "GOG-H-7")
    assert refused(state, gog.Pass(die=3)) == ("move_unfinished", "GOG-H-7")
    state = march(play(state, gog.GoTo(slot=(1, 1))), 3, (1, 1), (2, 3))
    assert state.soldiers("red") == (soldier("red", (2, 3)),)


def test_water_and_pieces_block_the_way():
    """GOG-H-2, GOG-H-7, GOG-H-9, GOG-H-16."""
    others = soldier("red", (1, 1)), soldier("blue", (3, 0))
    state = rolled((6, 6), SCOUT, *others, land={"water": [(0, 1)]}, gog_at=(2, 1))
    assert reach(state, gog.March(die=6, slot=(0, 0))) == {(1, 0), (2, 0), (3, 0)}
    state = play(state, gog.March(die=6, slot=(0, 0)))
    assert refused(state, gog.GoTo(slot=(0, 1))) == ("water", "GOG-H-2")
    assert refused(state, gog.GoTo(slot=(1, 1))) == ("occupied", "GOG-H-2")
    assert refused(state, gog.GoTo(slot=(2, 1))) == ("not_attackable", "GOG-H-16")


def test_a_piece_with_nowhere_to_go_is_not_offered():
    """GOG-H-7."""
    state = rolled((6, 6), SCOUT, land={"water": [(0, 1), (1, 0)]})
    assert refused(state, gog.March(die=6, slot=(0, 0))) == ("hemmed_in", "GOG-H-7")


def test_founding_replaces_a_soldier_that_touches_no_city():
    """GOG-H-8."""
    pieces = (
        soldier("red", (2, 2), 5, belligerent=True),
        soldier("red", (3, 3)),
        soldier("red", (6, 6)),
    )
    state = play(rolled((1, 6), *pieces, city("blue", (7, 7))), gog.Found(die=1, slot=(2, 2)))
    assert state.piece_at((2, 2)) == city("red", (2, 2), 1)
    for slot in ((3, 3), (6, 6)):
        assert refused(state, gog.Found(die=6, slot=slot)) == ("touches_city", "GOG-H-8")


def test_three_cities_at_most():
    """GOG-H-3."""
    state = rolled((1, 1), SCOUT, soldier("red", (0, 5)), city("red", (4, 4)), city("red", (4, 7)))
    state = play(state, gog.Found(die=1, slot=(0, 5)))
    assert refused(state, gog.Found(die=1, slot=(0, 0))) == ("too_many_cities", "GOG-H-3")


def test_gog_and_the_angel_cross_a_corner_but_never_stop_there():
    """GOG-H-16."""
    for start, move in (("gog_at", gog.MoveGog), ("angel_at", gog.MoveAngel)):
        state = rolled((1, 2), land={"water": [(0, 2), (1, 1)]}, **{start: (0, 1)})
        assert refused(state, move(die=1)) == ("hemmed_in", "GOG-H-16")
        assert reach(state, move(die=2)) == {(1, 0)}
        assert refused(play(state, move(die=2)), gog.GoTo(slot=(0, 0))) == (
            "corner_barred",
            "GOG-H-16",
        )


def test_gog_never_attacks():
    """GOG-H-16."""
    state = play(rolled((1, 2), soldier("blue", (9, 4), belligerent=True)), gog.MoveGog(die=1))
    assert refused(state, gog.GoTo(slot=(9, 4))) == ("gog_never_attacks", "GOG-H-16")


def test_the_angel_strikes_a_rivals_unprotected_belligerent():
    """GOG-H-17."""
    around = (
        soldier("blue", (3, 4), 6, belligerent=True),
        soldier("blue", (4, 5), belligerent=True),
        soldier("blue", (4, 3)),
        soldier("red", (5, 4), belligerent=True),
    )
    state = play(rolled((1, 2), *around, angel_at=(4, 4), gog_at=(5, 6)), gog.MoveAngel(die=1))
    assert refused(state, gog.GoTo(slot=(4, 5))) == ("protected_by_gog", "GOG-H-17")
    assert refused(state, gog.GoTo(slot=(4, 3))) == ("not_belligerent", "GOG-H-17")
    assert legal_actions(state) == (gog.GoTo(slot=(3, 4)),)
    state = play(state, gog.GoTo(slot=(3, 4)))
    assert (state.piece_at((3, 4)).kind, len(state.soldiers("blue"))) == ("angel", 2)


def test_the_angel_can_put_a_player_out():
    """GOG-H-14, GOG-H-17."""
    state = rolled((1, 2), soldier("blue", (9, 8), belligerent=True))
    assert play(state, gog.MoveAngel(die=1), gog.GoTo(slot=(9, 8))).outcome.winners == ("red",)


def test_the_march_ability_adds_one_step_to_soldiers_alone():
    """GOG-H-18."""
    state = rolled((1, 2), SCOUT, red=holding(abilities=["forced_march"] * 2))
    assert reach(state, gog.March(die=1, slot=(0, 0))) == {(0, 1), (0, 2), (1, 0), (1, 1), (2, 0)}
    assert len(reach(state, gog.MoveGog(die=1))) == 4


def test_no_die_is_spent_before_both_are_rolled():
    """GOG-H-6, GOG-TURN-3."""
    state = play(position(SCOUT), gog.Roll(pips=3))
    assert refused(state, gog.March(die=3, slot=(0, 0))) == ("dice_not_rolled", "GOG-H-6")
    assert refused(state, gog.BuyScroll()) == ("no_city", "GOG-TURN-3")
