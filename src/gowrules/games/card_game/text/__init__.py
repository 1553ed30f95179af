"""The game in plain English."""

from gowrules.games.card_game.actions import Action
from gowrules.games.card_game.events import Event
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.text.actions import action_text
from gowrules.games.card_game.text.entries import id_text
from gowrules.games.card_game.text.events import event_text
from gowrules.games.card_game.text.names import Names
from gowrules.games.card_game.view import View
from gowrules.kernel.words import one_line, sentence


def describe(thing: Action | Event | str, seen: Table | View) -> str:
    """One line for an action, an event, or the ID of a card, quest, position, hero or ability."""
    names = Names(seen)
    if isinstance(thing, str):
        line = id_text(thing, names)
    elif isinstance(thing, Action):
        line = action_text(thing, names)
    else:
        line = event_text(thing, names)
    return sentence(one_line(line))
