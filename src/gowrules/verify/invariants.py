"""A game's invariants, checked by a caller who already holds the step's events."""

from typing import Any

from gowrules.kernel.api import decision, legal_actions
from gowrules.kernel.invariants import broken_by, broken_in
from gowrules.kernel.questions import open_to
from gowrules.kernel.records import BaseAction
from gowrules.kernel.runs import runs_of
from gowrules.verify.findings import Broken, require


def check_state(state: Any) -> None:
    """Every invariant of a state that is not suspended."""
    for violation in broken_in(state):
        raise Broken(violation.rule, violation.message)


def check_step(before: Any, action: BaseAction, after: Any) -> None:
    """Every invariant of a step, and of the tasks in it."""
    for violation in broken_by(before, after, lambda: runs_of(before, action)):
        raise Broken(violation.rule, violation.message)


def check_decision(state: Any) -> None:
    """A running game offers distinct actions, and a draw's probabilities add up to 1."""
    listed, asked = legal_actions(state), decision(state)
    if state.outcome is not None:
        require(not listed and asked is None, "decision", "A finished game still asks something.")
        return
    if not listed or asked is None:
        raise Broken("decision", "A running game is stuck, with no legal action.")
    # A state remembers what it offers, so the handlers are asked again.
    afresh = tuple(
        it for task, asking in open_to(state, None) for it in asking.options(state, task)
    )
    require(listed == afresh, "decision", "Listing the actions again gives another list.")
    require(len(set(listed)) == len(listed), "decision", "An action is listed twice.")
    first = listed[: len(asked.actions)]
    require(asked.actions == first, "decision", "The decision's actions are not the legal ones.")
    chances = asked.probabilities
    if asked.players:
        require(not chances, "probabilities", "A player's decision has probabilities.")
    else:
        sound = len(chances) == len(asked.actions) and sum(chances) == 1 and min(chances) > 0
        require(sound, "probabilities", "A draw's probabilities do not add up to 1.")
