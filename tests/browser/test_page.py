"""The web example, played in Chromium with the mouse."""

import json

import pytest

import gowrules
from gowrules.games import board_game, card_game
from gowrules.testing import BossSpec, HeroSpec, MonsterSpec, position
from tests.cli.helpers import up_to_a_tie

HOSTILE = "</text><img src=x onerror=hit=1><script>hit=1</script>&\"'"


def saved(state):
    return gowrules.to_json(gowrules.History(state))


@pytest.mark.parametrize(("game", "players"), [("board_game", 2), ("card_game", 1)])
def test_a_game_is_played_to_its_end_across_a_reload(tab, game, players):
    tab.start(game, seed=3, players=players)
    tab.click_at_random(25)
    tab.page.keyboard.press("Escape")
    before = tab.shown()
    assert tab.state().outcome is None
    tab.reload()
    assert tab.shown() == before

    tab.click_at_random(1000)
    end = tab.state()
    assert len(end.players) == players
    assert end.outcome is not None
    assert gowrules.violations(end) == ()
    assert tab.text("#prompt") == ("Victory!" if end.outcome.winners else "Defeat.")
    assert tab.text("#rule") == end.outcome.rule
    assert "attacks" in tab.text("#log") or "hits" in tab.text("#log")
    assert tab.page.locator("#log .threat").count() > 0
    assert tab.lit() == set()


def test_the_form_picks_the_scenario_the_mode_and_the_seed(tab):
    tab.start(seed=42, players=1, scenario="out_of_hel")
    start = gowrules.from_json(tab.save(), gowrules.History).start
    assert start == gowrules.new_game(seed=42, solo=True, scenario="out_of_hel")


def test_moving_refusals_and_undo(tab):
    tab.start(scenario="marked_trees")
    tab.press("Kratos")  # Who draws first is a tie.
    tab.click("figure-kratos")
    at_turn = tab.shown()
    zones = {thing for thing in tab.lit() if thing.startswith("zone-")}
    assert zones == {"zone-yard", "zone-garden", "zone-brook"}

    for thing, why in [
        ("zone-den", "No step leads from Home to Den. (BG-MOVE-2)"),
        ("kratos-rage-ground_slam", "Kratos has 0 Rage, and needs 5. (BG-RAGE-1)"),
    ]:
        save = tab.save()
        tab.click(thing)
        assert tab.text("#notice") == why
        assert tab.save() == save

    tab.click("zone-yard")
    tab.press("Move, discarding")
    kratos = tab.state().heroes[0]
    assert (kratos.zone, len(kratos.hand)) == ("yard", 2)
    assert "Kratos moves from Home to Yard." in tab.text("#log")
    assert tab.text("#notice") == ""

    # The second step ends the Move unasked, and one Undo takes back both.
    tab.click("zone-birches")
    assert tab.text("#prompt") == "Atreus's turn."
    tab.page.click("#undo")
    assert tab.state().heroes[0].zone == "yard"
    tab.page.click("#undo")
    tab.page.click("#undo")
    assert tab.shown() == at_turn

    # Before the choice of who acts first, cards were drawn.
    tab.page.click("#undo")
    assert tab.page.is_disabled("#undo")


def test_an_attack_and_a_finishing_move_win(tab):
    state = position(
        scenario="highest_peak",
        menace=14,
        kratos=HeroSpec("summit", ["red_1"]),
        atreus=HeroSpec("summit", ["red_1", "red_1", "blue_1"]),
        monsters=[MonsterSpec("a", "summit"), MonsterSpec("b", "summit")],
        boss=BossSpec("downed", kind="fire_troll", marks=board_game.Marks(kratos=22)),
        seed=1,
    )
    tab.reload(saved(state))
    tab.click("kratos-hand-0")
    tab.press("Attack with")
    tab.click("figure-b1")
    assert [monster.marks.kratos for monster in tab.state().monsters] == [0, 1]

    red, blue = (state.content.card[card].name for card in ("red_1", "blue_1"))
    tab.click("figure-boss")
    tab.press(f"discarding {red}")
    tab.click("slot-0")
    tab.click_card(blue)
    assert tab.text("#prompt") == "Victory!"


def test_a_tie_waits_for_the_players(tab):
    history = up_to_a_tie()
    before = history.undo(force=True).state
    tab.reload(saved(before))
    tab.press(gowrules.describe(history.actions[-1], before))
    assert tab.state() == history.state

    tab.reload(saved(before))
    tab.page.check("#hurry")
    tab.press(gowrules.describe(history.actions[-1], before))
    tab.page.uncheck("#hurry")
    taken = gowrules.from_json(tab.save(), gowrules.History).actions
    assert taken[1] == gowrules.decision(history.state).suggested


def test_the_card_game_refuses_and_undoes(tab):
    tab.start("card_game")
    before = tab.shown()
    tab.click("top_1")
    why = gowrules.why_not(tab.state(), card_game.Attack(position="top_1"))
    assert tab.text("#notice").endswith(f"({why.rule})")
    tab.click("column-2")
    assert gowrules.view(tab.state(), None).heroes[0].standees[0].column == 2
    tab.page.click("#undo")
    assert tab.shown() == before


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
    tab.click_at_random(8)
    assert HOSTILE in tab.text("#trays")
    assert HOSTILE in tab.text("#log")
    assert HOSTILE[:12] in tab.text("#board")
    assert tab.page.locator("body :is(img, script)").count() == 0
    assert tab.page.evaluate("window.hit") is None


def test_a_faulty_pack_is_explained(tab, tmp_path):
    pack = tmp_path / "typo.toml"
    pack.write_text('extends = "builtin"\n[monsters.raiders]\nhelth = 5\n', encoding="utf-8")
    tab.open_setup()
    tab.page.set_input_files("[name=pack]", pack)
    tab.page.wait_for_selector("#start:disabled")
    assert "typo.toml:3: monsters.raiders: helth" in tab.text("#fault")
    tab.page.click("#cancel")


def test_a_damaged_save_is_explained_and_kept(tab):
    damaged = saved(gowrules.new_game(seed=1))[:500]
    tab.reload(damaged)
    assert tab.text("#fault").startswith("The saved game could not be opened.")
    assert tab.save() == damaged
    tab.start()
    assert tab.state().round == 1
