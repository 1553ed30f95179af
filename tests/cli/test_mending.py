"""`fix`, `amend`, `restart`, and `--load` with a mended `--pack`."""

from pathlib import Path

import attrs
import pytest

import gowrules
from gowrules import games
from gowrules.bots import RandomBot
from gowrules.cli.terminal import Terminal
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
        (["fix wounds kratos", "+1", "2"], [bg.SetWounds("kratos", 2)]),
        (["fix card strike kratos discard"], [bg.MoveCard("red_1", "kratos", "discard")]),
        (["fix card", "strike", "kratos", "discard"], [bg.MoveCard("red_1", "kratos", "discard")]),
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
        ("fix wounds kratos +1", "does not add '+1'. Type the new total."),
        ("fix wounds kratos -1", "can be from 0 to 10, not -1."),
        ("fix card red deck discard", "more than one card. Valid: red_1 (Strike), red_2 (Heavy"),
        ("fix card", "red_2 (Heavy Strike)"),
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


def three_moves_alone():
    moves = [it for card in ("red_2", "blue_1") for it in (bg.Move(card=card), bg.Done())]
    return at_a_turn(bg.Move(card="red_1"), bg.Done(), bg.Pass(), *moves)


def test_the_rest_goes_on_after_the_gesture_that_replaces_a_dropped_one(run):
    save(history := three_moves_alone().play(bg.Pass()))
    lines = "amend 1 move heavy", "yes", "amend rest", "move strike", "", "amend rest", "quit"
    said = "".join(run(f"{LOAD} --by gesture", *lines)[1:])
    assert "Entered again: 0.\nWaiting: 5 entries." in said
    assert "Waiting" not in said.split("Entered again: 3.")[1]
    first, second = bg.Move(card="red_2"), bg.Move(card="red_1")
    assert saved().entries == (first, *history.entries[1:3], second, *history.entries[4:])


def test_an_entry_whose_question_is_not_asked_is_left_out_on_request(run):
    """A1 has 1 health left, so the blow fells it and a reward is rolled. A Move fells nobody."""
    history = at_a_turn()
    health = history.state.content.monster[history.state.monsters[0].kind].health
    history = history.adjust(bg.SetMarks("a1", "kratos", health - 1))
    for action in bg.Attack(attack="furious_blow"), bg.Place(card="red_1"), bg.Done():
        history = history.play(action)
    history = history.play(bg.PickEnemy(enemy="a1")).play(bg.Roll(face="reward_rage"))
    save(history.play(bg.Pass()))
    run(LOAD, "amend 2 pass", "yes", "amend rest", "no")
    assert saved().actions == (bg.Pass(),)
    save(history.play(bg.Pass()))
    run(LOAD, "amend 2 pass", "yes", "amend rest", "yes")
    assert saved().actions == (bg.Pass(), bg.Pass())


@pytest.mark.parametrize("last", [["quit"], [], ["amend 3 move", "1", "no", "amend rest"]])
def test_waiting_entries_are_not_lost_without_a_warning(run, last):
    three_moves_alone()
    said = " ".join("".join(run(LOAD, "amend 1 move heavy", "yes", *last)[1:]).split())
    assert said.count("not in the save: 4 entries. game-before-amendment-1.json has them") == (
        2 if last[1:] else 1
    )


def test_quitting_at_a_keyboard_asks_while_entries_wait(run, monkeypatch):
    three_moves_alone()
    monkeypatch.setattr(Terminal, "interactive", True)
    out = run(LOAD, "amend 1 move heavy", "yes", "quit", "no", "quit", "yes", "help").out
    assert (out.count("Leave anyway?"), "list the commands" in out) == (2, False)


def a_hand_with(*cards):
    history = gowrules.History(bg.new_game(manual_chance=True))
    while (asked := gowrules.decision(history.state)).kind != "draw_card":
        history = history.play(asked.actions[0])
    for card in cards:
        history = history.play(bg.Draw(card=card))
    return history


def test_an_amended_draw_says_where_the_card_was_swapped(run):
    history = a_hand_with("red_1", "blue_1", "blue_1", "sprint", "yellow_1", "yellow_1")
    history = history.play(bg.PickHero(hero="kratos")).play(bg.Move(card="red_1"))
    save(history)
    out = run(LOAD, f"amend {history.entries.index(bg.Draw(card='red_1')) + 1} heavy").out
    assert f"places in:\n{len(history.entries):>4} kratos: Move, discarding Heavy Strike" in out
    assert saved().entries[-1] == bg.Move(card="red_2")


@pytest.mark.parametrize("line", ["strike", "red_1", "amend {last} strike"])
def test_a_card_of_which_none_is_left_is_refused_with_the_reason(run, line):
    history = a_hand_with()
    for _ in range(history.state.content.card["red_1"].copies):
        history = history.adjust(bg.MoveCard("red_1", "deck", "discard"))
    save(history := history.play(bg.Draw(card="blue_1")))
    ran = run(LOAD, line.format(last=len(history.entries)))
    assert "Strike: That is not among those left to be drawn." in ran.out + ran.err
    assert saved() == history


@pytest.mark.parametrize("name", ["board_game", "card_game", "fateforge", "gog"])
def test_every_game_says_why_a_card_cannot_come_up(run, name):
    history = gowrules.History(games.package_named(name).new_game(manual_chance=True))
    bot, earlier = RandomBot(1), {}
    while True:
        asked = gowrules.decision(history.state)
        before = earlier.get(asked.kind, ()) if asked.probabilities else ()
        if gone := [it for it in before if it not in asked.actions]:
            break
        earlier[asked.kind], history = asked.actions, history.play(bot(history.state))
    save(history)
    ran = run(LOAD, *attrs.astuple(gone[0]))
    assert gowrules.why_not(history.state, gone[0]).message in " ".join("".join(ran[1:]).split())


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
