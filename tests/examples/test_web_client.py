"""The web page's client, without a browser."""

import json
import lzma
import random
from pathlib import Path

import pytest

import gowrules
from examples.web.client.table import Table
from gowrules.games import board_game, card_game
from tests.test_gestures import WORDY


def released_save(game):
    """What the page of the first release kept in the browser, in the middle of a turn."""
    return lzma.decompress(
        (Path(__file__).parent / f"stored/web_{game}.json.xz").read_bytes()
    ).decode()


def opened(tmp_path, save):
    table, path = Table(), tmp_path / "save"
    path.write_text(save)
    return table, table.open(path)


@pytest.mark.parametrize(
    ("game", "prompt"),
    [("board_game", "Kratos may take 1 more step."), ("card_game", "Kratos, what do you do?")],
)
def test_a_game_that_the_released_page_stored_resumes(tmp_path, game, prompt):
    assert json.loads(released_save(game))["version"] == 1
    table, screen = opened(tmp_path, released_save(game))
    assert screen["question"]["prompt"] == prompt
    assert len(table.play(-1)["log"]) > len(screen["log"]) > 0


@pytest.mark.parametrize(
    "start",
    [
        lambda: board_game.new_game(seed=1, pack=WORDY, scenario="trial"),
        lambda: board_game.new_game(seed=2, options={"open_hands": False}),
        lambda: board_game.new_game(manual_chance=True, solo=True, scenario="stolen_light"),
        lambda: card_game.new_game(seed=1, players=["kratos", "mimir", "brok_and_sindri"]),
        lambda: card_game.new_game(manual_chance=True, players=1),
    ],
)
def test_any_plan_is_reached_by_picking_what_it_involves(tmp_path, start):
    (table, screen), chance = opened(tmp_path, gowrules.to_json(start())), random.Random(1)
    for _ in range(120):
        if table.history.state.outcome is not None:
            break
        plan = chance.choice([*gowrules.plans(table.history.state)])
        for thing in plan.involves:
            assert thing in {it["id"] for it in screen["lit"]}
            screen = table.pick(thing, None)
        screen = json.loads(table.call("play", f"[{table.offers.index(plan)}]"))
    assert len(table.history.entries) > 30


def test_a_heros_bonus_is_shown_for_as_long_as_it_lasts(tmp_path):
    start = card_game.new_game(seed=1, players=["kratos", "atreus"])
    table, screen = opened(tmp_path, gowrules.to_json(start))
    while screen["question"]["kind"] != "turn":
        screen = table.play(0)
    bonus = {"hero": "atreus", "stat": "hand_limit", "duration": "round"}
    for amount, wanted in ((2, "damage 0/9, +2 hand limit"), (0, "damage 0/9")):
        screen = table.fix({"type": "set_modifier", "amount": amount, **bonus})
        notes = [cards[0]["note"] for _, owner, cards in screen["trays"] if owner]
        assert notes == ["damage 0/13", wanted]
