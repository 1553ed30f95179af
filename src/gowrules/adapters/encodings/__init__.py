"""One module a game, named after it, each an `Encoding`."""

from importlib import import_module
from typing import Any, Protocol, cast

from gowrules.adapters.features import Features
from gowrules.adapters.numbering import Numbering
from gowrules.kernel.records import BaseAction

GAMES = ("board_game", "card_game", "gog")


class Encoding(Protocol):
    """How one game is put in numbers."""

    COOPERATIVE: bool

    def choices(self, content: Any) -> Numbering:
        """The players' actions."""

    def chances(self, content: Any) -> Numbering:
        """Chance's outcomes."""

    def standing_in(self, state: Any, action: BaseAction) -> BaseAction:
        """The action as the numbering lists it."""

    def observe(self, seen: Any, out: Features) -> None:
        """Write a view."""


def encoding_of(game: str) -> Encoding:
    """The module of one of `GAMES`."""
    return cast(Encoding, import_module(f"{__name__}.{game}"))
