"""A campaign of the first edition keeps the rulings that have since been corrected."""

from attrs import evolve

from gowrules.games import fateforge as ff
from gowrules.games.fateforge.content.campaign import EDITION
from gowrules.games.fateforge.rules import GAME
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import activate, arena, figure, odds, targets

HIT = ff.Hit(target="drover", wounds=1)


def first(*scene, **zones):
    state = arena(*scene, **zones)
    return evolve(state, content=evolve(state.content, edition=1))


def test_a_new_campaign_has_the_latest_edition():
    assert ff.new_game(seed=1).content.edition == EDITION == max(GAME.editions)


def test_a_random_riding_step_may_turn_back():
    state = play(activate(first("a-b-c-d", "harrier:a", drover="c"), "harrier-1"), HIT)
    assert set(odds(state)) == {"b", "d"}


def test_a_random_riding_step_stays_on_the_map():
    state = play(activate(first("a-b", "swerver:a", drover="b"), "swerver-1"), HIT)
    assert (figure(state, "swerver-1").zone, figure(state, "swerver-1").off_map) == ("b", False)


def test_a_stack_attacks_the_nearest_whatever_it_prefers():
    state = first("a-b", "lanceman:a roper:a", drover="a", slinger="b")
    assert targets(activate(state, "roper-1")) == {"drover"}
    state = play(state, ff.Pin(target="slinger"))
    assert targets(activate(state, "lanceman-1")) == {"drover"}
    state = activate(play(state, ff.Pin(target="drover")), "lanceman-1")
    share = ff.Allot(heroes=("drover", "slinger"), wounds=(1, 1))
    assert refused(state, share) == ("cannot_allot", "FF-PIN-7")
