"""The names of things, by ID."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from gowrules.games.board_game.content.checks.components import NAMED_SECTIONS
from gowrules.games.board_game.content.components import (
    AttackCard,
    BehaviorCard,
    BonusCard,
    SkillTree,
)
from gowrules.games.board_game.content.in_play import Content
from gowrules.games.board_game.content.keywords import BOSS, HEROES, Group
from gowrules.games.board_game.content.scenarios import Token
from gowrules.games.board_game.state import Table
from gowrules.games.board_game.view import View
from gowrules.kernel.saying import Phrase
from gowrules.kernel.words import listed, numbered, one_line

_MONSTER_ID = re.compile(r"([ab])([0-9]+)")


def _groups(content: Content) -> Iterator[tuple[Any, ...]]:
    """Everything in play that has a name, in the groups from which a player or chance picks."""
    for board in content.dashboards:
        yield from (board.rage_effects, board.coop_slots)
    yield from (getattr(content, section) for section in NAMED_SECTIONS)
    yield content.scenario.tokens


@lru_cache(maxsize=16)
def entries(content: Content) -> Mapping[str, Any]:
    """Everything in play that has a name, by ID."""
    return {entry.id: entry for group in _groups(content) for entry in group}


@lru_cache(maxsize=16)
def _own_names(content: Content) -> Mapping[str, str]:
    """A name for each of those that no other of its group has."""
    found: dict[str, str] = {}
    for group in _groups(content):
        bearers = Counter(one_line(entry.name) for entry in group)
        found |= numbered(
            {
                it.id: it.name + (_trait(it, content) if bearers[one_line(it.name)] > 1 else "")
                for it in group
            }
        )
    return found


def _trait(entry: object, content: Content) -> str:
    """What a player would tell an entry from its namesakes by."""
    match entry:
        case Token():
            return f" in {Names.zone(entry.zone)}"
        case BonusCard() if entry.colours:
            return f" ({'/'.join(entry.colours)} {entry.power})"
        case AttackCard() | BehaviorCard() | SkillTree() if entry.owner in entries(content):
            return f" ({entries(content)[entry.owner].name})"
    return ""


@lru_cache(maxsize=16)
def _own_zone_names(content: Content) -> Mapping[str, str]:
    return numbered({zone: Names.zone(zone) for zone in content.map.zones})


class Names:
    """Names in one game. An unknown ID stands for itself, so any action can be described."""

    def __init__(self, seen: Table | View) -> None:
        self.seen = seen
        self.content = seen.content

    def __call__(self, thing: str) -> str:
        """The name of anything. A kind's may be plural, so a figure is `A1 (Wolves)`."""
        if (own := _own_names(self.content).get(thing)) is not None:
            return own
        kind = self.kind_of(thing)
        if kind is None:
            return thing
        return self(kind) if thing == BOSS else f"{thing.upper()} ({self(kind)})"

    def kind_of(self, figure: str) -> str | None:
        """The kind of an Enemy figure, even of one that has died."""
        if figure == BOSS:
            return self.seen.boss.kind
        found = _MONSTER_ID.fullmatch(figure)
        return dict(zip("ab", self.seen.kinds, strict=False)).get(found[1]) if found else None

    def cause(self, entry: str) -> str:
        """What leads a line that an entry causes. A face's name says the same, so its die does."""
        dice = {"Reward die": self.content.reward_die, "Synergy die": self.content.synergy_die}
        return next((die for die in dice if entry in (it.id for it in dice[die])), self(entry))

    def place(self, zone: str) -> str:
        """The name of a Zone, told from any whose ID differs only in letter case."""
        return _own_zone_names(self.content).get(zone) or self.zone(zone)

    @staticmethod
    def zone(zone: str) -> str:
        """`old_well` is Old Well."""
        return zone.replace("_", " ").title()


def named(table: Table, thing: str) -> Phrase:
    """A card, a token or a figure, as a part of a prompt or a refusal. An unknown ID is quoted."""
    names = Names(table)
    is_known = thing in entries(table.content) or names.kind_of(thing) is not None
    return Phrase(thing, one_line(names(thing)) if is_known else reprlib.repr(thing))


def named_hero(table: Table, seat: int) -> Phrase:
    """The Hero in a seat, likewise."""
    return named(table, HEROES[seat])


def named_zone(table: Table, zone: str) -> Phrase:
    """A Zone, likewise."""
    return Phrase(zone, _own_zone_names(table.content).get(zone) or reprlib.repr(zone))


def named_all(table: Table, things: Iterable[str], joiner: str = "and") -> Phrase:
    """Several cards, tokens or figures, likewise."""
    ids = tuple(things)
    return Phrase(ids, listed((named(table, it).words for it in ids), joiner))


def named_zones(table: Table, zones: Iterable[str]) -> Phrase:
    """Any one of several Zones, likewise."""
    ids = tuple(zones)
    return Phrase(ids, listed((named_zone(table, it).words for it in ids), "or"))


def named_group(group: Group) -> Phrase:
    """The letter of the Monsters A or B, likewise."""
    return Phrase(group.value, group.upper())
