"""GT-R-16: lengthening and shortening a chapter."""

import pytest

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import TRIO, Campaign, started

FIRST = ("410a", "410b", "411a", "411b")
SECOND = ("420a", "420b", "421a", "421b")


def acts(chapter, number):
    return gt.SetActs(chapter=chapter, acts=number)


def long(*lengths, players=4):
    return started(players, format="long", acts=list(lengths))


def test_a_chapter_ends_with_the_act_in_play():
    campaign = long(3, 2, 1, 1).do(acts(1, 1))
    assert campaign.state.schedule == ((1, 1), (2, 1), (2, 2), (3, 1), (4, 1))
    assert gowrules.view(campaign.state, None).schedule == campaign.state.schedule
    assert campaign.state.content.acts == (3, 2, 1, 1)
    assert "Round 1 of 5" in str(campaign.state)
    assert campaign.finish_round().state.deck == SECOND


def test_a_longer_chapter_keeps_its_cards_and_the_campaign_gains_a_round():
    campaign = long(1, 1, 1, 1).do(acts(1, 2)).finish_round()
    assert campaign.state.deck == FIRST
    table = gt.briefing(campaign.share_out().state, "Ann")
    assert (table.chapter, table.act) == (1, 2)
    while campaign.finish_round().state.outcome is None:
        campaign.share_out()
    assert [row.played for row in gt.standings(campaign.state)] == [5] * 4


def test_until_a_card_is_taken_the_last_act_can_still_end_its_chapter():
    campaign = long(3, 1, 1, 1).finish_round().roll("Ann", 0, 0).roll("Cat", 2, 2).do(acts(1, 1))
    assert campaign.state.deck == SECOND
    assert gowrules.decision(campaign.state).players == ("Cat",)


def test_until_a_card_is_taken_a_chapter_that_has_ended_can_go_on():
    """GT-R-15: with the cards that were held, which a latecomer's is among."""
    campaign = long(1, 1, 1, 1, players=5).roll("Eve", 0, 0, 0).do(gt.Finish(player="Eve"))
    campaign.do(gt.SignUp(player="Lou", warband=TRIO), gt.Withdraw(player="Bob")).finish_round()
    assert campaign.do(acts(1, 2)).state.deck == ("610a", "611a", "611b", "612a", "612b")


def test_ending_the_last_chapter_between_its_acts_ends_the_campaign():
    campaign = long(1, 1, 1, 3)
    for _ in range(3):
        campaign.finish_round().share_out()
    # Ann picks 440a and Cat 440b, and Bob and Dan are dealt the other table. Ann and Bob win.
    campaign.finish_round("Ann", "Bob").do(acts(4, 1))
    endings = [campaign.state.content.endings[at].id for at in (0, 2, 1, 3)]
    assert [entrant.ending for entrant in campaign.state.entrants] == endings
    assert campaign.state.outcome.winners == ("Ann",)


def test_an_act_has_begun_once_anyone_has_a_card_for_it():
    for lengths, refusal in (((2, 1, 1, 1), "bad_acts"), ((1, 1, 1, 1), "other_chapter")):
        campaign = long(*lengths).finish_round().roll("Ann", 2, 2).roll("Cat", 0, 0)
        campaign.do(gt.PickCard(player="Ann", card=campaign.state.deck[0]))
        assert campaign.refused(acts(1, 3 - lengths[0])) == (refusal, "GT-R-16")
    assert len(campaign.do(acts(2, 20)).state.schedule) == 23


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (acts(2, 1), "other_chapter"),
        (acts(0, 1), "other_chapter"),
        (acts(1, 0), "bad_acts"),
        (acts(1, 21), "bad_acts"),
        (acts(1, 3), "same_acts"),
    ],
)
def test_why_a_length_is_refused(action, code):
    assert long(3, 3, 3, 3).refused(action) == (code, "GT-R-16")


def test_only_the_organiser_of_a_long_campaign_that_has_begun_sets_acts():
    assert started().refused(acts(1, 2)) == ("not_long_format", "GT-CH-1")
    assert Campaign(format="long").refused(acts(1, 2)) == ("sign_up_open", "GT-SET-5")
    assert long(3, 3, 3, 3).refused(acts(1, 2), "Ann")[0] == "not_your_decision"
