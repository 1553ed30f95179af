"""Starting a game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gowrules.formats.packs import builtin_pack
from gowrules.games.gog import tasks
from gowrules.games.gog.chapters.deploying import STARTING_SOLDIERS
from gowrules.games.gog.components import Seat
from gowrules.games.gog.content.in_play import COLOURS, Content, Options
from gowrules.games.gog.content.model import GogPack
from gowrules.games.gog.grid import Rows, Terrain
from gowrules.games.gog.rules import GAME
from gowrules.games.gog.state import Table
from gowrules.kernel.arguments import first_counter, known, native, own_pack, read_options
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import SetupError
from gowrules.kernel.escaping import written
from gowrules.kernel.piles import every_copy
from gowrules.kernel.starting import starters


def _set_up(
    *,
    seed: int | None = None,
    manual_chance: bool = False,
    players: int | Sequence[str] = 2,
    pack: Pack | None = None,
    options: Options | Mapping[str, object] | None = None,
) -> Table:
    """A game of Battle of Gog, waiting for the first corner to be chosen.

    Args:
        seed: Decides every draw and roll.
        manual_chance: Instead of a seed, stop at each draw and roll to be told the result.
        players: How many play, from 2 to 4, or their colours in clockwise order: any of `red`,
            `blue`, `green` and `yellow`.
        pack: Tiles and cards from `load_pack`, in place of our invented ones.
        options: An `Options`, or its fields by name.

    Raises:
        SetupError: An argument is not allowed.
    """
    rng = first_counter(seed, manual_chance)
    content = _content(
        builtin_pack("gog", GogPack) if pack is None else own_pack(pack, GogPack),
        _colours(native(players)),
        read_options(options, Options),
    )
    return first_table(content, rng)


new_game, trace_new_game = starters(GAME, _set_up)


def first_table(content: Content, rng: int | None) -> Table:
    """The table before any task has run."""
    return Table(
        content=content,
        rng=rng,
        agenda=_setting_up(len(content.players)),
        outcome=None,
        seats=tuple(Seat(id=player) for player in content.players),
        active=content.players[0],
        terrain=_empty_grid(content.side),
        # GOG-SET-2, GOG-SET-3: the tiles and the two decks are separate hidden piles.
        tile_pile=every_copy(content.pack.tiles),
        treasure_deck=every_copy(content.pack.treasures),
        ability_deck=every_copy(content.pack.abilities),
    )


def _empty_grid(side: int) -> Rows:
    """GOG-SET-1: the board is an empty grid."""
    return (Terrain.UNLAID * side,) * side


def _colours(players: int | Sequence[str]) -> tuple[str, ...]:
    """GOG-SET-5: each player takes a colour, which is their ID."""
    if isinstance(players, int) and 2 <= players <= len(COLOURS):
        return COLOURS[:players]
    if isinstance(players, list | tuple) and 2 <= len(players) <= len(COLOURS):
        return tuple(known("colour", colour, COLOURS) for colour in players)
    raise SetupError(
        f"players= takes 2, 3 or 4, or a list of that many colours, not {written(players)}."
    )


@lru_cache(maxsize=32)
def _content(pack: GogPack, players: tuple[str, ...], options: Options) -> Content:
    content = Content(pack=pack, players=players, options=options)
    for fault in content.faults():
        raise SetupError(f"{fault}.")
    return content


def _setting_up(players: int) -> tuple[tasks.Task, ...]:
    """GOG-SET-6, GOG-SET-12: 2 players have two corners each, and choose where soldiers start."""
    duel = players == 2
    return (
        *(tasks.ChoosingCorner(),) * (4 if duel else players),
        tasks.ChoosingFirst(),
        tasks.DrawingTile(),
        tasks.Draining(),
        *((tasks.PlacingSoldier(),) * STARTING_SOLDIERS if duel else (tasks.Mustering(),))
        * players,
        tasks.PlacingGog(),
        tasks.PlacingAngel(),
        tasks.StartingTurn(),
    )
