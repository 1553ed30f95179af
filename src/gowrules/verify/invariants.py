"""A game's invariants, checked by a caller who already holds the step's events."""

from collections.abc import Sequence
from typing import Any

from gowrules.kernel.agenda import options_of, questions
from gowrules.kernel.api import decision, legal_actions
from gowrules.kernel.invariants import Invariant, StepInvariant
from gowrules.kernel.records import BaseEvent
from gowrules.verify.findings import Broken, require


def check_state(state: Any) -> None:
    """Every invariant of a state that is not suspended."""
    pending = {type(task) for task in state.agenda}
    for invariant in state._game.invariants:
        if (
            isinstance(invariant, Invariant)
            and pending.isdisjoint(invariant.suspended_by)
            and not invariant.holds(state)
        ):
            raise Broken(invariant.rule, invariant.claim)


def check_step(before: Any, after: Any, events: Sequence[BaseEvent]) -> None:
    """Every invariant of a step."""

    def happened() -> Sequence[BaseEvent]:
        return events

    for invariant in after._game.invariants:
        if isinstance(invariant, StepInvariant) and not invariant.holds(before, after, happened):
            raise Broken(invariant.rule, invariant.claim)


def check_decision(state: Any) -> None:
    """A running game offers distinct actions, and a draw's probabilities add up to 1."""
    listed, asked = legal_actions(state), decision(state)
    if state.outcome is not None:
        require(not listed and asked is None, "decision", "A finished game still asks something.")
        return
    if not listed or asked is None:
        raise Broken("decision", "A running game is stuck, with no legal action.")
    # A state remembers what it offers, and a thawed copy does not, so the handlers are asked again.
    copy = state._game.thaw(state)
    afresh = tuple(
        action
        for task, handler in questions(state._game, copy)
        for action in options_of(copy, task, handler)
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
