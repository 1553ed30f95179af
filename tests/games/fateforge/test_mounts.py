"""Stacks, riding on and random movement."""

from fractions import Fraction

import pytest
from attrs import evolve

from gowrules import SetupError, decision, from_json, legal_actions, reseed, to_json
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import (
    activate,
    arena,
    asked,
    figure,
    hero,
    odds,
    scene,
    targets,
    told,
    until,
)

HALF = Fraction(1, 2)
HIT = ff.Hit(target="drover", wounds=1)


def where(state, name="rider-1"):
    return figure(state, name).zone, figure(state, name).off_map


def off_the_map(**more):
    """A stack that rode off at b in Enemy Turns."""
    return play(activate(arena("a-b", "rider:a", drover="b", **more), "rider-1"), HIT)


def test_a_stack_approaches_attacks_and_rides_on():
    """FF-EX-3, FF-RIDE-1, FF-RIDE-4, FF-MNT-1, FF-MNT-3."""
    state = activate(arena("a-b-c", "rider:a", drover="b"), "rider-1")
    assert (where(state), targets(state)) == (("b", False), {"drover"})
    state = play(state, HIT)
    assert where(state) == where(state, "horse-1") == ("c", False)
    assert hero(state, "drover").health == 7


def test_chance_picks_among_the_ways_on():
    """FF-EX-3, FF-RIDE-5, FF-R-13."""
    state = play(activate(arena("a-b-c b-d", "rider:a", drover="b"), "rider-1"), HIT)
    assert odds(state) == {"c": HALF, "d": HALF}
    assert where(play(state, ff.Direction(to="d"))) == ("d", False)
    assert {where(reseed(state, seed))[0] for seed in range(20)} == {"c", "d"}


def test_at_a_dead_end_a_stack_leaves_the_map_until_clean_up():
    """FF-EX-3, FF-RIDE-6, FF-RIDE-10, FF-INV-5."""
    state = off_the_map()
    assert where(state) == where(state, "horse-1") == ("b", True)
    assert refused(state, ff.Shift(figure="rider-1", to="a")) == ("off_map", "FF-R-13")
    state = play(state, ff.EndTurn())
    assert where(state) == where(state, "horse-1") == ("b", False)


def reacted_off():
    """A stack that rode off at b by a reaction, while it is still the Drover's turn."""
    bands = (
        ff.Band(name="go", moves=1, attacks=1, onward=2),
        ff.Band(name="shoot", moves=1, attacks=1, reach=1),
    )
    cards = (*scene().cards, evolve(scene().cards[7], id="raider", reactions=bands))
    state = until(arena("a-b", "raider:a", drover="a", cards=cards, exits={"b": "A"}), "turn")
    return play(state, ff.Move(to="b"), ff.React(figure="raider-1", reaction="go"), HIT)


def test_off_the_map_a_stack_is_adjacent_and_out_of_melee():
    """FF-RIDE-7, FF-RIDE-8, FF-RIDE-9, FF-R-13."""
    state, shot = reacted_off(), ff.Attack(target="raider-1", reach=1, wounds=1)
    assert refused(state, ff.Attack(target="raider-1")) == ("off_map", "FF-RIDE-9")
    assert refused(state, ff.Move(to="off_map")) == ("off_map", "FF-RIDE-8")
    assert refused(state, ff.Dash(to="raider-1")) == ("off_map", "FF-RIDE-8")
    assert figure(play(state, shot), "raider-1").cubes == 1
    assert refused(play(state, ff.Move(to="a")), shot) == ("out_of_range", "FF-R-4")
    assert ff.enemies_that_count(state, "b") == ()
    state = play(state, ff.React(figure="raider-1", reaction="shoot"))
    assert (targets(state), where(state, "raider-1")) == ({"drover"}, ("b", True))


def test_a_mount_unhorsed_off_the_map_waits_for_clean_up():
    """FF-R-11, FF-MNT-5: it touches Exit A, and leaves only once it is back."""
    state = play(reacted_off(), ff.Attack(target="raider-1", reach=1, wounds=2))
    state = activate(state, "horse-1")
    assert (asked(state), where(state, "horse-1")) == ("enemy_turns", ("b", True))
    assert figure(play(state, ff.EndTurn()), "horse-1") is None


def test_a_stack_that_falls_short_neither_attacks_nor_rides_on():
    """FF-R-13."""
    state = activate(arena("a-b-c-d", "rider:a", drover="c"), "rider-1")
    assert (asked(state), where(state)) == ("enemy_turns", ("b", False))


def test_a_stack_that_has_not_moved_may_ride_on_any_way():
    """FF-R-13."""
    state = play(activate(arena("a-b-c", "rider:b", drover="b"), "rider-1"), HIT)
    assert odds(state) == {"a": HALF, "c": HALF}


def test_each_onward_step_excludes_only_the_zone_just_left():
    """FF-R-13, FF-RIDE-4: round a triangle, three steps from b come back to b."""
    state = play(activate(arena("a-b-c-a", "racer:a", drover="b"), "racer-1"), HIT)
    assert where(state, "racer-1") == ("b", False)


def test_a_stack_stops_as_soon_as_it_is_in_range():
    """FF-R-13."""
    state = activate(arena("a-b-c-d", "bowrider:a", drover="c"), "bowrider-1")
    assert (where(state, "bowrider-1"), targets(state)) == (("b", False), {"drover"})


def test_a_stack_goes_for_the_nearest_hero_then_by_player_order():
    """FF-RIDE-2, FF-RIDE-3, FF-R-2."""
    state = arena("a-b-c-d", "racer:c", slinger="a", drover="d", porter="b")
    assert targets(activate(state, "racer-1")) == {"drover"}
    state = play(state, ff.SetOrder(order=("slinger", "porter", "drover")))
    assert targets(activate(state, "racer-1")) == {"porter"}


def test_a_stack_takes_a_nearer_henchman_but_an_equally_near_hero():
    """FF-R-15, FF-HEN-7."""
    assert targets(activate(arena("a-b-c-d", "racer:c squire:d", drover="a"), "racer-1")) == {
        "squire-1"
    }
    state = activate(arena("a-b-c-d", "racer:c squire:d", drover="b"), "racer-1")
    assert targets(state) == {"drover"}


def test_the_players_choose_between_shortest_paths():
    """FF-R-3."""
    state = activate(arena("a-b-d a-c-d a-e", "racer:a", drover="d"), "racer-1")
    assert legal_actions(state) == (ff.Move(to="b"), ff.Move(to="c"))
    assert decision(state).suggested == ff.Move(to="b")
    assert refused(state, ff.Move(to="e")) == ("not_towards_target", "FF-RIDE-2")


def test_a_stack_with_no_way_to_anyone_stays():
    """FF-R-3."""
    state = play(arena("a-b-c", "racer:c", drover="a"), ff.SetDoor(zone="b", other="a", open=False))
    assert where(activate(state, "racer-1"), "racer-1") == ("c", False)


def test_attacks_on_a_stack_strike_the_rider():
    """FF-MNT-2, FF-INV-4."""
    state = until(arena(figures="rider:a", drover="a"), "turn")
    state = play(state, ff.Attack(target="horse-1", wounds=1))
    assert (figure(state, "rider-1").cubes, figure(state, "horse-1").cubes) == (1, 0)


def test_a_mount_uses_its_own_card_only_without_its_rider():
    """FF-MNT-3, FF-MNT-4, FF-R-11, FF-R-4."""
    state = until(arena(figures="rider:a", drover="a"), "turn")
    kick = ff.React(figure="horse-1", reaction="go")
    assert refused(state, kick) == ("ridden", "FF-MNT-3")
    state = play(state, ff.Attack(target="rider-1", wounds=5))
    assert (asked(state), figure(state, "rider-1"), figure(state, "horse-1").cubes) == (
        "turn",
        None,
        0,
    )
    assert targets(play(state, kick)) == {"drover"}
    assert asked(activate(state, "horse-1")) == "step"


def test_a_mount_whose_rider_has_acted_waits_for_the_next_round():
    """FF-R-11."""
    state = play(activate(arena("a-b-c", "rider:a", drover="b"), "rider-1"), HIT)
    state = play(state, ff.Damage(target="rider-1", wounds=2))
    assert refused(state, ff.Activate(figure="horse-1", action="go"))[0] == "already_acted"
    assert asked(activate(play(state, ff.EndTurn()), "horse-1")) == "step"


def test_a_mount_unhorsed_on_exit_a_leaves_and_spoils_the_bonus():
    """FF-EX-4, FF-MNT-5, FF-R-8."""
    bonus = {"bonus_colours": ("white",), "bonus_gold": 3}
    state = until(arena(figures="rider:a horse:c", drover="a", exits={"a": "A"}, **bonus), "turn")
    attack = ff.Attack(target="rider-1", wounds=3)
    assert [(it.figure, it.cubes) for it in told(state, attack, ff.Damaged)] == [("rider-1", 2)]
    state = play(state, attack, ff.Damage(target="horse-2", wounds=3))
    assert [it.id for it in state.figures] == ["drover"]
    assert play(state, ff.EndScene(won=True)).bag.gold == 13


def test_exit_a_is_checked_after_every_step_and_other_exits_never():
    """FF-MNT-5, FF-R-11."""
    state = arena("a-b-c-d", "horse:a", drover="a", exits={"b": "B", "c": "A"})
    state = play(activate(state, "horse-1"), ff.Move(to="b"))
    assert where(state, "horse-1") == ("b", False)
    state = play(state, ff.Move(to="c"))
    assert (figure(state, "horse-1"), asked(state)) == (None, "enemy_turns")


def test_riders_count_for_dashing_and_exiting_and_mounts_never():
    """FF-MNT-6, FF-R-12."""
    state = until(
        arena(figures="rider:a horse:a grunt:a squire:a", drover="a", exits={"a": "B"}), "turn"
    )
    counting = ("rider-1", "grunt-1")
    assert ff.enemies_that_count(state, "a") == counting
    assert told(state, ff.Dash(to="b"), ff.Dashed)[0].enemies == counting
    assert told(state, ff.Exit(figure="drover"), ff.Exited)[0].enemies == counting
    with pytest.raises(SetupError):
        ff.enemies_that_count(state, "z")


def test_a_random_move_goes_any_way():
    """FF-RND-1, FF-R-1."""
    state = arena("a-b-c", "drunk:b squire:b", drover="a")
    assert odds(activate(state, "drunk-1")) == {"a": HALF, "c": HALF}
    strayed = play(until(state, "henchmen"), ff.Activate(figure="squire-1", action="stray"))
    assert where(play(strayed, ff.Direction(to="c")), "squire-1") == ("c", False)
    assert odds(play(state, ff.MoveAtRandom(figure="drunk-1"))) == {"a": HALF, "c": HALF}
    assert refused(state, ff.MoveAtRandom(figure="drover")) == ("wrong_figure", "FF-RND-1")


def test_a_stack_never_wanders_to_where_its_turn_began():
    """FF-RND-2."""
    state = activate(arena("a-b-c b-d", "spinner:a", drover="a"), "spinner-1")
    assert odds(state) == {"c": HALF, "d": HALF}


def harried(paths):
    """A stack that began in a has attacked in c, and takes a random step onward."""
    return play(activate(arena(paths, "harrier:a", drover="c"), "harrier-1"), HIT)


def test_a_random_riding_step_never_turns_back():
    """FF-R-14, FF-RIDE-4, FF-RIDE-5."""
    assert where(harried("a-b-c-d"), "harrier-1") == ("d", False)
    state = from_json(to_json(harried("a-b-c-d c-e")), ff.State)
    assert odds(state) == {"d": HALF, "e": HALF}
    assert refused(state, ff.Direction(to="b")) == ("way_back", "FF-RIDE-4")
    assert refused(state, ff.Direction(to="a")) == ("not_adjacent", "FF-R-3")
    assert where(play(state, ff.Direction(to="e")), "harrier-1") == ("e", False)


def test_a_random_riding_step_leaves_the_map_at_a_dead_end():
    """FF-R-14, FF-RIDE-6."""
    assert where(harried("a-b-c"), "harrier-1") == ("c", True)


def test_a_random_riding_step_also_avoids_where_the_turn_began():
    """FF-R-14, FF-RND-2: from a it attacks in b and rides on to c, so both a and b are barred."""
    band = ff.Band(name="go", moves=1, attacks=1, onward=1, random_onward=1)
    cards = (*scene().cards, evolve(scene().cards[7], id="looper", actions=(band,)))

    def looped(paths):
        return play(activate(arena(paths, "looper:a", drover="b", cards=cards), "looper-1"), HIT)

    assert where(looped("a-b-c-a"), "looper-1") == ("c", True)
    state = looped("a-b-c-a c-d c-e")
    assert odds(state) == {"d": HALF, "e": HALF}
    assert refused(state, ff.Direction(to="a")) == ("turn_began_there", "FF-RND-2")


def test_any_other_random_move_with_nowhere_to_go_is_no_move():
    """FF-R-14."""
    state = activate(arena("a-b", "spinner:a", drover="a"), "spinner-1")
    assert where(state, "spinner-1") == ("b", False)


def aiming(card, *pinned, **zones):
    """A stack in b of a-b-c-d is about to attack."""
    state = play(arena("a-b-c-d", f"{card}:b", **zones), *(ff.Pin(target=it) for it in pinned))
    return activate(state, f"{card}-1")


def test_a_stack_with_the_pinned_target_modifier_passes_over_a_nearer_hero():
    """FF-R-15, FF-PIN-6."""
    state = aiming("lanceman", "slinger", drover="b", slinger="c")
    assert targets(state) == {"slinger"}
    assert refused(state, HIT) == ("wrong_target", "FF-PIN-6")


def test_the_players_share_such_a_stacks_damage_among_pinned_heroes():
    """FF-R-15, FF-PIN-7."""
    state = aiming("lanceman", "drover", "slinger", drover="b", slinger="c")
    state = play(state, ff.Allot(heroes=("drover", "slinger"), wounds=(2, 1)))
    assert hero(state, "drover").health == 6


@pytest.mark.parametrize("pinned", [(), ("porter",)])
def test_with_no_pinned_hero_in_its_range_the_players_pick(pinned):
    """FF-R-15, FF-PIN-8: it rides at the nearest hero, who is in range already, so it stays."""
    state = aiming("lanceman", *pinned, drover="b", slinger="c", porter="d")
    assert (where(state, "lanceman-1"), targets(state)) == (("b", False), {"drover", "slinger"})


def test_a_stack_with_a_net_prefers_whom_it_can_net_to_the_nearest():
    """FF-R-15, FF-NET-3."""
    assert targets(aiming("roper", drover="b", slinger="c")) == {"slinger"}
    assert targets(aiming("roper", drover="b", slinger="c", porter="a")) == {"slinger", "porter"}


def test_with_nobody_to_net_it_attacks_as_any_stack_does():
    """FF-R-15, FF-RIDE-2, FF-RIDE-3."""
    assert targets(aiming("roper", drover="d", slinger="b", porter="b")) == {"slinger"}


def test_a_random_move_entered_after_a_stacks_action_is_still_in_its_turn():
    """FF-RND-2: it began in a and fell short in b, so only c and e are open until Clean-Up."""
    state = activate(arena("a-b-c-d b-e", "rider:a", drover="d"), "rider-1")
    wander = ff.MoveAtRandom(figure="rider-1")
    assert odds(play(state, wander)) == {"c": HALF, "e": HALF}
    assert set(odds(play(state, ff.EndTurn(), wander))) == {"a", "c", "e"}


def test_an_impossible_direction_names_its_cause():
    """FF-RIDE-4, FF-RND-2, FF-R-3."""
    riding = play(activate(arena("a-b-c b-d-e", "rider:a", drover="b"), "rider-1"), HIT)
    assert refused(riding, ff.Direction(to="a")) == ("way_back", "FF-RIDE-4")
    assert refused(riding, ff.Direction(to="e")) == ("not_adjacent", "FF-R-3")
    wandering = activate(arena("a-b-c b-d", "spinner:a", drover="a"), "spinner-1")
    assert refused(wandering, ff.Direction(to="a")) == ("turn_began_there", "FF-RND-2")
