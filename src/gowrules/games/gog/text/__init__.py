"""The game in plain English."""

from gowrules.games.gog.actions import Action
from gowrules.games.gog.events import Event
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.actions import action_text
from gowrules.games.gog.text.cards import id_text
from gowrules.games.gog.text.events import event_text
from gowrules.games.gog.view import View
from gowrules.kernel.words import sentence


def describe(thing: Action | Event | str, seen: Table | View) -> str:
    """One line for an action, an event, or the ID of a card, tile, slot or player."""
    if isinstance(thing, str):
        return id_text(thing, seen)
    if isinstance(thing, Event):
        return sentence(event_text(thing, seen.content))
    return sentence(action_text(thing, seen))
