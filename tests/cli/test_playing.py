"""A person at the keyboard."""

import re
from pathlib import Path

import pytest

import gowrules
from gowrules.bots import GreedyBot, RandomBot
from gowrules.cli.terminal import Terminal
from gowrules.games import board_game, gog
from tests.cli.helpers import played_until, save, saved, up_to_a_tie
from tests.kernel import pig

LOAD = "play --load game.json"


def kind(state):
    return gowrules.decision(state).kind


def first_turn():
    history = played_until(board_game.new_game(seed=1), GreedyBot(1), lambda s: kind(s) == "turn")
    save(history)
    return history


def asked_along(history):
    """Each decision of a history, with its answer."""
    state = history.start
    for action in history.actions:
        yield gowrules.decision(state), action
        state = gowrules.step(state, action)


def test_a_typo_asks_again_and_changes_nothing(run):
    before = first_turn()
    ran = run(LOAD, "999", "0", "", "²", "-1", "9" * 5000, "udno", "card", "log x", "hint nobody")
    assert (ran.status, ran.err) == (0, "")
    assert "Did you mean 'undo'?" in ran.out
    assert saved() == before


def test_words_find_an_action_and_enter_confirms_it(run):
    before = first_turn()
    run(LOAD, "pass")
    assert saved() == before
    run(LOAD, "pass", "")
    assert saved().actions[len(before.actions)] == board_game.Pass()


def test_a_hint_is_taken_with_enter(run):
    before = first_turn()
    assert "The greedy bot would take" in run(LOAD, "hint greedy", "").out
    advice = GreedyBot(len(before.actions))(before.state)
    assert saved().actions[len(before.actions)] == advice


def test_card_look_up(run):
    state = first_turn().state
    ran = run(LOAD, "card furious", "card no such thing")
    assert gowrules.describe("furious_blow", state) in " ".join(ran.out.split())
    assert "No card that you can see matches 'no such thing'" in ran.out


@pytest.mark.parametrize(
    ("flag", "ask_ties"), [("", True), ("--ask-ties", True), ("--settle-ties", False)]
)
def test_ties_are_asked_unless_settled_and_lone_answers_never(run, flag, ask_ties):
    ran = run(f"play --seed 1 --save game.json {flag}", *"1" * 30)
    assert ran.out.endswith("game.json\n" if ask_ties else "game.json --settle-ties\n")
    decisions = [asked for asked, _ in asked_along(saved())]
    ties = [asked for asked in decisions if asked.suggested is not None]
    lone = [asked for asked in decisions if asked.actions == (board_game.Done(),)]
    assert ties and lone
    assert any(asked.prompt in " ".join(ran.out.split()) for asked in ties) == ask_ties
    assert len(decisions) >= 30 + len(lone) + len(ties) * (not ask_ties)
    assert ask_ties or all(a == d.suggested for d, a in asked_along(saved()) if d.suggested)


@pytest.mark.parametrize("flags", ["", "--partner greedy"])
@pytest.mark.parametrize(
    ("typed", "taken"), [((), None), (("",), 0), (("99", ""), 0), (("nonsense", ""), 0), ("2", 1)]
)
def test_a_tied_step_waits_and_enter_takes_the_suggestion(run, flags, typed, taken):
    """BG-ENEMY-9."""
    tie = up_to_a_tie().state
    save(gowrules.History(tie))
    ran = run(f"{LOAD} {flags}", *typed)
    asked = gowrules.decision(tie)
    assert saved().actions[:1] == (() if taken is None else (asked.actions[taken],))
    assert asked.suggested == asked.actions[0] and (not typed or "[1] >" in ran.out)


def test_undo_and_redo_pass_over_what_was_not_asked(run):
    run("play --seed 1 --save game.json", *"1" * 16)
    played = saved()
    run("play --seed 1 --save earlier.json", *"1" * 6)
    run(LOAD, *["undo force"] * 10)
    assert saved().actions == saved("earlier.json").actions
    ran = run(LOAD, *["redo"] * 11)
    assert saved() == played
    assert ran.out.count("There is nothing to redo") == 1


def test_undo_stops_at_a_seeded_roll_unless_forced(run):
    save(gowrules.History(pig.new_game(seed=1)))
    assert "Type `undo force`" in run(LOAD, "1", "undo").out
    assert saved().actions == (pig.Roll(),)
    assert "There is nothing to undo" in run(LOAD, "undo force", "undo").out
    assert saved().actions == ()


def test_a_mistyped_roll_is_undone_even_after_the_end(run):
    save(gowrules.History(pig.new_game(manual_chance=True)))
    ran = run(LOAD, "1", "3", "undo", "2", *"131312", "hold", "", "undo")
    assert "Game over: won by ann" in ran.out
    assert (saved().state.outcome, saved().state.pot) == (None, 2 + 3 + 3 + 2)


def test_the_companion_takes_a_card_by_its_name(run):
    start = board_game.new_game(manual_chance=True)
    before = played_until(start, RandomBot(1), lambda state: kind(state) == "draw_card")
    save(before)
    ran = run(LOAD, "frost", "undo", "strike", "undo", "heavy")
    assert saved().actions == (*before.actions, board_game.Draw(card="red_2"))
    assert ran.out.count("Undone") == 2


def test_a_partner_plays_the_other_seat_and_is_undone_with_you(run):
    ran = run("play --seed 1 --partner greedy --seat atreus --save game.json", *"1" * 8)
    assert "atreus >" in ran.out
    assert "kratos >" not in ran.out
    assert any(asked.players == ("kratos",) for asked, _ in asked_along(saved()))
    assert "--load game.json --partner greedy --seat atreus" in ran.out
    run(f"{LOAD} --partner greedy --seat atreus", *["undo force"] * 8)
    run("play --seed 1 --partner greedy --seat atreus --save start.json")
    assert saved().actions == saved("start.json").actions


def test_a_rival_never_sees_a_hand(run, monkeypatch):
    history = played_until(
        gog.new_game(seed=1), GreedyBot(1), lambda state: any(s.treasures for s in state.seats)
    )
    holder = next(seat.id for seat in history.state.seats if seat.treasures)
    save(history)
    asked = []

    def decline_everything(terminal, prompt):
        terminal.say(f"ASKED {prompt}")
        asked.append(prompt)
        if sum(one.startswith("Pass the keyboard") for one in asked) > 3:
            raise EOFError
        state = saved().state
        last = gowrules.describe(gowrules.legal_actions(state)[-1], state)
        return "" if "[" in prompt else f"/{last}"

    monkeypatch.setattr(Terminal, "ask", decline_everything)
    monkeypatch.setattr(Terminal, "erase", lambda terminal: terminal.say("WIPED"))
    screens = run(LOAD).out.split("WIPED")
    after_a_hand = [screen.partition("hand: ")[2] for screen in screens if "hand: " in screen]
    assert len(after_a_hand) == 2
    assert set(re.findall(r"ASKED (\w+)", "".join(after_a_hand))) == {holder}


def test_open_hands_need_no_hand_over_and_closed_ones_do(run):
    assert "Pass the keyboard" not in run("play --seed 1", *"1" * 8).out
    closed = run("play --seed 1 --option open_hands=false", *"1" * 8).out
    assert "Pass the keyboard to atreus" in closed
    assert "3 hidden cards" in closed


def test_a_long_list_is_cut_short_until_asked_for(run):
    history = played_until(
        gog.new_game(seed=1), RandomBot(1), lambda state: len(gowrules.legal_actions(state)) > 40
    )
    save(history)
    last = gowrules.describe(gowrules.legal_actions(history.state)[-1], history.state).rstrip(".")
    assert last not in run(LOAD).out
    assert last in run(LOAD, "list").out
    run(LOAD, last, "")
    assert saved().actions[len(history.actions)] == gowrules.legal_actions(history.state)[-1]


def test_quit_offers_to_save_and_picture_writes_the_view(run, monkeypatch):
    typed = iter(["1", "picture table.svg", "quit", "game.json"])
    monkeypatch.setattr(Terminal, "interactive", True)
    monkeypatch.setattr(Terminal, "ask", lambda self, prompt: next(typed))
    assert run("play --seed 1").status == 0
    assert saved().actions
    assert Path("table.svg").read_text().startswith("<svg")
