"""Telling what has happened, and what is sure to."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from gowrules import (
    Adjustment,
    BaseAction,
    BaseEvent,
    Outcome,
    Transition,
    WaitsOn,
    decision,
    describe,
    obvious_action,
    preview,
    step,
)
from gowrules.cli.screens import screen_for
from gowrules.cli.storage import AnyHistory
from gowrules.cli.terminal import Terminal
from gowrules.kernel.words import listed

_UNSURE = {
    WaitsOn.CHANCE: "Then comes a draw or a roll.",
    WaitsOn.SECRET: "Then something hidden comes out.",
}


class Step(NamedTuple):
    """One entry, with the state that it was taken in and what came of it."""

    before: Any
    action: BaseAction | Adjustment
    transition: Transition[Any, Any]


def steps_of(history: AnyHistory) -> Iterator[Step]:
    """The steps that led to a history's present state."""
    state = history.start
    for action, transition in zip(history.entries, history.transitions, strict=True):
        yield Step(state, action, transition)
        state = transition.state


def question_of(state: Any, entry: BaseAction | Adjustment) -> str:
    """What an entry answered, and a space. A turn's actions and a form's speak for themselves."""
    asked = decision(state)
    if asked is None or asked.kind == "turn" or asked.forms or entry not in asked.actions:
        return ""
    return f"{asked.prompt} "


def seen_in(transition: Transition[Any, Any], viewer: str | None) -> Sequence[BaseEvent]:
    """The events that a player may see. One who has yet to join sees what a spectator does."""
    return transition.events_for(viewer if viewer in transition.state.players else None)


def show_events(
    terminal: Terminal, events: Iterable[BaseEvent], after: Any, *, in_full: bool = False
) -> None:
    """Print events, given the state or view after them. `in_full` adds bookkeeping, and rules."""
    screen = screen_for(after)
    for event in events:
        style = screen.style_of(event)
        if style is not None or in_full:
            rule = f" ({event.rule})" if in_full else ""
            terminal.say(f"  {describe(event, after)}{rule}", style or "")


def show_preview(
    terminal: Terminal,
    state: Any,
    actions: Sequence[BaseAction],
    viewer: str | None,
    *,
    by_gesture: bool,
) -> None:
    """Print what is sure to follow from some actions, and what the game then waits on.

    By gesture, that takes in the viewer's next answers where they will not be asked.
    """
    ahead = preview(state, actions, player=viewer)
    while (
        by_gesture and ahead.view.decision and (unasked := _obvious_after(state, actions, viewer))
    ):
        actions = (*actions, unasked)
        ahead = preview(state, actions, player=viewer)
    show_events(terminal, ahead.events, ahead.view)
    if ahead.view.outcome is not None:
        terminal.say(f"  {ending(ahead.view.outcome)}", "bold")
    elif ahead.waits_on in _UNSURE:
        terminal.say(f"  {_UNSURE[ahead.waits_on]}", "dim")
    elif ahead.view.decision is not None:
        terminal.say(f"  Next: {ahead.view.decision.prompt}", "dim")


def _obvious_after(state: Any, actions: Sequence[BaseAction], viewer: str | None) -> Any:
    return obvious_action(reduce(step, actions, state), player=viewer)


def ending(outcome: Outcome) -> str:
    """How a game ended, in one line."""
    winners = f"won by {listed(outcome.winners)}" if outcome.winners else "nobody wins"
    return f"Game over: {winners} ({outcome.reason.replace('_', ' ')}, {outcome.rule})."
