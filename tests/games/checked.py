"""Playing any game in a test, with the engine's promises checked at each step."""

import pytest

from gowrules import IllegalAction, legal_actions, step, violations, why_not


def play(state, *actions):
    """The state after some actions, each checked against the invariants."""
    for action in actions:
        before, state = state, step(state, action)
        assert violations(state, before) == ()
    return state


def refused(state, action, player=None):
    """The code and rule of a refusal, on which listing, `why_not` and `step` must agree."""
    with pytest.raises(IllegalAction) as caught:
        step(state, action, player=player)
    refusal = caught.value.refusal
    assert refusal == why_not(state, action, player=player)
    assert action not in legal_actions(state, player=player)
    return refusal.code, refusal.rule


def broken(state, before=None):
    """The IDs of the invariants that a state, or a step, breaks."""
    return {violation.rule for violation in violations(state, before)}
