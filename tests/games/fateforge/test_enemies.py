"""Fast enemies, pins and nets."""

import pytest
from attrs import evolve

from gowrules import legal_actions, why_not
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import activate, arena, figure, hero, targets, told, until


def pins(*heroes):
    return [ff.Pin(target=name) for name in heroes]


def test_one_melee_attack_a_turn_lands_on_fast_enemies():
    """FF-EX-5, FF-FAST-1, FF-FAST-2, FF-FAST-3, FF-R-1."""
    state = until(arena(figures="hound:a rider:a grunt:a", drover="a"), "turn")
    state = play(state, ff.Attack(target="grunt-1"), ff.Attack(target="hound-1", reach=1))
    state = play(state, ff.Attack(target="hound-1", wounds=1))
    for fast in ("hound-1", "rider-1", "horse-1"):
        assert refused(state, ff.Attack(target=fast)) == ("too_fast", "FF-FAST-2")
        assert why_not(state, ff.Attack(target=fast, reach=1)) is None
    assert why_not(state, ff.Attack(target="grunt-1")) is None


def test_the_limit_spans_zones_and_is_each_heros_own():
    """FF-R-10."""
    state = until(arena(figures="rider:a hound:b", drover="a", porter="b"), "turn")
    state = play(state, ff.Attack(target="rider-1", wounds=2))
    assert why_not(state, ff.Attack(target="horse-1")) is None
    state = play(state, ff.Move(to="b"))
    assert refused(state, ff.Attack(target="hound-1"))[0] == "too_fast"
    assert why_not(play(state, ff.EndTurn()), ff.Attack(target="hound-1")) is None


def pinned():
    state = arena(figures="grunt:a", drover="a", exits={"a": "A"})
    return until(play(state, *pins("drover")), "turn")


def test_a_pinned_hero_cannot_move_by_any_means():
    """FF-PIN-1, FF-PIN-2, FF-R-16, FF-INV-3."""
    state = pinned()
    assert refused(state, ff.Move(to="b")) == ("pinned", "FF-PIN-1")
    assert refused(state, ff.Dash(to="b")) == ("pinned", "FF-PIN-1")
    assert refused(state, ff.Shift(figure="drover", to="c")) == ("pinned", "FF-PIN-2")
    assert refused(state, ff.Exit(figure="drover")) == ("pinned", "FF-R-16")
    assert why_not(state, ff.Attack(target="grunt-1")) is None


@pytest.mark.parametrize("force", [ff.Force.PUSH, ff.Force.PULL])
def test_push_and_pull_do_nothing_to_a_pinned_hero(force):
    """FF-PIN-3."""
    shove = ff.Shift(figure="drover", to="b", by=force)
    assert play(pinned(), shove).figures == pinned().figures
    assert figure(play(pinned(), ff.ClearPin(), shove), "drover").zone == "b"


def test_only_a_move_action_clears_a_pin():
    """FF-PIN-4, FF-PIN-5, FF-R-1, FF-R-16: a second pin adds nothing, and Clean-Up lifts none."""
    state = until(play(pinned(), *pins("drover"), ff.EndTurn()), "turn")
    assert refused(state, ff.ClearPin(with_dash=True)) == ("dash_cannot_pay", "FF-PIN-5")
    state = play(state, ff.ClearPin())
    assert (figure(state, "drover").pinned, figure(state, "drover").zone) == (False, "a")
    assert refused(state, ff.ClearPin()) == ("not_pinned", "FF-PIN-4")


def hunted(*heroes):
    state = arena(figures="hunter:a", drover="a", porter="b", slinger="b", enchantress="c")
    return activate(play(state, *pins(*heroes)), "hunter-1")


def test_a_pinned_target_attack_goes_to_the_pinned_hero():
    """FF-PIN-6."""
    assert targets(hunted("porter")) == {"porter"}
    assert refused(hunted("porter"), ff.Hit(target="drover")) == ("wrong_target", "FF-PIN-6")


def test_the_players_allot_damage_among_pinned_heroes():
    """FF-PIN-7."""
    state, share = hunted("drover", "porter"), ff.Allot(heroes=("drover", "porter"), wounds=(1, 3))
    assert targets(state) == {"drover", "porter"}
    assert [it.health for it in play(state, share).heroes] == [7, 6, 6, 6]
    for heroes in (("drover", "slinger"), ("drover", "drover")):
        assert refused(state, evolve(share, heroes=heroes)) == ("wrong_target", "FF-PIN-7")
    assert refused(state, evolve(share, wounds=(1, 1, 1))) == ("bad_shares", "FF-PIN-7")
    assert refused(hunted("porter"), share) == ("cannot_allot", "FF-PIN-7")


def test_with_no_pinned_hero_in_range_the_players_pick():
    """FF-PIN-8, FF-R-15."""
    assert targets(hunted()) == targets(hunted("enchantress")) == {"drover", "porter", "slinger"}


def test_a_net_enemy_attacks_and_pins_the_unpinned_hero():
    """FF-EX-6, FF-NET-1, FF-NET-2, FF-NET-3, FF-R-16: the pin lands with no damage."""
    state = play(arena(figures="netter:b", drover="a", porter="a", slinger="b"), *pins("porter"))
    state = activate(state, "netter-1")
    assert (targets(state), figure(state, "drover").pinned) == ({"drover"}, False)
    assert refused(state, ff.Hit(target="slinger")) == ("wrong_target", "FF-NET-3")
    state = until(play(state, ff.Hit(target="drover")), "turn")
    assert refused(state, ff.Move(to="b"))[0] == "pinned"
    assert figure(play(state, ff.ClearPin(), ff.Move(to="b")), "drover").zone == "b"


def test_the_net_lands_on_whoever_was_attacked_even_if_they_go_down():
    """FF-NET-3, FF-R-16."""
    state = activate(arena(figures="netter:b", drover="a", porter="c"), "netter-1")
    state = play(state, ff.Hit(target="porter", wounds=9))
    assert [it.id for it in state.figures if it.pinned] == ["porter"]


def test_a_net_needs_no_attack_and_reaches_only_adjacent_heroes():
    """FF-NET-1, FF-NET-2, FF-R-16."""
    heroes = {"drover": "a", "porter": "c", "slinger": "b", "enchantress": "d"}
    state = activate(arena("a-b-c-d", "trapper:b squire:a", **heroes), "trapper-1")
    assert legal_actions(state) == (ff.Net(hero="drover"), ff.Net(hero="porter"))
    assert refused(state, ff.Net(hero="squire-1")) == ("wrong_target", "FF-NET-1")
    assert figure(play(state, ff.Net(hero="porter")), "porter").pinned


def test_with_everyone_pinned_the_net_is_skipped_and_the_attack_stays():
    """FF-NET-4, FF-R-16."""
    state = activate(play(arena(figures="netter:b", drover="a"), *pins("drover")), "netter-1")
    hit = ff.Hit(target="drover", wounds=2)
    assert [it.rule for it in told(state, hit, ff.NothingHappened)] == ["FF-NET-4"]
    assert hero(play(state, hit), "drover").health == 6


def test_an_event_says_that_a_figure_is_done():
    """FF-R-2: a view shows who is acting, so the end of an action that did nothing is told too."""
    state = activate(arena(figures="hound:c", drover="a"), "hound-1")
    assert told(state, ff.Skip(), ff.ActivationEnded) == [
        ff.ActivationEnded(figure="hound-1", rule="FF-R-2")
    ]


def test_an_event_says_that_a_random_move_has_begun():
    """FF-RND-1: the view shows the figure as acting while its direction is asked."""
    state = arena(figures="hound:b", drover="a")
    (event,) = told(state, ff.MoveAtRandom(figure="hound-1"), ff.Activated)
    assert (event.figure, event.rule) == ("hound-1", "FF-RND-1")
