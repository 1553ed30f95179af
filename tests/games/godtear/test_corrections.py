import random

import pytest

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import beat, buy, free, started


def dropped(correction):
    return [(entry.action, entry.refusal.code) for entry in correction.dropped]


def test_wrong_turns_are_mended_and_every_later_round_is_kept():
    campaign = started().finish_round().finish_round()
    correction = gt.correct_result(campaign.history, beat("Ann", "Bob", (3, 2)), round=1)
    assert correction.dropped == ()
    campaign.history = correction.history
    assert (campaign.state.round, campaign["Bob"].results[0].turns) == (3, 2)


def test_a_reroll_that_was_never_earned_goes_with_its_die_and_what_it_bought():
    campaign = started().result("Ann", "Bob", (1, 0)).roll("Ann", 0, 1, 1)
    late = (gt.Reroll(player="Ann", face=0), gt.Roll(player="Ann", face=2), buy("alder", 1))
    correction = gt.correct_result(campaign.do(*late).finish_round().history, beat("Ann", "Bob"))
    assert dropped(correction) == [
        *zip(late, ("no_rerolls", "no_die_to_roll", "cannot_afford"), strict=True)
    ]
    assert (correction.history.state.round, correction.history.state.entrants[0].stock) == (2, 2)


def test_a_reroll_does_not_pass_for_the_real_winners_third_die():
    campaign = started().result("Ann", "Bob", (1, 1)).roll("Ann", 0, 0, 1).roll("Bob", 0, 1)
    campaign.do(gt.Reroll(player="Bob", face=0)).roll("Bob", 2).do(buy("alder", 1, player="Bob"))
    correction = gt.correct_result(campaign.finish_round().history, beat("Bob", "Ann", (1, 1)))
    assert (gt.Roll(player="Bob", face=2), "other_roll") in dropped(correction)
    campaign.history = correction.history
    assert (campaign["Bob"].dice, campaign["Dan"].step) == ((0, 1), gt.Step.DONE)

    resumed = gt.reenter(campaign.roll("Bob", 1).history, correction.dropped)
    assert [entry.action for entry in resumed.dropped] == [gt.Roll(player="Ann", face=1)]
    campaign.history = resumed.history
    assert (campaign["Bob"].card, campaign["Bob"].stock, campaign["Bob"].paid) == ("420a", 1, 3)


def test_an_entry_never_slips_into_an_earlier_round():
    campaign = started().result("Ann", "Bob", (1, 0)).roll("Ann", 2, 1, 0)
    campaign.do(gt.Reroll(player="Ann", face=2)).roll("Ann", 0).do(free("alder", 1)).finish_round()
    campaign.result("Ann", "Cat").roll("Ann", 1, 1, 1).do(buy("birch", 1))
    correction = gt.correct_result(campaign.history, beat("Ann", "Bob"))
    assert (free("alder", 1), "can_afford") in dropped(correction)
    assert dropped(correction)[-1] == (buy("birch", 1), "round_not_open")
    assert "waiting for Ann" in correction.dropped[-1].refusal.message


def test_other_winners_picks_are_kept_around_the_real_winners():
    for seed in range(6):
        campaign = started(6, format="long", seed=seed).finish_round()
        wrong = next(a for a in campaign.history.actions if isinstance(a, gt.EnterResult))
        picks = []
        while offered := campaign.offered(gt.PickCard):
            picks.append(offered[0])
            campaign.do(offered[0])
        correction = gt.correct_result(campaign.history, beat(wrong.loser, wrong.winner))
        campaign.history = correction.history
        kept = [pick for pick in picks if pick.player != wrong.winner]
        while offered := campaign.offered(gt.PickCard):
            assert offered[0].player == wrong.loser
            spare = next(a for a in offered if a.card not in [pick.card for pick in kept])
            correction = gt.reenter(campaign.do(spare).history, correction.dropped)
            campaign.history = correction.history
        assert all(pick in campaign.history.actions for pick in kept)


def dice(history):
    """Every die rolled, by round, player and rule."""
    rolled, state = {}, history.start
    for action in history.actions:
        transition, number = gowrules.trace(state, action), state.round
        for event in transition.events:
            if isinstance(event, gt.RoundOpened):
                number = event.round
            elif isinstance(event, gt.DieRolled):
                rule = event.rule.replace("TEAR-2", "TEAR-1")
                rolled.setdefault((number, event.player, rule), []).append(event.face)
        state = transition.state
    return rolled


@pytest.mark.parametrize("seed", range(8))
def test_seeded_dice_survive_a_correction_and_so_does_the_save(seed):
    options = {"format": "long", "acts": [2, 1, 1, 1]} if seed % 2 else {}
    history, rng = started(5 + seed % 4, seed=seed, **options).history, random.Random(seed)
    while history.state.outcome is None:
        history = history.play(rng.choice(gowrules.decision(history.state).actions))
    wrong = next(action for action in history.actions if isinstance(action, gt.EnterResult))
    assert gt.correct_result(history, wrong, round=1) == gt.Correction(history=history, dropped=())

    mended = gt.correct_result(history, beat(wrong.loser, wrong.winner, (4, 1)), round=1).history
    assert gowrules.violations(mended.state) == ()
    assert gowrules.from_json(gowrules.to_json(mended), gowrules.History).state == mended.state
    before, after = dice(history), dice(mended)
    for key, faces in before.items():
        if key[0] == 1 and key[1] not in (wrong.winner, wrong.loser) and "TEAR" in key[2]:
            assert after[key] == faces
    while mended.state.outcome is None:
        mended = mended.play(rng.choice(gowrules.decision(mended.state).actions))
    for key, faces in dice(mended).items():
        assert all(a == b for a, b in zip(faces, before.get(key, ()), strict=False))


def test_the_latest_meeting_is_meant_unless_a_round_is_given():
    campaign = started(3).finish_round("Bob").finish_round("Bob").finish_round("Bob")
    state = gt.correct_result(campaign.history, beat("Bob", "Ann", (2, 0))).history.state
    assert [result.turns for result in state.entrants[1].results] == [0, 0, 2]
    state = gt.correct_result(campaign.history, beat("Bob", "Ann", (2, 0)), round=1).history.state
    assert [result.turns for result in state.entrants[1].results] == [2, 0, 0]
    with pytest.raises(gowrules.SetupError, match="in round 2"):
        gt.correct_result(campaign.history, beat("Bob", "Ann"), round=2)


def test_a_bad_correction_is_refused():
    history = started().result("Ann", "Bob").history
    with pytest.raises(gowrules.IllegalAction, match="at most 5"):
        gt.correct_result(history, beat("Bob", "Ann", (4, 4)))
    with pytest.raises(gowrules.SetupError, match="No result"):
        gt.correct_result(history, beat("Cat", "Dan"))
    with pytest.raises(gowrules.SetupError, match="History"):
        gt.correct_result(history.state, beat("Bob", "Ann"))


def test_a_round_does_not_wait_for_a_player_who_has_left():
    campaign = started(6).do(gt.Withdraw(player="Fay")).finish_round().finish_round()
    correction = gt.correct_result(campaign.history, beat("Bob", "Ann"), round=1)
    assert correction.dropped[-1].refusal.code == "round_not_open"
    assert correction.dropped[-1].refusal.details["players"] == ("Bob",)


@pytest.mark.parametrize("name", ["Ann", "Anna", "Annie"])
def test_a_result_is_found_by_any_name_that_its_player_has_had(name):
    campaign = started().do(gt.Rename(player="Ann", name="Anna")).finish_round()
    campaign.do(gt.Rename(player="Anna", name="Annie")).finish_round()
    correction = gt.correct_result(campaign.history, beat(name, "Bob", (3, 2)), round=1)
    assert correction.dropped == ()
    campaign.history = correction.history
    assert (campaign["Annie"].results[0].turns, campaign["Bob"].results[0].opponent) == (3, "Annie")


@pytest.mark.parametrize("renamed_first", [True, False])
def test_entries_that_were_dropped_under_an_old_name_come_back(renamed_first):
    rename = gt.Rename(player="Ann", name="Anna")
    campaign = started(3).result("Ann", "Bob", (1, 0)).roll("Ann", 2, 1, 0)
    campaign.do(gt.Reroll(player="Ann", face=2)).roll("Ann", 0).do(free("alder", 1))
    campaign.do(gt.SignUp(player="Dan", warband=("alder", "birch", "cedar"))).finish_round()
    campaign.result("Ann", "Cat").roll("Ann", 1, 1, 1).do(*[rename] * renamed_first)
    correction = gt.correct_result(campaign.history, beat("Ann", "Bob"), round=1)
    campaign.history = correction.history
    campaign.do(*[rename] * (not renamed_first))
    assert (campaign.state.round, campaign["Anna"].former_names) == (1, ("Ann",))
    campaign.history = gt.reenter(campaign.finish_round().history, correction.dropped).history
    assert [it.opponent for it in campaign["Anna"].results] == ["Bob", "Cat"]
    assert campaign["Dan"].results[0].opponent == "Cat"
