"""How each game's table looks in a terminal."""

from importlib import import_module
from typing import Any

from rich.text import Text

from gowrules import BaseEvent
from gowrules.cli.terminal import Terminal, text
from gowrules.kernel.api import game_of

_OF_ONE_GAME = {"board_game": "gowrules.cli.screens.board_game"}


class Screen:
    """The look of any game: the text that its view gives of itself."""

    def introduce(self, terminal: Terminal, seen: Any) -> None:
        """Print what the players should read once, before they begin."""

    def show(self, terminal: Terminal, seen: Any) -> None:
        """Print a view."""
        terminal.say(str(seen))

    def style_of(self, event: BaseEvent) -> str | None:
        """The style of an event's line, or `None` for bookkeeping that the log leaves out."""
        return ""

    def paint(self, line: str) -> Text:
        """A line that describes an action or a card, in colour."""
        return text(line)


def screen_for(state: Any) -> Screen:
    """The screen of a state's game."""
    module = _OF_ONE_GAME.get(game_of(state).name)
    screen: Screen = import_module(module).SCREEN if module else Screen()
    return screen
