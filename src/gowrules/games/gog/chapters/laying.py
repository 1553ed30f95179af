"""Set-up, first half: corners, the first player and the map."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import ChooseCorner, DrawTile, GoFirst, LayTile
from gowrules.games.gog.content.geometry import (
    is_on_map,
    letter_at,
    orthogonal,
    painted,
    rotated,
    slots_of,
)
from gowrules.games.gog.events import CornerChosen, FirstPlayerChosen, TileDrawn, TileLaid
from gowrules.games.gog.grid import Rows, Slot, Terrain
from gowrules.games.gog.mechanics.questions import ActiveChoice
from gowrules.games.gog.mechanics.refusals import not_drawn, wrong_moment
from gowrules.games.gog.mechanics.seating import next_player
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import addressed, face
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Chance
from gowrules.kernel.piles import without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import one_line


class CornerChoice(ActiveChoice[tasks.ChoosingCorner, ChooseCorner]):
    """GOG-SET-6, GOG-R-2: players take home corners in seat order."""

    task, kind, rule = tasks.ChoosingCorner, "corner", "GOG-SET-6"

    def prompt(self, table: Table, task: tasks.ChoosingCorner) -> Said:
        return say("{player}: choose a home corner.", player=addressed(table.active))

    def options(self, table: Table, task: tasks.ChoosingCorner) -> tuple[ChooseCorner, ...]:
        """GOG-R-2: corners are never shared."""
        taken = [corner for seat in table.seats for corner in seat.corners]
        return tuple(ChooseCorner(corner=it) for it in table.content.corners if it not in taken)

    def answer(self, table: Table, task: tasks.ChoosingCorner, action: ChooseCorner) -> None:
        seat = table.seat(table.active)
        table.put(
            table.active, evolve(seat, corners=_in_reading_order((*seat.corners, action.corner)))
        )
        table.tell(CornerChosen, player=seat.id, corner=action.corner, rule="GOG-SET-6")
        table.active = next_player(table, seat.id)

    def explain(
        self, table: Table, task: tasks.ChoosingCorner, action: BaseAction
    ) -> Refusal | None:
        if not isinstance(action, ChooseCorner):
            return wrong_moment(table, self, action)
        if action.corner in table.content.corners:
            said = say("The corner {slot} is taken.", slot=action.corner)
            return refuse("corner_taken", "GOG-R-2", said)
        said = say("{slot} is not a corner of the map.", slot=action.corner)
        return refuse("not_a_corner", "GOG-SET-6", said)


def _in_reading_order(slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    return tuple(sorted(slots))


class FirstPlayerDraw(Chance[Table, tasks.ChoosingFirst, str]):
    """GOG-SET-7: chance picks the first player."""

    task, kind, rule = tasks.ChoosingFirst, "first_player", "GOG-SET-7"

    def prompt(self, table: Table, task: tasks.ChoosingFirst) -> str:
        return "Who goes first?"

    def urn(self, table: Table, task: tasks.ChoosingFirst) -> tuple[str, ...]:
        return table.content.players

    def outcome(self, task: tasks.ChoosingFirst, player: str) -> GoFirst:
        return GoFirst(player=player)

    def answer(self, table: Table, task: tasks.ChoosingFirst, player: str) -> None:
        table.first_player = table.active = player
        table.tell(FirstPlayerChosen, player=player, rule="GOG-SET-7")

    def explain(
        self, table: Table, task: tasks.ChoosingFirst, action: BaseAction
    ) -> Refusal | None:
        if not isinstance(action, GoFirst):
            return wrong_moment(table, self, action)
        return unknown("colour", action.player, table.content.players, "GOG-SET-7")


class TileDraw(Chance[Table, tasks.DrawingTile, str]):
    """GOG-SET-2: the tiles are shuffled, so any that is left may come up."""

    task, kind, rule = tasks.DrawingTile, "draw_tile", "GOG-SET-8"

    def prompt(self, table: Table, task: tasks.DrawingTile) -> Said:
        return say("Which tile does {player} draw?", player=table.active)

    def urn(self, table: Table, task: tasks.DrawingTile) -> tuple[str, ...]:
        return table.tile_pile

    def outcome(self, task: tasks.DrawingTile, tile: str) -> DrawTile:
        return DrawTile(tile=tile)

    def answer(self, table: Table, task: tasks.DrawingTile, tile: str) -> None:
        table.tile_pile = without(table.tile_pile, tile)
        table.drawn_tile = tile
        table.tell(TileDrawn, player=table.active, tile=tile, rule="GOG-SET-8")
        table.queue(tasks.LayingTile())

    def explain(self, table: Table, task: tasks.DrawingTile, action: BaseAction) -> Refusal | None:
        if not isinstance(action, DrawTile):
            return wrong_moment(table, self, action)
        return not_drawn("tile", action.tile, table.content.tiles, "GOG-SET-2")


class TileChoice(ActiveChoice[tasks.LayingTile, LayTile]):
    """GOG-SET-8: players draw and lay a tile each, clockwise, until the map is full."""

    task, kind, rule, always = tasks.LayingTile, "lay_tile", "GOG-SET-8", True

    def prompt(self, table: Table, task: tasks.LayingTile) -> Said:
        assert table.drawn_tile is not None
        tile = table.content.tiles[table.drawn_tile]
        return say(
            "{player}: lay {tile} ({rows}).",
            player=addressed(table.active),
            tile=Phrase(tile.id, one_line(tile.name)),
            rows=Phrase(tile.rows, face(tile)),
        )

    def options(self, table: Table, task: tasks.LayingTile) -> tuple[LayTile, ...]:
        """GOG-R-3: a tile goes in any free cell, any way round.

        GOG-SET-9, GOG-SET-10: its water must meet other water, unless that cannot be done.
        """
        if table.drawn_tile is None:
            return ()
        rows = table.content.tiles[table.drawn_tile].rows
        anywhere = tuple(
            LayTile(cell=cell, rotation=turns) for cell in _free_cells(table) for turns in range(4)
        )
        water = [slots_of(rotated(rows, turns), Terrain.WATER) for turns in range(4)]
        if not water[0]:
            return anywhere
        shore = _shore(table.terrain)
        joining = tuple(
            way
            for way in anywhere
            if any(_on_map(table, way.cell, slot) in shore for slot in water[way.rotation])
        )
        return joining or anywhere

    def answer(self, table: Table, task: tasks.LayingTile, action: LayTile) -> None:
        tile, cell, turns = table.drawn_tile, action.cell, action.rotation
        if tile is None:
            return
        rows = rotated(table.content.tiles[tile].rows, turns)
        table.terrain = painted(table.terrain, _on_map(table, cell), rows)
        table.drawn_tile = None
        table.tell(
            TileLaid,
            player=table.active,
            tile=tile,
            cell=cell,
            rotation=turns,
            rows=rows,
            rule="GOG-SET-8",
        )
        if any(Terrain.UNLAID in row for row in table.terrain):
            table.active = next_player(table, table.active)
            table.queue(tasks.DrawingTile())
        elif table.first_player is not None:
            table.active = table.first_player

    def explain(self, table: Table, task: tasks.LayingTile, action: BaseAction) -> Refusal | None:
        if not isinstance(action, LayTile):
            return wrong_moment(table, self, action)
        size = table.content.tiles_per_side
        if not is_on_map(action.cell, size):
            said = say("The grid's cells run from {least} to {most}.", least=0, most=size - 1)
            return refuse("off_grid", "GOG-SET-8", said)
        if action.cell not in _free_cells(table):
            said = say("The cell {cell} already has a tile.", cell=action.cell)
            return refuse("cell_taken", "GOG-R-3", said)
        return refuse("water_apart", "GOG-SET-9", "This tile's water must lie against other water.")


def _free_cells(table: Table) -> list[Slot]:
    span = range(table.content.tiles_per_side)
    cells = [(row, column) for row in span for column in span]
    return [it for it in cells if letter_at(table.terrain, _on_map(table, it)) == Terrain.UNLAID]


def _on_map(table: Table, cell: Slot, on_tile: Slot = (0, 0)) -> Slot:
    size = table.content.pack.tile_size
    return cell[0] * size + on_tile[0], cell[1] * size + on_tile[1]


def _shore(terrain: Rows) -> list[Slot]:
    return [
        it for lake in slots_of(terrain, Terrain.WATER) for it in orthogonal(lake, len(terrain))
    ]


HANDLERS = (CornerChoice(), FirstPlayerDraw(), TileDraw(), TileChoice())
