"""For your own tests: state a position of the board game, and play on from it."""

from importlib import import_module
from typing import TYPE_CHECKING

from gowrules.testing.positions import BossSpec, HeroSpec, MonsterSpec, position

__all__ = ["BossSpec", "HeroSpec", "MonsterSpec", "histories", "new_games", "position", "states"]

if TYPE_CHECKING:
    from gowrules.testing.strategies import histories, new_games, states
else:

    def __getattr__(name: str) -> object:
        """The strategies need Hypothesis, so they are imported on first use."""
        if name not in ("histories", "new_games", "states"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.strategies"), name)
