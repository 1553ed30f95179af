"""Heuristics for Battle of Gog. They read no hidden card.

Each soldier is matched with a goal (a corner, a scroll, a weaker rival, a site for a city), and
each die goes to the soldier that it helps most.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from gowrules.games import gog
from gowrules.games.gog import Action, Piece, PieceKind, Slot, State, Terrain
from gowrules.games.gog.rules import GAME
from gowrules.games.gog.state import Table
from gowrules.kernel.api import legal_actions
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.questions import open_decision
from gowrules.kits import Heuristics

_FAR = 99
_YIELDS: Mapping[str, float] = {Terrain.FOOD: 1.5, Terrain.FOREST: 1.0, Terrain.GOLD: 1.2}
_CORNER_WORTH = (0.0, 0.3, 0.8, 2.5, 9.0)
_SCROLL_WORTH = (0.0, 0.5, 1.2, 2.2, 4.0, 9.0)


class _Goal(NamedTuple):
    """Somewhere worth going, for a soldier of at least some level."""

    slot: Slot
    worth: float
    level: int = 1
    settle: bool = False


def greedy_action(state: State, seed: int) -> Action:
    """A good action for the player who must decide. The seed only breaks ties."""
    actions = legal_actions(state)
    scores = _scores(GAME.read(state), actions) if len(actions) > 1 else [0.0]
    top = max(scores)
    best = [action for action, score in zip(actions, scores, strict=True) if score == top]
    return best[0] if len(best) == 1 else Random(seed).choice(best)


def evaluate(state: State, player: str) -> float:
    """How well a player stands: 1 for a win, 0 for a loss, and an even share for a draw."""
    table = GAME.read(state)
    if table.seat(player).out and (table.outcome is None or table.outcome.winners):
        return 0.0
    if table.outcome is not None:
        winners = table.outcome.winners
        return float(player in winners) if winners else 1 / len(table.players)
    weights = {seat.id: exp(_standing(table, seat) / 4) for seat in table.seats if not seat.out}
    return 0.02 + 0.96 * weights[player] / sum(weights.values())


def _standing(table: Table, seat: gog.Seat) -> float:
    """Material, income, and progress towards each way of winning."""
    soldiers, cities = table.soldiers(seat.id), table.cities(seat.id)
    corners = table.content.corners
    held = [piece.slot for piece in soldiers + cities if piece.slot in corners]
    worth = _SCROLL_WORTH[seat.scrolls] + _CORNER_WORTH[len(held)]
    worth += 0.08 * seat.resources.total + 0.2 * len(seat.treasures) + 0.4 * len(seat.abilities)
    worth += sum(0.7 + 0.3 * soldier.level for soldier in soldiers)
    for city in cities:
        worth += 0.6 + 0.5 * city.level + 0.35 * _site_yields(table.terrain)[city.slot]
    spare = [soldier.slot for soldier in soldiers if soldier.slot not in corners]
    for corner in corners:
        if spare and corner not in held:
            worth += 0.5 / (1 + min(_apart(slot, corner) for slot in spare) / 6)
    return worth + (1.0 if cities else 0.0)


def _scores(table: Table, actions: tuple[Action, ...]) -> list[float]:
    if table.phase is gog.Phase.SETUP:
        return [_setting_up(table, action) for action in actions]
    if isinstance(actions[0], gog.GoTo):
        return _destinations(table, [it.slot for it in actions if isinstance(it, gog.GoTo)])
    if table.phase is gog.Phase.ROLL:
        plan = _plan(table)
        return [_die_use(table, plan, action) for action in actions]
    return [_spending(table, action) for action in actions]


def _setting_up(table: Table, action: Action) -> float:
    return float(isinstance(action, gog.PlaceSoldier) and action.slot in table.content.corners)


def _spending(table: Table, action: Action) -> float:
    """The worth of a trade, a purchase or a treasure card. Ending the phase is worth 0."""
    seat = table.seat(table.active)
    match action:
        case gog.Trade():
            spare = seat.resources.of(action.give) >= seat.limit - 1
            hoarded = action.give is gog.Resource.GOLD and table.scroll_supply > 0
            lacking = 2 - seat.resources.of(action.take) + (action.take is gog.Resource.FOOD) / 2
            return lacking - 0.75 if spare and not hoarded else -1
        case gog.BuyScroll():
            return 100 if seat.scrolls == 4 else 8
        case gog.Recruit():
            return _recruiting(table, action)
        case gog.RaiseCity():
            return _raising(table, action.slot)
        case gog.RaiseSoldier():
            return _raising(table, action.slot)
        case gog.BuyAbility():
            return -1 if action.with_scroll else 1
        case gog.RaiseBarn():
            return 0.5
        case gog.PlayTreasure():
            return 1
    return 0


def _recruiting(table: Table, action: gog.Recruit) -> float:
    row, column = action.slot
    prize = action.slot in table.content.corners or table.terrain[row][column] == Terrain.SCROLL
    return 10 - len(table.soldiers(table.active)) + 20 * prize - action.level / 10


def _raising(table: Table, slot: Slot) -> float:
    piece = table.piece_at(slot)
    assert piece is not None
    if piece.kind is PieceKind.CITY:
        rivals = [
            it for it in table.pieces if it.kind is PieceKind.SOLDIER and it.owner != piece.owner
        ]
        if any(it.level >= piece.level and _apart(it.slot, slot) <= 12 for it in rivals):
            return 12
        return 7.5 if piece.level == 1 else 0.7
    saving_gold = table.scroll_supply > 0 and table.seat(table.active).scrolls >= 3
    if saving_gold and piece.level in (2, 5):
        return -1
    # Soldiers on corners stay there, so levels are worth more on the others.
    return 2 + piece.level / 2 + 2 * (slot not in table.content.corners)


def _die_use(table: Table, plan: Mapping[Slot, _Goal], action: Action) -> float:
    """The worth of spending a die. Of two dice that do as well, the lower is spent."""
    match action:
        case gog.March() if (goal := plan.get(action.slot)) and goal.slot != action.slot:
            away = _distances(table.terrain, goal.slot).get(action.slot, _FAR)
            steps = action.die + _bonus(table, table.active, gog.Bonus.MARCH)
            return _pull(goal, max(away - steps, 0)) - _pull(goal, away) - action.die / 1000
        case gog.Found() if (goal := plan.get(action.slot)) and goal.settle:
            return goal.worth / 4 - action.die / 1000 if goal.slot == action.slot else -1
        case gog.MoveAngel():
            return _angel_worth(table, action.die) - action.die / 1000
        case gog.Pass():
            return -action.die / 1000
    return -1


def _angel_worth(table: Table, die: int) -> float:
    angel = next(piece.slot for piece in table.pieces if piece.kind is PieceKind.ANGEL)
    worths = [
        1 + prey.level / 2 if _apart(angel, prey.slot) <= die else 0.05 for prey in _sinners(table)
    ]
    return max(worths, default=-1)


def _sinners(table: Table) -> list[Piece]:
    """The rival soldiers that the Angel may strike."""
    guard = next(piece.slot for piece in table.pieces if piece.kind is PieceKind.GOG)
    return [
        piece
        for piece in table.pieces
        if piece.belligerent
        and piece.owner != table.active
        and piece.slot not in table.content.corners
        and not _touch(piece.slot, guard)
    ]


def _destinations(table: Table, slots: list[Slot]) -> list[float]:
    asked = open_decision(table, None)
    assert asked is not None
    begun = asked.draft[0]
    if not isinstance(begun, gog.March):
        prey = [piece.slot for piece in _sinners(table)]
        return [-min((_apart(slot, it) for it in prey), default=0) for slot in slots]
    soldier = table.piece_at(begun.slot)
    assert soldier is not None
    goal = _plan(table).get(begun.slot, _Goal(begun.slot, 1))
    away = _distances(table.terrain, goal.slot)
    prizes = {it.slot: it.worth for it in _prizes(table) if it.level <= soldier.level}
    taken = {piece.slot for piece in table.pieces}
    return [
        -1
        if slot in taken and slot not in prizes
        else _pull(goal, away.get(slot, _FAR)) + prizes.get(slot, 0) / 4
        for slot in slots
    ]


def _pull(goal: _Goal, away: int) -> float:
    return goal.worth / (away + 4)


def _plan(table: Table) -> dict[Slot, _Goal]:
    """A goal for each soldier, by its slot: the strongest pulls are matched first."""
    goals = [*_prizes(table), *_sites(table)]
    soldiers = table.soldiers(table.active)
    pulls = []
    for goal in goals:
        away = _distances(table.terrain, goal.slot)
        pulls += [
            (_pull(goal, away[soldier.slot]), soldier.slot, goal)
            for soldier in soldiers
            if soldier.level >= goal.level and soldier.slot in away
        ]
    plan: dict[Slot, _Goal] = {}
    for _, slot, goal in sorted(pulls, reverse=True):
        if slot not in plan and not any(
            other.slot == goal.slot or (other.settle and goal.settle) for other in plan.values()
        ):
            plan[slot] = goal
    return plan


def _prizes(table: Table) -> Iterator[_Goal]:
    """The corners, finds and rival pieces, each with the level that it takes to win it."""
    me, corners = table.active, table.content.corners
    on = {piece.slot: piece for piece in table.pieces}
    holders = [on[corner].owner for corner in corners if corner in on]
    army = len(table.soldiers(me)) + sum(city.slot in corners for city in table.cities(me))
    corner_worth = 100.0 if army >= 4 and holders.count(me) == 3 else 12.0 if army >= 4 else 1.5
    if any(holders.count(rival) == 3 for rival in table.players if rival != me):
        corner_worth = max(corner_worth, 20.0)
    for corner in corners:
        piece = on.get(corner)
        if piece is None or (piece.owner == me and piece.kind is PieceKind.SOLDIER):
            yield _Goal(corner, corner_worth)
    scroll_worth = 7.0 + 2.5 ** table.seat(me).scrolls if table.scroll_supply else 0.0
    for slot, letter in _finds(table.terrain):
        if slot not in on:
            yield _Goal(slot, scroll_worth if letter == Terrain.SCROLL else 3.0)
    for piece in table.pieces:
        if piece.owner is not None and piece.owner != me:
            yield _target(table, piece, piece.owner, corner_worth * (piece.slot in corners))


def _target(table: Table, piece: Piece, owner: str, extra: float) -> _Goal:
    needed = piece.level + 1 - _bonus(table, table.active, gog.Bonus.ATTACK)
    if piece.kind is PieceKind.CITY:
        worth = 60.0 if len(table.cities(owner)) == 1 else 16.0
        return _Goal(piece.slot, worth + extra, needed + _bonus(table, owner, gog.Bonus.CITY))
    return _Goal(piece.slot, 3.0 + piece.level + extra, needed)


def _sites(table: Table) -> list[_Goal]:
    """The best few places for a city, while another is wanted."""
    built, soldiers = len(table.cities(table.active)), table.soldiers(table.active)
    if built >= 3 or (built and len(soldiers) < 2):
        return []
    cities = [piece.slot for piece in table.pieces if piece.kind is PieceKind.CITY]
    blocked = {piece.slot for piece in table.pieces} - {soldier.slot for soldier in soldiers}
    sites = []
    for slot, amount in _site_yields(table.terrain).items():
        if slot not in blocked and all(_apart(slot, city) > 3 for city in cities):
            sites.append(_Goal(slot, amount**2 * (1.5, 0.45, 0.2)[built], settle=True))
            if len(sites) == 8:
                break
    return sites


def _bonus(table: Table, player: str, kind: gog.Bonus) -> int:
    cards = [table.content.abilities[card] for card in set(table.seat(player).abilities)]
    return sum(card.amount for card in cards if card.bonus is kind)


def _apart(one: Slot, other: Slot) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _touch(one: Slot, other: Slot) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


@lru_cache(maxsize=64)
def _land(terrain: tuple[str, ...]) -> Mapping[Slot, str]:
    return {
        (row, column): letter
        for row, letters in enumerate(terrain)
        for column, letter in enumerate(letters)
        if letter != Terrain.WATER
    }


@lru_cache(maxsize=64)
def _finds(terrain: tuple[str, ...]) -> list[tuple[Slot, str]]:
    return [it for it in _land(terrain).items() if it[1] in (Terrain.SCROLL, Terrain.CHEST)]


@lru_cache(maxsize=64)
def _bare(terrain: tuple[str, ...]) -> tuple[str, ...]:
    """The map without what soldiers pick up, so that tables made from it last all game."""
    plain = Terrain.PLAIN
    return tuple(
        row.replace(Terrain.SCROLL, plain).replace(Terrain.CHEST, plain) for row in terrain
    )


def _site_yields(terrain: tuple[str, ...]) -> Mapping[Slot, float]:
    """Roughly what a new city would gather on each slot of land, best first."""
    return _bare_yields(_bare(terrain))


@lru_cache(maxsize=16)
def _bare_yields(terrain: tuple[str, ...]) -> Mapping[Slot, float]:
    land = _land(terrain)

    def amount(row: int, column: int) -> float:
        block = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        near = [land.get(slot) for slot in block if slot != (row, column)]
        # A second source of one kind is worth less, and a second forest is often the same source.
        return sum(worth * near.count(kind) ** 0.5 for kind, worth in _YIELDS.items())

    return dict(sorted(((slot, amount(*slot)) for slot in land), key=lambda site: -site[1]))


def _distances(terrain: tuple[str, ...], start: Slot) -> Mapping[Slot, int]:
    """The steps over land from a slot, as if no piece were in the way."""
    return _bare_distances(_bare(terrain), start)


@lru_cache(maxsize=512)
def _bare_distances(terrain: tuple[str, ...], start: Slot) -> Mapping[Slot, int]:
    land = _land(terrain)

    def beside(slot: Slot) -> list[Slot]:
        row, column = slot
        around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        return [near for near in around if near in land]

    return distances_from(start, beside)


BOT = Heuristics[State](greedy_action=greedy_action, evaluate=evaluate)
