"""Enemy movement on every small map, against a brute force that shares no code with the engine."""

from itertools import combinations, permutations, product

import pytest
from attrs import evolve

from gowrules import legal_actions, trace
from gowrules.games.board_game import ActivationEnded, EnemyActivated, EnemyAttacked, FigureMoved
from gowrules.games.board_game.content import effects as fx
from gowrules.games.board_game.content.components import BehaviorCard
from gowrules.games.board_game.content.map import Map, Tile
from gowrules.testing import HeroSpec, MonsterSpec, position
from properties.explore.scenarios import small_pack

RANGES = (0, 1, 2)


def walks(edges, start, steps):
    """Every path of exactly this many steps."""
    if not steps:
        return [(start,)]
    beside = [b if a == start else a for a, b in edges if start in (a, b)]
    return [(start, *rest) for zone in beside for rest in walks(edges, zone, steps - 1)]


def distance(edges, a, b):
    return next((n for n in range(5) if any(w[-1] == b for w in walks(edges, a, n))), None)


def maps(size):
    """Every connected map of this many Zones, but for renaming."""
    zones, seen = "vwxyz"[:size], set()
    pairs = list(combinations(zones, 2))
    for kept in product((False, True), repeat=len(pairs)):
        edges = [pair for pair, keep in zip(pairs, kept, strict=True) if keep]
        if frozenset(map(frozenset, edges)) in seen:
            continue
        for order in permutations(zones):
            name = dict(zip(zones, order, strict=True))
            seen.add(frozenset(frozenset((name[a], name[b])) for a, b in edges))
        if all(distance(edges, zones[0], zone) is not None for zone in zones):
            yield zones, edges


def by_brute_force(edges, far, enemy, heroes, reach, steps):
    """Each way that an activation can go: the target, the move, and whether it attacks."""
    nearest = min(far[enemy, zone] for zone in heroes.values())
    for hero, target in heroes.items():
        if far[enemy, target] != nearest:
            continue
        ends = {path[-1] for length in range(steps + 1) for path in walks(edges, enemy, length)}
        least = min(abs(far[end, target] - reach) for end in ends)
        best = [end for end in ends if abs(far[end, target] - reach) == least]
        for end in [enemy] if enemy in best else best:
            yield hero, (enemy,) if end == enemy else (enemy, end), far[end, target] <= reach


def by_the_engine(state, events=()):
    """The same, from every choice that the engine offers, as far as the end of the card."""
    for action in legal_actions(state):
        transition = trace(state, action)
        so_far = (*events, *transition.events)
        if not any(isinstance(event, ActivationEnded) for event in so_far):
            yield from by_the_engine(transition.state, so_far)
            continue
        (target,) = [event.hero for event in so_far if isinstance(event, EnemyActivated)]
        moves = [event.destination for event in so_far if isinstance(event, FigureMoved)]
        attacked = [event.hero for event in so_far if isinstance(event, EnemyAttacked)]
        assert attacked in ([], [target])
        yield target, tuple(moves), bool(attacked)


def pack_with(zones, edges, reach, steps):
    """Zones that only passages join, each of them a hindrance, and one card that activates."""
    base, first = small_pack("stun_and_range"), zones[0]
    drawing = (Tile(rows=(" . ".join(zones),)),)
    board = Map(id="path", tiles=drawing, passages=tuple(edges), hindrances=tuple(edges))
    places = dict.fromkeys(("start", "yellow_spawn", "blue_spawn", "boss_spawn"), first)
    activation = fx.Activate(steps=(fx.EnemyMove(steps=steps), fx.EnemyAttack()))
    return evolve(
        base,
        maps=(board,),
        scenarios=(evolve(base.scenarios[0], a_starts=(first,), b_starts=(first,), **places),),
        monsters=(evolve(base.monsters[0], range=reach, damage=0), *base.monsters[1:]),
        behaviors=(BehaviorCard(id="act", name="Act", owner="archer", effects=(activation,)),),
    )


@pytest.mark.parametrize(("size", "count"), [(1, 1), (2, 1), (3, 2), (4, 6), (5, 21)])
def test_enemies_move_as_brute_force_says(size, count, record_property):
    """BG-ENEMY-5, BG-ENEMY-6, BG-ENEMY-7, BG-ENEMY-8, BG-ENEMY-9, BG-ENEMY-10, BG-R-19."""
    every_map, positions, ties = list(maps(size)), 0, 0
    assert len(every_map) == count  # The numbers of connected graphs.
    for (zones, edges), reach, steps in product(every_map, RANGES, (1, 2)):
        pack = pack_with(zones, edges, reach, steps)
        far = {(a, b): distance(edges, a, b) for a in zones for b in zones}
        for enemy, kratos, atreus in product(zones, repeat=3):
            state = position(
                kratos=HeroSpec(kratos),
                atreus=HeroSpec(atreus),
                monsters=[MonsterSpec("a", enemy)],
                start="enemy_phase",
                pack=pack,
            )
            heroes = {"kratos": kratos, "atreus": atreus}
            expected = sorted(by_brute_force(edges, far, enemy, heroes, reach, steps))
            found = sorted((hero, (enemy, *path), hit) for hero, path, hit in by_the_engine(state))
            assert found == expected, (edges, enemy, heroes, reach, steps)
            positions, ties = positions + 1, ties + (len(expected) > 1)
    record_property(f"movement_{size}", {"maps": count, "positions": positions, "ties": ties})
