"""What a frontend is told of a step."""

from random import Random
from typing import Any

from attrs import evolve

from gowrules.kernel.api import describe, legal_actions, trace, view
from gowrules.verify.findings import Tally, require, trying
from gowrules.verify.legality import some

QUESTION = ("decision", "waiting_for", "incoming_damage", "attack", "steps_left", "rolled")
"""The fields of a view that put the open question, or show what is being resolved. They may
change with no event."""


def check_showing(state: Any, random: Random, tally: Tally) -> None:
    """A visible change has an event, and a view is enough to put each thing into words."""
    for action in some(random, legal_actions(state), 2):
        with trying(action):
            tally["steps put into words"] += 1
            transition = trace(state, action)
            player = random.choice([None, *filter(state.players.count, transition.state.players)])
            before, after = view(state, player), view(transition.state, player)
            events = transition.events_for(player)
            lines = [describe(action, state), *(describe(event, after) for event in events)]
            require(all(lines) and str(after), "words", "An action, event or view has no words.")
            same = _table(before) == _table(after)
            require(events or same, "events", "The view changes, but no event says so.")


def _table(seen: Any) -> Any:
    return evolve(seen, **{name: None for name in QUESTION if hasattr(seen, name)})
