import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import buy, started


def test_the_phantom_loses_and_the_bye_moves():
    """GT-EX-8, GT-R-4, GT-CH-2, GT-CH-3: Ann is P, Bob is Q and Cat is R."""
    campaign = started(3)
    campaign.history = campaign.history.undo(force=True).undo(force=True)
    campaign.deal(Bob="411a", Cat="411b").finish_round("Bob")
    assert campaign.cards() == {"Ann": "420a", "Bob": "420b", "Cat": "421b"}
    assert campaign.state.content.card["410b"].loss == "421a"
    assert gt.ByeGiven(player="Cat", rule="GT-PAIR-3") in campaign.events


def test_byes_and_matches_may_repeat():
    """GT-R-4."""
    campaign = started(3).finish_round("Bob").finish_round("Bob").finish_round("Bob")
    campaign.finish_round("Bob")
    assert [result.opponent for result in campaign["Ann"].results] == ["Bob", None, "Bob", None]


def test_a_chapter_waits_for_the_last_player():
    """GT-CH-1, GT-CH-3."""
    campaign = started().result("Ann", "Bob").result("Dan", "Cat")
    campaign.roll("Ann", 0, 0, 0).roll("Bob", 0, 0).roll("Cat", 0, 0).roll("Dan", 0, 0, 0)
    campaign.do(*(gt.Finish(player=name) for name in ("Dan", "Ann", "Cat")))
    assert (campaign.state.round, campaign["Ann"].card) == (1, "410a")
    campaign.do(gt.Finish(player="Bob"))
    assert campaign.cards() == {"Ann": "420a", "Bob": "421a", "Cat": "421b", "Dan": "420b"}
    assert [(e.player, e.opponent) for e in campaign.events if isinstance(e, gt.Paired)] == [
        ("Ann", "Dan"),
        ("Bob", "Cat"),
    ]


def test_four_chapters_end_in_endings_after_a_last_harvest():
    """GT-SET-6, GT-CH-4, GT-R-10, GT-R-11: the earlier seat always wins."""
    campaign = started().finish_round().finish_round().finish_round()
    assert campaign.cards() == {"Ann": "440a", "Bob": "441a", "Cat": "440b", "Dan": "441b"}
    campaign.result("Ann", "Cat").roll("Ann", 1, 1, 1).do(buy("alder", 1)).finish_round()
    assert [(e.card, e.ending) for e in campaign.state.entrants] == [
        (None, ending) for ending in ("e1", "e3", "e2", "e4")
    ]
    assert campaign.state.outcome.winners == ("Ann",)
    assert gowrules.legal_actions(campaign.state) == ()
    assert campaign.refused(gt.Finish(player="Ann")) == ("game_over", "GT-CH-4")


def test_warbands_and_cards_are_not_chosen_in_the_standard_format():
    """GT-R-13, GT-CH-2."""
    campaign = started()
    assert campaign.refused(gt.Recruit(player="Ann", champion="oak")) == (
        "not_long_format",
        "GT-R-13",
    )
    assert campaign.refused(gt.PickCard(player="Ann", card="411a")) == (
        "not_long_format",
        "GT-CH-2",
    )
