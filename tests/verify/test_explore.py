"""The exhaustive search."""

import json

from gowrules import History, from_json, violations
from gowrules.games.board_game import Draw, Interact
from gowrules.testing import BossSpec, HeroSpec, position
from properties.explore import hand_limit
from properties.explore.__main__ import main
from properties.explore.checked import first_loop
from properties.explore.results import KEPT, searched
from properties.explore.scenarios import Scenario, small_pack
from tests.verify.planted import menace_falls


def last_chance(**more):
    """Solo Kratos is about to draw the only 2 cards, and blue fills the Boss's last slot."""
    state = position(
        kratos=HeroSpec(wounds=2),
        boss=BossSpec("downed", slots=["red"]),
        menace=14,
        quests={"loot": 1},
        tokens=[],
        deck=["red", "blue"],
        discard=[],
        start="hero_phase",
        solo=True,
        pack=small_pack("solo"),
    )
    return Scenario(game="board_game", start=lambda: state, **{"endings": (), "events": ()} | more)


def test_a_trap_and_a_cycle_are_found():
    assert first_loop([(1, 2), (2,), ()]) is None
    assert first_loop([(1,), (1, 2), ()]) == (1, False)
    assert first_loop([(0, 1, 3), (2,), (1,), ()]) == (1, True)


def test_a_position_worked_out_from_the_rules(tmp_path):
    """BG-R-27: he draws red and blue, pays red and places blue."""
    result = searched(last_chance(endings=("menace", "victory")), None, tmp_path / "x.json")
    assert (result["failure"], result["best_chance"]) == (None, "1")
    # Either card first, then the other, and the two ways meet.
    assert result["by_depth"][:3] == [1, 2, 1]
    assert sum(result["by_depth"]) == result["states"]


def test_a_search_that_misses_its_subject_or_its_figures_fails(tmp_path):
    path = tmp_path / "x.json"
    assert searched(last_chance(endings=("wounds",)), None, path)["check"] == "reach"
    assert searched(last_chance(events=(Draw,)), None, path)["check"] == "reach"
    found = searched(last_chance(), None, path)
    kept = {name: found[name] for name in KEPT}
    assert searched(last_chance(), kept, path)["failure"] is None
    assert searched(last_chance(), kept | {"best_chance": "0"}, path)["check"] == "figures"
    assert searched(last_chance(), kept | {"states": 2}, path)["check"] == "size"


def test_a_planted_fault_stops_the_run_with_a_replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with menace_falls():
        assert main(["solo", "coop", "--fail-fast"]) == 1
        report = json.loads((tmp_path / "reports/explore.json").read_text())
        assert list(report) == ["solo"] and report["solo"]["check"] == "BG-INV-1"
        history = from_json((tmp_path / report["solo"]["replay"]).read_text(), History)
        # Two draws and a pass are the shortest way to an Enemy Phase.
        assert len(history.actions) == 2 and violations(history.redo().state, history.state)


def test_hand_within_limit_always_is_refuted_in_six_actions():
    """BG-INV-5, BG-R-8: refill to 2, pay 1 to open the chest, and draw 2."""
    game = hand_limit.in_small_scenario()
    assert [type(action) for action in game.actions] == [Draw, Draw, Interact, Draw, Draw, Draw]
    assert (len(game.state.heroes[0].hand), game.state.heroes[0].hand_limit) == (3, 2)
    assert not violations(game.state, game.undo(force=True).state)


def test_hand_within_limit_always_is_refuted_with_our_pack():
    """BG-INV-5, BG-R-8."""
    game = hand_limit.in_our_pack()
    assert any(len(hero.hand) > hero.hand_limit for hero in game.state.heroes)
    assert not violations(game.state, game.undo(force=True).state)
