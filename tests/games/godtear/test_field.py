"""GT-R-2: dropping out and joining late.

In the sample pack the winner at table t goes to (t-1, b), or from table 0 to (0, a). The loser
goes to (t+1, a), or from the last table to its own b.
"""

import pytest
from attrs import evolve

import gowrules
from gowrules.bots import RandomBot
from gowrules.games import godtear as gt
from tests.games.checked import broken
from tests.games.godtear.helpers import FOUR, TRIO, Campaign, beat, buy, started


def drop(name):
    return gt.Withdraw(player=name)


def late(name="Lou", card=None):
    return gt.SignUp(player=name, warband=TRIO, card=card)


def tables(campaign):
    return [[side.player for side in table.sides] for table in gt.briefings(campaign.state)]


def told(campaign):
    return [gowrules.describe(event, campaign.state) for event in campaign.events]


def test_the_opponent_of_a_drop_out_has_the_bye_and_the_phantom_follows_its_loss():
    """GT-R-2, GT-R-4, GT-R-5."""
    campaign = started().do(drop("Bob"))
    assert told(campaign) == [
        "Bob dropped out, and kept their results so far.",
        "Bob left card 410b to a phantom.",
        "Ann had the bye, and won without playing.",
    ]
    campaign.roll("Ann", 2, 1, 1)
    assert (campaign["Ann"].stock, campaign["Ann"].step) == (4, gt.Step.SPENDING)
    campaign.finish_round("Cat")
    assert campaign.cards() == {"Ann": "420a", "Bob": None, "Cat": "420b", "Dan": "421b"}
    assert tables(campaign) == [["Ann", "Cat"], ["Dan"]]


def test_a_result_stands_and_its_card_follows_it_when_the_winner_leaves():
    campaign = started().result("Bob", "Ann", (3, 0)).roll("Bob", 2, 2, 2).do(drop("Bob"))
    assert tables(campaign) == [["Ann", "Bob"], ["Cat", "Dan"]]
    assert "v Bob at" in str(campaign.state)
    campaign.finish_round("Cat")
    assert campaign.cards() == {"Ann": "421a", "Bob": None, "Cat": "420b", "Dan": "421b"}
    bob = next(row for row in gt.standings(campaign.state) if row.player == "Bob")
    # Cat has a win and a bye. Bob never kept his dice.
    assert (bob.place, bob.played, bob.wins, bob.turns, bob.harvested) == (2, 1, 1, 3, 0)


def test_a_table_of_two_phantoms_keeps_the_next_round_in_pairs():
    campaign = started(6).do(drop("Cat"), drop("Dan")).finish_round("Ann", "Eve")
    held = {name: card for name, card in campaign.cards().items() if card}
    assert held == {"Ann": "620a", "Bob": "621a", "Eve": "621b", "Fay": "622b"}
    assert tables(campaign) == [["Ann"], ["Bob", "Eve"], ["Fay"]]
    assert campaign.do(late(card="622a"))["Lou"].card == "622a"
    assert campaign.do(late("Max"))["Max"].card == "620b"
    assert tables(campaign) == [["Ann", "Max"], ["Bob", "Eve"], ["Fay", "Lou"]]


@pytest.mark.parametrize("leaver", ["Ann", "Bob"])
def test_a_secret_line_up_is_never_shown_when_either_side_leaves(leaver):
    """GT-R-12."""
    campaign = started(warbands={"Ann": FOUR, "Bob": FOUR})
    campaign.do(gt.SubmitLineUp(player="Ann", champions=FOUR[1:]), drop(leaver))
    assert [one.player for one in campaign.state.line_ups] == ["Cat", "Dan"]
    assert not any(isinstance(event, gt.LineUpDisclosed) for event in campaign.events)


def test_nothing_more_is_asked_of_a_drop_out_or_entered_for_them():
    campaign = started(format="long").do(drop("Bob"))
    assert gowrules.legal_actions(campaign.state, player="Bob") == ()
    recruit = gt.Recruit(player="Bob", champion="oak")
    for action in (drop("Bob"), beat("Ann", "Bob"), beat("Bob", "Ann"), recruit):
        assert campaign.refused(action) == ("dropped_out", "GT-R-2")
    assert campaign.refused(late("bob")) == ("name_taken", "GT-SET-1")
    with pytest.raises(gowrules.SetupError, match="Bob has dropped out"):
        gt.briefing(campaign.state, "Bob")
    assert "Dropped out" in str(campaign.state)
    assert "dropped out" in gowrules.to_svg(campaign.state)


def test_two_players_must_remain():
    campaign = started(3).do(drop("Cat"))
    assert campaign.refused(drop("Bob")) == ("too_few_players", "GT-R-2")
    assert tables(campaign.do(late(), drop("Bob"))) == [["Ann"], ["Lou"]]


def test_the_round_closes_if_it_waited_only_for_the_drop_out():
    campaign = started(3).result("Ann", "Bob").roll("Ann", 0, 0, 0).roll("Bob", 0, 0)
    campaign.do(gt.Finish(player="Ann"), gt.Finish(player="Bob"), drop("Cat"))
    assert campaign.cards() == {"Ann": "420a", "Bob": "421a", "Cat": None}


def test_a_player_may_leave_in_the_middle_of_the_opening_deal():
    campaign = Campaign().sign_up(4).do(gt.CloseSignUp()).deal(Ann="410a")
    assert campaign.refused(late()) == ("between_rounds", "GT-R-2")
    campaign.do(drop("Ann"), drop("Bob")).deal(Cat="411a", Dan="411b")
    assert tables(campaign) == [["Cat", "Dan"]]
    assert campaign.do(late())["Lou"].results[0] == gt.Result(
        card="410a", opponent=None, won=True, turns=0
    )


def test_nobody_has_the_bye_before_the_round_opens():
    campaign = Campaign().sign_up(4).do(gt.CloseSignUp()).deal(Ann="410a", Bob="410b")
    assert campaign.do(drop("Bob"))["Ann"].results == ()
    assert tables(campaign.deal(Cat="411a", Dan="411b")) == [["Ann"], ["Cat", "Dan"]]


def test_in_the_long_format_a_drop_outs_card_stays_out_until_the_next_chapter():
    """GT-R-15, GT-LONG-10."""
    campaign = started(6, format="long", acts=[2, 1, 1, 1]).do(drop("Eve"), drop("Fay"))
    assert campaign.finish_round().state.deck == ("610a", "610b", "611a", "611b")
    campaign.share_out().finish_round()
    assert campaign.state.deck == ("620a", "620b", "621a", "621b", "622a", "622b")


def test_a_winner_who_leaves_neither_rolls_off_nor_picks():
    """GT-LONG-6."""
    campaign = started(format="long").finish_round().roll("Ann", 1, 1).roll("Cat", 1, 1)
    asked = gowrules.decision(campaign.do(drop("Ann")).state)
    assert (asked.kind, asked.players) == ("pick_card", ("Cat",))


def test_a_latecomer_fights_whoever_has_not_spent_their_bye():
    campaign = started(3).roll("Cat", 2, 1, 0).do(late())
    assert told(campaign)[2] == "Cat gave back the bye and its 3 godtears, to meet the latecomer."
    cat, lou = campaign["Cat"], campaign["Lou"]
    assert (cat.stock, cat.harvested, cat.results) == (0, 0, ())
    assert (lou.card, lou.stock, lou.missed) == ("411b", 0, 0)
    campaign.finish_round("Ann", "Lou")
    assert campaign.cards() == {"Ann": "420a", "Bob": "421a", "Cat": "421b", "Lou": "420b"}


@pytest.mark.parametrize("spent", [buy("alder", 1, player="Cat"), gt.Finish(player="Cat")])
def test_a_bye_that_was_spent_stands_and_the_latecomer_plays_from_the_next_round(spent):
    campaign = started(3).roll("Cat", 2, 2, 2).do(spent, late())
    assert told(campaign)[-1] == "Lou came too late for this round, and plays from the next."
    assert tables(campaign) == [["Ann", "Bob"], ["Cat"]]
    assert campaign.refused(beat("Cat", "Lou")) == ("has_bye", "GT-PAIR-3")
    assert campaign.refused(beat("Lou", "Cat")) == ("wrong_step", "GT-GAME-6")
    campaign.finish_round("Ann")
    assert campaign.cards() == {"Ann": "420a", "Bob": "421a", "Cat": "420b", "Lou": "421b"}
    campaign.finish_round().finish_round().finish_round()
    played = {row.player: row.played for row in gt.standings(campaign.state)}
    assert played == {"Ann": 4, "Bob": 4, "Cat": 4, "Lou": 3}
    assert campaign["Lou"].ending is not None


def test_a_latecomer_on_the_card_of_a_winner_who_left_follows_its_win_but_has_none():
    campaign = started().result("Bob", "Ann").do(drop("Bob"), late()).finish_round("Cat")
    assert (campaign["Lou"].card, campaign["Lou"].results) == ("420a", ())


def test_a_latecomer_is_given_a_battle_where_there_is_one():
    campaign = started(6).result("Ann", "Bob").do(drop("Bob"), drop("Fay"))
    assert campaign.do(late())["Lou"].card == "612b"


def test_why_a_latecomer_is_refused():
    assert started().refused(late()) == ("sign_up_closed", "GT-R-2")
    assert Campaign().refused(late(card="410a")) == ("not_late", "GT-SET-5")
    campaign = started(3)
    assert campaign.refused(late(card="410a")) == ("not_a_phantom", "GT-R-2")
    assert campaign.refused(evolve(late(), warband=TRIO[:2])) == ("warband_too_small", "GT-SET-1")
    assert campaign.refused(gt.CloseSignUp()) == ("sign_up_closed", "GT-R-2")
    campaign.finish_round().finish_round().finish_round()
    [[bye]] = [table for table in tables(campaign) if len(table) == 1]
    campaign.roll(bye, 0, 0, 0).do(gt.Finish(player=bye))
    assert campaign.refused(late()) == ("too_late", "GT-R-2")


def test_a_campaign_remembers_sixteen_players_at_most():
    campaign = started(3)
    for number in range(13):
        campaign.do(late(f"L{number}"), drop(f"L{number}"))
    assert campaign.refused(late()) == ("too_many_players", "GT-R-2")


def test_only_the_organiser_changes_the_field_and_nobody_waits_for_it():
    campaign = started(warbands=dict.fromkeys(("Ann", "Cat"), FOUR))
    assert gowrules.view(campaign.state, None).waiting_for == ("Ann", "Cat")
    assert campaign.offered(gt.Withdraw) == []
    assert gowrules.why_not(campaign.state, drop("Bob"), player=gt.ORGANISER) is None
    assert campaign.refused(late(), gt.ORGANISER) == ("sign_up_closed", "GT-R-2")
    for player in ("Ann", "Bob"):
        assert campaign.refused(drop("Bob"), player)[0] == "not_your_decision"


def test_a_seed_gives_the_others_the_same_dice_and_a_bot_finishes_the_campaign():
    campaign = Campaign(seed=3).sign_up(6).do(gt.CloseSignUp())
    first, _, last = tables(campaign)
    alone = gowrules.step(campaign.state, beat(*last))
    campaign.do(drop(first[0]), late(), beat(*last))
    assert [one for one in alone.entrants if one.name in last] == [campaign[it] for it in last]
    bot = RandomBot(1)
    while campaign.state.outcome is None:
        campaign.do(bot(campaign.state))
    assert sorted(row.played for row in gt.standings(campaign.state)) == [0, 4, 4, 4, 4, 4, 4]


def test_a_correction_keeps_a_later_drop_out_and_latecomer():
    campaign = started().result("Ann", "Bob").do(drop("Dan"), late())
    correction = gt.correct_result(campaign.history, beat("Bob", "Ann"))
    assert correction.dropped == ()
    assert correction.history.actions[-2:] == (drop("Dan"), late())


@pytest.mark.parametrize(
    "change", [{"results": ()}, {"stock": 1, "harvested": 1}, {"card": "410b"}]
)
def test_a_drop_out_whose_record_changes_is_noticed(change):
    """GT-INV-10."""
    campaign = started().result("Ann", "Bob").do(drop("Bob"))
    before = campaign.state
    assert "GT-INV-10" in broken(campaign.edit("Bob", **change).state, before)


@pytest.mark.parametrize(
    ("name", "change"),
    [("Lou", {"missed": 1}), ("Lou", {"took_over": None}), ("Bob", {"missed": 3})],
)
def test_a_save_whose_field_makes_no_sense_is_refused(name, change):
    state = started().do(drop("Bob"), late()).edit(name, **change).state
    with pytest.raises(gowrules.FormatError):
        gowrules.from_json(gowrules.to_json(state), gt.State)
