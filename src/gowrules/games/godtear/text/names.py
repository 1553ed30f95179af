"""The names of things. An unknown ID stands for itself, so any action can be described."""

from collections.abc import Iterable

from gowrules.games.godtear import actions as act
from gowrules.games.godtear import events as ev
from gowrules.games.godtear.content.in_play import Content
from gowrules.kernel.words import counted, listed


def champion_names(content: Content, champions: Iterable[str]) -> str:
    """Some champions, as a list in words."""
    return listed(content.champion[c].name if c in content.champion else c for c in champions)


def card_name(content: Content, card: str) -> str:
    """An act card, with its location."""
    return f"card {card}" + (f" ({content.card[card].location})" if card in content.card else "")


def level_name(content: Content, upgrade: act.Buy | act.TakeFree | ev.Upgraded) -> str:
    """An upgrade: its level, its aspect and its champion."""
    champion = content.champion.get(upgrade.champion)
    aspects = champion.aspects if champion else ()
    aspect = next((one.name for one in aspects if one.id == upgrade.aspect), upgrade.aspect)
    return f"level {upgrade.level} of {aspect} for {champion_names(content, [upgrade.champion])}"


def score(result: act.EnterResult | ev.ResultEntered) -> str:
    """The turns that each side of a battle took, the winner's first."""
    return f"taking {counted(result.winner_turns, 'turn')} to {result.loser_turns}"
