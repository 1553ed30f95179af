"""GT-R-20: giving a player another name."""

import pytest

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import FOUR, TRIO, Campaign, beat, buy, spending, started


def rename(player, name):
    return gt.Rename(player=player, name=name)


def test_a_new_name_is_the_players_id_and_stands_in_their_rivals_results():
    campaign = spending(3).do(buy("alder", 1), rename("Ann", "Anna"))
    assert campaign.state.players == ("organiser", "Anna", "Bob", "Cat", "Dan")
    assert campaign["Bob"].results[0].opponent == "Anna"
    assert campaign["Anna"].warband[0].level == 1
    finish = gt.Finish(player="Anna")
    assert gowrules.why_not(campaign.state, finish, player="Anna") is None
    assert gowrules.why_not(campaign.state, finish, player="Ann").code == "unknown_player"
    assert gowrules.why_not(campaign.state, gt.Finish(player="Ann")).message == (
        "Ann is now called Anna."
    )


def test_a_secret_line_up_goes_with_its_owner_and_nobody_can_take_their_old_name():
    """GT-R-12."""
    campaign = started(5, warbands={"Ann": FOUR, "Bob": FOUR})
    campaign.do(gt.SubmitLineUp(player="Ann", champions=FOUR[1:]), rename("Ann", "Anna"))
    secret = gt.LineUp(player="Anna", champions=FOUR[1:])
    seeing = [
        it for it in campaign.state.players if secret in gowrules.view(campaign.state, it).line_ups
    ]
    assert seeing == ["Anna"]
    for action in (rename("Bob", "Ann"), gt.SignUp(player="ann", warband=TRIO)):
        assert campaign.refused(action) == ("former_name", "GT-R-20")
    assert campaign.do(rename("Anna", "Ann"))["Ann"].former_names == ("Ann", "Anna")


def test_a_name_passes_on_during_sign_up_and_never_back_afterwards():
    campaign = Campaign(seed=1).sign_up(3).do(rename("Ann", "Anne"), rename("Bob", "Ann"))
    campaign.do(gt.CloseSignUp(), rename("Ann", "Annie"))
    assert campaign.refused(rename("Anne", "Ann")) == ("former_name", "GT-R-20")


@pytest.mark.parametrize(
    ("player", "name", "code"),
    [
        ("Ann", "Ann", "same_name"),
        ("Ann", "BOB", "name_taken"),
        ("Ann", "organiser", "name_taken"),
        ("Ann", "", "bad_name"),
        ("Ann", "A\x1bnn", "bad_name"),
        ("Zed", "Zoe", "not_signed_up"),
    ],
)
def test_why_a_name_is_refused(player, name, code):
    assert started().refused(rename(player, name))[0] == code


def test_only_the_organiser_renames_and_may_mend_a_letters_case_or_a_drop_outs_name():
    campaign = started().do(gt.Withdraw(player="Bob"))
    assert campaign.refused(rename("Ann", "Anna"), "Ann")[0] == "not_your_decision"
    campaign.do(rename("Ann", "ANN"), rename("Bob", "Rob"))
    assert campaign.state.players[1:3] == ("ANN", "Rob")


def test_a_name_changes_no_seeded_die():
    campaign = Campaign(seed=5).sign_up(4).do(gt.CloseSignUp())
    winner, loser = (side.player for side in gt.briefing(campaign.state, "Ann").sides)
    plain = gowrules.trace(campaign.state, beat(winner, loser)).events
    campaign.do(rename("Ann", "Anna"), beat("Anna", loser))
    faces = [
        [it.face for it in told if type(it) is gt.DieRolled] for told in (plain, campaign.events)
    ]
    assert faces[0] == faces[1]
    assert len(faces[0]) == 5


def test_an_older_result_is_corrected_under_the_names_of_its_day():
    campaign = started().result("Ann", "Bob").do(rename("Ann", "Anna")).roll("Anna", 1, 1)
    correction = gt.correct_result(campaign.history, beat("Bob", "Ann"))
    anna = correction.history.state.entrants[0]
    assert (correction.dropped, anna.name, anna.won, anna.stock) == ((), "Anna", False, 2)
