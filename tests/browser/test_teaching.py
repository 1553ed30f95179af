"""The page teaches the game, and can be read at both sizes."""

import json
import math

import pytest

import gowrules
from gowrules.games import board_game, card_game
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position
from tests.browser.helpers import first_turn

HOSTILE = "</text><img src=x onerror=hit=1><script>hit=1</script>&\"'"


def under_attack(skills=()):
    """A Raider is a step from Kratos, and the next two cards send it at him."""
    kratos, raider = HeroSpec("home", ["red_1", "blue_1"], skills=skills), MonsterSpec("a", "yard")
    return position(
        start="enemy_phase",
        kinds=["raiders", "wolves"],
        kratos=kratos,
        atreus=HeroSpec("den"),
        monsters=[raider],
    )


def test_each_new_question_says_what_to_do(tab):
    tab.start(seed=11, scenario="marked_trees")
    assert tab.is_in_view(".story") and "Objective" in tab.text("#table")
    assert tab.is_in_view("#how") and "Press an answer" in tab.text("#how")
    tab.press("Kratos")
    tab.press("Kratos")
    assert tab.is_in_view(".hand")
    assert tab.page.is_visible("#how") and "Nothing is spent" in tab.text("#how")
    assert gowrules.rule_text("BG-MOVE-1") in tab.text("#rules") and tab.is_in_view(".offer")
    tab.press("Pass")
    assert not tab.page.is_visible("#how")


def test_an_enemy_is_seen_to_move_and_a_block_is_explained(tab):
    tab.open(under_attack())
    tab.press("Raid")
    tab.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, timing) {
        if (frames.translate) window.slid = [this.dataset.thing, ...frames.translate, timing];
        return animate.call(this, frames, timing);
      };
    }""")
    tab.press("Flame")
    tab.page.wait_for_function(
        "document.getElementById('caption').textContent.includes('moves from Yard to Home')"
    )
    figure, start, end, timing = tab.page.evaluate("window.slid")
    assert (figure, end) == ("a1", "0px 0px")
    assert math.hypot(*map(float, start.replace("px", "").split())) > 20
    wants_stillness = tab.page.evaluate("matchMedia('(prefers-reduced-motion)').matches")
    assert wants_stillness or timing["duration"] >= 200

    assert tab.text("#prompt").endswith("Block?")
    assert tab.page.is_visible("#rules") and gowrules.rule_text("BG-BLOCK-1") in tab.text("#rules")
    assert len(tab.offers()) == 4  # No card, either card, or both.
    tab.press("takes 1 wound, after blocking 1")
    assert "The rune is flame, so" in tab.text("#log")
    assert "Kratos takes 1 wound, after blocking 1" in tab.text("#log")


def test_an_answer_tells_the_question_that_follows_and_the_log_ends_in_view(tab):
    tab.open(under_attack(["braced"]))
    tab.press("Raid")
    tab.press("Flame")
    hit, *blocks = tab.offers()
    assert "takes 2 wounds" in hit and "Next" not in hit
    for offer, left in zip(blocks, (1, 1, 0), strict=True):  # Each card cancels 1.
        assert f"Next: {left} damage" in offer and offer.endswith("may use Braced.")
    tab.open(first_turn())
    tab.page.evaluate("document.querySelector('nav [value=log]').click()")
    below = "(log) => log.scrollHeight - log.scrollTop - log.clientHeight"
    for _ in range(4):
        tab.click(".offer")
        assert tab.page.eval_on_selector("#log", below) < 2


def test_everything_is_read_by_a_tap_or_a_key(tab):
    state = position(kratos=HeroSpec(hand=["blue_1"], skills=["keen_edge"]))
    tab.open(state)
    for thing in ("blue_1", "keen_edge", "fell_the_trees", "yard_chest", "menace"):
        tab.pick(thing)
        assert tab.text("#reading") == gowrules.describe(thing, state)
        assert tab.is_in_view("#reading")
        tab.page.keyboard.press("Escape")
        assert tab.text("#reading") == ""
        tab.page.keyboard.press("Enter")
        assert tab.text("#reading") == gowrules.describe(thing, state)
        tab.page.keyboard.press("Escape")
    for typed, thing in (("War Horn", "war_horn"), ("guard", "guard"), ("Rage", "rage")):
        tab.type("#look-up", f"{typed}\n")
        assert tab.text("#reading") == gowrules.describe(thing, state)
    tab.pick("kratos")
    assert tab.text("#reading").endswith("Now: wounds 0/10, Rage 0/5")
    tab.open(first_turn())
    tab.click('#log [data-rule="BG-HERO-3"]')
    assert tab.text("#reading") == f"BG-HERO-3: {gowrules.rule_text('BG-HERO-3')}"


def test_a_forecast_and_a_hint_spend_nothing(tab):
    tab.open(first_turn())
    save = tab.save()
    tab.click("#forecast")
    assert tab.text("#reading") == str(board_game.forecast(tab.state()))
    tab.click("#clear")
    tab.click("#hint")
    [offer] = tab.offers()
    plan = next(it for it in gowrules.plans(tab.state()) if offer.startswith(it.label))
    assert tab.save() == save
    tab.click(".offer")  # The game in the page's memory shows only in its next save.
    assert tab.history() == first_turn().play(plan)


@pytest.mark.parametrize("scenario", ["marked_trees", "drowned_temple", "out_of_hel"])
def test_a_crowded_table_with_six_attack_cards_is_legible(tab, scenario):
    content = board_game.new_game(seed=1, scenario=scenario).content
    own = [it.id for it in content.attacks if it.owner == "kratos"]
    wordiest = sorted(own, key=lambda it: -len(gowrules.describe(it, position())))[:6]
    zone = content.scenario.start
    kratos = HeroSpec(zone, ["red_1", "blue_1", "yellow_1"], attacks=wordiest)
    crowd, boss = [MonsterSpec("a", zone)] * 3, BossSpec("active")
    tab.open(position(scenario=scenario, kratos=kratos, monsters=crowd, boss=boss, menace=14))
    assert tab.page.locator(".active .attack .text:visible").count() == 6
    tab.check_legible()
    tab.pick("a1")
    tab.check_legible()


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("board_game", ["cards", "attacks", "heroes", "monsters", "bosses", "quests", "scenarios"]),
        ("card_game", ["cards", "heroes", "quests"]),
    ],
)
def test_a_packs_text_stays_text(tab, tmp_path, game, kinds):
    content = {"board_game": board_game, "card_game": card_game}[game].new_game(seed=1).content
    renamed = [
        f"[{kind}.{entry.id}]\nname = {json.dumps(HOSTILE)}\n"
        for kind in kinds
        for entry in getattr(content, kind)
    ]
    pack = tmp_path / "hostile.toml"
    pack.write_text(f'game = "{game}"\nextends = "builtin"\n{"".join(renamed)}', encoding="utf-8")
    tab.start(game, pack=pack)
    tab.play_at_random(4)
    assert all(HOSTILE in tab.text(part) for part in ("#trays", "#table", "#log"))
    assert HOSTILE[:6] in tab.text("#board")
    tab.click(".waiting .hand")
    assert HOSTILE in tab.text("#notice")
    assert tab.page.locator("body :is(img, script)").count() == 0
    assert tab.page.evaluate("window.hit") is None
