"""Set-up, second half: the starting soldiers, Gog and the Angel."""

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import PlaceAngel, PlaceGog, PlaceSoldier
from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.content.geometry import centre, home_slots
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.mechanics.board import place
from gowrules.games.gog.mechanics.questions import ActiveChoice
from gowrules.games.gog.mechanics.refusals import wrong_moment
from gowrules.games.gog.mechanics.seating import next_player
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import addressed
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say

STARTING_SOLDIERS = 3


def muster(table: Table, task: tasks.Mustering) -> None:
    """GOG-SET-11: 3 soldiers of level 1 stand on the slots closest to a player's corner."""
    for slot in _empty(table, _home(table)):
        place(table, Piece(kind=PieceKind.SOLDIER, slot=slot, owner=table.active), "GOG-SET-11")
    table.active = next_player(table, table.active)


class SoldierChoice(ActiveChoice[tasks.PlacingSoldier, PlaceSoldier]):
    """GOG-SET-12, GOG-R-4: with 2 players, each fills any 3 of their 6 home slots."""

    task, kind, rule = tasks.PlacingSoldier, "place_soldier", "GOG-SET-12"

    def prompt(self, table: Table, task: tasks.PlacingSoldier) -> Said:
        return say(
            "{player}: place a starting soldier by one of your corners.",
            player=addressed(table.active),
        )

    def options(self, table: Table, task: tasks.PlacingSoldier) -> tuple[PlaceSoldier, ...]:
        return tuple(PlaceSoldier(slot=slot) for slot in _empty(table, _home(table)))

    def answer(self, table: Table, task: tasks.PlacingSoldier, action: PlaceSoldier) -> None:
        """GOG-R-2: players put out their soldiers in turn order, all 3 before the next player's."""
        soldier = Piece(kind=PieceKind.SOLDIER, slot=action.slot, owner=table.active)
        place(table, soldier, "GOG-SET-12")
        if len(table.soldiers(table.active)) == STARTING_SOLDIERS:
            table.active = next_player(table, table.active)

    def draft(self, table: Table, task: tasks.PlacingSoldier) -> tuple[PlaceSoldier, ...]:
        """The starting soldiers that the active player has already put out."""
        return tuple(PlaceSoldier(slot=soldier.slot) for soldier in table.soldiers(table.active))

    def explain(
        self, table: Table, task: tasks.PlacingSoldier, action: BaseAction
    ) -> Refusal | None:
        if not isinstance(action, PlaceSoldier):
            return wrong_moment(table, self, action)
        if action.slot in _home(table):
            said = say("You already have a {piece} at {slot}.", piece="soldier", slot=action.slot)
            return refuse("occupied", "GOG-R-4", said)
        message = "Soldiers start on your corners or in line beside them."
        return refuse("not_home", "GOG-R-4", message)


class GogChoice(ActiveChoice[tasks.PlacingGog, PlaceGog]):
    """GOG-SET-13: the first player stands Gog on one of the 4 central slots."""

    task, kind, rule = tasks.PlacingGog, "place_gog", "GOG-SET-13"

    def prompt(self, table: Table, task: tasks.PlacingGog) -> Said:
        return say("{player}: stand Gog on a central slot.", player=addressed(table.active))

    def options(self, table: Table, task: tasks.PlacingGog) -> tuple[PlaceGog, ...]:
        return tuple(PlaceGog(slot=slot) for slot in _empty(table, centre(table.content.side)))

    def answer(self, table: Table, task: tasks.PlacingGog, action: PlaceGog) -> None:
        place(table, Piece(kind=PieceKind.GOG, slot=action.slot), "GOG-SET-13")

    def explain(self, table: Table, task: tasks.PlacingGog, action: BaseAction) -> Refusal | None:
        return _not_in_centre(table, action) or wrong_moment(table, self, action)


class AngelChoice(ActiveChoice[tasks.PlacingAngel, PlaceAngel]):
    """GOG-SET-13: the first player stands the Angel on a central slot, and round 1 begins."""

    task, kind, rule = tasks.PlacingAngel, "place_angel", "GOG-SET-13"

    def prompt(self, table: Table, task: tasks.PlacingAngel) -> Said:
        return say(
            "{player}: stand the Angel on another central slot.", player=addressed(table.active)
        )

    def options(self, table: Table, task: tasks.PlacingAngel) -> tuple[PlaceAngel, ...]:
        return tuple(PlaceAngel(slot=slot) for slot in _empty(table, centre(table.content.side)))

    def answer(self, table: Table, task: tasks.PlacingAngel, action: PlaceAngel) -> None:
        place(table, Piece(kind=PieceKind.ANGEL, slot=action.slot), "GOG-SET-13")
        table.round = 1

    def explain(self, table: Table, task: tasks.PlacingAngel, action: BaseAction) -> Refusal | None:
        return _not_in_centre(table, action) or wrong_moment(table, self, action)


def _not_in_centre(table: Table, action: BaseAction) -> Refusal | None:
    if not isinstance(action, PlaceGog | PlaceAngel):
        return None
    if action.slot not in centre(table.content.side):
        said = say("{slot} is not a central slot.", slot=action.slot)
        return refuse("not_central", "GOG-SET-13", said)
    if isinstance(action, PlaceAngel) and table.piece_at(action.slot) is not None:
        said = say(
            "{piece} already stands at {slot}.", piece=Phrase("gog", "Gog"), slot=action.slot
        )
        return refuse("occupied", "GOG-SET-13", said)
    return None


def _home(table: Table) -> tuple[Slot, ...]:
    corners = table.seat(table.active).corners
    return tuple(slot for corner in corners for slot in home_slots(corner, table.content.side))


def _empty(table: Table, slots: tuple[Slot, ...]) -> list[Slot]:
    return [slot for slot in slots if table.piece_at(slot) is None]


HANDLERS = (Automatic(tasks.Mustering, muster), SoldierChoice(), GogChoice(), AngelChoice())
