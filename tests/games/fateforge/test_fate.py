"""The story, fate tokens, replays and bonus gold."""

from fractions import Fraction

import pytest
from attrs import evolve

from gowrules import Outcome, decision, legal_actions
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import arena, asked, scene, shopped, until

FAIL, WIN = ff.EndScene(won=False), ff.EndScene(won=True)


def corrupt(card):
    return ff.GainCorruption(hero="drover"), ff.CorruptionDraw(card=card)


def slay(*names):
    return [ff.Damage(target=name, wounds=9) for name in names]


def test_replays_until_the_campaign_is_lost():
    """FF-EX-2, FF-FATE-4, FF-FATE-5, FF-FATE-7, FF-FATE-8, FF-FATE-9, FF-R-6, FF-R-7."""
    state = play(
        shopped("drover"),
        *corrupt("heavy_sleep"),
        ff.EnterScene(scene=scene(mandatory=True)),
        ff.Adjust(hero="drover", health=-6, energy=-2),
        ff.UseItem(hero="drover", item="potion"),
        *corrupt("brine_cough"),
        *corrupt("heavy_sleep"),
        FAIL,
    )
    assert (state.fate, state.heroes[0].health, len(state.corruption_deck)) == (2, 2, 5)
    state = play(state, ff.Replay())
    drover = state.heroes[0]
    assert (state.fate, drover.health, drover.energy, drover.items) == (1, 8, 3, ())
    assert (drover.corruption, len(state.corruption_deck)) == (("heavy_sleep",), 7)
    state = play(state, FAIL, ff.Replay())
    assert (state.fate, state.outcome) == (0, None)
    state = play(state, FAIL)
    assert state.outcome == Outcome(winners=(), reason="out_of_fate", rule="FF-FATE-5")
    assert refused(state, ff.Replay()) == ("game_over", "FF-INV-8")


def test_only_a_mandatory_scene_holds_the_story_up():
    """FF-FATE-2, FF-FATE-3."""
    optional = play(arena(drover="a"), FAIL)
    assert (asked(optional), optional.fate, optional.played[0].won) == ("story", 2, False)
    assert refused(optional, ff.Replay()) == ("wrong_moment", "FF-FATE-4")
    mandatory = arena(drover="a", mandatory=True)
    assert asked(play(mandatory, WIN)) == "story"
    assert legal_actions(play(mandatory, FAIL)) == (ff.Replay(), ff.GiveUp())
    assert refused(play(mandatory, FAIL), ff.WinCampaign()) == ("wrong_moment", "FF-FATE-2")


def test_declining_a_replay_loses():
    """FF-R-6."""
    state = play(arena(drover="a", mandatory=True), FAIL, ff.GiveUp())
    assert state.outcome == Outcome(winners=(), reason="gave_up", rule="FF-R-6")


def test_the_story_awards_a_third_token_and_no_fourth():
    """FF-R-6."""
    state = play(shopped("drover"), ff.AwardFate())
    assert state.fate == 3
    assert refused(state, ff.AwardFate()) == ("fate_full", "FF-R-6")


def test_a_replay_is_the_scene_as_it_was_set_up():
    """FF-FATE-6, FF-R-7, FF-R-9, FF-R-16."""
    start = arena(
        figures="rider:c grunt:b",
        enchantress="a",
        skills=["mirage"],
        mandatory=True,
        tokens={"a": ("chest",)},
    )
    state = play(
        until(start, "turn"),
        ff.UseToken(figure="enchantress", token="chest"),
        ff.Move(to="b"),
        ff.Cast(skill="mirage", on="b"),
        ff.Pin(target="enchantress"),
        ff.SetDoor(zone="a", other="c", open=True),
        ff.Arrive(card="hound", zone="a"),
        ff.Loot(gold=4, gems=2, food=1),
        ff.GainItem(hero="enchantress", item="Old Key"),
        *slay("rider-1"),
        FAIL,
        ff.Replay(),
    )
    assert state == evolve(start, fate=1, replays=1)


@pytest.mark.parametrize(("order", "left"), [("eat", 0), ("eat find", 0), ("find eat", 1)])
def test_food_eaten_stays_eaten_and_food_found_goes(order, left):
    """FF-R-7, FF-FATE-8: the party starts with 1 food, and eats what it has found first."""
    moves = {"eat": ff.EatFood(hero="drover"), "find": ff.Loot(food=1)}
    start = ff.BuyFood(amount=1, price=1), ff.EnterScene(scene=scene(mandatory=True))
    state = play(shopped("drover"), *start, *map(moves.get, order.split()), FAIL, ff.Replay())
    assert state.bag == ff.Bag(gold=12, food=left)


def test_corruption_is_drawn_by_its_share_of_the_deck_and_can_be_shed():
    """FF-FATE-9, FF-INV-7: the deck is 3, 3 and 2 copies."""
    state = play(arena(drover="a", mandatory=True), ff.GainCorruption(hero="drover"))
    assert decision(state).probabilities == (Fraction(3, 8), Fraction(3, 8), Fraction(1, 4))
    shed = ff.LoseCorruption(hero="drover", card="white_thirst")
    state = play(state, ff.CorruptionDraw(card="white_thirst"), shed)
    assert refused(state, shed)[0] == "unknown_card"
    assert len(play(state, FAIL, ff.Replay()).corruption_deck) == 8


def bonus(**more):
    colours = {"bonus_colours": ("red", "blue"), "bonus_gold": 5}
    return arena(figures="grunt:b archer:b horse:c", drover="a", **colours, **more)


@pytest.mark.parametrize(
    ("actions", "gold"),
    [
        ([*slay("grunt-1", "archer-1"), WIN], 18),
        ([*slay("grunt-1", "archer-1"), FAIL], 18),
        ([*slay("grunt-1"), WIN], 13),
        ([*slay("grunt-1"), ff.Withdraw(figure="archer-1"), WIN], 13),
        ([*slay("grunt-1", "archer-1"), ff.Arrive(card="hound", zone="a"), WIN], 13),
        ([ff.Arrive(card="hound", zone="a"), *slay("grunt-1", "archer-1", "hound-1"), WIN], 18),
    ],
)
def test_bonus_gold_needs_every_enemy_of_its_colours(actions, gold):
    """FF-EXT-1, FF-EXT-2, FF-R-8: the bag starts with 13."""
    assert play(bonus(), *actions).bag.gold == gold


def test_a_failed_mandatory_scene_pays_no_bonus():
    """FF-R-8."""
    state = play(bonus(mandatory=True), *slay("grunt-1", "archer-1"), FAIL)
    assert state.bag.gold == 13
    assert play(state, ff.Replay(), WIN).bag.gold == 13
    assert play(state, ff.Replay(), *slay("grunt-1", "archer-1"), WIN).bag.gold == 18


def test_our_campaign_is_won_scene_by_scene():
    """FF-FATE-2."""
    state = shopped("drover", "porter")
    assert refused(state, ff.PlayScene(scene="toll")) == ("scene_not_reached", "FF-FATE-2")
    for name in ("ford", "toll", "pans"):
        assert refused(state, ff.WinCampaign()) == ("story_unfinished", "FF-FATE-2")
        state = play(state, ff.PlayScene(scene=name), WIN)
        assert refused(state, ff.PlayScene(scene=name)) == ("scene_played", "FF-FATE-2")
    assert play(state, ff.WinCampaign()).outcome.winners == ("drover", "porter")


def test_a_campaign_of_entered_scenes_needs_none_of_ours():
    """FF-FATE-2."""
    assert play(arena(drover="a"), WIN, ff.WinCampaign()).outcome.reason == "victory"


def test_a_corruption_card_that_is_not_in_the_deck_cannot_come_up():
    """FF-INV-7: the deck has 2 of this card."""
    gain, draw = corrupt("white_thirst")
    state = play(shopped("drover"), gain, draw, gain, draw, gain)
    assert refused(state, draw) == ("none_left", "FF-INV-7")
    assert refused(state, ff.CorruptionDraw(card="thirst")) == ("unknown_card", "FF-INV-7")
