"""Nothing is lost: saves, other tabs, files, packs and settings."""

import subprocess
import sys

import gowrules
from gowrules.games import board_game, gog
from tests.browser.helpers import first_turn
from tests.cli.helpers import up_to_a_tie
from tests.examples.test_web_client import released_save


def test_a_reload_keeps_the_game_and_the_settings(tab, tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_text('extends = "builtin"\n[heroes.kratos]\nhealth = 12\n', encoding="utf-8")
    tab.start(seed=42, players=1, scenario="out_of_hel", pack=pack)
    wanted = {"solo": True, "scenario": "out_of_hel", "pack": gowrules.load_pack(pack)}
    assert tab.history().start == gowrules.new_game(seed=42, **wanted)
    tab.play_at_random(3)
    before = tab.shown()
    tab.menu("#hurry")
    tab.reload()
    assert tab.shown() == before
    assert tab.page.is_checked("#hurry")
    tie = up_to_a_tie()
    tab.open(tie.undo(force=True).state)
    tab.press("Frost")
    assert gowrules.decision(tie.state).suggested in tab.history().actions
    tab.menu("#hurry")
    tab.page.keyboard.press("Escape")
    tab.menu("#new")
    tab.type("[name=seed]", "7")
    tab.page.click("#start")
    assert tab.history().start == gowrules.new_game(seed=7, **wanted)


def test_a_second_tab_follows_and_overwrites_nothing(tab):
    tab.store(released_save("board_game"))
    first = tab.open_another()
    assert tab.text("#prompt") == "Kratos may take 1 more step."
    tab.press("Step to Ford")
    first.page.wait_for_selector("#log li:has-text('to Ford')", state="attached")
    assert "another tab" in first.text("#notice")
    first.page.close()

    # A tab that slept through the news finds it out when it is pressed, and plays nothing.
    newer = gowrules.to_json(first_turn().play(board_game.Pass()))
    tab.store(newer)
    tab.press("Pass")
    assert tab.save() == newer
    assert "another tab" in tab.text("#notice") and "Kratos passes" in tab.text("#log")


def test_a_damaged_save_is_explained_and_kept(tab):
    damaged = gowrules.to_json(first_turn())[:500]
    tab.reload(damaged)
    assert tab.text("#setup .fault").startswith("The saved game could not be opened.")
    assert tab.is_in_view("#setup .fault")
    assert tab.save() == damaged
    tab.start()
    assert tab.page.evaluate("localStorage.getItem('gowrules.previous')") == damaged


def test_a_game_goes_to_the_terminal_and_back_by_file(tab, tmp_path):
    path = tmp_path / "game.json"
    tab.open(first_turn())
    path.write_bytes(tab.download().read_bytes())
    command = [sys.executable, "-m", "gowrules", "play", "--load", path, "--save", path]
    # Pass is the sixth answer.
    subprocess.run(command, input="6\n", text=True, capture_output=True, check=True)
    tab.open_file(path)
    assert tab.text("#prompt") == "Atreus's turn."

    path.write_text(gowrules.to_json(gog.new_game(seed=1)))
    tab.open_file(path)
    assert tab.text("#notice").startswith("game.json could not be opened. This page plays only")
    assert tab.text("#prompt") == "Atreus's turn."
    tab.menu("#previous")
    assert tab.history() == first_turn()


def test_a_corrected_pack_is_read_again_and_selects_its_game(tab, tmp_path):
    pack = tmp_path / "typo.toml"
    pack.write_text('extends = "builtin"\n[monsters.raiders]\nhelth = 5\n', encoding="utf-8")
    tab.menu("#new")
    tab.page.select_option("[name=game]", "board_game")
    tab.choose_pack(pack)
    assert tab.page.is_disabled("#start")
    assert "typo.toml:3: monsters.raiders: helth" in tab.text("#setup .fault")
    assert tab.is_in_view("#setup .fault")
    pack.write_text('game = "card_game"\nextends = "builtin"\n', encoding="utf-8")
    tab.choose_pack(pack)
    assert tab.text("#setup .fault") == "" and tab.page.is_enabled("#start")
    assert tab.page.input_value("[name=game]") == "card_game"
