"""What can be clicked, and what a click might mean. Only the engine knows whether it may."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from gowrules import BaseAction

Plan: TypeAlias = tuple[BaseAction, ...]
"""The actions that one click stands for, in order."""


@dataclass
class Thing:
    """An element of the picture, or a card. The engine judges its `plans`, as `player`'s."""

    id: str
    plans: Sequence[Plan]
    player: str | None = None


@dataclass
class Card(Thing):
    """A thing that the page draws. `style` is a CSS class, and `colours` are CSS variables."""

    name: str = ""
    text: str = ""
    style: str = "chip"
    colours: Sequence[str] = ()
    badge: str = ""
    note: str = ""


@dataclass
class Tray:
    """The cards in front of one player, or shared by all."""

    player: str | None
    name: str
    cards: list[Card] = field(default_factory=list)


def each(*actions: BaseAction) -> list[Plan]:
    """A plan for each action."""
    return [(action,) for action in actions]
