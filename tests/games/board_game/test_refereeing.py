"""BG-FIX-1 to BG-FIX-4: mending a position by hand, on the test pack."""

from itertools import pairwise

import attrs
import pytest

import gowrules
from gowrules.games import board_game as bg
from gowrules.games.board_game import tasks
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.source import Source
from tests.games.board_game.helpers import (
    KRATOS,
    PACK,
    TEAM,
    Play,
    a,
    b,
    cast,
    game,
    hero,
    playing,
    reveal,
    troll,
    words,
)


def fix(play, *changes):
    """Make some changes, check the result, and give the words of its events."""
    step = gowrules.History(play.state).adjust(*changes).transitions[0]
    assert gowrules.adjust(play.state, *changes) == step.state
    assert gowrules.violations(step.state) == ()
    assert gowrules.from_json(gowrules.to_json(step.state), bg.State) == step.state
    play.state = step.state
    play.log = [words(event) for event in step.events if not isinstance(event, bg.Adjusted)]
    return [gowrules.describe(event, step.state) for event in step.events]


def refusal(play, *changes):
    with pytest.raises(gowrules.IllegalAction) as raised:
        gowrules.adjust(play.state, *changes)
    return raised.value.refusal


def seen(play):
    return gowrules.view(play.state, None)


def setting_up():
    return Play(bg.new_game(manual_chance=True, pack=PACK))


def downed(**more):
    return game(hero("z4", "R1 B1"), boss=troll("downed", kratos=10, **more), menace=14)


def test_a_heros_numbers_are_set_and_nothing_else_changes():
    play = game(hero(wounds=4), hero())
    before = play.state
    lines = fix(
        play,
        bg.SetWounds("kratos", 1),
        bg.SetStat("rage", "kratos", 3),
        bg.SetStat("guard", "kratos", 2),
        bg.SetStat("hand_limit", "kratos", 5),
        bg.SetStat("health", "kratos", 12),
        bg.SetStatus("stunned", "kratos"),
        bg.PlaceFigure("kratos", "z3"),
    )
    assert play.kratos == attrs.evolve(
        before.heroes[0],
        wounds=1,
        rage=3,
        guard=2,
        stunned=True,
        zone="z3",
        hand_limit=5,
        hand_limit_cubes=2,
        health=12,
        health_upgraded=True,
    )
    assert (play.atreus, play.log) == (before.heroes[1], [])
    assert lines == [
        "By hand: Kratos's wounds are set to 1.",
        "By hand: Kratos's Rage is set to 3.",
        "By hand: Kratos's guard is set to 2.",
        "By hand: Kratos's Hand Limit is set to 5.",
        "By hand: Kratos's health is set to 12.",
        "By hand: Kratos counts as stunned.",
        "By hand: Kratos is put in Z3.",
    ]


@pytest.mark.parametrize(
    ("change", "rule", "message"),
    [
        (bg.SetWounds("kratos", 11), "BG-INV-12", "Kratos's wounds can be from 0 to 10, not 11."),
        (bg.SetWounds("kratos", -1), "BG-INV-12", "from 0 to 10, not -1."),
        (bg.SetWounds("kratoss", 1), "BG-FIX-1", "no hero 'kratoss' here. Did you mean 'kratos'?"),
        (bg.SetWounds("kratos", "1"), "BG-FIX-1", "SetWounds.wounds must be of type int"),
        (bg.SetStat("rage", "atreus", 3), "BG-INV-3", "Atreus's Rage can be from 0 to 2"),
        (bg.SetStat("hand_limit", "atreus", 5), "BG-INV-4", "Hand Limit can be from 3 to 4"),
        (bg.SetStat("health", "atreus", 9), "BG-UPGRADE-3", "is 8, or 11 once upgraded."),
        (bg.SetStatus("passed", "a1"), "BG-HERO-7", "Only a Hero passes."),
        (bg.SetMarks("a1", "atreus", 3), "BG-ATTACK-11", "can be from 0 to 2, not 3."),
        (bg.SetMarks("boss", "atreus", 1), "BG-FIX-1", "There is no enemy 'boss' here."),
        (bg.PlaceFigure("kratos", None), "BG-INV-13", "Only a Monster on the map"),
        (bg.PlaceFigure("kratos", "moon"), "BG-FIX-1", "There is no zone 'moon' here."),
        (bg.PlaceFigure("b", "z1"), "BG-R-22", "Every Monster B is on the map already."),
        (bg.SetBossStage("active"), "BG-INV-11", "cannot be active while Menace is below 14"),
        (bg.SetTrack("menace", 17), "BG-INV-1", "Menace can be from 0 to 16, not 17."),
        (bg.SetTrack("synergy", 21), "BG-INV-2", "Synergy can be from 0 to 20, not 21."),
        (bg.SetCount("rite", 3), "BG-END-2", "The progress of Rite can be from 0 to 2"),
        (bg.SetCount("activations", 4), "BG-ENEMY-1", "from 2 to 3, not 4."),
        (bg.SetInPlay("right"), "BG-UPGRADE-4", "Kratos cannot have Right without Left."),
        (bg.SetInPlay("far"), "BG-UPGRADE-4", "Kratos cannot have Far without K3."),
        (bg.SetInPlay("axe", False), "BG-FIX-1", "Axe is in use this round."),
        (bg.MoveCard("R4", "kratos", "deck"), "BG-FIX-1", "R4 is not in Kratos's hand."),
        (bg.MoveCard("R1", "axe", "deck"), "BG-FIX-1", "R1 is not in Axe."),
        (bg.MoveCard("R1", "deck", "upgraded_deck"), "BG-SETUP-11", "R1 is not an upgraded card."),
        (bg.MoveCard("raid", "deck", "kratos"), "BG-INV-7", "its own deck and discard pile."),
        (bg.MoveCard("raid", "discard", "deck"), "BG-FIX-1", "Raid is not in the discard pile."),
    ],
)
def test_a_refusal_names_its_cause(change, rule, message):
    kratos = hero(hand="R1", placed={"axe": ["B1"]})
    refused = refusal(game(kratos, None, a("z2", kratos=1), *[b("z4")] * 3), change)
    assert refused.rule == rule
    assert message in refused.message


def test_wounds_that_reach_health_lose():
    """BG-FIX-2, BG-END-3. A loss comes before all else that is due."""
    play = game(hero(), hero(), a("z2"))
    fix(play, bg.SetMarks("a1", "kratos", 3), bg.SetWounds("atreus", 8), bg.SetTrack("menace", 16))
    play.ended((), "wounds", "BG-END-3")
    assert play.atreus.wounds == 8


def test_menace_on_its_final_space_loses():
    play = game()
    fix(play, bg.SetTrack(bg.Track.MENACE, 16))
    play.ended((), "menace", "BG-END-4")


def test_the_milestones_that_a_marker_passes_give_nothing():
    """BG-FIX-1: Menace 5 and 13 activate Monsters, and Synergy 2, 4 and 6 give prizes."""
    play = game(hero(), None, a("z1"), b("z1"))
    fix(play, bg.SetTrack("menace", 13), bg.SetTrack("synergy", 19))
    assert (play.menace, play.synergy, seen(play).activations, play.log) == (13, 19, 3, [])


def test_menace_14_brings_the_boss_and_lowering_it_takes_the_boss_back():
    """BG-FIX-2, BG-MENACE-3, BG-MENACE-4. The Troll's Battlecry gives Kratos 1 Rage."""
    play = game(menace=9)
    before = play.state
    fix(play, bg.SetTrack("menace", 14))
    assert (play.boss.stage, play.boss.zone, play.boss.enraged) == ("active", "z4", True)
    assert play.kratos.rage == 1
    fix(play, bg.SetMarks("boss", "kratos", 4), bg.MoveCard("smash", "deck", "discard"))
    lines = fix(play, bg.SetTrack("menace", 9), bg.SetStat("rage", "kratos", 0))
    assert lines[-1] == "By hand: the Boss is waiting."
    assert play.state == before


def test_a_boss_that_the_objective_brought_stays_and_is_calmed():
    play = game(boss=troll(), menace=14, quests={"rite": 2})
    fix(play, bg.SetTrack("menace", 13))
    assert (play.boss.stage, play.boss.enraged) == ("active", False)
    fix(play, bg.SetTrack("menace", 14))
    assert play.log == ["BossEnraged BG-MENACE-4"]


def test_a_boss_whose_stage_is_set_gives_no_battlecry():
    play = game()
    changes = bg.SetTrack("menace", 14), bg.SetBossStage(bg.Stage.ACTIVE)
    fix(play, *changes, bg.PlaceFigure("boss", "z2"), bg.SetStatus("stunned", "boss"))
    assert (play.boss.zone, play.boss.enraged, play.boss.stunned) == ("z2", True, True)
    assert play.kratos.rage == 0
    fix(play, bg.SetBossStage("active"))
    assert play.boss.stunned


def test_marks_that_fill_a_monsters_health_kill_it_for_the_hero_who_gained_them():
    """BG-FIX-2, BG-REWARD-1, BG-REWARD-2."""
    play = game(None, None, a("z2", kratos=2))
    fix(play, bg.SetMarks("a1", "atreus", 1))
    assert play.told("Killed") == ["Killed a1 z2 atreus BG-ATTACK-12"]
    play.do("Roll blank")
    assert play.decision.kind == "roll_synergy"


def test_a_monster_comes_from_the_supply_and_returns_to_it_with_no_roll():
    play = game(None, None, a("z2"))
    fix(play, bg.PlaceFigure("a", "z3"), bg.SetMarks("a2", "kratos", 2), bg.PlaceFigure("a1", None))
    fix(play, bg.PlaceFigure("a2", "z4"), bg.SetStatus("stunned", "a2"))
    marks = bg.Marks(kratos=2)
    assert play.monsters == (
        bg.Monster(id="a2", kind="raider", zone="z4", marks=marks, stunned=True),
    )
    assert seen(play).supply == (3, 3)
    play.asks("turn", KRATOS)


def test_marks_down_the_boss_and_fewer_stand_it_up():
    """BG-BOSS-7, BG-BOSS-8: the Troll's Last Breath wounds Kratos."""
    play = game(hero(hand="R1"), boss=troll(), menace=14)
    fix(play, bg.SetMarks("boss", "kratos", 10))
    assert (play.boss.stage, play.kratos.wounds) == ("downed", 1)
    assert refusal(play, bg.SetStatus("stunned", "boss")).rule == "BG-R-29"
    assert "fewer marks" in refusal(play, bg.SetBossStage("active")).message
    assert "cannot be downed" in refusal(play, bg.SetTrack("menace", 13)).message
    fix(play, bg.MoveCard("R1", "kratos", "slot_1"), bg.SetMarks("boss", "kratos", 9))
    assert (play.boss.stage, play.discard) == ("active", ("R1",))


def test_finishing_slots_keep_their_colours_and_the_last_is_not_filled_by_hand():
    play = downed(slots=["R4"])
    assert refusal(play, bg.MoveCard("R1", "kratos", "slot_2")).code == "slot_does_not_fit"
    assert refusal(play, bg.MoveCard("B1", "kratos", "slot_2")).code == "last_slot"
    message = refusal(play, bg.MoveCard("R1", "slot_1", "deck")).message
    assert message == "R1 is not in Finishing Move slot 1."
    fix(play, bg.MoveCard("R4", "slot_1", "kratos"), bg.MoveCard("B1", "kratos", "slot_2"))
    assert ([it.card for it in play.boss.slots], play.kratos.hand) == ([None, "B1"], ("R1", "R4"))


def test_a_completed_quest_gives_its_reward_once_and_the_objective_brings_the_boss():
    """BG-END-2, BG-BOSS-1: the Errand gives 1 Rage, and so does the Troll's Battlecry."""
    play = game(solo=True)
    fix(play, bg.SetCount("errand", 3))
    fix(play, bg.SetCount("errand", 3), bg.SetCount("rite", 1))
    assert (play.kratos.rage, play.boss.stage, play.quests[:2]) == (1, "waiting", (1, 3))
    fix(play, bg.SetCount("rite", 2))
    assert (play.kratos.rage, play.boss.stage, play.boss.enraged) == (2, "active", False)


def test_the_objective_and_a_defeated_boss_win():
    """BG-END-1."""
    play = downed()
    fix(play, bg.SetBossStage("defeated"))
    assert play.outcome is None
    fix(play, bg.SetCount("rite", 2))
    play.ended(TEAM, "victory", "BG-END-1")
    fix(play, bg.SetBossStage("downed"))
    play.asks("first_hero", TEAM)


def test_a_boss_that_is_set_to_wait_while_it_is_due_arrives_again():
    play = game(boss=troll(kratos=3), quests={"rite": 2})
    fix(play, bg.SetBossStage("waiting"))
    assert (play.boss.stage, play.boss.marks.total, play.kratos.rage) == ("active", 0, 1)


def test_counters():
    play = game(hero(skills=["left"]))
    fix(play, bg.SetCount("round", 4), bg.SetCount("activations", 3), bg.SetCount("left", 1))
    assert (play.round, seen(play).activations, seen(play).used) == (4, 3, ("left",))
    assert "UseSkill left" not in play.offers
    fix(play, bg.SetCount("left", 0))
    assert "UseSkill left" in play.offers


def test_the_turn_and_passing():
    """BG-HERO-7."""
    play = game(hero(hand="R1"), hero())
    fix(play, bg.SetStatus("passed", "kratos"))
    play.asks("turn", ("atreus",))
    assert refusal(play, bg.SetStatus("passed", "atreus")).code == "last_to_pass"
    fix(play, bg.SetTurn("kratos"))
    play.asks("turn", KRATOS)
    assert not play.kratos.passed
    phase = game(start="enemy_phase")
    assert refusal(phase, bg.SetTurn("kratos")).code == "no_turn"
    assert refusal(phase, bg.SetStatus("passed", "kratos")).code == "no_turn"


def test_things_come_into_play_and_leave_it():
    play = game(solo=True, tokens=["vase"])
    gained = ("right", "left", "k3", "kick", "chest", "salve")
    fix(play, *map(bg.SetInPlay, gained), *(bg.SetInPlay(it, False) for it in ("vase", "lone_red")))
    assert (play.kratos.skills, play.kratos.trees) == (("left", "right"), ("k1", "k2", "k3"))
    assert play.kratos.attacks == ("kick", "lone_blue", "lone_yellow")
    assert play.kratos.attack_deck == ("double", "lone_red")
    assert (play.tokens, play.unlocked) == (("chest",), True)


def test_bonus_cards_move_between_all_their_places():
    play = game(hero(), hero(), deck=["R1", "B1"])
    way = [
        "upgraded_deck",
        "kratos",
        "blow",
        "cover",
        "discard",
        "deck",
        "aside",
        "atreus",
        "upgraded_deck",
    ]
    before = play.state
    for origin, destination in pairwise(way):
        fix(play, bg.MoveCard("U1", origin, destination))
        if destination == "cover":
            assert play.atreus.placed == (bg.Placed(holder="cover", card="U1"),)
    assert play.state == before
    assert fix(play, bg.MoveCard("R1", "deck", "atreus")) == [
        "By hand: R1 goes from the deck to Atreus's hand."
    ]
    assert (play.atreus.hand, play.deck) == (("R1",), ("B1",))


def test_a_card_on_top_of_the_deck_can_be_taken_seen_or_unseen():
    """BG-SYNERGY-3, BG-R-32."""
    play = cast([fx.GainSynergy()], synergy=1)
    fix(play, bg.MoveCard("U2", "deck", "kratos"))
    assert (play.kratos.hand, play.deck_top, seen(play).upgraded_size) == (("U2",), (), 4)
    play = cast([fx.GainSynergy()], synergy=17, solo=True)
    play.do("Draw U1, Draw U1, Draw U2, Draw U2, Leave U1, Leave U1")
    fix(play, bg.MoveCard("U1", "deck", "discard"))
    assert play.deck_top == ("U1",)


def test_no_card_lies_on_an_attack_card_before_the_refill():
    """BG-INV-8."""
    play = game(hero(hand="R1"), start="hero_phase")
    assert refusal(play, bg.MoveCard("R1", "kratos", "blow")).rule == "BG-INV-8"


def test_enemy_cards_and_chest_faces_go_to_their_discards_and_back():
    play = game(start="enemy_phase")
    before, cards = play.state, ("doom", "moon", "horn")
    fix(play, *(bg.MoveCard(card, "deck", "discard") for card in cards))
    assert (seen(play).behavior_discard, seen(play).modifier_discard) == (("doom",), ("moon",))
    assert "Draw doom" not in play.offers
    assert play.chests == ("herbs", "herbs")
    fix(play, *(bg.MoveCard(card, "discard", "deck") for card in cards))
    assert play.state == before


def test_the_behavior_card_that_the_bosss_arrival_removed_cannot_be_discarded():
    """BG-BOSS-3: of the Wolves' three cards, two are left."""
    play, howl = game(), bg.MoveCard("howl", "deck", "discard")
    fix(play, bg.SetTrack("menace", 14))
    fix(play, howl, howl)
    assert refusal(play, howl).message == "Howl is not in the deck."


@pytest.mark.parametrize("origin", ["atreus", "deck", "upgraded_deck"])
def test_with_closed_hands_a_refusal_is_the_same_whatever_they_hold(origin):
    """BG-FIX-4."""
    games = [game(None, hero(hand=it), options={"open_hands": False}) for it in ("U2 U2", "U1 R1")]
    first, second = (refusal(it, bg.MoveCard("U2", origin, "discard")) for it in games)
    assert first == second
    assert first.rule == "BG-FIX-4"


def test_between_the_pieces_of_an_action_only_a_fix_with_no_consequences_is_made():
    """BG-FIX-2."""
    play = game(hero(hand="R1 R1"), None, a("z1"))
    play.do("Attack blow")
    assert refusal(play, bg.SetTrack("menace", 14)).code == "action_under_way"
    assert refusal(play, bg.SetInPlay("blow", False)).code == "in_use"
    fix(play, bg.SetWounds("kratos", 2))
    play.asks("place", KRATOS, draft="Attack blow")


def test_set_up_takes_only_a_fix_with_no_consequences():
    play = setting_up()
    assert refusal(play, bg.SetTrack("menace", 14)).code == "setting_up"
    assert refusal(play, bg.SetBossStage("active")).code == "setting_up"
    assert refusal(play, bg.MoveCard("R1", "deck", "blow")).rule == "BG-INV-8"
    fix(play, bg.SetWounds("kratos", 2))
    play.do("Draw k1, Draw k2, Draw t1, Draw t2, Draw wolf")
    assert refusal(play, bg.PlaceFigure("a", "z1")).code == "unknown_figure"
    assert (play.kratos.wounds, play.decision.kind) == (2, "draw_monster")


def test_a_game_lost_in_the_enemy_phase_goes_on_with_the_next_round():
    """BG-FIX-3."""
    play = reveal("raid", hero(wounds=9), hero("z4"), a("z1"))
    assert play.outcome.reason == "wounds"
    assert refusal(play, bg.SetWounds("atreus", 1)).code == "game_over"
    fix(play, bg.SetWounds("kratos", 9))
    assert (play.outcome, play.round, play.phase) == (None, 2, "hero")
    assert (seen(play).behavior, seen(play).behavior_discard) == (None, ("raid",))


def test_a_game_lost_in_a_hero_phase_goes_on_with_whoever_has_not_passed():
    """BG-FIX-3."""
    play = cast([fx.Wound()], hero(wounds=9), hero(passed=True))
    fix(play, bg.SetWounds("kratos", 0))
    play.asks("turn", KRATOS)
    assert (play.round, play.discard) == (1, ("X",))


def test_a_figure_that_is_taken_off_loses_its_markers():
    """BG-INV-22."""
    play = playing('markers.m = { name = "M", copies = 3 }', None, None, a("z2"), a("z3"))
    laid = [bg.Laid(marker="m", figure=it) for it in ("a1", "a2", "kratos")]
    play.run(*(tasks.ChangeMarkers(it, 1, Source("BG-FIX-1")) for it in laid))
    fix(play, bg.PlaceFigure("a1", None))
    assert play.markers == tuple(laid[1:])


def test_cards_that_are_being_looked_at_go_back_on_top_when_a_game_goes_on():
    """BG-FIX-3."""
    peek = 'cards.X.special = [{ type = "peek", amount = 2, places = ["top", "bottom"] }]'
    play = playing(peek, hero(hand="X"), boss=troll(), menace=14)
    play.do("Special X, Draw smash, Draw doom")
    fix(play, bg.SetTrack("menace", 16))
    fix(play, bg.SetTrack("menace", 13))
    assert seen(play).behaviors_seen == bg.Seen(top=("doom",))


WIDER = """markers.frost = { name = "Frost", copies = 3 }
scenarios.trial.rules = [{ when = "spawn", effects = [{ type = "wound", who = "all" }] }]
cards.X.special = [{ type = "peek", amount = 2, places = ["top", "bottom"] }]"""


def test_markers_are_set_within_their_copies():
    """BG-FIX-1, BG-INV-22."""
    play = playing(WIDER, None, None, a("z2"))
    fix(play, bg.SetMarkers("frost", "a1", 3), bg.SetMarkers("frost", "a1", 1))
    fix(play, bg.SetMarkers("frost", "z3", 1), bg.SetMarkers("frost", "atreus", 1))
    assert [it.figure or it.zone for it in play.markers] == ["a1", "z3", "atreus"]
    refused = refusal(play, bg.SetMarkers("frost", "z3", 2))
    assert refused.message == "The Frost markers there can be from 0 to 1, not 2."


def test_tokens_and_hindrances_are_placed_and_nothing_reacts():
    """BG-FIX-1, BG-R-46."""
    play = playing(WIDER, tokens=["vase"])
    fix(
        play, bg.PlaceFigure("lever", "z4"), bg.PlaceFigure("vase", None), bg.PlaceFigure("a", "z1")
    )
    fix(play, bg.SetBorder("z2", "z1", True))
    assert (play.tokens, play.ground.token["lever"].zone) == (("lever",), "z4")
    assert (play.ground.map.exits("z1"), play.kratos.wounds) == ((), 0)
    assert refusal(play, bg.SetBorder("z1", "z3", True)).rule == "BG-MAP-2"


def test_a_card_that_was_seen_is_the_one_taken_from_its_deck():
    """BG-R-47."""
    play = playing(WIDER, hero(hand="X"))
    play.do("Special X, Draw raid, Draw doom")
    play.do(
        [
            bg.PutBack(card=it, place=at)
            for it, at in zip(("raid", "doom"), bg.DeckPlace, strict=False)
        ]
    )
    fix(play, *(bg.MoveCard(it, "deck", "discard") for it in ("raid", "doom", "howl")))
    seen = gowrules.view(play.state, None)
    assert (seen.behaviors_seen, seen.behavior_deck_size) == (None, 6)
