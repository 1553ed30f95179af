"""Phase 1: gathering."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from gowrules.games.gog import tasks
from gowrules.games.gog.components import Piece, PieceKind, Resources
from gowrules.games.gog.content.geometry import around, letter_at, slots_of
from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.games.gog.mechanics.holdings import gain
from gowrules.games.gog.state import Table
from gowrules.kernel.graphs import distances_from
from gowrules.kernel.handlers import Automatic


def gather(table: Table, task: tasks.Gathering) -> None:
    """GOG-R-5: none of the harvest may be declined."""
    gain(table, harvest(table), "GOG-GAT-1")


def harvest(table: Table) -> Resources:
    """GOG-GAT-10, GOG-R-5: every source that pays the active player gives 1."""
    paid = [letter_at(table.terrain, source) for source in _paying(table, table.active)]
    return Resources(
        food=paid.count(Terrain.FOOD),
        wood=paid.count(Terrain.FOREST),
        gold=paid.count(Terrain.GOLD),
    )


def _paying(table: Table, player: str) -> Collection[Slot]:
    """GOG-R-6: the sources that pay a player. GOG-GAT-6: each pays once.

    GOG-GAT-7, GOG-GAT-8: a soldier gathers from the source that it stands on, wherever that is.
    GOG-GAT-9: a rival's soldier on a source, within the player's areas, denies it to the cities.
    """
    source_at = _sources(table.terrain)
    # GOG-R-5: a slot under a city is in nobody's area.
    built = [piece.slot for piece in table.pieces if piece.kind is PieceKind.CITY]
    in_reach = [
        slot
        for city in table.cities(player)
        for slot in _area(city, table.content.side)
        if slot in source_at and slot not in built
    ]
    soldiers = [it for it in table.pieces if it.kind is PieceKind.SOLDIER and it.slot in source_at]
    worked = {source_at[it.slot] for it in soldiers if it.owner == player}
    denied = {source_at[it.slot] for it in soldiers if it.owner != player and it.slot in in_reach}
    return worked | ({source_at[slot] for slot in in_reach} - denied)


def _area(city: Piece, side: int) -> tuple[Slot, ...]:
    """GOG-GAT-3, GOG-GAT-4: 3x3 slots at level 1, and 5x5 above that."""
    return around(city.slot, 1 if city.level == 1 else 2, side)


@lru_cache(maxsize=256)
def _sources(terrain: Rows) -> Mapping[Slot, Slot]:
    """GOG-GAT-5, GOG-R-5: touching forests are one source, and any food or gold slot is one.

    Gives, for each slot of a source, the source's first slot.
    """
    source_at = {it: it for kind in (Terrain.FOOD, Terrain.GOLD) for it in slots_of(terrain, kind)}

    def joined(slot: Slot) -> list[Slot]:
        nearby = around(slot, 1, len(terrain))
        return [near for near in nearby if letter_at(terrain, near) == Terrain.FOREST]

    for slot in slots_of(terrain, Terrain.FOREST):
        if slot not in source_at:
            source_at |= dict.fromkeys(distances_from(slot, joined), slot)
    return source_at


HANDLERS = (Automatic(tasks.Gathering, gather),)
