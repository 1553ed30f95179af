"""Whole campaigns, the invariants, and what a frontend shows."""

import random
from xml.etree import ElementTree

import pytest
from attrs import evolve

import gowrules
from gowrules.games import fateforge as ff
from gowrules.games.fateforge.invariants import no_task_moves_the_pinned, pinned_heroes_stay
from gowrules.kernel.invariants import Run
from gowrules.kernel.shapes import members
from tests.games.checked import play
from tests.games.fateforge.helpers import activate, arena, shopped, until


@pytest.fixture(scope="module")
def steps():
    """Every step of some random campaigns, as the state before, the action and the transition."""
    taken = []
    for seed in range(12):
        pick = random.Random(seed).choice
        state = ff.new_game(seed=seed) if seed % 2 else ff.new_game(manual_chance=True)
        while state.outcome is None:
            action = pick(gowrules.legal_actions(state))
            taken.append((state, action, gowrules.trace(state, action)))
            state = taken[-1][2].state
    return taken


def test_random_campaigns_are_won_and_lost_without_a_violation(steps):
    """FF-INV-1, FF-INV-2, FF-INV-3, FF-INV-4, FF-INV-5, FF-INV-6, FF-INV-7, FF-INV-8."""
    assert not any(gowrules.violations(after.state, before) for before, _, after in steps)
    endings = {bool(it.state.outcome.winners) for _, _, it in steps if it.state.outcome}
    assert endings == {True, False}


def test_everything_played_has_a_line_and_survives_json(steps):
    seen = {type(it): (it, after.state) for _, act, after in steps for it in (act, *after.events)}
    assert len(seen) > 0.9 * len(members(ff.Action) + members(ff.Event))
    for thing, state in seen.values():
        line = gowrules.describe(thing, state)
        assert line.endswith(".") and "\n" not in line
        assert gowrules.describe(thing, gowrules.view(state, None)) == line
        kind = ff.Action if isinstance(thing, ff.Action) else ff.Event
        assert gowrules.from_json(gowrules.to_json(thing), kind) == thing


def test_every_kind_of_decision_is_saved_shown_and_drawn(steps):
    for state in {state.agenda[0]: state for state, _, _ in steps}.values():
        assert gowrules.from_json(gowrules.to_json(state), ff.State) == state
        assert "{" not in gowrules.decision(state).prompt + str(state)
        ElementTree.fromstring(gowrules.to_svg(state))


def test_no_action_of_another_moment_raises(steps):
    actions = {type(action): action for _, action, _ in steps}.values()
    for state, _, _ in steps[::40]:
        for action in actions:
            if gowrules.why_not(state, action) is None:
                play(state, action)


def with_figure(state, name, **changes):
    figures = tuple(evolve(it, **changes) if it.id == name else it for it in state.figures)
    return evolve(state, figures=figures)


def test_each_invariant_catches_a_broken_position():
    """FF-INV-1, FF-INV-2, FF-INV-3, FF-INV-4, FF-INV-5, FF-INV-6, FF-INV-7, FF-INV-8."""
    state = play(arena(figures="rider:c squire:a grunt:b", drover="a"), ff.Pin(target="drover"))
    lost = ff.Played(scene="s", name="S", mandatory=True, finale=False, won=False)
    broken = [
        (1, evolve(state, fate=3)),
        (1, evolve(state, fate=4, awards=2)),
        (2, evolve(state, spell_token=ff.SpellToken(on="a", follows=False))),
        (3, with_figure(state, "squire-1", pinned=True)),
        (3, with_figure(state, "drover", zone="b")),
        (4, with_figure(state, "horse-1", cubes=1)),
        (5, with_figure(state, "rider-1", off_map=True)),
        (5, with_figure(until(state, "turn"), "grunt-1", off_map=True)),
        (6, with_figure(state, "grunt-1", toughness=3)),
        (6, evolve(state, bag=ff.Bag(gold=-1))),
        (7, evolve(state, corruption_deck=state.corruption_deck[1:])),
        (8, evolve(state, played=(lost,))),
    ]
    for number, bad in broken:
        assert {it.rule for it in gowrules.violations(bad, state)} == {f"FF-INV-{number}"}


def test_a_pin_holds_over_a_step_and_over_each_task():
    """FF-INV-3: only the end of the scene takes a pinned hero away."""
    state = play(arena(drover="a"), ff.Pin(target="drover"))
    for bad in (with_figure(state, "drover", zone="b"), with_figure(state, "drover", id="other")):
        assert not pinned_heroes_stay(state, bad, tuple)
        assert not no_task_moves_the_pinned(Run(state, None, bad))
    assert not no_task_moves_the_pinned(Run(state, None, evolve(state, figures=())))
    assert no_task_moves_the_pinned(Run(state, None, with_figure(state, "drover", pinned=False)))
    assert no_task_moves_the_pinned(Run(state, None, play(state, ff.EndScene(won=True))))


def test_cards_are_described():
    state = arena(figures="rider:c", drover="a")
    assert gowrules.describe("rider-1", state) == (
        "Rider: red enemy, 2 health, 0 armour, 0 toughness, rides the Horse, fast; "
        "action go (1 step, 1 attack in melee, 1 step onward). "
        "Hits on a rider or its mount go to the rider. "
        "A hero gets one melee attack a turn on fast enemies."
    )
    for listed in ff.new_game(seed=1).content.by_id.values():
        assert gowrules.describe(listed.id, ff.new_game(seed=1)).startswith(listed.name)
    with pytest.raises(gowrules.SetupError, match="Did you mean 'lancer'"):
        gowrules.describe("lancr", state)


def test_the_summary_shows_a_stack_off_the_map():
    state = activate(arena("a-b", "rider:a", drover="b", exits={"a": "A"}), "rider-1")
    assert str(play(state, ff.Hit(target="drover", wounds=3))).splitlines() == [
        "Test. Round 1, Enemy Turns.",
        "Party: 2 fate tokens, 13 gold, 0 gems, 0 food",
        "Drover: health 5/8, energy 3/3",
        "  Items: potion",
        "a [Exit A], next to b",
        "b, next to a",
        "  Drover",
        "  Rider 1 (rider-1): red enemy, off the map, damage 0/2, on horse-1, fast, acted",
    ]


def test_the_picture_keeps_names_as_text_and_tiles_apart():
    state = arena("a-b-c a-d e", "grunt:b", drover="a", name="<script>&")
    root = ElementTree.fromstring(gowrules.to_svg(state, highlight=["figure-grunt-1"]))
    assert "<script>&" in root.itertext()
    tiles = [it[0] for it in root.iter() if it.get("id", "").startswith("zone-")]
    assert len({(tile.get("x"), tile.get("y")) for tile in tiles}) == 5
    assert [it.get("id") for it in root.iter() if it.get("class")] == ["figure-grunt-1"]


def test_in_our_first_scene_a_lancer_can_be_shot_off_the_map():
    """FF-RIDE-6, FF-RIDE-9, FF-MNT-4: the bank is a dead end."""
    state = play(
        shopped("slinger"),
        ff.PlayScene(scene="ford"),
        ff.StartActions(),
        ff.Attack(target="lancer-1", reach=1, wounds=1),
        ff.React(figure="lancer-1", reaction="countercharge"),
        ff.Hit(target="slinger", wounds=1),
        ff.Attack(target="lancer-1", reach=1, wounds=1),
    )
    assert [(it.id, it.zone) for it in state.figures if it.off_map] == [("strider-1", "bank")]
