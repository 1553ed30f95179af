"""The rule sets: one package a game. Importing this package loads none of them."""

from importlib import import_module
from types import ModuleType

from gowrules.kernel.arguments import known
from gowrules.kernel.game import GAMES, Game

__all__: list[str] = []

NAMES = ("board_game", "card_game", "godtear", "fateforge", "gog")
"""Private: the games that ship, the default first."""


def package_named(name: str) -> ModuleType:
    """Private: a game's package, imported on first use. `SetupError` names the valid games."""
    return import_module(f"{__name__}.{known('game', name, NAMES)}")


def game_named(name: str) -> Game:
    """Private: a game's rule set, imported on first use. `SetupError` names the valid games."""
    if name not in GAMES:
        package_named(name)
    return GAMES[name]
