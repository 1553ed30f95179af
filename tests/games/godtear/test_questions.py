from gowrules.games import godtear as gt
from gowrules.games.godtear.mechanics.questions import CampaignQuestion, StandingChoice
from gowrules.games.godtear.rules import GAME
from gowrules.games.godtear.tasks import ChangeActs, ChangeName
from gowrules.kernel.handlers import Question
from gowrules.kernel.shapes import members

UNASKED = (ChangeActs, ChangeName)


def test_each_kind_of_action_has_one_set_of_refusals():
    """Whichever decision is open passes an action on to the first that takes its kind.

    Once sign-up has closed, the organiser's standing choice comes first.
    """
    questions = [one for one in GAME.handlers.values() if isinstance(one, Question)]
    assert all(isinstance(one, CampaignQuestion) for one in questions)
    for action in members(gt.Action):
        takers = [one for one in questions if action in one.takes]
        sets = {(type(one).why_not, isinstance(one, StandingChoice)) for one in takers}
        expected = (
            [False, True] if action in (gt.SignUp, gt.Withdraw) else [takers[0].task in UNASKED]
        )
        assert sorted(stands for _, stands in sets) == expected, action
