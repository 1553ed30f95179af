from itertools import combinations

import pytest

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import FOUR, TRIO, beat, sample, started

BENCH = ("birch", "cedar", "damson")


def line_up(player, champions=TRIO):
    return gt.SubmitLineUp(player=player, champions=champions)


def large(**arguments):
    return started(warbands={"Ann": FOUR, "Bob": FOUR}, **arguments)


@pytest.mark.parametrize(
    ("champions", "code"),
    [
        (TRIO[:2], "line_up_size"),
        (FOUR, "line_up_size"),
        (("alder", "alder", "birch"), "line_up_size"),
        (("alder", "birch", "oak"), "not_in_warband"),
    ],
)
def test_a_line_up_is_three_of_the_warband(champions, code):
    """GT-GAME-1."""
    assert large().refused(line_up("Ann", champions)) == (code, "GT-GAME-1")


def test_any_three_can_be_entered_and_each_game_asks_again():
    """GT-GAME-1."""
    everyone = tuple(champion.id for champion in sample().champions)
    campaign = started(warbands={"Ann": everyone}).do(line_up("Ann", ("rowan", "oak", "pine")))
    assert campaign.state.line_ups[0].champions == ("oak", "pine", "rowan")
    assert campaign.finish_round()["Ann"].step is gt.Step.LINE_UP


def test_a_warband_of_three_is_submitted_and_a_submission_is_final():
    """GT-R-12."""
    campaign = large().do(line_up("Ann"))
    assert campaign["Cat"].step is gt.Step.BATTLE
    assert campaign.refused(line_up("Ann", BENCH)) == ("line_up_final", "GT-R-12")
    assert campaign.refused(line_up("Bob"), player="Ann")[0] == "not_your_decision"


def test_line_ups_are_disclosed_together():
    """GT-GAME-2, GT-R-12."""
    first = gowrules.trace(large().state, line_up("Ann", BENCH))
    assert not first.revealed
    assert [event.champions for event in first.events_for("Ann")] == [BENCH]
    assert gowrules.view(first.state, "Ann").line_ups[0].champions == BENCH
    second = gowrules.trace(first.state, line_up("Bob"))
    assert second.revealed
    disclosed = [e for e in second.events_for(None) if isinstance(e, gt.LineUpDisclosed)]
    assert [(e.player, e.champions) for e in disclosed] == [("Ann", BENCH), ("Bob", TRIO)]
    assert gowrules.view(second.state, "Bob").line_ups[0].champions == BENCH


@pytest.mark.parametrize("viewer", ["Bob", "Cat", gt.ORGANISER, None])
def test_nothing_that_others_can_get_depends_on_a_hidden_line_up(viewer):
    """GT-GAME-2, GT-R-12, GT-INV-8."""
    before, seen = large(format="long").state, set()
    probes = [gt.Dismiss(player="Ann", champion=champion) for champion in FOUR] + [line_up("Ann")]
    for three in combinations(FOUR, 3):
        after = gowrules.trace(before, line_up("Ann", three))
        state, view = after.state, gowrules.view(after.state, viewer)
        public = (view, str(state), gowrules.to_svg(state), gt.briefing(view, "Ann"))
        seen.add((*public, gt.briefing(state, "Ann"), after.events_for(viewer)))
        if viewer is not None:
            refusals = tuple(gowrules.why_not(state, probe, player=viewer) for probe in probes)
            seen.add((refusals, gowrules.reseed(state, 9, player=viewer)))
    assert len(seen) == (1 if viewer is None else 2)


def test_looking_ahead_redraws_only_what_is_hidden():
    """GT-R-12."""
    state = large().do(line_up("Ann")).state
    for_bob = [gowrules.reseed(state, seed, player="Bob") for seed in range(30)]
    assert {one.line_ups[0].champions for one in for_bob} == set(combinations(FOUR, 3))
    assert {gowrules.view(one, "Bob") for one in for_bob} == {gowrules.view(state, "Bob")}
    assert all(gowrules.reseed(state, n, player="Ann").line_ups == state.line_ups for n in range(9))


@pytest.mark.parametrize(
    ("result", "refusal"),
    [
        (beat("Cat", "Dan", (3, 3)), ("bad_turns", "GT-R-6")),
        (beat("Cat", "Dan", (6, -1)), ("bad_turns", "GT-R-6")),
        (beat("Cat", "Cat"), ("one_winner", "GT-R-6")),
        (beat("Cat", "Ann"), ("not_opponents", "GT-PAIR-1")),
        (beat("Ann", "Bob"), ("line_up_missing", "GT-GAME-1")),
        (beat("Eve", "Dan"), ("has_bye", "GT-PAIR-3")),
        (beat("Cta", "Dan"), ("not_signed_up", "GT-R-2")),
    ],
)
def test_a_bad_result_is_refused_with_its_cause(result, refusal):
    """GT-R-6, GT-PAIR-1, GT-PAIR-3."""
    assert started(5, warbands={"Bob": FOUR}).refused(result) == refusal


def test_a_result_is_entered_once_and_the_winner_may_trail_on_turns():
    """GT-GAME-6, GT-R-6."""
    campaign = started().result("Bob", "Ann", (1, 4))
    assert campaign["Bob"].results == (gt.Result(card="410b", opponent="Ann", won=True, turns=1),)
    assert campaign["Ann"].results == (gt.Result(card="410a", opponent="Bob", won=False, turns=4),)
    assert campaign.refused(beat("Ann", "Bob")) == ("result_entered", "GT-GAME-6")
    assert campaign.refused(beat("Cat", "Dan"), player="Cat")[0] == "not_your_decision"


def test_the_organiser_has_one_form_for_every_table_that_is_ready():
    (form,) = gowrules.decision(started(6, {"Ann": FOUR}).state, player=gt.ORGANISER).forms
    assert form.fields[0].choices == ("Cat", "Dan", "Eve", "Fay")
    assert (form.fields[2].low, form.fields[2].high) == (0, 5)


def test_tables_progress_in_any_order_with_real_dice():
    one = started().result("Ann", "Bob").roll("Ann", 1, 2, 0).roll("Bob", 1)
    one.result("Dan", "Cat").roll("Cat", 2, 2).do(gt.Finish(player="Cat"))
    other = started().result("Dan", "Cat").roll("Cat", 2).result("Ann", "Bob").roll("Ann", 1)
    other.roll("Cat", 2).do(gt.Finish(player="Cat")).roll("Bob", 1).roll("Ann", 2, 0)
    assert one.state == other.state
