"""Telling what has happened."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gowrules import BaseAction, Outcome, Transition, describe
from gowrules.cli.screens import Screen
from gowrules.cli.storage import AnyHistory
from gowrules.cli.terminal import Terminal
from gowrules.kernel.words import listed


class Step(NamedTuple):
    """One action, with the state that it was taken in and what came of it."""

    before: Any
    action: BaseAction
    transition: Transition[Any, Any]


def steps_of(history: AnyHistory) -> Iterator[Step]:
    """The steps that led to a history's present state."""
    state = history.start
    for action, transition in zip(history.actions, history.transitions, strict=True):
        yield Step(state, action, transition)
        state = transition.state


def show_steps(
    terminal: Terminal,
    screen: Screen[Any],
    steps: Iterable[Step],
    viewer: str | None,
    *,
    in_full: bool = False,
) -> None:
    """Print the events that a player may see. Actions are left out: they can hold secrets."""
    for step in steps:
        after = step.transition.state
        for event in step.transition.events_for(viewer if viewer in after.players else None):
            style = screen.style_of(event)
            if style is not None or in_full:
                terminal.say(f"  {describe(event, after)}", style or "")


def ending(outcome: Outcome) -> str:
    """How a game ended, in one line."""
    winners = f"won by {listed(outcome.winners)}" if outcome.winners else "nobody wins"
    return f"Game over: {winners} ({outcome.reason.replace('_', ' ')}, {outcome.rule})."
