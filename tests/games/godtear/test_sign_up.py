from fractions import Fraction

import pytest
from attrs import evolve

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import FOUR, TRIO, Campaign, sample, started


@pytest.mark.parametrize(
    ("warband", "refusal"),
    [
        (TRIO[:2], ("warband_too_small", "GT-SET-1")),
        ((*TRIO, "alder"), ("repeated_champion", "GT-SET-2")),
        (("alder", "birch", "cedra"), ("unknown_champion", "GT-SET-2")),
    ],
)
def test_a_warband_is_three_or_more_different_champions(warband, refusal):
    """GT-SET-1, GT-SET-2."""
    assert Campaign().refused(gt.SignUp(player="Ann", warband=warband)) == refusal


def test_rivals_may_share_champions_and_start_with_nothing():
    """GT-SET-1, GT-R-3."""
    campaign = Campaign().sign_up(2, Bob=FOUR)
    assert [(e.champions, e.stock) for e in campaign.state.entrants] == [(TRIO, 0), (FOUR, 0)]
    assert campaign.state.players == ("organiser", "Ann", "Bob")


@pytest.mark.parametrize(
    "name", ["", " ", " Al", "A\nl", "\x1b[2J", "x" * 41, "\u202eAl", "\u200b"]
)
def test_a_name_is_one_short_visible_line(name):
    assert Campaign().refused(gt.SignUp(player=name, warband=TRIO))[0] == "bad_name"


@pytest.mark.parametrize("name", ["Ann", "ANN", "A\u200bnn", "Organiser"])
def test_names_that_read_alike_are_one_name(name):
    assert Campaign().sign_up(1).refused(gt.SignUp(player=name, warband=TRIO))[0] == "name_taken"


def test_only_the_organiser_signs_players_up():
    campaign, zoe = Campaign().sign_up(1), gt.SignUp(player="Zoë 李", warband=TRIO)
    assert campaign.refused(zoe, player="Ann")[0] == "not_your_decision"
    assert gowrules.why_not(campaign.state, zoe, player=gt.ORGANISER) is None


def test_the_examples_stay_valid_when_their_name_is_taken():
    campaign = Campaign().do(gt.SignUp(player="player 2", warband=TRIO))
    assert {action.player for action in campaign.offered(gt.SignUp)} == {"Player 3"}


def test_the_field_is_three_to_eight_and_cannot_outgrow_its_deck():
    """GT-R-2."""
    zed = gt.SignUp(player="Zed", warband=TRIO)
    assert Campaign().sign_up(2).refused(gt.CloseSignUp()) == ("field_size", "GT-R-2")
    assert Campaign().sign_up(8).refused(zed) == ("field_full", "GT-R-2")
    assert started().refused(zed) == ("sign_up_closed", "GT-R-2")
    campaign = Campaign().sign_up(3).do(gt.Withdraw(player="Ann"))
    assert campaign.state.players == ("organiser", "Bob", "Cat")
    assert campaign.refused(gt.Withdraw(player="Ann"))[0] == "not_signed_up"
    assert campaign.refused(gt.Finish(player="Bob"))[0] == "sign_up_open"


def test_another_field_size_needs_a_deck_of_its_own():
    """GT-R-2."""
    duel = tuple(
        gt.Card(
            id=f"{chapter}{side}",
            partner=f"{chapter}{other}",
            chapter=chapter,
            deck=2 if chapter == 1 else None,
            location="Field",
            scenario="Duel",
            win=f"{chapter + 1}a" if chapter < 4 else "e1",
            loss=f"{chapter + 1}b" if chapter < 4 else "e2",
        )
        for chapter in range(1, 5)
        for side, other in ("ab", "ba")
    )
    pack = evolve(sample(), cards=duel)
    assert started(2, pack=pack).cards() == {"Ann": "1a", "Bob": "1b"}
    assert Campaign(pack=pack).sign_up(1).refused(gt.CloseSignUp())[0] == "field_size"


@pytest.mark.parametrize(("players", "deck"), [(3, 4), (4, 4), (5, 6), (6, 6), (7, 8), (8, 8)])
def test_each_player_is_dealt_from_the_deck_for_the_field(players, deck):
    """GT-SET-3, GT-SET-4, GT-SET-5."""
    campaign = Campaign().sign_up(players).do(gt.CloseSignUp())
    decision = gowrules.decision(campaign.state)
    assert [campaign.state.content.card[a.card].deck for a in decision.actions] == [deck] * deck
    assert decision.probabilities == (Fraction(1, deck),) * deck


def test_real_cards_are_entered_in_any_order_but_only_once():
    """GT-SET-5."""
    campaign = Campaign(format="long").sign_up(3).do(gt.CloseSignUp()).deal(Cat="410a")
    assert campaign.refused(gt.Deal(player="Ann", card="410a")) == ("not_in_deck", "GT-SET-5")
    assert campaign.refused(gt.Deal(player="Cat", card="410b")) == ("has_card", "GT-SET-5")
    assert campaign.deal(Bob="411a", Ann="411b").state.round == 1


def test_seven_players_play_three_games_and_one_has_the_bye():
    """GT-EX-1, GT-PAIR-1, GT-PAIR-2."""
    campaign = started(7, seed=5)
    assert {campaign.state.content.card[card].deck for card in campaign.cards().values()} == {8}
    assert sorted(len(table.sides) for table in gt.briefings(campaign.state)) == [1, 2, 2, 2]
    told = [type(event) for event in campaign.events]
    assert (told.count(gt.Paired), told.count(gt.ByeGiven)) == (3, 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"format": "lnog"}, "Did you mean 'long'"),
        ({"die": []}, "length of die"),
        ({"die": [0, -1]}, "from 0 to 99"),
        ({"acts": [1, 1, 1, 1]}, "needs the long format"),
        ({"format": "long", "acts": [1, 1]}, "each of the 4 chapters"),
        ({"format": "long", "acts": [1, 0, 1, 1]}, "from 1 to 20"),
        ({"format": "long", "die": [1, 1]}, "two different faces"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options, cause):
    """GT-R-1, GT-R-16."""
    with pytest.raises(gowrules.SetupError, match=cause):
        gt.new_game(seed=1, options=options)


def test_a_wrong_deal_names_its_cause_when_only_chance_is_awaited():
    """GT-SET-4, GT-SET-5: three players use the deck for 4, so a card for 6 is not in it."""
    campaign = Campaign().sign_up(3).do(gt.CloseSignUp()).deal(Cat="410a")
    for card in ("410a", "610a"):
        assert campaign.refused(gt.Deal(player="Ann", card=card)) == ("not_in_deck", "GT-SET-5")
    assert campaign.refused(gt.Deal(player="Cat", card="410b")) == ("has_card", "GT-SET-5")
