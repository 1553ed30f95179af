"""A question that is on the screen, and the commands that may be typed in place of an answer."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple

from attrs import define, field

from gowrules import Decision
from gowrules.cli.playing.menu import Item
from gowrules.cli.playing.sitting import Sitting, StateT, ViewT
from gowrules.cli.storage import path_of
from gowrules.cli.terminal import Failure, Terminal
from gowrules.formats.scalars import yes_or_no

# The note in which a game's own command warns of entries that wait for it.
WAITING = "waiting"


class Leave(Exception):
    """The players have finished for now."""


@define
class Prompt(Generic[StateT, ViewT]):
    """The open question, which is `None` once the game is over.

    Attributes:
        items: Its menu.
        default: What Enter picks.
        found: The plans that were last listed, numbered on from the menu.
    """

    sitting: Sitting[StateT, ViewT]
    asked: Decision[Any] | None
    items: list[Item]
    default: Item | None = None
    found: list[Item] = field(factory=list)

    @property
    def player(self) -> str | None:
        """Who is asked: `None` for chance, or once the game is over."""
        return self.sitting.viewer if self.asked and self.asked.players else None

    @property
    def next_number(self) -> int:
        """The first number after the menu's."""
        return max(item.number for item in self.items) + 1

    def numbered(self, line: str) -> Item:
        """The item with the number that was typed.

        Raises:
            Failure: There is none.
        """
        for item in (*self.items, *self.found):
            if line and f"{item.number:0>{len(line)}}" == line:
                return item
        raise Failure(self.guidance())

    def guidance(self) -> str:
        """What may be typed."""
        numbers = [item.number for item in (*self.items, *self.found)]
        choice = f"a number from {min(numbers)} to {max(numbers)}" if numbers[1:] else numbers[0]
        return f"Type {choice}, or `help`."

    def reset(self) -> None:
        """Let Enter take a lone answer or the suggested one, until a search or a hint says more."""
        suggested = self.asked and self.asked.suggested
        usual = (item for item in self.items if len(self.items) == 1 or item.answer == suggested)
        self.default = next(usual, None)


class Request(NamedTuple, Generic[StateT, ViewT]):
    """A command. `run` gets the rest of the line, if `takes` names something to go there."""

    takes: str
    purpose: str
    run: Callable[[Prompt[StateT, ViewT], str], None]


def confirmed(terminal: Terminal, question: str) -> bool:
    """Whether a person says yes."""
    return yes_or_no(terminal.ask(f"{question} (yes or no)")) is True


def output_path(sitting: Sitting, typed: str) -> Path:
    """The file to write, once a person has agreed to replace what is there."""
    path = path_of(typed)
    if sitting.save is not None and sitting.save.is_at(path):
        raise Failure(f"{path} holds the saved game. Choose another name.")
    if os.path.isfile(path) and not confirmed(sitting.terminal, f"{path} exists. Replace it?"):
        raise Failure("Nothing was written.")
    return path
