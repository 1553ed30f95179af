"""Getting about: the Zones that hurt, the cheapest ways round them, and levers that open a way."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from gowrules.games.board_game import Content, printed
from gowrules.games.board_game.content.components import Rule
from gowrules.games.board_game.content.effects import nested
from gowrules.games.board_game.content.in_play import rearranged
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.printed import Token, Trigger

STEPS_A_WOUND: Final = 2
_PULLING: Final = 1.5
"""The steps that the card spent on a lever is worth."""
_WALLED_OFF: Final = 999
_ON_STAYING: Final = (Trigger.HERO_PHASE, Trigger.ENEMY_PHASE, Trigger.PHASE_END)

Places: TypeAlias = tuple[tuple[str, int], ...]
"""Some Zones to make for, each with how near is enough."""
Harms: TypeAlias = tuple[tuple[str, int], ...]
"""Some Zones, each with the wounds that it deals."""


class Hazard(NamedTuple):
    """A rule that wounds a Hero who enters a Zone, or else one who stays in it."""

    zone: str | None
    wounds: int
    on_entry: bool
    rule: Rule


def hazards_of(content: Content, markers: tuple[Laid, ...]) -> list[Hazard]:
    """Those of the Scenario's rules and of the markers in Zones, whatever their conditions."""
    found = [*_set_by(content, content.scenario.id)]
    for laid in markers:
        if laid.zone is not None:
            found += [it._replace(zone=laid.zone) for it in _set_by(content, laid.marker)]
    return found


@lru_cache(maxsize=1024)
def _set_by(content: Content, owner: str) -> tuple[Hazard, ...]:
    return tuple(
        Hazard(rule.zone, wounds, rule.when is Trigger.ENTER, rule)
        for rule in content.rules_of.get(owner, ())
        if rule.when is Trigger.ENTER or rule.when in _ON_STAYING
        if rule.zone is not None or owner in content.marker
        if (wounds := sum(it.amount for it in nested(rule.effects) if type(it) is printed.Wound))
    )


def wounds_in(harms: Harms, zone: str) -> int:
    """All that one Zone deals."""
    return sum([wounds for it, wounds in harms if it == zone]) if harms else 0


@lru_cache(maxsize=8192)
def gap(ground: Content, tolls: Harms, zone: str, places: Places) -> int:
    """The steps from a Zone to the nearest of some places, with wounds on the way counted in."""
    steps = ground.map.walking_distances[zone]
    cost = _with_tolls(ground, tolls)[zone] if tolls else steps
    return min([cost[place] - near if steps[place] > near else 0 for place, near in places])


@lru_cache(maxsize=256)
def _with_tolls(ground: Content, tolls: Harms) -> Mapping[str, Mapping[str, int]]:
    board = ground.map
    entry = dict.fromkeys(board.zones, 1)
    for zone, wounds in tolls:
        entry[zone] += STEPS_A_WOUND * wounds
    rows = {}
    for start, steps in board.walking_distances.items():
        cheapest, frontier = {start: 0}, [start]
        for here in frontier:
            for zone in board.exits(here):
                if zone not in cheapest or cheapest[here] + entry[zone] < cheapest[zone]:
                    cheapest[zone] = cheapest[here] + entry[zone]
                    frontier.append(zone)
        rows[start] = {**steps, **cheapest}
    return rows


@lru_cache(maxsize=8192)
def lever_to_pull(
    ground: Content, tokens: tuple[str, ...], tolls: Harms, zone: str, places: Places
) -> Token | None:
    """The lever that shortens the way most. If there is no way, any in reach may help."""
    best = None
    least: float = gap(ground, tolls, zone, places)
    for token, after in _levers(ground):
        onward = min(gap(after, tolls, token.zone, places), _WALLED_OFF)
        cost = gap(ground, tolls, zone, ((token.zone, 0),)) + _PULLING + onward
        if token.id in tokens and cost < least:
            best, least = token, cost
    return best


@lru_cache(maxsize=256)
def _levers(ground: Content) -> Sequence[tuple[Token, Content]]:
    """The tokens that would take a hindrance away, each with the map as it would then be."""
    found = []
    now = {(min(border), max(border)) for border in ground.map.hindrances}
    for token in ground.token.values():
        after = set(now)
        for it in nested(token.effects):
            if isinstance(it, printed.AddHindrance | printed.RemoveHindrance):
                change = after.add if isinstance(it, printed.AddHindrance) else after.discard
                change((min(it.between), max(it.between)))
        if now - after:
            found.append((token, rearranged(ground, tuple(sorted(now ^ after)), ())))
    return found
