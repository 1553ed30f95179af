from gowrules.games import godtear as gt
from gowrules.games.godtear.mechanics.questions import CampaignQuestion
from gowrules.games.godtear.rules import GAME
from gowrules.kernel.handlers import Question
from gowrules.kernel.shapes import members


def test_each_kind_of_action_has_one_set_of_refusals():
    """Whichever decision is open passes an action on to the first that takes its kind."""
    questions = [one for one in GAME.handlers.values() if isinstance(one, Question)]
    assert all(isinstance(one, CampaignQuestion) for one in questions)
    for action in members(gt.Action):
        assert len({type(one).why_not for one in questions if action in one.takes}) == 1, action
