"""The names of things, by ID."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import BOSS, HEROES
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.view import View
from gowrules.kernel.saying import Phrase
from gowrules.kernel.words import one_line

_MONSTER_ID = re.compile(r"([ab])([0-9]+)")


@lru_cache(maxsize=16)
def entries(content: Content) -> Mapping[str, Any]:
    """Everything in play that has a name, by ID."""
    boards = content.dashboards
    groups: list[tuple[Any, ...]] = [
        *(board.rage_effects + board.coop_slots for board in boards),
        content.heroes + content.abilities + content.cards + content.attacks,
        content.trees + content.skills + content.monsters + content.bosses,
        content.behaviors + content.modifiers + content.quests + content.scenarios,
        content.reward_die + content.synergy_die + content.chests + content.scenario.tokens,
    ]
    return {entry.id: entry for group in groups for entry in group}


class Names:
    """Names in one game. An unknown ID stands for itself, so any action can be described."""

    def __init__(self, seen: Table | View) -> None:
        self.seen = seen
        self.content = seen.content

    def __call__(self, thing: str) -> str:
        """The name of a card, a token or a figure."""
        entry = entries(self.content).get(thing)
        if entry is not None:
            return str(entry.name)
        kind = self.kind_of(thing)
        if kind is None:
            return thing
        return self(kind) if thing == BOSS else f"{self(kind)} {thing.upper()}"

    def kind_of(self, figure: str) -> str | None:
        """The kind of an Enemy figure, even of one that has died."""
        if figure == BOSS:
            return self.seen.boss.kind
        found = _MONSTER_ID.fullmatch(figure)
        return dict(zip("ab", self.seen.kinds, strict=False)).get(found[1]) if found else None

    @staticmethod
    def zone(zone: str) -> str:
        """`old_well` is Old Well."""
        return zone.replace("_", " ").title()


def name(table: Table, thing: str) -> str:
    """The name of a card, a token or a figure, fit for a prompt."""
    return one_line(Names(table)(thing))


def named(table: Table, thing: str) -> Phrase:
    """A card, a token or a figure, as a part of a prompt or a refusal."""
    return Phrase(thing, name(table, thing))


def named_zone(zone: str) -> Phrase:
    """A Zone, likewise."""
    return Phrase(zone, Names.zone(zone))


def hero_name(table: Table, seat: int) -> str:
    """The name of the Hero in a seat, fit for a prompt."""
    return name(table, HEROES[seat])
