"""The game in plain English."""

from gowrules.games.board_game.actions import Action
from gowrules.games.board_game.events import Event
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.text.actions import action_text
from gowrules.games.board_game.text.cards import look_up
from gowrules.games.board_game.text.events import event_text
from gowrules.games.board_game.text.names import Names
from gowrules.games.board_game.view import View
from gowrules.kernel.words import one_line


def describe(thing: Action | Event | str, seen: Table | View) -> str:
    """One line for an action, an event, a keyword, or the ID of a card, token, figure or Zone."""
    names = Names(seen)
    if isinstance(thing, str):
        line = look_up(thing, names)
    elif isinstance(thing, Action):
        line = action_text(thing, names)
    else:
        line = event_text(thing, names)
    return one_line(line)
