"""For your own tests: state a position of the board game, and play on from it."""

from gowrules.testing.positions import BossSpec, HeroSpec, MonsterSpec, position

__all__ = ["BossSpec", "HeroSpec", "MonsterSpec", "position"]
