import pytest
from attrs import evolve

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import FOUR, TRIO, Campaign, sample, spending, started, with_cards


def long(players=4, warbands=None, **options):
    return started(players, warbands, format="long", **options)


def recruit(champion):
    return gt.Recruit(player="Ann", champion=champion)


def dismiss(champion):
    return gt.Dismiss(player="Ann", champion=champion)


def pick(player, card):
    return gt.PickCard(player=player, card=card)


def rolling(campaign):
    return {roll.player for roll in campaign.offered(gt.Roll)}


def test_a_recruit_starts_bare_and_the_dismissed_stay_away():
    """GT-EX-7, GT-LONG-2, GT-LONG-3, GT-LONG-4, GT-R-13."""
    campaign = spending(4, (2, 0, 0, 0), format="long").do(dismiss("alder"), recruit("oak"))
    assert campaign["Ann"].warband[-1] == gt.Member(champion="oak", aspect=None, level=0)
    assert campaign["Ann"].stock == 4
    assert campaign.refused(recruit("alder")) == ("was_dismissed", "GT-LONG-4")
    assert campaign.refused(recruit("oak")) == ("repeated_champion", "GT-SET-2")
    assert campaign.refused(recruit("oka"))[0] == "unknown_champion"


def test_a_warband_keeps_three_and_a_line_up_stays_until_the_result():
    """GT-R-13, GT-LONG-2."""
    campaign = long()
    assert campaign.refused(dismiss("alder")) == ("warband_too_small", "GT-R-13")
    campaign.do(recruit("oak"))
    assert campaign.refused(dismiss("alder"), player="Ann") == ("in_line_up", "GT-R-13")
    assert campaign.offered(gt.Dismiss, "Ann") == [dismiss("oak")]
    campaign.result("Ann", "Bob").do(dismiss("alder"))
    assert len(gt.briefing(campaign.state, "Ann").sides[0].line_up) == 2
    assert campaign.finish_round().do(recruit("elm")).state.stage is gt.Stage.CARDS


def test_dismissing_down_to_three_submits_the_line_up():
    """GT-R-12."""
    campaign = long(warbands={"Ann": FOUR}).do(dismiss("damson"))
    assert campaign.state.line_ups[0] == gt.LineUp(player="Ann", champions=TRIO)
    assert campaign.do(recruit("oak")).offered(gt.SubmitLineUp, "Ann")


WITH_OAK = gt.SubmitLineUp(player="Ann", champions=("birch", "cedar", "oak"))
FINAL = ("line_up_final", "GT-R-12")


def test_a_recruit_may_replace_a_line_up_that_was_submitted_automatically():
    """GT-R-12, GT-LONG-2, GT-R-13, GT-GAME-2: Bob's is in, so he sees the new one at once."""
    campaign = long()
    assert campaign.refused(gt.SubmitLineUp(player="Ann", champions=TRIO)) == FINAL
    campaign.do(recruit("oak"))
    assert gowrules.from_json(gowrules.to_json(campaign.state), gt.State) == campaign.state
    asked = gowrules.view(campaign.state, "Ann").decision
    assert {WITH_OAK, recruit("elm")} <= set(asked.actions)
    campaign.do(WITH_OAK)
    shown = gt.LineUp(player="Ann", champions=WITH_OAK.champions)
    assert gowrules.view(campaign.state, "Bob").line_ups[0] == shown
    assert gt.LineUpDisclosed(player="Ann", champions=shown.champions, rule="GT-GAME-2") in (
        campaign.events
    )
    assert campaign.offered(gt.Dismiss, "Ann") == [dismiss("alder")]
    assert campaign.do(dismiss("alder")).result("Ann", "Bob")["Ann"].won


def test_a_replacement_is_any_three_of_the_warband_and_its_owners_to_make():
    """GT-R-12, GT-GAME-1: the last three of six are not among the examples."""
    recruits = ("damson", "elm", "oak")
    campaign = long().do(*map(recruit, recruits))
    assert campaign.refused(evolve(WITH_OAK, champions=FOUR)) == ("line_up_size", "GT-GAME-1")
    assert campaign.refused(evolve(WITH_OAK, champions=("fir", "elm", "oak")))[1] == "GT-GAME-1"
    assert gowrules.why_not(campaign.state, WITH_OAK, player="Bob") is not None
    campaign.do(evolve(WITH_OAK, champions=recruits[::-1]))
    assert campaign.state.line_ups[0].champions == recruits


def test_a_replacement_stays_secret_until_the_opponents_line_up_is_in():
    """GT-R-12, GT-GAME-2."""
    campaign = long(warbands={"Bob": FOUR}).do(recruit("oak"), WITH_OAK)
    assert "Ann" not in [it.player for it in gowrules.view(campaign.state, "Bob").line_ups]


def test_a_line_up_that_a_player_chose_is_final_and_so_is_one_with_a_result():
    """GT-R-12."""
    first_three = gt.SubmitLineUp(player="Ann", champions=TRIO)
    assert long().do(recruit("oak"), WITH_OAK).refused(first_three) == FINAL
    assert long(warbands={"Ann": FOUR}).do(first_three, recruit("oak")).refused(WITH_OAK) == FINAL
    fought = long().do(recruit("oak")).result("Ann", "Bob")
    assert fought.refused(WITH_OAK)[1] == "GT-GAME-1"
    assert not fought["Ann"].may_replace
    assert not started()["Ann"].may_replace


def test_winners_pick_from_the_pooled_cards_and_losers_are_dealt_the_rest():
    """GT-LONG-1, GT-LONG-5, GT-LONG-7, GT-LONG-8."""
    campaign = long().finish_round("Bob")
    assert campaign.state.deck == ("410a", "410b", "411a", "411b")
    assert campaign.refused(pick("Bob", "410a")) == ("out_of_order", "GT-LONG-7")
    campaign.roll("Bob", 0, 1).roll("Cat", 2, 0)
    assert campaign.refused(pick("Bob", "410a")) == ("out_of_order", "GT-LONG-7")
    assert campaign.refused(pick("Ann", "410a"))[0] == "pick_or_deal"
    assert campaign.refused(gt.Deal(player="Ann", card="410a"))[0] == "out_of_order"
    campaign.do(pick("Cat", "410a"))
    assert campaign.refused(pick("Bob", "410a"))[0] == "not_in_deck"
    campaign.do(pick("Bob", "411b"))
    assert [deal.card for deal in campaign.offered(gt.Deal, "Dan")] == ["410b", "411a"]
    campaign.deal(Dan="410b", Ann="411a")
    assert gt.RoundOpened(round=2, chapter=1, act=2, rule="GT-CH-3") in campaign.events


def test_tied_winners_roll_again_only_to_order_themselves():
    """GT-EX-6, GT-LONG-6, GT-R-14: Ann is A, Cat is B and Eve, who has the bye, is C."""
    campaign = long(5).finish_round()
    assert rolling(campaign) == {"Ann", "Cat", "Eve"}
    campaign.roll("Ann", 1, 2).roll("Cat", 2, 1).roll("Eve", 1, 1)
    assert rolling(campaign) == {"Ann", "Cat"}
    campaign.roll("Ann", 0, 0).roll("Cat", 0, 1)
    order = []
    while picks := campaign.offered(gt.PickCard):
        order.append(picks[0].player)
        campaign.do(picks[0])
    assert order == ["Cat", "Ann", "Eve"]


def test_a_late_roller_joins_a_tie_and_separate_ties_stay_apart():
    """GT-LONG-6, GT-R-14."""
    campaign = long(8).finish_round().roll("Ann", 1, 1).roll("Cat", 1, 1)
    campaign.roll("Ann", 0, 0).roll("Cat", 0, 1).roll("Eve", 2, 0).roll("Gus", 0, 1)
    assert rolling(campaign) == {"Eve"}
    assert rolling(campaign.roll("Eve", 1, 0)) == {"Cat", "Eve"}
    assert campaign.roll("Eve", 2, 2).roll("Cat", 0, 0).offered(gt.PickCard)[0].player == "Eve"


def test_in_an_odd_field_a_winner_can_pick_the_bye():
    """GT-R-15."""
    campaign = long(3).finish_round().roll("Ann", 2, 2).roll("Cat", 0, 0)
    assert campaign.state.deck == ("410a", "410b", "411a")
    campaign.do(pick("Ann", "411a"), pick("Cat", "410a")).deal(Bob="410b")
    assert gt.ByeGiven(player="Ann", rule="GT-PAIR-3") in campaign.events


def test_a_new_chapter_shares_out_its_whole_set():
    """GT-LONG-10, GT-R-15, GT-R-16."""
    campaign = long(3, acts=[1, 1, 1, 1]).finish_round().roll("Ann", 2, 2).roll("Cat", 0, 0)
    assert campaign.state.deck == ("420a", "420b", "421a", "421b")
    campaign.do(pick("Ann", "420a"), pick("Cat", "421a")).deal(Bob="420b")
    assert gt.CardLeftOver(card="421b", rule="GT-R-15") in campaign.events
    assert gt.ByeGiven(player="Cat", rule="GT-PAIR-3") in campaign.events


def played_out(campaign):
    while campaign.finish_round().state.outcome is None:
        campaign.share_out()
    return campaign


def test_chapters_have_the_acts_agreed_and_end_in_endings():
    """GT-LONG-9, GT-R-16."""
    assert long().state.content.acts == (3, 3, 3, 3)
    campaign = played_out(long(acts=[2, 1, 3, 1]))
    chapters = [campaign.state.content.card[r.card].chapter for r in campaign["Ann"].results]
    assert chapters == [1, 1, 2, 3, 3, 3, 4]
    assert sorted(entrant.ending for entrant in campaign.state.entrants) == ["e1", "e2", "e3", "e4"]


PLAN = [["833a", "833b", "610a", "610b"], ["840a", "840b", "420a", "420b"]]


def test_a_plan_fixes_each_chapters_locations():
    """GT-CUS-2, GT-CUS-3, GT-R-16, GT-R-17: only the last chapter-4 cards name an ending."""
    campaign = played_out(long(plan=PLAN, acts=[1, 1]))
    for chapter, cards in enumerate(PLAN):
        assert {e.results[chapter].card for e in campaign.state.entrants} == set(cards)
    assert [entrant.ending for entrant in campaign.state.entrants] == [None, "e1", None, "e2"]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ([["410a", "410b", "411a", "610a"]], "411a lacks its partner 411b"),
        ([["410a", "410b", "410a", "410b"]], "410a is listed twice"),
        ([PLAN[0], ["410a", "410b"]], "in chapter 2, there are 2 cards"),
        ([["410a", "410b", "411a", "411c"]], "no act card '411c'"),
        ([["410a", "410b"]], "must seat 3 to 8"),
    ],
)
def test_a_plan_is_whole_distinct_pairs(plan, cause):
    """GT-CUS-3, GT-R-17."""
    with pytest.raises(gowrules.SetupError, match=cause):
        Campaign(format="long", plan=plan)


def test_the_field_must_fit_the_plan():
    """GT-R-17."""
    plan = [[*PLAN[0], "411a", "411b"]]
    campaign = Campaign(format="long", plan=plan).sign_up(4)
    assert campaign.refused(gt.CloseSignUp()) == ("field_size", "GT-R-17")


def test_an_expansion_adds_champions_and_locations():
    """GT-CUS-1, GT-CUS-2."""
    yew = evolve(sample().champions[0], id="yew", name="Yew")
    other = with_cards(c410a={"location": "Moon"}, c410b={"location": "Moon"})
    other = evolve(other, champions=(*other.champions, yew))
    plan = [["410a", "410b", "x1-410a", "x1-410b"]]
    campaign = long(4, {"Bob": ("yew", "oak", "elm")}, expansions=[other], plan=plan)
    assert [table.location for table in gt.briefings(campaign.state)] == ["Lantern Ford", "Moon"]
    assert campaign.do(recruit("yew"))["Ann"].champions[-1] == "yew"
    with pytest.raises(gowrules.SetupError, match=r"champions\.oak: another entry"):
        Campaign(expansions=[evolve(other, champions=(evolve(yew, id="oak"),))])


def test_links_that_branch_need_a_plan_in_the_long_format():
    """GT-R-16: the next set would have more cards than there are players."""
    pack = with_cards(
        c410a={"win": "420a", "loss": "620a"},
        c410b={"win": "620b", "loss": "420b"},
        c411a={"win": "421a", "loss": "621a"},
        c411b={"win": "621b", "loss": "421b"},
        c620a={"win": "430a", "loss": "431a"},
        c620b={"win": "430a", "loss": "431a"},
        c621a={"win": "430b", "loss": "431b"},
        c621b={"win": "430b", "loss": "431b"},
    )
    pack = evolve(pack, cards=tuple(c for c in pack.cards if c.deck in (None, 4)))
    assert started(pack=pack).finish_round("Bob").cards()["Ann"] == "620a"
    with pytest.raises(gowrules.SetupError, match="links branch"):
        Campaign(pack=pack, format="long")


def test_a_dismissal_reveals_something_of_a_line_up_that_is_still_secret():
    """GT-R-12, GT-R-13: only a champion who is not fielded can go."""
    for bobs, revealed in ((FOUR, True), (TRIO, False)):
        campaign = long(warbands={"Bob": bobs}).do(recruit("oak"))
        assert gowrules.trace(campaign.state, dismiss("oak")).revealed is revealed


def test_a_lone_recruit_is_a_real_choice():
    """GT-LONG-2: the campaign never waits for it, so nobody may play it unasked."""
    campaign = started(format="long")
    others = [it for it in campaign.state.content.champion if it not in TRIO]
    state = campaign.edit("Ann", dismissed=tuple(others[1:])).state
    assert gowrules.legal_actions(state, player="Ann") == (
        gt.Recruit(player="Ann", champion=others[0]),
    )
    assert gowrules.obvious_action(state, player="Ann") is None
