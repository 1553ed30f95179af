"""A click does what it looks like, and a refusal is about the thing clicked."""

import pytest

import gowrules
from gowrules.games import board_game, card_game
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position
from tests.browser.helpers import first_turn
from tests.cli.helpers import up_to_a_tie


def test_an_enemy_in_range_offers_an_attack_and_no_walk(tab):
    monsters = [MonsterSpec("a", zone) for zone in ("hollow", "ridge", "trail")]
    tab.open(position(kratos=HeroSpec("birches", ["blue_2"]), monsters=monsters, seed=11))
    save = tab.save()
    tab.pick("a3")
    [offer] = tab.offers()
    assert offer.startswith("Attack with Axe Throw, place Frost Cut, target A3")
    assert "takes 2 damage" in offer
    assert tab.save() == save
    tab.press("Attack")
    assert (tab.state().heroes[0].zone, tab.state().monsters[2].marks.kratos) == ("birches", 2)


def test_picking_narrows_the_plans_and_one_undo_takes_back_one_gesture(tab):
    tab.open(first_turn())
    before, save = tab.shown(), tab.save()
    tab.pick("red_2")
    assert all("Heavy Strike" in it for it in tab.offers()) and len(tab.offers()) > 1
    tab.pick("ford", "yard")  # A second Zone takes the place of all that was picked.
    assert all(it.startswith("Move to Yard") for it in tab.offers())
    tab.pick("red_2")
    assert len(tab.offers()) == 1
    assert tab.save() == save

    tab.press("Move to Yard")  # A step is left, so ending the Move is a choice of its own.
    kratos = tab.state().heroes[0]
    assert (kratos.zone, sorted(kratos.hand)) == ("yard", ["blue_2", "yellow_2"])
    tab.click("#undo")
    assert tab.shown() == before


def test_the_cheapest_kill_comes_first(tab):
    kratos, raider = HeroSpec("home", ["red_1", "red_3", "yellow_1"]), MonsterSpec("a", "home")
    tab.open(position(kratos=kratos, monsters=[raider], kinds=["raiders", "wolves"]))
    tab.pick("a1")
    assert "place Crushing Strike, target" in tab.offers()[0] and "dies" in tab.offers()[0]


def test_a_preview_tells_of_the_pass_that_follows_unasked(tab):
    tab.open(position(kratos=HeroSpec(hand=["red_1"]), atreus=HeroSpec(passed=True)))
    tab.pick("yard")
    seen = tab.page.locator(".offer").first.inner_text()
    assert "Kratos passes" in seen and "Enemy Phase" in seen


def test_undo_asks_before_it_unsees_a_card(tab):
    tab.start(seed=11)
    tab.press("Kratos draws first")
    tab.page.once("dialog", lambda asked: asked.dismiss())
    tab.click("#undo")
    assert tab.text("#prompt") == "Who acts first this round?"
    tab.page.once("dialog", lambda asked: asked.accept())
    tab.click("#undo")
    assert tab.text("#prompt") == "Who draws first?"


def test_a_double_click_or_a_second_enter_passes_once(tab):
    for press_twice in (
        lambda: tab.page.mouse.dblclick(*tab.point(".offer")[0]),
        lambda: (tab.page.press(".offer", "Enter"), tab.page.keyboard.press("Enter")),
    ):
        tab.open(first_turn())
        tab.press("Pass")  # With the first turn's help gone, both Passes stand in one place.
        tab.click("#undo")
        tab.page.wait_for_timeout(700)
        press_twice()
        assert [hero.passed for hero in tab.state().heroes] == [True, False]


def test_enter_on_a_zone_spends_nothing(tab):
    tab.open(first_turn())
    save = tab.save()
    tab.page.focus('#board [data-thing="yard"]')
    for _ in range(2):
        tab.page.keyboard.press("Enter")
    assert len(tab.offers()) == 3
    assert tab.save() == save


def test_a_card_game_hero_is_read_and_spends_no_rage(tab):
    tab.start("card_game", players=2)
    for _ in range(2):  # Each hero picks a column.
        tab.click(".offer")
    full = card_game.SetStat("rage", "kratos", 4)
    tab.open(gowrules.adjust(tab.state(), full))
    save = tab.save()
    tab.pick("kratos")
    assert "For 4 rage, Fury" in tab.text("#reading")
    tab.pick("rage-kratos")
    assert "Fury" in tab.text("#reading") and "Fury" in tab.offers()[0]
    assert tab.save() == save


@pytest.mark.parametrize(
    ("scenario", "zone", "thing", "words", "rule"),
    [
        ("marked_trees", "home", "a1", "reach A1", "BG-ATTACK-2"),
        ("marked_trees", "home", "den", "Den is 5 steps away", "BG-MOVE-1"),
        ("drowned_temple", "moon_room", "moon_wheel", "blue", "BG-INTERACT-3"),
        ("marked_trees", "trail", "trail_vase", "Atreus", "BG-TOKEN-3"),
    ],
)
def test_a_refusal_is_about_the_thing_and_in_view(tab, scenario, zone, thing, words, rule):
    kratos = HeroSpec(zone, ["sprint"])
    monsters = [MonsterSpec("a", zone)] * (thing == "a1")
    tab.open(position(scenario=scenario, kratos=kratos, monsters=monsters))
    save = tab.save()
    tab.pick(thing)
    assert words in tab.text("#notice") and rule in tab.text("#notice")
    assert all(map(tab.is_in_view, ("#notice", "#prompt", "#board svg")))
    assert tab.save() == save


def test_the_partners_card_is_not_taken_for_ones_own(tab):
    tab.open(position(kratos=HeroSpec(hand=["red_1"]), atreus=HeroSpec(hand=["red_1"])))
    assert "red_1" in tab.lit() and tab.page.locator(".waiting .hand.lit").count() == 0
    tab.click('.waiting [data-thing="red_1"]')
    assert "Kratos" in tab.text("#notice")
    assert [it[:4] for it in tab.offers()] == ["Pass"]


def test_a_downed_boss_says_how_to_finish_it(tab):
    boss = BossSpec("downed", kind="fire_troll", marks=board_game.Marks(kratos=22))
    kratos, atreus = HeroSpec("foot", ["red_1"]), HeroSpec("summit", ["red_1", "red_1", "blue_1"])
    tab.open(position(scenario="highest_peak", menace=14, kratos=kratos, atreus=atreus, boss=boss))
    assert "Needs red+any. Finishing Move: " in tab.text("#table")
    tab.pick("boss")
    assert "Interact" in tab.text("#notice") and "Summit" in tab.text("#notice")
    tab.press("Pass")
    tab.pick("boss")
    assert tab.offers()[0].startswith("The Heroes win")
    tab.click(".offer")
    assert tab.text("#prompt") == "Victory!"


def test_a_tie_waits_for_the_players_unless_they_hurry(tab):
    history = up_to_a_tie()
    before = history.undo(force=True).state
    tab.open(before)
    tab.press("Frost")
    assert tab.state() == history.state and not tab.page.is_visible("#hint")

    tab.open(before)
    tab.menu("#hurry")
    tab.page.keyboard.press("Escape")
    tab.press("Frost")
    assert tab.history().actions[1] == gowrules.decision(history.state).suggested
    tab.click("#undo")
    assert tab.state() == before
    tab.menu("#hurry")
    tab.page.keyboard.press("Escape")
