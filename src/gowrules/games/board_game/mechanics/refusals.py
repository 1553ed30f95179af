"""The refusal of an action that does not answer the open question."""

from typing import Final

from gowrules.games.board_game import actions
from gowrules.games.board_game.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import K, Question
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Details, Said, joined, say

_NOT_AMONG: Final[dict[type, Said]] = {
    actions.PickHero: say("That is not one of the Heroes.", reason="no_such_hero"),
    actions.PickTree: say("That is not a tree that this Hero can still take.", reason="not_free"),
    actions.Choose: say("That is not among the effects on offer.", reason="no_such_branch"),
    actions.PickCard: say("That is not among the cards on offer.", reason="no_such_card"),
    actions.PutBack: say("That card cannot be put there.", reason="no_such_place"),
    actions.Draw: say("That is not among those left to be drawn.", reason="not_in_pile"),
    actions.Roll: say("That is not a face of this die.", reason="no_such_face"),
}


def not_offered(question: Question[Table, K], *said: str | Said) -> Refusal:
    """A refusal that has no code of its own. One of the sentences gives its `reason`."""
    return refuse("not_offered", question.rule, joined(*said))


def unanswered(
    question: Question[Table, K], table: Table, task: K, action: BaseAction, first: str
) -> Refusal:
    """Say what comes `first`, or else that an answer of the right kind names the wrong thing."""
    is_an_answer = type(action) in map(type, question.options(table, task))
    why = _NOT_AMONG[type(action)] if is_an_answer else Said(first, Details({"reason": "waiting"}))
    text, details = joined(why, question.prompt(table, task))
    return not_offered(question, Said(text, Details({**details, "kind": question.kind})))
