"""Bots that play any game. A bot is `bot(state) -> action`."""

from collections.abc import Callable, Mapping

from gowrules.bots.search import SearchBot
from gowrules.bots.simple import Bot, GreedyBot, RandomBot, hint

__all__ = ["Bot", "GreedyBot", "RandomBot", "SearchBot", "hint"]

BOTS: Mapping[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}
"""Private: each bot's class, by its name on the command line. The last one gives hints."""
