"""Bots that play any game. A bot is `bot(state) -> action`."""

from collections.abc import Callable, Mapping

from gowrules.bots.simple import Bot, GreedyBot, RandomBot

__all__ = ["Bot", "GreedyBot", "RandomBot"]

BOTS: Mapping[str, Callable[[int], Bot]] = {"random": RandomBot, "greedy": GreedyBot}
"""Private: how to make each bot from a seed, by its name on the command line. The last gives hints."""
