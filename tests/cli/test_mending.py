"""`fix`, `amend`, `restart`, and `--load` with a mended `--pack`."""

from pathlib import Path

import pytest

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import board_game as bg
from gowrules.games import card_game, godtear
from gowrules.testing import HeroSpec, MonsterSpec, position
from tests.cli.helpers import is_refused, played_until, save, saved

LOAD = "play --load game.json"


def at_a_turn(*moves, **more):
    state = position(
        kratos=HeroSpec("home", ["red_1", "red_2", "blue_1"]),
        atreus=HeroSpec("home", ["yellow_1"]),
        monsters=[MonsterSpec("a", "home")],
        **more,
    )
    history = gowrules.History(state)
    for move in moves:
        history = history.play(move)
    save(history)
    return history


def two_moves():
    return at_a_turn(bg.Move(card="red_1"), bg.Done(), bg.Pass(), bg.Move(card="red_2"), bg.Done())


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        (["fix wounds kratos 3"], [bg.SetWounds("kratos", 3)]),
        (["FIX Wounds ATR 3"], [bg.SetWounds("atreus", 3)]),
        (["fix wounds", "2", "x", "4"], [bg.SetWounds("atreus", 4)]),
        (["fix menace 9"], [bg.SetTrack("menace", 9)]),
        (["fix track synergy 2"], [bg.SetTrack("synergy", 2)]),
        (["fix rage kratos 2"], [bg.SetStat("rage", "kratos", 2)]),
        (["fix round 3"], [bg.SetCount("round", 3)]),
        (["fix stunned a1"], [bg.SetStatus("stunned", "a1")]),
        (["fix stunned a1 off"], [bg.SetStatus("stunned", "a1", False)]),
        (["fix figure a1 none"], [bg.PlaceFigure("a1", None)]),
        (["fix card heavy_strike kratos discard"], [bg.MoveCard("red_2", "kratos", "discard")]),
        (
            ["fix figure a den; marks a2 kratos 1"],
            [bg.PlaceFigure("a", "den"), bg.SetMarks("a2", "kratos", 1)],
        ),
    ],
)
def test_a_fix_is_typed_or_asked_for_and_saved(run, lines, changes):
    at_a_turn()
    assert "By hand:" in run(LOAD, *lines).out
    assert saved().entries == (gowrules.Adjustment(tuple(changes)),)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("fix wonds kratos 1", "Did you mean 'wounds'?"),
        ("fix kratos 1", "Say first what to fix: wounds,"),
        ("fix wounds freya 1", "'freya' names no hero. Valid: kratos or atreus."),
        ("fix wounds kratos many", "Expected a whole number"),
        ("fix wounds kratos 1 2", "'2' is one word too many"),
        ("fix wounds kratos 99", "Kratos's wounds can be from 0 to 10, not 99."),
        ("fix card red deck discard", "names more than one card"),
        ("fix ;", "Name a change."),
        ("amend", "Nothing has been entered yet."),
        ("restart", "Nothing has been entered yet."),
    ],
)
def test_a_wrong_line_says_why_and_changes_nothing(run, line, words):
    history = at_a_turn()
    ran = run(LOAD, line)
    assert words in " ".join((ran.out + ran.err).split())
    assert saved() == history


@pytest.mark.parametrize(("name", "package"), [("board_game", bg), ("card_game", card_game)])
def test_fix_alone_lists_every_change(run, name, package):
    out = run(f"play --game {name} --seed 1", "fix").out
    assert out.count("\nfix ") == len(package.Change.__args__)


def test_the_card_game_is_fixed_and_the_others_point_to_amend(run):
    save(played_until(card_game.new_game(seed=1), RandomBot(1), lambda it: it.phase == "hero_step"))
    run(LOAD, "fix damage kratos 2; rage kratos 1")
    assert (saved().state.heroes[0].damage, saved().state.heroes[0].rage) == (2, 1)
    ran = run("play --game gog --seed 1", "fix")
    assert "cannot be fixed by hand. Type `amend`." in ran.out + ran.err


def test_a_fix_is_undone_redone_logged_and_replayed(run):
    history = at_a_turn(menace=9)
    run(LOAD, "fix menace 2", "undo")
    assert saved().state == history.state
    assert "1. (undone) A fix." in run("replay game.json").out
    assert "By hand: Menace is set to 2. (BG-FIX-1)" in run(LOAD, "redo", "log").out
    ran = run("replay game.json")
    assert ran.status == 0
    assert "0 actions and 1 fix" in ran.out


def test_a_game_lost_by_a_mistake_goes_on(run):
    at_a_turn()
    assert "Game over" in run(LOAD, "fix wounds kratos 10", "fix wounds kratos 9").out
    assert (saved().state.outcome, saved().state.heroes[0].wounds) == (None, 9)


@pytest.mark.parametrize("lines", [["amend 1 move mending"], ["amend 1", "zzz", "move mending"]])
def test_an_old_entry_is_listed_and_amended(run, lines):
    history = two_moves()
    out = run(LOAD, "amend", *lines).out
    assert "   1 kratos: Move, discarding Strike" in out
    assert "Amended, with 4 later entries kept." in out
    assert saved().entries == (bg.Move(card="blue_1"), *history.entries[1:])


def test_an_amendment_that_drops_entries_asks_and_keeps_a_copy(run):
    history = two_moves()
    assert "This drops 2 entries" in "".join(run(LOAD, "amend 1 move heavy", "no")[1:])
    assert saved() == history
    run(LOAD, "amend 1 move heavy", "yes", "fix card red_2 discard kratos", "amend rest")
    assert saved("game-before-amendment-1.json") == history
    assert saved().actions == (bg.Move(card="red_2"), *history.actions[1:])


def test_a_fix_is_amended(run):
    at_a_turn()
    run(LOAD, "fix wounds kratos 3", "amend 1 wounds atreus 3")
    assert [hero.wounds for hero in saved().state.heroes] == [0, 3]


def test_a_secret_entry_is_neither_listed_nor_amended_by_a_rival(run):
    def has_one_line_up(state):
        return len(state._game.read(state).line_ups) == 1

    history = played_until(godtear.new_game(seed=1), RandomBot(1), has_one_line_up)
    save(history)
    secret, number = history.actions[-1], len(history.actions)
    ran = run(LOAD, "amend", f"amend {number}")
    assert f"{number:>4} (Only {secret.player} may see this.)" in ran.out
    assert "another player's secret" in ran.out + ran.err


def test_restart_asks_and_loses_nothing(run):
    history = two_moves()
    run(LOAD, "restart", "no")
    assert saved() == history
    run(LOAD, "restart", "yes")
    assert (saved().state, saved().undone) == (history.start, history.actions)
    assert saved("game-before-restart-1.json") == history


def a_blow(mend):
    Path("mine.toml").write_text(f'extends = "builtin"\nname = "Mine"\n{mend}')
    blow = bg.Attack(attack="furious_blow"), bg.Place(card="red_1"), bg.Done()
    return at_a_turn(*blow, bg.PickEnemy(enemy="a1"), bg.Pass())


def test_a_mended_pack_keeps_the_whole_past_if_it_can(run):
    history = a_blow("[cards.red_2]\npower = 5")
    assert "Its whole past is kept." in run(f"{LOAD} --pack mine.toml --allow-outside").out
    assert (saved().entries, saved().state.content.card["red_2"].power) == (history.entries, 5)


def test_a_mended_pack_says_where_the_past_is_cut_and_keeps_the_old_game(run):
    history = a_blow("[cards.red_1]\npower = 2")
    out = " ".join(run(f"{LOAD} --pack mine.toml").out.split())
    assert "entry 3 would have gone otherwise" in out
    assert "is kept in game-before-pack-1.json" in out
    assert saved("game-before-pack-1.json") == history
    assert (saved().entries, saved().state.monsters) == (
        history.entries[3:],
        history.state.monsters,
    )


@pytest.mark.parametrize(
    ("mend", "status", "words"),
    [
        ("[monsters.raiders]\nhealth = 1", 1, "monsters.raiders: A1 (Raiders) has 1 mark,"),
        ('game = "gog"', 2, "is for gog, not for board_game"),
    ],
)
def test_a_pack_that_does_not_fit_leaves_the_save_alone(run, mend, status, words):
    history = a_blow(mend)
    assert is_refused(run(f"{LOAD} --pack mine.toml"), status, words)
    assert saved() == history
