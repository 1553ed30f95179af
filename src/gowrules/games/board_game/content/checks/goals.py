"""Scenarios that cannot be won, however well they are played."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations

from attrs import evolve

from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.box import Box
from gowrules.games.board_game.content.checks.maps import MOST_ZONES
from gowrules.games.board_game.content.checks.quests import Prospects
from gowrules.games.board_game.content.checks.sites import Site
from gowrules.games.board_game.content.keywords import VASE_REACH, Symbol, TokenKind, Victory
from gowrules.games.board_game.content.map import Map
from gowrules.games.board_game.content.scenarios import Quest, Scenario
from gowrules.kernel.errors import Fault
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.words import counted, listed


def faults(box: Box, sites: Sequence[Site]) -> Iterator[Fault]:
    """What is sure to be out of reach. A Scenario that passes may still be too hard."""
    yield from _unfillable_slots(box)
    boards = {board.id: board for board in box.maps}
    sent_to = _destinations(sites)
    prospects = Prospects(box, sites)
    for scenario in box.scenarios:
        board = boards[scenario.map]
        if len(board.zones) <= MOST_ZONES and scenario.start in board.zones:
            owners = (None, scenario.id, *scenario.objective, *scenario.side_quests)
            starts = [z for z in board.zones if any(z in sent_to.get(o, ()) for o in owners)]
            yield from _walled_off(scenario, _opened(board, sites), [scenario.start, *starts])
            yield from _no_borders(
                board, (it for it in sites if it.scenario in (None, scenario.id))
            )
        yield from prospects.faults(scenario)


def _unfillable_slots(box: Box) -> Iterator[Fault]:
    """BG-R-28: a card fills one slot, so each set of colours needs as many cards as it has slots.

    By Hall's marriage theorem, that is also enough.
    """
    stock: Counter[frozenset[str]] = Counter()
    for card in box.cards:
        stock[frozenset(card.colours) | {Symbol.ANY}] += card.copies
    for boss in box.bosses:
        symbols = [symbol for symbol in Symbol if symbol in boss.slots]
        for some in (c for size in range(len(symbols)) for c in combinations(symbols, size + 1)):
            slots = sum(slot in some for slot in boss.slots)
            cards = sum(copies for fits, copies in stock.items() if not fits.isdisjoint(some))
            if cards < slots:
                cause = (
                    f"The Finishing Move cannot be filled: it has {counted(slots, 'slot')} for "
                    f"{listed(some, 'or')}, and the pack has {counted(cards, 'such card')}."
                )
                yield Fault(entry=f"bosses.{boss.id}", field="slots", cause=cause)
                break


def _opened(board: Map, sites: Iterable[Site]) -> Map:
    """A map without the hindrances that some effect removes."""
    steps = (effect for site in sites for _, effect, _ in site.steps)
    removed = {frozenset(it.between) for it in steps if isinstance(it, fx.RemoveHindrance)}
    left = tuple(it for it in board.hindrances if frozenset(it) not in removed)
    return evolve(board, hindrances=left) if removed else board


def _no_borders(board: Map, sites: Iterable[Site]) -> Iterator[Fault]:
    """BG-MOVE-2: a hindrance lies between two adjacent Zones."""
    for site in sites:
        for field, effect, _ in site.steps:
            if isinstance(effect, fx.AddHindrance | fx.RemoveHindrance):
                a, b = effect.between
                if a in board.zones and b not in board.neighbours(a):
                    yield site.fault(
                        f"{field}.between", f"{a!r} and {b!r} are not adjacent on {board.id!r}."
                    )


def _destinations(sites: Iterable[Site]) -> dict[str | None, set[str]]:
    """Where Heroes can be sent: by each Scenario, by each quest, and under `None` by the rest."""
    found: dict[str | None, set[str]] = defaultdict(set)
    for site in sites:
        owner = site.holder.id if isinstance(site.holder, Quest) else site.scenario
        found[owner].update(e.zone for _, e, _ in site.steps if isinstance(e, fx.SendTo))
    return found


def _walled_off(scenario: Scenario, board: Map, starts: Iterable[str]) -> Iterator[Fault]:
    """BG-INTERACT-2, BG-TOKEN-3, BG-BOSS-9: Heroes must get to tokens, and to a downed Boss."""
    walked: set[str] = set()
    for start in starts:
        if start not in walked:
            walked.update(distances_from(start, board.exits))
    beyond = set(board.zones) - walked
    far = {zone for zone in beyond if not _is_near(board, zone, walked)}
    places = [
        (f"tokens.{token.id}.zone", token.zone)
        for token in scenario.tokens
        if token.zone in (far if token.kind is TokenKind.VASE else beyond)
    ]
    if scenario.boss_spawn in beyond and scenario.victory is not Victory.OBJECTIVE:
        places.append(("boss_spawn", scenario.boss_spawn))
    for field, zone in places:
        cause = f"No Hero can get to {zone!r}: it is walled off from {scenario.start!r}."
        yield Fault(entry=f"scenarios.{scenario.id}", field=field, cause=cause)


def _is_near(board: Map, zone: str, walked: Collection[str]) -> bool:
    return any(near in walked for near in distances_from(zone, board.neighbours, VASE_REACH))
