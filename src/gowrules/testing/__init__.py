"""For your own tests: state a position, generate games, or search all that can follow a state."""

from importlib import import_module
from typing import TYPE_CHECKING

from gowrules.testing.positions import BossSpec, HeroSpec, MonsterSpec, position

__all__ = [
    "BossSpec",
    "Exploration",
    "HeroSpec",
    "MonsterSpec",
    "explore",
    "histories",
    "new_games",
    "position",
    "states",
]

if TYPE_CHECKING:
    from gowrules.testing.exploring import Exploration, explore
    from gowrules.testing.strategies import histories, new_games, states
else:

    def __getattr__(name: str) -> object:
        """The search, and the strategies, which need Hypothesis, are imported on first use."""
        if name in ("Exploration", "explore"):
            return getattr(import_module(f"{__name__}.exploring"), name)
        if name in ("histories", "new_games", "states"):
            return getattr(import_module(f"{__name__}.strategies"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
