"""How each game's table looks in a terminal."""

from typing import Any, Generic, TypeVar

from rich.text import Text

from gowrules import BaseAction, BaseEvent, GameView
from gowrules.cli.terminal import Terminal, text
from gowrules.kernel.api import game_of
from gowrules.kits import terminal_of

ViewT = TypeVar("ViewT", bound=GameView)


class Screen(Generic[ViewT]):
    """The look of any game: the text that its view gives of itself."""

    def introduce(self, terminal: Terminal, seen: ViewT) -> None:
        """Print what the players should read once, before they begin."""

    def show(self, terminal: Terminal, seen: ViewT) -> None:
        """Print a view."""
        terminal.say(str(seen))

    def style_of(self, event: BaseEvent) -> str | None:
        """The style of an event's line, or `None` for bookkeeping that the log leaves out."""
        return ""

    def paint(self, line: str) -> Text:
        """A line that describes an action or a card, in colour."""
        return text(line)

    def pinned(self, kind: str) -> tuple[type[BaseAction], ...]:
        """The actions that keep the first numbers of a kind of decision, offered or not."""
        return ()

    def asks_first(self, action: BaseAction, seen: ViewT) -> str | None:
        """The question to which a person must say yes before an action is played, if any."""
        return None


def screen_for(state: Any) -> Screen[Any]:
    """The screen of a state's game, or a view's."""
    own = terminal_of(game_of(state).name)
    return own.screen if own else Screen()
