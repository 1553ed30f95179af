"""Plans, previews and obvious actions in stated positions, on the line z1 z2 z3 z4."""

import pytest

import gowrules
from gowrules import WaitsOn
from gowrules.bots import GreedyBot, hint
from gowrules.games import board_game as bg
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.keywords import Trigger
from tests.games.board_game.helpers import SQUARE, a, actions, game, hero, playing, troll, words


def planned(g, *involving, player=None):
    found = gowrules.plans(g.state, involving=involving, player=player)
    return [", ".join(map(words, plan.actions)) for plan in found]


def test_a_walk_is_one_plan_for_each_zone_and_involves_only_its_end():
    """BG-MOVE-1: two steps. A step out and back comes to the same as staying."""
    g = game(hero("z1", "Y1"), None)
    assert planned(g, "Y1") == [
        "Move Y1, Done",
        "Move Y1, StepTo z2, Done",
        "Move Y1, StepTo z2, StepTo z3, Done",
    ]
    assert planned(g, "z2") == ["Move Y1, StepTo z2, Done"]
    assert planned(g, "z1") == planned(g, "z4") == planned(g, "Y1", player="atreus") == []
    assert next(gowrules.plans(g.state, involving="z3")).involves == ("Y1", "z3")


def test_two_ways_to_a_zone_are_two_plans_only_if_they_differ_in_wounds():
    """BG-MOVE-3: leaving an Enemy's Zone costs a wound."""
    assert len(planned(game(hero("z1", "Y1"), None, edit={"line": SQUARE}), "z3")) == 1
    assert planned(game(hero("z1", "Y1"), None, a("z2"), edit={"line": SQUARE}), "z3") == [
        "Move Y1, StepTo z2, StepTo z3, Done",
        "Move Y1, StepTo z4, StepTo z3, Done",
    ]


def test_an_attack_runs_through_its_target_with_each_set_of_cards_once():
    g = game(hero("z1", "B1 BH"), None, a("z2"), a("z3"))
    assert (
        planned(g, "axe")
        == planned(g, "a1")
        == [
            "Attack axe, Place B1, Done, PickEnemy a1",
            "Attack axe, Place BH, Done, PickEnemy a1",
            "Attack axe, Place B1, Place BH, Done, PickEnemy a1",
        ]
    )
    assert planned(g, "a2") == []
    g.do("Attack axe, Place BH")
    assert planned(g, "a1") == ["Place B1, Done, PickEnemy a1", "Done, PickEnemy a1"]


def test_a_skill_is_part_of_an_attack_only_before_the_target():
    for when, count in ((Trigger.ATTACK, 2), (Trigger.HIT, 1)):
        edit = {"left": {"when": when, "effects": (fx.Guard(),)}}
        g = game(hero("z1", "B1", skills=["left"]), None, a("z2"), edit=edit)
        assert (len(planned(g, "axe")), len(planned(g, "left"))) == (count, count - 1)


def test_an_attack_card_that_is_readied_is_involved():
    kratos = hero(hand="X", placed={"axe": ["B1"], "blow": ["R1"]})
    g = playing('cards.X.special = [{ type = "ready" }]', kratos)
    assert planned(g, "axe") == ["Special X, PickCard axe"]


def test_a_walk_may_have_questions_between_its_steps():
    """BG-MOVE-3: the Raiders wound whoever leaves them."""
    rule = '{ when = "wound", effects = [{ type = "stun_enemy", which = "one" }] }'
    g = playing(f"scenarios.trial.rules = [{rule}]", hero("z2", "Y1"), None, a("z2"), a("z4"))
    (plan,) = gowrules.plans(g.state, involving=["z4", "a2"])
    assert plan.involves == ("Y1", "a2", "z4")
    assert plan.label == "Move, discarding Y1, step to Z3, pick A2 (Raiders), step to Z4"


@pytest.mark.parametrize(("into", "count"), [("discard", 3), ("deck", 6)])
def test_the_order_of_moved_cards_matters_only_on_the_deck(into, count):
    card = f'cards.X.special = [{{ type = "move_cards", amount = 2, into = "{into}" }}]'
    found = planned(playing(card, hero(hand="X R1 B1 Y1")), "X")
    assert sum(it.startswith("Special") for it in found) == count


def test_a_manual_text_is_applied_a_plan_at_a_time():
    g = game(hero("z1", "X"), None, edit={"X": {"special": (fx.Manual(text="Dance."),)}})
    assert "Special X" in planned(g, "X")
    g.do("Special X")
    pieces = {tuple(map(type, plan.actions)) for plan in gowrules.plans(g.state)}
    assert (bg.Choose, bg.PickHero) in pieces
    assert all(kinds.count(bg.Choose) <= 1 for kinds in pieces)


def test_a_preview_says_what_dies_and_stops_at_the_reward_die():
    """BG-ATTACK-12: a Raider has 3 health, so power 4 deals 3."""
    g = game(hero("z1", "R4"), None, a("z1"), seed=1)
    (plan,) = gowrules.plans(g.state, involving=["blow", "a1"])
    sure = gowrules.preview(g.state, plan, player="kratos")
    assert gowrules.preview(g.state, [*plan.actions, bg.Pass()], player="kratos") == sure
    assert sure.events[-2:] == (
        bg.Damaged(enemy="a1", hero="kratos", amount=3, rule="BG-ATTACK-5"),
        bg.Killed(enemy="a1", zone="z1", hero="kratos", rule="BG-ATTACK-12"),
    )
    assert (sure.waits_on, sure.view.monsters, sure.view.heroes[0].rage) == (WaitsOn.CHANCE, (), 1)


def test_under_manual_chance_a_preview_takes_a_roll_and_a_plan_is_one():
    g = game(hero("z1", "R4"), None, a("z1"))
    played = actions("Attack blow, Place R4, Done, PickEnemy a1, Roll fury")
    assert gowrules.preview(g.state, played).view.heroes[0].rage == 2
    g.do(played[:-1])
    assert planned(g) == ["Roll blank", "Roll fury", "Roll mend", "Roll stir"]
    assert gowrules.obvious_action(g.state) is None


def test_a_preview_refuses_as_step_does_and_may_reach_the_end():
    g = game(hero("z1", "R1", wounds=9), None, a("z1"))
    with pytest.raises(gowrules.IllegalAction, match="BG-MOVE-2"):
        gowrules.preview(g.state, actions("Move R1, StepTo z3"))
    sure = gowrules.preview(g.state, actions("Move R1, StepTo z2"))
    assert (sure.waits_on, sure.kind, sure.view.outcome.reason) == (WaitsOn.END, None, "wounds")
    g.do("Move R1, StepTo z2")
    assert (planned(g), gowrules.obvious_action(g.state)) == ([], None)


def test_a_finishing_move_is_a_plan_for_each_way_to_fill_slots():
    g = game(hero("z1", "R1 B1 Y1"), None, boss=troll("downed", "z1", kratos=10), menace=14)
    assert planned(g, "boss", "R1", "B1", "Y1") == [
        "Interact Y1 boss, FillSlot 1 B1, FillSlot 0 R1"
    ]


def test_a_lone_answer_is_obvious_and_so_is_an_order_that_changes_nothing():
    assert gowrules.obvious_action(game(hero("z1"), None).state) == bg.Pass()
    assert gowrules.obvious_action(game(hero("z1", "R1"), None).state) is None
    for zone, obvious in (("z4", bg.PickEnemy(enemy="a1")), ("z2", None)):
        g = game(hero("z2", "R1"), hero("z1"), a("z4"), a(zone), start="enemy_phase")
        g.do("Draw raid, Draw sun")
        assert gowrules.decision(g.state).kind == "figure_order"
        assert gowrules.obvious_action(g.state) == obvious


def test_a_hint_is_the_shortest_plan_that_comes_to_what_the_bot_does():
    g = game(hero("z1", "Y1"), None)
    script = iter(actions("Move Y1, StepTo z2, StepTo z1, Done"))
    plan = hint(lambda state: next(script), g.state)
    assert plan.actions == tuple(actions("Move Y1, Done"))
    with pytest.raises(gowrules.IllegalAction):
        hint(lambda state: bg.Move(card="Y1"), g.state)
    with pytest.raises(gowrules.SetupError, match="nothing to decide"):
        hint(GreedyBot(0), g.state, player="atreus")


def test_undo_takes_back_one_gesture_and_without_force_nothing_that_was_shown():
    for open_hands in (True, False):
        start = game(hero("z1", "Y1 R1"), hero("z1", "B1"), options={"open_hands": open_hands})
        history = gowrules.History(start.state)
        for card in ("Y1", "B1"):
            history = history.play(next(gowrules.plans(history.state, involving=[card, "z2"])))
        if open_hands:
            assert len(history.undo(gesture=True).actions) == 3
        else:
            with pytest.raises(gowrules.HistoryError, match="revealed"):
                history.undo(gesture=True)
        assert history.undo(gesture=True, force=True).undo(gesture=True, force=True).actions == ()
        assert len(history.undo(force=True, gesture=True).redo().actions) == 4
