"""The campaign in plain English."""

from gowrules.games.godtear.actions import Action
from gowrules.games.godtear.events import Event
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.text.actions import action_text
from gowrules.games.godtear.text.cards import id_text
from gowrules.games.godtear.text.events import event_text
from gowrules.games.godtear.view import View
from gowrules.kernel.words import one_line


def describe(thing: Action | Event | str, campaign: Table | View) -> str:
    """One line for an action, an event, or the ID of a card, ending, champion, aspect or player."""
    if isinstance(thing, str):
        line = id_text(thing, campaign)
    elif isinstance(thing, Action):
        line = action_text(thing, campaign.content)
    else:
        line = event_text(thing, campaign.content)
    return one_line(line)
