"""Set-up, second half: the starting soldiers, Gog and the Angel."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import Action, PlaceAngel, PlaceGog, PlaceSoldier
from gowrules.games.gog.board import place
from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.grid import Slot, centre, home_slots
from gowrules.games.gog.state import Table, next_player
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse

STARTING_SOLDIERS = 3


def muster(table: Table, task: tasks.Mustering) -> None:
    """GOG-SET-11: 3 soldiers of level 1 stand on the slots closest to a player's corner."""
    for slot in _empty(table, _home(table)):
        place(table, Piece(kind=PieceKind.SOLDIER, slot=slot, owner=table.active), "GOG-SET-11")
    table.active = next_player(table, table.active)


def soldier_options(table: Table, task: tasks.PlacingSoldier) -> tuple[PlaceSoldier, ...]:
    """GOG-SET-12, GOG-R-4: with 2 players, each fills any 3 of their 6 home slots."""
    return tuple(PlaceSoldier(slot=slot) for slot in _empty(table, _home(table)))


def place_soldier(table: Table, task: tasks.PlacingSoldier, action: PlaceSoldier) -> None:
    """GOG-R-2: players put out their soldiers in turn order, all 3 before the next player's."""
    place(table, Piece(kind=PieceKind.SOLDIER, slot=action.slot, owner=table.active), "GOG-SET-12")
    if len(table.soldiers(table.active)) == STARTING_SOLDIERS:
        table.active = next_player(table, table.active)


def soldiers_so_far(table: Table, task: tasks.PlacingSoldier) -> tuple[PlaceSoldier, ...]:
    """The starting soldiers that the active player has already put out."""
    return tuple(PlaceSoldier(slot=soldier.slot) for soldier in table.soldiers(table.active))


def explain_soldier(table: Table, task: tasks.PlacingSoldier, action: Action) -> Refusal | None:
    """Why a starting soldier cannot go there."""
    if not isinstance(action, PlaceSoldier):
        return None
    if action.slot in _home(table):
        return refuse("occupied", "GOG-R-4", f"You already have a soldier at {action.slot}.")
    return refuse("not_home", "GOG-R-4", "Soldiers start on your corners or in line beside them.")


def gog_options(table: Table, task: tasks.PlacingGog) -> tuple[PlaceGog, ...]:
    """GOG-SET-13: Gog starts on one of the 4 central slots."""
    return tuple(PlaceGog(slot=slot) for slot in _empty(table, centre(table.content.side)))


def angel_options(table: Table, task: tasks.PlacingAngel) -> tuple[PlaceAngel, ...]:
    """GOG-SET-13: the Angel starts on another of them."""
    return tuple(PlaceAngel(slot=slot) for slot in _empty(table, centre(table.content.side)))


def place_gog(table: Table, task: tasks.PlacingGog, action: PlaceGog) -> None:
    """GOG-SET-13: the first player places Gog."""
    place(table, Piece(kind=PieceKind.GOG, slot=action.slot), "GOG-SET-13")


def place_angel(table: Table, task: tasks.PlacingAngel, action: PlaceAngel) -> None:
    """GOG-SET-13: the first player places the Angel, and the first round begins."""
    place(table, Piece(kind=PieceKind.ANGEL, slot=action.slot), "GOG-SET-13")
    table.round = 1


def explain_centre(
    table: Table, task: tasks.PlacingGog | tasks.PlacingAngel, action: Action
) -> Refusal | None:
    """Why Gog or the Angel cannot start there."""
    if not isinstance(action, PlaceGog | PlaceAngel):
        return None
    if action.slot not in centre(table.content.side):
        return refuse("not_central", "GOG-SET-13", f"{action.slot} is not a central slot.")
    if isinstance(action, PlaceAngel) and table.piece_at(action.slot) is not None:
        return refuse("occupied", "GOG-SET-13", f"Gog already stands at {action.slot}.")
    return None


def _home(table: Table) -> tuple[Slot, ...]:
    corners = table.seat(table.active).corners
    return tuple(slot for corner in corners for slot in home_slots(corner, table.content.side))


def _empty(table: Table, slots: tuple[Slot, ...]) -> list[Slot]:
    return [slot for slot in slots if table.piece_at(slot) is None]
