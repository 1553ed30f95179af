"""The referee in plain English."""

from gowrules.games.fateforge.actions import Action
from gowrules.games.fateforge.events import Event
from gowrules.games.fateforge.mechanics.names import Names
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.text.actions import action_text
from gowrules.games.fateforge.text.cards import id_text
from gowrules.games.fateforge.text.events import event_text
from gowrules.games.fateforge.view import View
from gowrules.kernel.words import sentence


def describe(thing: Action | Event | str, seen: Table | View) -> str:
    """One line for an action, an event, or the ID of anything in the pack or the scene."""
    if isinstance(thing, str):
        return sentence(id_text(thing, seen))
    if isinstance(thing, Action):
        return sentence(action_text(thing, Names(seen)))
    text = event_text(thing, Names(seen))
    return text if text.endswith(".") else f"{text}."
