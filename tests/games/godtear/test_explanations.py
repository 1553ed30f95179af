"""Which card causes an event, and what prompts, refusals and cards say."""

from gowrules import decision, describe, why_not
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import FOUR, TRIO, beat, buy, spending, started


def test_the_old_card_causes_the_next_and_the_deal_has_no_cause():
    """GT-SET-5, GT-CH-2: 410a leads to 420a on a win, and 410b to 421a on a loss."""
    campaign = started()
    assert [it.cause for it in campaign.events if isinstance(it, gt.CardTaken)] == [""]
    assert [it.cause for it in campaign.events if isinstance(it, gt.Paired)] == ["410a", "411a"]
    taken = [it for it in campaign.finish_round().events if isinstance(it, gt.CardTaken)]
    assert [(it.card, it.cause) for it in taken[:2]] == [("420a", "410a"), ("421a", "410b")]
    assert describe(taken[0], campaign.state).endswith("from the box, as card 410a says.")


def test_the_last_card_causes_the_ending():
    """GT-CH-4."""
    campaign = started().finish_round().finish_round().finish_round()
    held, events = campaign.cards(), campaign.finish_round().events
    assert {it.player: it.cause for it in events if isinstance(it, gt.EndingTaken)} == held


def test_the_stock_and_the_cost_are_details():
    """GT-UP-5: a second level costs 4."""
    state = spending(3, levels=(1, 0, 0)).state
    assert decision(state, player="Ann").details == {"player": "Ann", "stock": 3}
    assert why_not(state, buy("alder", 2)).details == {"cost": 4, "player": "Ann", "stock": 3}


def test_a_closed_aspect_names_the_one_that_is_followed():
    """GT-UP-6."""
    refusal = why_not(spending(9, levels=(1, 0, 0)).state, buy("alder", 1, "guile"))
    assert refusal.message == "Alder follows Might, so Guile is closed."
    assert refusal.details == {"champion": "alder", "followed": "might", "aspect": "guile"}


def test_a_player_with_a_decision_of_their_own_is_told_whose_an_action_is():
    """GT-R-12: the answer does not show whether Damson is in Ann's secret line-up."""
    campaign = started(warbands={"Ann": FOUR, "Bob": FOUR}, format="long")
    campaign.do(gt.SubmitLineUp(player="Ann", champions=TRIO))
    dismissals = [gt.Dismiss(player="Ann", champion=it) for it in ("alder", "damson")]
    found = [why_not(campaign.state, it, player="Bob") for it in (*dismissals, beat("Cat", "Dan"))]
    assert [it.message for it in found] == [
        "This decision is for Ann, not Bob.",
        "This decision is for Ann, not Bob.",
        "This decision is for organiser, not Bob.",
    ]


def test_cards_and_champions_show_their_text():
    state = gt.new_game(seed=1)
    assert describe("410a", state).endswith(
        "You saw the light fall, and reach Lantern Ford first. "
        "Set-up: Each side deploys one row nearer to the centre."
    )
    alder = describe("alder", state)
    assert "Beckon (plot, range 2): Move a follower 1 hex." in alder
    assert "Might 2, at 4 godtears: Strike gets damage 4." in alder
