"""Zones, tokens, quests and the like that are in the pack, but not in a Scenario that needs them.

A game holds one Scenario with its map, quests, cards and markers, and every shared component. So
a shared card or a Monster can only name what all Scenarios have.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Final

from gowrules.formats.problems import spelt
from gowrules.formats.references import Known, dangling
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks.components import NAMED_SECTIONS
from gowrules.games.board_game.content.components import BehaviorCard, BonusCard, Marker
from gowrules.games.board_game.content.scenarios import Quest, Scenario
from gowrules.kernel.errors import Fault

_LACKS: Final = {
    "zones": "has no Zone {!r} on its map",
    "tokens": "has no token {!r}",
    "quests": "does not list the quest {!r} in `objective` or `side_quests`",
    "cards": "does not have the card {!r}: it is another's",
    "markers": "does not have the marker {!r}: it is another's",
}


def faults(box: Box) -> Iterator[Fault]:
    """Each reference that would dangle in some Scenario's share of the pack."""
    zones = {board.id: frozenset(board.zones) for board in box.maps}
    stocks: dict[str, Mapping[str, Collection[str]]] = {
        "zones": {s.id: zones[s.map] for s in box.scenarios},
        "tokens": {s.id: {token.id for token in s.tokens} for s in box.scenarios},
        "quests": {s.id: {*s.objective, *s.side_quests} for s in box.scenarios},
        "cards": {s.id: _in(s, box.cards) for s in box.scenarios},
        "markers": {s.id: _in(s, box.markers) for s in box.scenarios},
    }
    for users, entries in _by_users(box):
        for kind, stock in stocks.items():
            yield from _missing(entries, kind, {user: stock[user] for user in users})


def _in(scenario: Scenario, entries: Iterable[BonusCard | Marker]) -> set[str]:
    return {entry.id for entry in entries if entry.scenario in (None, scenario.id)}


def _by_users(box: Box) -> Iterator[tuple[Sequence[str], list[tuple[str, Any]]]]:
    """Groups of named entries, each with the Scenarios whose games hold them."""
    scenarios = dict.fromkeys(scenario.id for scenario in box.scenarios)
    listed_by = defaultdict(list)
    for scenario in box.scenarios:
        for quest in scenario.objective + scenario.side_quests:
            listed_by[quest].append(scenario.id)
    shared = []
    for section in NAMED_SECTIONS:
        for entry in getattr(box, section):
            named = (f"{section}.{entry.id}", entry)
            if isinstance(entry, Scenario):
                yield [entry.id], [named]
            elif isinstance(entry, Quest):
                yield listed_by[entry.id], [named]
            elif isinstance(entry, BehaviorCard) and entry.owner in scenarios:
                yield [entry.owner], [named]
            elif isinstance(entry, BonusCard | Marker) and entry.scenario is not None:
                yield [entry.scenario], [named]
            else:
                shared.append(named)
    yield list(scenarios), shared


def _missing(
    entries: Iterable[tuple[str, Any]], kind: str, stock: Mapping[str, Collection[str]]
) -> Iterator[Fault]:
    # With no ID of this kind known, every mention of one is reported.
    nothing = Known(lambda asked: () if asked == kind else None)
    mentions = [(name, found) for name, e in entries for found in dangling(e, type(e), nothing)]
    everywhere = {found.given for _, found in mentions}
    lacked_by: dict[str, str] = {}
    for scenario, ids in stock.items():
        lacked_by |= {id_: scenario for id_ in everywhere if id_ not in ids}
        everywhere = {id_ for id_ in everywhere if id_ in ids}
    for name, found in mentions:
        if found.given in lacked_by:
            lack = _LACKS[kind].format(found.given)
            cause = f"This is in play in the Scenario {lacked_by[found.given]!r}, which {lack}."
            if name.startswith("scenarios."):
                cause = f"This Scenario {lack}."
            yield Fault(entry=name, field=spelt(found.place), cause=cause)
