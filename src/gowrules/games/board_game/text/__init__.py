"""The game in plain English."""

from gowrules.games.board_game import actions, events
from gowrules.games.board_game.state import State
from gowrules.games.board_game.text.action_text import action_text
from gowrules.games.board_game.text.card_text import card_text
from gowrules.games.board_game.text.event_text import event_text
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.view import View


def describe(thing: actions.Action | events.Event | str, seen: State | View) -> str:
    """One line for an action, an event, or the ID of a card, token, figure or Zone."""
    names = Names(seen)
    if isinstance(thing, str):
        line = card_text(thing, names)
    elif isinstance(thing, actions.Action):
        line = action_text(thing, names)
    else:
        line = event_text(thing, names)
    return " ".join(line.split())
