"""Whole gestures at the keyboard, and scripts that go on by piece."""

import pytest

import gowrules
from gowrules import games
from gowrules.bots import GreedyBot, hint
from gowrules.cli.playing import gestures
from gowrules.cli.terminal import Terminal
from gowrules.games import board_game, card_game
from gowrules.games.board_game import Attack, Coop, Done, Move, Pass, PickEnemy, Place, StepTo
from gowrules.testing import HeroSpec, MonsterSpec, position
from tests.cli.helpers import save, saved, up_to_a_tie
from tests.kernel import pig

PLAY = "play --load game.json --by gesture"
QUICK, TRUE, LONG = Attack(attack="quick_shot"), Place(card="yellow_2"), Place(card="yellow_1")
AT_A1 = (Done(), PickEnemy(enemy="a1"))


def in_the_yard(kratos=("red_1",), atreus=("yellow_2", "yellow_1", "blue_2"), options=None):
    """Atreus is to act. Two Wolves are in range of his bow, and an Ogre is not."""
    state = position(
        start="atreus",
        seed=1,
        kinds=["wolves", "ogres"],
        kratos=HeroSpec("home", kratos),
        atreus=HeroSpec("yard", atreus),
        monsters=[MonsterSpec("a", "birches"), MonsterSpec("a", "yard"), MonsterSpec("b", "den")],
        options=options,
    )
    save(gowrules.History(state))
    return state


def after(ran, line):
    """What was printed in answer to a line, unwrapped."""
    return " ".join(ran.out.partition(f"> {line}\n")[2].split())


def told(events, state):
    return [gowrules.describe(event, state) for event in events]


@pytest.mark.parametrize(
    ("line", "pieces"),
    [
        ("attack quick true a1", (QUICK, TRUE, *AT_A1)),
        ("A1 TRU qui", (QUICK, TRUE, *AT_A1)),
        ("quick_shot true long a1", (QUICK, LONG, TRUE, *AT_A1)),
        ("move to the home blue_2", (Move(card="blue_2"), StepTo(zone="home"), Done())),
        ("coop frost", (Coop(slot="bind_wounds", card="blue_2"),)),
    ],
)
def test_a_line_is_previewed_and_enter_plays_it(run, line, pieces):
    state = in_the_yard()
    shown = after(run(PLAY, line), line)
    assert saved().actions == ()
    ahead = gowrules.preview(state, pieces)
    assert ahead.events and all(event in shown for event in told(ahead.events[:3], ahead.view))
    run(PLAY, line, "")
    assert saved().actions[: len(pieces)] == pieces


def test_several_matches_are_listed_and_a_number_offers_one(run):
    state = in_the_yard()
    homeward = [plan.label for plan in gowrules.plans(state, involving=["home"])]
    listing = after(run(PLAY, "move home", ""), "move home")
    assert len(homeward) == 3 and all(label in listing for label in homeward)
    first = str(len(gowrules.legal_actions(state)) + 1)
    run(PLAY, "move home", first)
    assert saved().actions == ()
    run(PLAY, "move home", first, "")
    assert saved().actions[1:] == (StepTo(zone="home"), Done())


def test_an_attack_on_wolves_that_are_too_far_gives_the_range(run):
    kratos, wolves = HeroSpec("home", ["red_1"]), [MonsterSpec("a", "den")]
    state = position(
        start="kratos", seed=1, kinds=["wolves", "ogres"], kratos=kratos, monsters=wolves
    )
    save(gowrules.History(state))
    said = after(run(PLAY, "furious strike wolves"), "furious strike wolves")
    assert "range 0" in said and "No action matches" not in said, said


def test_an_answer_that_is_not_offered_gives_its_cause(run):
    history = up_to_a_tie()
    save(history)
    refusal = gowrules.why_not(history.state, board_game.PickZone(zone="den"))
    assert refusal.code == "not_offered"
    assert refusal.message in after(run(PLAY, "den"), "den")


def test_a_word_typed_twice_means_two_cards(run):
    in_the_yard(atreus=["yellow_1"] * 3)
    run(PLAY, "quick long a1 long", "")
    assert saved().actions[:5] == (QUICK, LONG, LONG, *AT_A1)


@pytest.mark.parametrize("then", ["nonsense", "move home", "preview pass", "preview 1"])
def test_enter_never_plays_what_was_offered_before_something_else(run, then):
    in_the_yard()
    run(PLAY, "attack quick true a1", then, "")
    assert saved().actions == ()


def test_preview_only_looks(run):
    state = in_the_yard()
    ran = run(PLAY, "preview quick true a1", "")
    ahead = gowrules.preview(state, (QUICK, TRUE, *AT_A1))
    assert told(ahead.events, ahead.view)[-1] in after(ran, "preview quick true a1")
    assert saved().actions == ()


def test_a_preview_does_not_give_away_a_roll(run):
    screens = set()
    for seed in range(4):
        save(gowrules.History(pig.new_game(seed=seed)))
        screens.add(run("play --load game.json", "preview roll", "preview 1").out)
    assert len(screens) == 1 and "Rolled" not in screens.pop()


@pytest.mark.parametrize(
    ("line", "pieces"),
    [
        ("attack quick frost a1", (QUICK, Place(card="blue_2"))),
        ("attack quick true frost a1", (QUICK, TRUE, Place(card="blue_2"))),
        ("attack quick true b1", (QUICK, TRUE, Done(), PickEnemy(enemy="b1"))),
        ("attack axe", (Attack(attack="axe_throw"),)),
        ("coop bind true", (Coop(slot="bind_wounds", card="yellow_2"),)),
        ("stand up", (board_game.StandUp(card="blue_2"),)),
    ],
)
def test_a_refusal_is_the_engines_own(run, line, pieces):
    state = in_the_yard()
    for piece in pieces[:-1]:
        state = gowrules.step(state, piece)
    refusal = gowrules.why_not(state, pieces[-1])
    assert f"{refusal.message} ({refusal.rule})" in after(run(PLAY, line, ""), line)
    assert saved().actions == ()


def test_a_zone_is_refused_as_the_end_of_a_move(run):
    in_the_yard()
    shown = after(run(PLAY, "move den"), "move den")
    assert shown.startswith("Den is 4 steps away, and Atreus may take 2. (BG-MOVE-1)")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fury", "Fury needs 4 rage, and you have 0. (CG-RAGE-3)"),
        ("axe torchbearer", "Kratos's column does not hold Torchbearer"),
        ("shield", "Raised Shield is played when you are asked to defend. (CG-CARD-6)"),
    ],
)
def test_the_card_game_says_why_a_name_cannot_be_played(run, line, cause):
    ran = run("play --game card_game --seed 1 --by gesture", "3", "1", line)
    assert cause in after(ran, line)


@pytest.mark.parametrize("name", ["card_game", "godtear", "fateforge", "gog"])
def test_a_game_without_a_forecast_says_so(run, name):
    ran = run(f"play --game {name} --seed 1", "forecast", "help")
    assert "has no forecast." in after(ran, "forecast") and "forecast" not in after(ran, "help")


@pytest.mark.parametrize(
    "line", ["move xyzzy", "attack quick shock", "pass wolves", "quick 3 long a1", "/"]
)
def test_no_reason_is_made_up(run, line):
    in_the_yard()
    assert "(BG-" not in after(run(PLAY, line), line)


def test_another_games_refusal(run):
    state = card_game.new_game(seed=1)
    save(gowrules.History(state))
    refusal = gowrules.why_not(state, card_game.Move(standee="kratos", column=9))
    assert refusal.message in after(run(PLAY, "kratos column 9"), "kratos column 9")


def test_a_big_search_is_cut_short_and_narrowed_by_the_words(run, monkeypatch):
    in_the_yard()
    monkeypatch.setattr(gestures, "MOST_SEARCHED", 6)
    assert "not all were searched" in run(PLAY, "attack").out
    assert "not all were searched" not in run(PLAY, "shock a2", "").out
    assert saved().actions[0] == Attack(attack="shock_arrow")


@pytest.mark.parametrize("name", ["board_game", "card_game", "gog"])
def test_a_hint_is_a_whole_plan(run, name):
    history = gowrules.History(games.package_named(name).new_game(seed=1))
    for _ in range(60):
        player = gowrules.decision(history.state).players[0]
        plan = hint(GreedyBot(0), history.state, player=player)
        if plan.actions[1:] and gowrules.obvious_action(history.state) is None:
            break
        history = history.play(plan)
    assert plan.actions[1:]
    save(gowrules.History(history.state))
    run(PLAY, "hint greedy", "")
    assert saved().actions[: len(plan.actions)] == plan.actions


def test_undo_and_redo_take_a_whole_gesture_even_one_picked_by_number(run):
    in_the_yard()
    run(PLAY, "2", "1", "1", "1")
    played = saved().actions
    assert played == (QUICK, LONG, TRUE, Done(), played[-1])
    run(PLAY, "undo force")
    assert saved().actions == ()
    run(PLAY, "redo")
    assert saved().actions == played


def test_a_lone_answer_is_played_and_told_and_undo_gets_past_it(run):
    in_the_yard(kratos=[])
    ran = run(PLAY, "coop frost", "")
    assert saved().actions[1:] == (Pass(),)
    assert "Nothing to choose: Pass" in ran.out and "kratos >" not in ran.out
    run(PLAY, "undo")
    assert saved().actions == ()
    run(PLAY, "redo")
    assert saved().actions[1:] == (Pass(),)


def test_undo_stops_at_a_choice_inside_a_gesture_that_began_unasked(run):
    def is_forced_and_goes_on(state):
        return gowrules.obvious_action(state) and len(list(gowrules.plans(state))) > 1

    in_the_yard(atreus=["blue_2"])
    state = gowrules.step(saved().state, Attack(attack="shock_arrow"))
    assert is_forced_and_goes_on(state)
    save(gowrules.History(state))
    run(PLAY, "a1", "", "undo force")
    assert saved().actions == (Place(card="blue_2"), Done())
    assert saved().undone[0] == PickEnemy(enemy="a1")


def test_a_lone_answer_is_not_told_to_others_while_its_player_has_a_secret(run):
    in_the_yard(kratos=[], options={"open_hands": False})
    ran = run(PLAY, "", "coop frost", "")
    assert saved().actions[1:] == (Pass(),)
    assert "Nothing to choose" not in ran.out


def test_a_lone_name_gets_the_reason_that_is_about_it(run):
    ran = run("play --seed 1 --by gesture", "1", "2", "vase")
    assert "(BG-TOKEN-3)" in ran.out
    ran = run("play --game card_game --seed 1 --by gesture", "3", "1", "column 3")
    assert "(CG-HERO-3)" in ran.out


def test_a_preview_goes_on_through_an_answer_that_will_not_be_asked(run):
    ran = run("play --game card_game --seed 1 --by gesture", "3", "1", "column 2")
    assert "Then comes a draw" in ran.out.rpartition("> column 2")[2]


def test_a_pipe_keeps_its_questions_and_its_undo_until_a_gesture_is_typed(run):
    in_the_yard(kratos=[])
    ran = run("play --load game.json", "attack quick true a1", "")
    assert saved().actions[0] == QUICK and "Nothing to choose" in ran.out
    in_the_yard(kratos=[])
    ran = run("play --load game.json", "nonsense", "co-op frost", "")
    assert len(saved().actions) == 1 and gowrules.legal_actions(saved().state) == (Pass(),)
    assert "Nothing to choose" not in ran.out
    in_the_yard()
    run("play --load game.json", "2", "1", "undo")
    assert saved().actions == (QUICK,)


@pytest.mark.parametrize(("flag", "played"), [("", 4), ("--by piece", 0)])
def test_a_real_terminal_goes_by_gesture_unless_told(run, monkeypatch, flag, played):
    in_the_yard()
    typed = iter(["attack quick true a1", "", "quit"])
    monkeypatch.setattr(Terminal, "interactive", True)
    monkeypatch.setattr(Terminal, "ask", lambda self, prompt: next(typed))
    assert run(f"play --load game.json {flag}").out.endswith(f"game.json {flag}".strip() + "\n")
    assert len(saved().actions) == played


def test_a_rule_is_read_by_its_id_or_as_the_one_that_asks(run):
    state = in_the_yard()
    ran = run(PLAY, "rule", "rule bg-move-2", "rule BG-MOVE-99")
    assert gowrules.rule_text(gowrules.decision(state).rule) in after(ran, "rule")
    assert gowrules.rule_text("BG-MOVE-2") in after(ran, "rule bg-move-2")
    assert "Unknown rule" in after(ran, "rule BG-MOVE-99")


def test_forecast_gives_the_odds(run):
    odds = board_game.forecast(in_the_yard())
    assert f"> forecast\n{odds}\n" in run(PLAY, "forecast").out


def test_set_up_is_in_the_log(run):
    opening = board_game.trace_new_game(seed=1)
    first = told(opening.events, opening.state)[0]
    assert run("play --seed 1", "log").out.count(first) == 2
    assert first in run("play --seed 1 --bot random --limit 1").out
