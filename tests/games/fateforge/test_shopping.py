"""Set-up and shopping."""

import pytest

from gowrules import SetupError, why_not
from gowrules.games import fateforge as ff
from tests.games.checked import play, refused
from tests.games.fateforge.helpers import asked, hero, shopped


def shop():
    return ff.new_game(seed=1, heroes=["drover", "enchantress"])


def buy(*skills):
    return [ff.BuySkill(skill=skill) for skill in skills]


def test_heroes_start_with_no_skills_and_two_fate_tokens():
    """FF-SET-1, FF-FATE-1."""
    state = ff.new_game(seed=1)
    assert [it.skills for it in state.heroes] == [()] * 4
    assert (state.fate, asked(state)) == (2, "shop")


def test_thirteen_gold_buys_three_skills_and_pools_one():
    """FF-EX-1, FF-SET-2, FF-SET-3: the Drover's skills cost 5, 4, 3 and 2."""
    state = play(shop(), *buy("long_goad", "stand_firm", "whistle"))
    assert refused(state, *buy("trail_rations")) == ("not_enough_gold", "FF-SET-2")
    state = play(state, ff.FinishShopping())
    assert state.bag.gold == 1
    assert hero(state, "drover").skills == ("long_goad", "stand_firm", "whistle")


def test_only_a_heros_own_low_level_skills_are_sold_once():
    """FF-SET-2, FF-R-5."""
    state = play(shop(), *buy("whistle"))
    assert refused(state, *buy("whistle")) == ("already_owned", "FF-R-5")
    assert refused(state, *buy("mirage")) == ("not_your_skill", "FF-SET-2")
    assert "'whistle'" in why_not(state, *buy("whistel")).message
    state = play(state, ff.FinishShopping())
    assert refused(state, *buy("dry_storm")) == ("level_too_high", "FF-SET-2")


def test_gold_left_by_one_hero_is_not_anothers_to_spend():
    """FF-R-5: 5 + 6 leaves her 2, though the bag holds the Drover's 13."""
    state = play(shop(), ff.FinishShopping(), *buy("salt_hex", "forked_spark"))
    assert refused(state, *buy("mirage")) == ("not_enough_gold", "FF-SET-2")


def test_pooled_gold_buys_food_at_the_entered_price():
    """FF-SET-3, FF-R-5: two heroes pool 26."""
    state = play(shopped("drover", "porter"), ff.BuyFood(amount=4, price=5))
    assert state.bag == ff.Bag(gold=6, food=4)
    assert refused(state, ff.BuyFood(amount=1, price=7)) == ("not_enough_gold", "FF-SET-3")


def test_later_skills_are_entered_and_paid_from_the_bag():
    """FF-SET-1."""
    state = play(shopped("enchantress"), ff.LearnSkill(skill="dry_storm", price=8))
    assert (state.bag.gold, state.heroes[0].skills) == (5, ("dry_storm",))
    assert refused(state, ff.LearnSkill(skill="mirage", price=6))[0] == "not_enough_gold"
    assert refused(state, *buy("mirage")) == ("wrong_moment", "FF-SET-2")


@pytest.mark.parametrize("heroes", [[], "drover", ["drover", "drover"], ["rover"], ["drover"] * 5])
def test_a_bad_party_is_refused(heroes):
    """FF-SET-1."""
    with pytest.raises(SetupError):
        ff.new_game(seed=1, heroes=heroes)
