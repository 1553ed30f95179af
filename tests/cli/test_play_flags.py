"""What the flags of `gowrules play` start, and what they refuse."""

import re

import pytest

from gowrules import games
from gowrules.games import board_game, gog
from tests.cli.helpers import is_refused, saved


def test_a_bot_plays_to_the_end_with_no_input(run):
    ran = run("play --bot greedy --seed 1 --save game.json")
    assert ran.status == 0
    assert ran.out.splitlines()[-1].startswith("Game over: ")
    assert saved().start == board_game.new_game(seed=1)
    assert saved().state.outcome is not None


def test_a_made_up_seed_is_shown_and_repeats_the_game(run):
    first = run("play --bot random --limit 20")
    seed = re.search(r"seed (\d+)", first.out)[1]
    assert run(f"play --bot random --limit 20 --seed {seed}") == first


def test_a_bot_stops_at_the_limit(run):
    ran = run("play --game gog --bot random --seed 1 --limit 30 --save game.json")
    assert "Stopped at the limit of 30 actions" in ran.out
    assert len(saved().actions) == 30


@pytest.mark.parametrize("chance", ["--seed 2", "--manual-chance"])
@pytest.mark.parametrize("name", games.NAMES)
def test_every_game_plays_saves_and_resumes(run, name, chance):
    assert run(f"play --game {name} {chance} --bot random --limit 12 --save game.json").status == 0
    begun = saved()
    # Each line either takes an action, or is an answer that is refused and asked for again.
    ran = run("play --load game.json", *["hint", "", "1", "look", "list", "log", "card a"] * 3)
    assert (ran.status, ran.err) == (0, "")
    assert saved().start == begun.start
    assert saved().actions[:12] == begun.actions
    assert len(saved().actions) > 12


def test_the_set_up_flags_reach_the_game(run):
    scenario = board_game.scenarios()[1]
    run(
        f"play --seed 3 --scenario {scenario} --solo --monsters ogres,wolves --boss valkyrie "
        "--option open-hands=no --option finisher_cost=one_card --save game.json"
    )
    assert saved().start == board_game.new_game(
        seed=3,
        scenario=scenario,
        solo=True,
        monsters=("ogres", "wolves"),
        boss="valkyrie",
        options={"open_hands": False, "finisher_cost": "one_card"},
    )


@pytest.mark.parametrize(
    ("flags", "players"),
    [
        ("--game gog --players 3", ("red", "blue", "green")),
        ("--game GOG --players yellow,red", ("yellow", "red")),
        ("--game fateforge --players 2", ("enchantress", "drover")),
        ("--game fateforge --players porter", ("porter",)),
    ],
)
def test_players_by_count_or_by_name(run, flags, players):
    run(f"play {flags} --save game.json")
    assert saved().start.players == players


def test_options_of_every_type(run):
    run("play --game gog --option round_limit=7 --option tiles_per_side=none --save game.json")
    assert saved().start.content.options == gog.Options(round_limit=7)
    run(
        "play --game godtear --option format=long --option die=[0,3] --option acts=1,2,1,2 "
        "--save long.json"
    )
    options = saved("long.json").start.content.options
    assert (options.format, options.die, options.acts) == ("long", (0, 3), (1, 2, 1, 2))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--load x --seed 0", "--seed cannot be used with --load"),
        ("--load x --solo", "--solo cannot be used with --load"),
        ("--load x --game gog", "--game cannot be used with --load"),
        ("--load x --manual-chance", "--manual-chance cannot be used with --load"),
        ("--seed 1 --manual-chance", "--manual-chance cannot be used with --seed"),
        ("--bot random --partner greedy", "--partner cannot be used with --bot"),
        ("--seat atreus", "--seat needs --partner"),
        ("--partner greedy --seat zeus", "Valid: kratos, atreus"),
        ("--partner greedy --solo", "needs a game with a second seat"),
        ("--game gog --solo", "--solo does not apply to gog"),
        ("--players 2", "--players does not apply to board_game"),
        ("--game gog --players 9", "2, 3 or 4"),
        ("--game fateforge --players 0", "--players takes 1 to 4"),
        ("--game gogg", "Did you mean 'gog'?"),
        ("--scenario nowhere", "marked_trees"),
        ("--option open_hand=no", "Did you mean 'open_hands'?"),
        ("--option open_hands", "--option open_hands=VALUE"),
        ("--option open_hands=perhaps", "True or False"),
        ("--option open_hands=no --option open_hands=yes", "given twice"),
        ("--game gog --option round_limit=1.5", "whole number"),
        ("--game godtear --option die=[1", "is not JSON"),
        ("--bot clever", "greedy"),
        ("--seed one", "--seed"),
        ("--limit 0", "whole number from 1"),
    ],
)
def test_bad_flags_are_refused_and_write_nothing(run, tmp_path, flags, words):
    assert is_refused(run(f"play {flags} --save game.json"), 2, words)
    assert not list(tmp_path.iterdir())
