"""The pack format: map tiles, treasure cards and ability cards."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, TypeAlias

from attrs import frozen

from gowrules.games.gog.content.checks import face_problems
from gowrules.games.gog.content.endless import may_end
from gowrules.games.gog.content.house import map_problem
from gowrules.kernel.content import Pack, id_clashes
from gowrules.kernel.errors import Fault
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds

SCROLLS = 5

Name: TypeAlias = Annotated[str, Bounds(1, 60)]
Copies: TypeAlias = Annotated[int, Bounds(1, 99)]
Yield: TypeAlias = Annotated[int, Bounds(0, 7)]
TilesPerSide: TypeAlias = Annotated[int, Bounds(1, 10)]


@frozen(kw_only=True)
class Tile:
    """A square of terrain. `rows` has one `Terrain` letter a slot.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        rows: One text a row, top first, and one letter a slot: `.` plain, `F` food, `T` forest, `G`
            gold, `~` water, `S` scroll or `C` chest.
        copies: How many there are. In a pack, 0 leaves the tile out.
    """

    id: Name
    name: Name
    rows: Annotated[tuple[Annotated[str, Bounds(1, 10)], ...], Bounds(1, 10)]
    copies: Copies = 1


@frozen(kw_only=True)
class Gain(Tagged):
    """A treasure's effect: take resources from the supply.

    Attributes:
        food: How much food.
        wood: How much wood.
        gold: How much gold.
    """

    food: Yield = 0
    wood: Yield = 0
    gold: Yield = 0


@frozen(kw_only=True)
class TakeScroll(Tagged):
    """A treasure's effect: take a scroll, if the supply has one."""


@frozen(kw_only=True)
class Treasure:
    """A card that is held in secret and played once.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        effect: What playing it does.
        copies: How many there are. In a pack, 0 leaves the card out.
    """

    id: Name
    name: Name
    effect: Gain | TakeScroll
    copies: Copies = 1


class Bonus(StrEnum):
    """What an ability adds to: a march's steps, an attacker's strength or a city's strength."""

    MARCH = "march"
    ATTACK = "attack"
    CITY = "city"


@frozen(kw_only=True)
class Ability:
    """A card that gives its holder a bonus for the rest of the game.

    Attributes:
        id: What actions and events call it.
        name: What players see.
        bonus: What it adds to.
        amount: How much. Different cards add up, and copies of one card do not.
        copies: How many there are. In a pack, 0 leaves the card out.
    """

    id: Name
    name: Name
    bonus: Bonus
    amount: Annotated[int, Bounds(1, 6)] = 1
    copies: Copies = 1


@frozen(kw_only=True, slots=False, eq=False)
class GogPack(Pack):
    """The tiles and cards of Battle of Gog, and how many tiles make a side of the map.

    Attributes:
        tiles_per_side: How many tiles make one side of the map.
        tiles: The map tiles. Spare ones stay undrawn.
        treasures: The treasure cards.
        abilities: The ability cards.
    """

    tiles_per_side: TilesPerSide
    tiles: Annotated[tuple[Tile, ...], Bounds(1, 200)]
    treasures: Annotated[tuple[Treasure, ...], Bounds(0, 200)] = ()
    abilities: Annotated[tuple[Ability, ...], Bounds(0, 200)] = ()

    @property
    def tile_size(self) -> int:
        """The slots along one side of a tile."""
        return len(self.tiles[0].rows)

    def size_problem(self, tiles_per_side: int) -> str | None:
        """Why these tiles cannot make a map of that size, if they cannot."""
        held, needed = sum(tile.copies for tile in self.tiles), tiles_per_side**2
        if held < needed:
            return f"the map takes {needed} tiles, but the pack has {held}"
        return map_problem(tiles_per_side * self.tile_size)

    def faults(self) -> Iterator[Fault]:
        """Misshapen tiles, a map that cannot be built, empty effects and IDs used twice."""
        for tile in self.tiles:
            for cause in face_problems(tile.rows, self.tile_size):
                yield Fault(entry=f"tiles.{tile.id}", field="rows", cause=cause)
        if problem := self.size_problem(self.tiles_per_side):
            yield Fault(field="tiles_per_side", cause=problem)
        for card in self.treasures:
            if card.effect == Gain():
                cause = "gains nothing: give it some food, wood or gold"
                yield Fault(entry=f"treasures.{card.id}", field="effect", cause=cause)
        yield from id_clashes(tiles=self.tiles, treasures=self.treasures, abilities=self.abilities)

    def warnings(self) -> Iterator[Fault]:
        """Tiles on which nobody can win, however they are drawn and laid."""
        faces, treasures = (tile.rows for tile in self.tiles), bool(self.treasures)
        if not may_end(faces, self.tiles_per_side, has_treasures=treasures, scrolls=SCROLLS):
            cause = (
                "no game can be won: however these are laid, water cuts each corner off from the "
                "others, from every resource and treasure, and from enough scrolls"
            )
            yield Fault(field="tiles", cause=cause)
