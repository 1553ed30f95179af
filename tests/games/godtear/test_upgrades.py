from attrs import evolve

from gowrules.games import godtear as gt
from tests.games.godtear.helpers import TRIO, buy, free, sample, spending, started


def test_two_levels_are_bought_and_nothing_more():
    """GT-EX-4, GT-UP-5, GT-UP-6, GT-R-8, GT-R-9."""
    campaign = spending(8).do(buy("alder", 1), buy("alder", 2))
    assert (campaign["Ann"].stock, campaign["Ann"].paid) == (1, 7)
    assert campaign["Ann"].warband[0] == gt.Member(champion="alder", aspect="might", level=2)
    assert campaign.refused(buy("alder", 3)) == ("cannot_afford", "GT-UP-5")
    assert campaign.refused(buy("alder", 1, "guile")) == ("aspect_closed", "GT-UP-6")
    assert campaign.refused(free("alder", 3)) == ("already_bought", "GT-R-9")


def test_the_first_upgrade_is_level_one_of_either_aspect():
    """GT-UP-1, GT-UP-3."""
    campaign = spending(20)
    assert campaign.offered(gt.Buy) == [buy(c, 1, a) for c in TRIO for a in ("might", "guile")]
    assert campaign.refused(buy("alder", 2)) == ("wrong_level", "GT-UP-3")
    assert campaign.refused(buy("alder", 1, "luck")) == ("unknown_aspect", "GT-UP-1")
    assert campaign.refused(buy("oak", 1))[0] == "not_in_warband"


def test_one_champion_climbs_level_by_level_to_the_top():
    """GT-UP-4, GT-UP-9."""
    campaign = spending(20).do(buy("alder", 1))
    assert campaign.refused(buy("alder", 1)) == ("wrong_level", "GT-UP-4")
    assert campaign.refused(buy("alder", 3)) == ("wrong_level", "GT-UP-4")
    campaign.do(buy("alder", 2), buy("alder", 3))
    assert [member.level for member in campaign["Ann"].warband] == [3, 0, 0]
    assert campaign.refused(buy("alder", 4)) == ("top_level", "GT-UP-4")


def test_a_champion_that_sat_out_can_be_upgraded():
    """GT-UP-8."""
    assert spending(3, (0, 0, 0, 0)).do(buy("damson", 1))["Ann"].warband[3].level == 1


def test_spending_is_optional_and_follows_the_harvest():
    """GT-UP-2, GT-TEAR-5."""
    early = started().edit("Ann", stock=9, harvested=9)
    assert early.refused(buy("alder", 1)) == ("wrong_step", "GT-UP-2")
    campaign = spending(500).do(gt.Finish(player="Ann"))
    assert campaign.refused(buy("alder", 1)) == ("wrong_step", "GT-UP-2")
    assert campaign.finish_round()["Ann"].stock == 500


def test_the_free_upgrade_takes_the_whole_stock_and_ends_spending():
    """GT-EX-5, GT-UP-10, GT-R-9."""
    ann = spending(2, (0, 0, 2)).do(free("cedar", 3))["Ann"]
    assert (ann.warband[2].level, ann.stock, ann.forfeited, ann.step) == (3, 0, 2, gt.Step.DONE)
    assert spending(3, (0, 0, 2)).refused(free("cedar", 3)) == ("can_afford", "GT-UP-10")
    assert spending(3, (1, 1, 2, 0)).refused(free("cedar", 3)) == ("can_afford", "GT-UP-10")


def test_the_free_upgrade_needs_no_stock_but_obeys_the_paths():
    """GT-R-9."""
    assert spending(0, (1, 3, 3)).offered(gt.TakeFree) == [free("alder", 2)]
    assert spending(0, (3, 3, 3)).offered(gt.TakeFree) == []


def test_a_purchase_bars_the_free_upgrade_for_that_round_only():
    """GT-R-9."""
    campaign = spending(3).do(buy("alder", 1)).finish_round()
    assert campaign.result("Ann", "Cat").roll("Ann", 0, 0, 0).offered(gt.TakeFree, "Ann")


def test_a_level_that_costs_nothing_is_bought_and_counts_as_a_purchase():
    """GT-UP-10, GT-R-9."""
    alder, *others = sample().champions
    might, guile = alder.aspects
    might = evolve(might, levels=(evolve(might.levels[0], cost=0),))
    pack = evolve(sample(), champions=(evolve(alder, aspects=(might, guile)), *others))
    campaign = spending(0, pack=pack)
    assert campaign.refused(free("birch", 1))[0] == "can_afford"
    assert campaign.do(buy("alder", 1)).refused(free("birch", 1))[0] == "already_bought"
