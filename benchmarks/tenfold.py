"""Our content with its Zones, cards and figures multiplied."""

import random
from typing import Any

from attrs import evolve

import gowrules
from benchmarks.contestants import Game, played_out
from gowrules.formats.packs import builtin_pack
from gowrules.games.board_game.content.map import BARRED, OUTSIDE, Map, Tile
from gowrules.games.board_game.content.packs import BoardGamePack


def _copy_of(word: str, copy: int) -> str:
    return word if copy == 0 or word in (BARRED, OUTSIDE) else f"{word}_{copy}"


def _wider(board: Map, times: int) -> Map:
    """Copies of a map in a row, each joined to the last by a passage."""
    width = 2 + max(x for x, _ in board.grid)
    tiles = tuple(
        Tile(
            x=tile.x + copy * width,
            y=tile.y,
            rows=tuple(" ".join(_copy_of(word, copy) for word in row.split()) for row in tile.rows),
        )
        for copy in range(times)
        for tile in board.tiles
    )
    door = board.zones[0]
    joins = tuple((_copy_of(door, copy), _copy_of(door, copy + 1)) for copy in range(times - 1))
    return evolve(board, tiles=tiles, passages=board.passages + joins)


def _more(entries: tuple[Any, ...], times: int) -> tuple[Any, ...]:
    return tuple(evolve(one, id=_copy_of(one.id, n)) for n in range(times) for one in entries)


def multiplied(times: int) -> Game:
    """Random games with more Zones, kinds of Bonus, Attack and Behavior card, and Monsters."""
    ours = builtin_pack("board_game", BoardGamePack)
    pack = evolve(
        ours,
        maps=tuple(_wider(board, times) for board in ours.maps),
        cards=_more(ours.cards, times),
        attacks=_more(ours.attacks, times),
        behaviors=_more(ours.behaviors, times),
        monsters=tuple(
            evolve(kind, starting=kind.starting * times, figures=kind.figures * times)
            for kind in ours.monsters
        ),
    )

    def game(rng: random.Random) -> int:
        scenario, solo = rng.choice(pack.scenarios).id, rng.random() < 0.5
        seed = rng.getrandbits(32)
        return played_out(
            gowrules.new_game(seed=seed, pack=pack, scenario=scenario, solo=solo), rng
        )

    return game
