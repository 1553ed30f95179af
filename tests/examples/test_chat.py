"""The chat bot plays whole games by its buttons alone."""

import io
import random
import runpy

import pytest

import gowrules
from examples.chat.bot import Chat
from examples.chat.menu import Group, entries
from gowrules.bots import GreedyBot, hint


def saved(folder):
    (file,) = folder.iterdir()
    return gowrules.from_json(file.read_bytes(), gowrules.History)


def way_to(plan, group):
    """The numbers of the buttons that lead to a plan."""
    for number, entry in enumerate(entries(group)):
        if entry == plan:
            return [number]
        if isinstance(entry, Group) and plan in entry.plans:
            return [number, *way_to(plan, entry)]
    raise AssertionError(f"No button leads to {plan.label}")


@pytest.mark.parametrize("new", ["new 1", "new 2", "new cards 1"])
def test_a_good_player_needs_at_most_15_presses_a_round(new, tmp_path):
    message, bot, presses, rounds = Chat(tmp_path).say("a", new), GreedyBot(1), 0, set()
    while message.buttons:
        state = saved(tmp_path).state
        assert gowrules.obvious_action(state) is None
        rounds.add((getattr(state, "quest", None), state.round))
        for number in way_to(hint(bot, state), Group([*gowrules.plans(state)])):
            assert len(message.buttons) <= 25
            assert all(len(it.label) <= 80 and len(it.id) <= 100 for it in message.buttons)
            message, presses = Chat(tmp_path).press("a", message.buttons[number].id), presses + 1
    assert saved(tmp_path).state.outcome is not None
    assert presses <= 15 * len(rounds)


@pytest.mark.parametrize("count", [1, 25, 26, 300])
@pytest.mark.parametrize("targets", [1, 7, 60])
def test_every_plan_is_behind_exactly_one_way_of_at_most_25_buttons(count, targets):
    rng = random.Random(0)
    ids = [[str(rng.randrange(targets)) for _ in range(rng.randrange(3))] for _ in range(count)]
    plans = [
        gowrules.Plan(actions=(), label=str(n), short="", involves=tuple(involves))
        for n, involves in enumerate(ids)
    ]

    def behind(entry):
        if not isinstance(entry, Group):
            return [entry.label]
        assert len(entries(entry)) <= 25
        return [label for inner in entries(entry) for label in behind(inner)]

    assert sorted(behind(Group(plans)), key=int) == [plan.label for plan in plans]


def test_channels_keep_their_own_games_and_an_old_button_does_nothing(tmp_path):
    chat = Chat(tmp_path)
    assert "no game here" in chat.say("a", "show").text
    first, other = chat.say("a", "new 1"), chat.say("../b", "new 2")
    second = chat.press("a", first.buttons[0].id)
    again = chat.press("a", first.buttons[0].id)
    assert "earlier message" in again.text
    assert again.buttons == second.buttons != first.buttons
    assert chat.say("../b", "show").buttons == other.buttons
    assert len([*tmp_path.iterdir()]) == 2


def test_a_button_that_was_never_sent_changes_nothing(tmp_path):
    chat = Chat(tmp_path)
    assert "no game here" in chat.press("a", "0.0").text
    first = chat.say("a", "new 1")
    mark = first.buttons[0].id.partition(".")[0]
    for path in ("99", "-1", "x", "0.0"):
        assert chat.press("a", f"{mark}.{path}").buttons == first.buttons


def test_the_card_game_has_no_forecast_and_its_refusal_shows_no_secret(tmp_path):
    chat = Chat(tmp_path)
    chat.say("a", "new cards 1")
    assert chat.say("a", "forecast").text == "Only a state of the board game has a forecast."


def test_undo_takes_back_a_whole_gesture_but_no_draw(tmp_path):
    chat = Chat(tmp_path)
    drawn = chat.press("a", chat.say("a", "new 1").buttons[0].id)
    assert "revealed" in chat.say("a", "undo").text
    turn = chat.press("a", drawn.buttons[0].id)
    chat.press("a", next(it.id for it in turn.buttons if it.label.startswith("Move to")))
    assert chat.say("a", "undo").buttons == turn.buttons


def test_it_explains_from_the_library(tmp_path):
    chat = Chat(tmp_path)
    chat.say("a", "new 1")
    state = saved(tmp_path).state
    assert chat.say("a", "rule bg-block-1").text == gowrules.rule_text("BG-BLOCK-1")
    assert chat.say("a", "what red_1").text == gowrules.describe("red_1", state)
    assert chat.say("a", "What Last Breath").text.startswith("Last Breath: what happens")
    assert chat.say("a", "hint").text.startswith(hint(GreedyBot(0), state).label)
    assert "Menace" in chat.say("a", "forecast").text
    assert "Nothing in this game" in chat.say("a", "what nonsense").text
    assert chat.say("a", "dance").text.startswith("Say:")


def test_the_stand_in_service_takes_commands_and_numbers(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("new 1\n1\n"))
    runpy.run_module("examples.chat", run_name="__main__")
    assert "Who acts first" in capsys.readouterr().out


@pytest.mark.parametrize("line", ["fix wounds kratos 3", "amend 1", "restart"])
def test_a_channel_cannot_mend_its_game(line, tmp_path):
    chat = Chat(tmp_path)
    chat.say("a", "new 1")
    before = saved(tmp_path)
    assert chat.say("a", line).text.startswith("Say:")
    assert saved(tmp_path) == before
