"""The round, the map and entered facts."""

import pytest

from gowrules import why_not
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import activate, arena, asked, figure, hero, until


def turn():
    return until(arena(figures="grunt:a archer:c", drover="a", porter="b"), "turn")


def test_the_order_changes_only_in_preparation():
    """FF-R-2."""
    state, swap = arena(drover="a", porter="a"), ff.SetOrder(order=("porter", "drover"))
    assert until(play(state, swap), "turn").turn == "porter"
    assert refused(state, ff.SetOrder(order=("porter", "porter"))) == ("bad_order", "FF-R-2")
    assert refused(until(state, "turn"), swap) == ("wrong_moment", "FF-R-2")


def test_a_reaction_follows_an_action_and_leaves_the_enemy_its_turn():
    """FF-R-2."""
    react = ff.React(figure="grunt-1", reaction="go")
    assert refused(turn(), react) == ("nothing_to_react_to", "FF-R-2")
    state = play(turn(), ff.Attack(target="grunt-1"), react, ff.Hit(target="drover", wounds=2))
    assert (state.turn, hero(state, "drover").health) == ("drover", 6)
    assert asked(activate(state, "grunt-1")) == "step"


def test_links_go_both_ways_and_doors_change_them():
    """FF-R-3."""
    assert [zone.links for zone in turn().zones] == [("b",), ("a", "c"), ("b",)]
    state = play(turn(), ff.SetDoor(zone="c", other="a", open=True))
    state = play(state, ff.SetDoor(zone="a", other="b", open=False))
    assert [zone.links for zone in state.zones] == [("c",), ("c",), ("a", "b")]
    assert why_not(state, ff.Attack(target="archer-1", reach=1)) is None


def test_a_figure_falls_when_its_cubes_reach_its_health():
    """FF-R-4."""
    state = play(turn(), ff.Attack(target="grunt-1", toughness=2, wounds=2))
    assert (figure(state, "grunt-1").toughness, figure(state, "grunt-1").cubes) == (0, 2)
    blow = ff.Attack(target="grunt-1", wounds=1)
    assert figure(play(state, blow), "grunt-1") is None
    assert figure(play(state, ff.Heal(figure="grunt-1", cubes=1), blow), "grunt-1").cubes == 2


def test_a_hero_who_is_down_has_no_turn_and_is_no_target():
    """FF-R-4."""
    state = play(turn(), ff.Damage(target="porter", wounds=20))
    assert hero(state, "porter").health == 0
    assert refused(state, ff.Damage(target="porter")) == ("hero_down", "FF-R-4")
    assert asked(play(state, ff.EndTurn())) == "enemy_turns"
    assert play(state, ff.Adjust(hero="porter", health=1), ff.EndTurn()).turn == "porter"


def test_health_and_energy_stop_at_their_maximum():
    """FF-INV-6."""
    assert play(turn(), ff.Adjust(hero="drover", health=5, energy=5)).heroes == turn().heroes


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (ff.Move(to="c"), "not_adjacent"),
        (ff.Move(to="z"), "unknown_zone"),
        (ff.Attack(target="archer-1", reach=1), "out_of_range"),
        (ff.Attack(target="porter", reach=1), "not_an_enemy"),
        (ff.Attack(target="grunt"), "unknown_figure"),
        (ff.Attack(target="grunt-1", toughness=3), "too_much_toughness"),
        (ff.Attack(target="grunt-1", wounds=-1), "not_an_action"),
        (ff.Exit(figure="drover"), "no_exit"),
        (ff.Exit(figure="porter"), "not_their_turn"),
        (ff.Adjust(hero="drover", energy=-4), "not_enough_energy"),
        (ff.Adjust(hero="slinger"), "unknown_hero"),
        (ff.Loot(gold=-27), "not_enough_gold"),
        (ff.EatFood(hero="drover"), "not_enough_food"),
        (ff.UseItem(hero="drover", item="rope"), "unknown_item"),
        (ff.GainItem(hero="drover", item="\x1b[2J"), "bad_name"),
        (ff.Heal(figure="grunt-1", cubes=1), "not_enough_cubes"),
        (ff.Pin(target="grunt-1"), "wrong_figure"),
        (ff.Withdraw(figure="drover"), "wrong_figure"),
        (ff.Arrive(card="dragon", zone="a"), "unknown_card"),
        (ff.SetDoor(zone="a", other="b", open=True), "door_unchanged"),
        (ff.SetDoor(zone="a", other="a", open=True), "same_zone"),
        (ff.UseToken(figure="drover", token="chest"), "unknown_token"),
        (ff.AwardFate(), "wrong_moment"),
    ],
)
def test_a_bad_entry_names_its_cause(action, code):
    """FF-R-3, FF-R-4, FF-INV-6."""
    assert refused(turn(), action)[0] == code


@pytest.mark.parametrize(
    "deed",
    [
        ff.UseToken(figure="drover", token="chest"),
        ff.UseItem(hero="drover", item="potion"),
        ff.Damage(target="grunt-1", wounds=1),
    ],
)
def test_enemies_react_to_an_action_that_was_entered_as_a_fact(deed):
    """FF-R-2: but not to the same fact in Preparation."""
    react = ff.React(figure="grunt-1", reaction="go")
    state = arena(figures="grunt:a", drover="a", tokens={"a": ("chest",)})
    assert asked(play(until(state, "turn"), deed, react)) == "enemy_attack"
    assert refused(until(play(state, deed), "turn"), react)[0] == "nothing_to_react_to"


@pytest.mark.parametrize("last", [ff.Exit(figure="porter"), ff.Damage(target="porter", wounds=20)])
def test_enemies_still_react_when_the_last_hero_exits_or_goes_down(last):
    """FF-R-2."""
    state = arena(figures="grunt:a", drover="a", porter="a", exits={"a": "B"})
    state = play(until(state, "turn"), ff.EndTurn(), last)
    state = play(
        state, ff.React(figure="grunt-1", reaction="go"), ff.Hit(target="drover", wounds=2)
    )
    assert (asked(state), hero(state, "drover").health) == ("reactions", 6)
    assert asked(play(state, ff.EndTurn())) == "enemy_turns"
