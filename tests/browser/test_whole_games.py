"""Whole games: by pointer, by keyboard, and beside a real table."""

import random

import gowrules
from gowrules.games import board_game


def check_the_end(tab):
    end = tab.state()
    assert end.outcome is not None
    assert tab.text("#prompt") == ("Victory!" if end.outcome.winners else "Defeat.")
    assert end.outcome.rule in tab.text("#rules")
    assert tab.page.locator("#log .threat").count() > 0
    assert tab.lit() == set()
    tab.check_legible()


def test_the_card_game_is_played_to_its_end_by_pointer(tab):
    tab.start("card_game", seed=3, players=1)
    tab.play_at_random(5)
    tab.check_legible()
    tab.play_at_random(1000)
    check_the_end(tab)


def test_the_board_game_is_played_to_its_end_by_keyboard(tab):
    tab.start(seed=3, scenario="the_cull")
    chance, picks = random.Random(1), 0

    def tab_to(selector):
        for _ in range(60):
            tab.page.keyboard.press("Tab")
            if tab.page.evaluate("(it) => document.activeElement.matches(it)", selector):
                return tab.page.keyboard.press("Enter")
        raise AssertionError(f"The keyboard does not reach {selector}")

    while tab.kind() != "over":
        before = tab.save()
        if tab.kind() == "turn" and tab.lit() and chance.random() < 0.6:
            tab_to("#board .lit" if picks == 0 else ".lit")
            picks += 1
        tab_to(".offer")
        assert tab.save() != before
    assert picks > 2
    check_the_end(tab)


def test_real_draws_are_entered_and_mistakes_are_mended(tab):
    tab.start(seed=None, scenario="marked_trees")
    for _ in range(8):  # Four skill trees, two kinds of Monster, the Boss, and who draws first.
        tab.click(".offer")
    assert "at your table" in tab.text("#how")
    tab.press("Heavy Strike")
    tab.click("#undo")
    tab.press("Frost Cut")
    assert tab.state().heroes[0].hand == ("blue_2",)
    for _ in range(6):  # The other five cards, and who acts first.
        tab.click(".offer")

    tab.menu("#fix")
    tab.page.select_option("#changes [name=type]", "set_stat")
    tab.page.select_option("#changes [name=hero]", "atreus")
    tab.type("#changes [name=value]", "9")
    tab.page.click("#fixes .main")
    assert tab.text("#fixes .fault") == "Atreus's Rage can be from 0 to 4, not 9. (BG-INV-3)"
    tab.type("#changes [name=value]", "2")
    assert tab.text("#fixes .fault") == ""
    tab.page.click("#another")
    second = "#changes fieldset:nth-child(2)"
    tab.page.select_option(f"{second} [name=type]", "place_figure")
    tab.page.select_option(f"{second} [name=figure]", "a1")
    tab.page.select_option(f"{second} [name=zone]", label="None")
    tab.page.click("#fixes .main")
    made = (board_game.SetStat("rage", "atreus", 2), board_game.PlaceFigure("a1", None))
    assert tab.history().entries[-1] == gowrules.Adjustment(made)
    assert "By hand" in tab.text("#log")
    tab.click("#undo")
    assert tab.state().heroes[1].rage == 0
