"""The content of one game: a pack, the players' colours and the options."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from attrs import frozen

from gowrules.games.gog.content.geometry import corners
from gowrules.games.gog.content.model import Ability, GogPack, Tile, TilesPerSide, Treasure
from gowrules.games.gog.grid import Slot
from gowrules.kernel.content import BaseContent, by_id, read_only
from gowrules.kernel.errors import Fault
from gowrules.kernel.shapes import Bounds

COLOURS = ("red", "blue", "green", "yellow")


class Variant(StrEnum):
    """How much conquest wins: one rival's last city, or every rival's."""

    SHORT = "short"
    LONG = "long"


@frozen(kw_only=True)
class Options:
    """What the group settles before play.

    Attributes:
        variant: GOG-R-1: short unless chosen otherwise.
        round_limit: The game is drawn after this many rounds. Without one it need not end.
        tiles_per_side: The size of the map, if not the pack's.
    """

    variant: Variant = Variant.SHORT
    round_limit: Annotated[int, Bounds(1, 100_000)] | None = None
    tiles_per_side: TilesPerSide | None = None


@frozen(kw_only=True, slots=False, eq=False)
class Content(BaseContent):
    """What one game is played with.

    Attributes:
        players: The colours in play, in clockwise seat order.
    """

    pack: GogPack
    players: Annotated[tuple[str, ...], Bounds(2, 4)]
    options: Options

    @cached_property
    def seating(self) -> Mapping[str, int]:
        """Each player's place in the seat order, from 0."""
        return read_only({player: at for at, player in enumerate(self.players)})

    @cached_property
    def tiles_per_side(self) -> int:
        """The cells along one side of the grid."""
        return self.options.tiles_per_side or self.pack.tiles_per_side

    @cached_property
    def side(self) -> int:
        """The slots along one side of the map."""
        return self.tiles_per_side * self.pack.tile_size

    @cached_property
    def corners(self) -> tuple[Slot, ...]:
        """The map's 4 corners, in reading order."""
        return corners(self.side)

    @cached_property
    def tiles(self) -> Mapping[str, Tile]:
        """The map tiles, by ID."""
        return by_id(self.pack.tiles)

    @cached_property
    def treasures(self) -> Mapping[str, Treasure]:
        """The treasure cards, by ID."""
        return by_id(self.pack.treasures)

    @cached_property
    def abilities(self) -> Mapping[str, Ability]:
        """The ability cards, by ID."""
        return by_id(self.pack.abilities)

    def ids(self, kind: str) -> Collection[str]:
        """The IDs of the players, tiles, treasures or abilities."""
        return tuple(getattr(self, kind))

    def faults(self) -> Iterator[Fault]:
        """The pack's faults, a map size that it cannot fill, and colours that do not exist."""
        yield from self.pack.faults()
        size = self.options.tiles_per_side
        if size is not None and (problem := self.pack.size_problem(size)):
            yield Fault(field="tiles_per_side", cause=problem)
        if len(set(self.players) & set(COLOURS)) != len(self.players):
            cause = f"each needs a different one of {', '.join(COLOURS)}"
            yield Fault(field="players", cause=cause)
