from collections import Counter
from fractions import Fraction

import gowrules
from gowrules.games import godtear as gt
from tests.games.godtear.helpers import FOUR, beat, started


def reroll(face, player="Ann"):
    return gt.Reroll(player=player, face=face)


def test_the_winner_rolls_three_dice_and_the_loser_two():
    """GT-TEAR-1, GT-TEAR-2, GT-TEAR-4."""
    campaign = started().result("Ann", "Bob").roll("Ann", 2, 2).roll("Bob", 2, 1)
    assert (campaign["Ann"].stock, campaign["Bob"].stock) == (0, 3)
    assert campaign.refused(gt.Keep(player="Ann")) == ("die_to_roll", "GT-R-7")
    assert campaign.refused(gt.Roll(player="Bob", face=1))[0] == "no_die_to_roll"
    assert campaign.roll("Ann", 1)["Ann"].stock == 5


def test_the_die_is_the_base_games_unless_another_is_given():
    """GT-R-1."""
    campaign = started().result("Ann", "Bob")
    decision = gowrules.decision(campaign.state)
    assert [roll.face for roll in decision.actions] == [0, 1, 2]
    assert decision.probabilities == (Fraction(1, 3), Fraction(1, 2), Fraction(1, 6))
    assert campaign.refused(gt.Roll(player="Ann", face=3)) == ("no_such_face", "GT-R-1")
    assert started(die=[5, 6]).result("Ann", "Bob").roll("Bob", 6, 5)["Bob"].stock == 11


def test_a_die_is_rerolled_twice_and_one_reroll_lapses():
    """GT-EX-2, GT-TEAR-3, GT-TEAR-5, GT-R-7."""
    campaign = started().edit("Ann", stock=1, harvested=1).result("Ann", "Bob", (3, 0))
    campaign.roll("Ann", 0, 1, 2).do(reroll(0))
    assert campaign.refused(reroll(1)) == ("die_to_roll", "GT-R-7")
    campaign.roll("Ann", 0).do(reroll(0)).roll("Ann", 1)
    assert campaign.refused(reroll(0)) == ("no_such_die", "GT-R-7")
    assert campaign["Ann"].rerolls_left == 1
    assert campaign.do(gt.Keep(player="Ann"))["Ann"].stock == 5
    assert campaign.refused(reroll(1)) == ("wrong_step", "GT-R-7")
    campaign.finish_round().result("Ann", "Cat").roll("Ann", 0, 0, 1)
    assert (campaign["Ann"].stock, campaign.offered(gt.Reroll)) == (6, [])


def test_a_loser_with_no_turns_cannot_reroll():
    """GT-EX-3, GT-TEAR-3."""
    campaign = started().result("Ann", "Bob", (3, 0)).roll("Bob", 0, 0)
    assert (campaign["Bob"].stock, campaign["Bob"].step) == (0, gt.Step.SPENDING)
    assert campaign.refused(reroll(0, "Bob")) == ("no_rerolls", "GT-TEAR-3")


def test_the_new_face_stands_even_if_it_is_worse():
    """GT-R-7, GT-TEAR-3."""
    campaign = started().result("Bob", "Ann", (3, 1)).roll("Ann", 2, 2)
    assert campaign.offered(gt.Reroll, "Ann") == [reroll(2)]
    assert campaign.do(reroll(2)).roll("Ann", 0)["Ann"].stock == 2


def test_a_bye_is_a_win_with_three_dice_no_line_up_and_no_reroll():
    """GT-PAIR-3, GT-R-5."""
    campaign = started(3, warbands={"Cat": FOUR})
    assert campaign["Cat"].results == (gt.Result(card="411a", opponent=None, won=True, turns=0),)
    assert campaign.offered(gt.SubmitLineUp) == []
    assert campaign.roll("Cat", 0, 1, 2)["Cat"].stock == 3
    assert len(campaign.offered(gt.Buy, "Cat")) == 8


def test_seeded_dice_do_not_depend_on_the_order_of_tables():
    campaign = started(seed=3)
    first, second = (
        beat(*(s.player for s in t.sides), (3, 2)) for t in gt.briefings(campaign.state)
    )
    assert campaign.do(first, second).state == started(seed=3).do(second, first).state
    assert campaign.refused(gt.Roll(player="Ann", face=1))[0] == "seeded_dice"


def test_seeded_dice_are_fair_and_unrelated():
    """GT-R-1: two dice agree with probability 1/9 + 1/4 + 1/36 = 7/18."""
    waiting = started().result("Ann", "Bob", (2, 1)).state
    faces, agree, runs = Counter(), Counter(), 900
    for seed in range(runs):
        state = gowrules.reseed(waiting, seed)
        ann, bob = (entrant.dice for entrant in state.entrants[:2])
        once = gowrules.step(state, reroll(ann[0]))
        again = once.entrants[0].dice[-1]
        last = gowrules.trace(once, reroll(again)).events[1].face
        faces.update(ann + bob)
        pairs = {"own": ann[:2], "rival": (ann[0], bob[0]), "reroll": (ann[0], again)}
        agree.update(kind for kind, (a, b) in (pairs | {"twice": (again, last)}).items() if a == b)
    for face, share in enumerate((1 / 3, 1 / 2, 1 / 6)):
        assert abs(faces[face] / (5 * runs) - share) < 0.03
    assert [abs(count / runs - 7 / 18) < 0.06 for count in agree.values()] == [True] * 4


def test_a_wrong_die_names_its_cause_when_only_dice_are_awaited():
    """GT-R-1, GT-R-7."""
    campaign = started().result("Ann", "Bob").result("Cat", "Dan")
    assert campaign.refused(gt.Roll(player="Ann", face=3)) == ("no_such_face", "GT-R-1")
    assert campaign.refused(gt.Keep(player="Ann")) == ("die_to_roll", "GT-R-7")
