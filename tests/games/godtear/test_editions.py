"""A campaign of the first edition keeps the rulings that have since been corrected."""

from attrs import evolve

import gowrules
from gowrules.games import godtear as gt
from gowrules.games.godtear.content.in_play import EDITION
from gowrules.games.godtear.rules import GAME
from tests.games.godtear.helpers import TRIO, Campaign


def test_a_new_campaign_has_the_latest_edition():
    assert gt.new_game(seed=1).content.edition == EDITION == max(GAME.editions)


def test_a_line_up_that_was_submitted_automatically_is_final():
    campaign = Campaign(seed=1, format="long")
    content = evolve(campaign.state.content, edition=1)
    campaign.history = gowrules.History(evolve(campaign.state, content=content))
    campaign.sign_up(4).do(gt.CloseSignUp(), gt.Recruit(player="Ann", champion="oak"))
    with_oak = gt.SubmitLineUp(player="Ann", champions=("birch", "cedar", "oak"))
    assert campaign.refused(with_oak) == ("line_up_final", "GT-R-12")


def test_the_field_is_fixed_at_the_deal_though_names_and_chapters_can_change():
    campaign = Campaign(seed=1, format="long")
    content = evolve(campaign.state.content, edition=1)
    campaign.history = gowrules.History(evolve(campaign.state, content=content))
    campaign.sign_up(5).do(gt.CloseSignUp())
    for action in (gt.Withdraw(player="Ann"), gt.SignUp(player="Lou", warband=TRIO)):
        assert campaign.refused(action) == ("sign_up_closed", "GT-R-2")
    campaign.do(gt.Rename(player="Ann", name="Anna"), gt.SetActs(chapter=1, acts=1))
    assert (campaign.state.players[1], len(campaign.state.schedule)) == ("Anna", 10)
