"""A question that is on the screen, and the commands that may be typed in place of an answer."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple

from attrs import define

from gowrules import Decision
from gowrules.cli.playing.menu import Item
from gowrules.cli.playing.sitting import Sitting, StateT, ViewT
from gowrules.cli.storage import path_of
from gowrules.cli.terminal import Failure, Terminal
from gowrules.formats.scalars import yes_or_no


class Leave(Exception):
    """The players have finished for now."""


@define
class Prompt(Generic[StateT, ViewT]):
    """The open question (`None` once the game is over), its menu, and what Enter picks."""

    sitting: Sitting[StateT, ViewT]
    asked: Decision[Any] | None
    items: list[Item]
    default: Item | None = None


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
