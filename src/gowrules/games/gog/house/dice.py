"""House rules: phase 4, in which two dice move pieces and found cities."""

from typing import TypeAlias

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import Action, Found, GoTo, March, MoveAngel, MoveGog, Pass
from gowrules.games.gog.board import move, place, remove
from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.events import DieRolled, DieSpent
from gowrules.games.gog.grid import Slot, touching
from gowrules.games.gog.house import limits
from gowrules.games.gog.house.reach import can_move, destinations, occupants, why_not_there
from gowrules.games.gog.refusals import not_own
from gowrules.games.gog.state import Table, slot_of
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.refusals import refuse

FACES = (1, 2, 3, 4, 5, 6)

Move: TypeAlias = March | MoveGog | MoveAngel
Use: TypeAlias = Move | Found | Pass

_TWO_DICE = (tasks.Rolling(), tasks.Rolling(), tasks.SpendingDie(), tasks.SpendingDie())


def take_dice(table: Table, task: tasks.TakingDice) -> None:
    """GOG-H-6: two six-sided dice are rolled, then spent in either order."""
    table.queue(*_TWO_DICE)


def roll(table: Table, task: tasks.Rolling, pips: int) -> None:
    """GOG-H-6: one die comes up."""
    table.dice = tuple(sorted((*table.dice, pips)))
    table.tell(DieRolled, player=table.active, pips=pips, rule="GOG-H-6")


def explain_roll(table: Table, task: tasks.Rolling, action: Action) -> Refusal | None:
    """GOG-H-6: both dice are rolled before either is spent."""
    if isinstance(action, Use | GoTo):
        return refuse("dice_not_rolled", "GOG-H-6", "Both dice are rolled before either is spent.")
    return None


def uses(table: Table, task: tasks.SpendingDie) -> tuple[Use, ...]:
    """GOG-H-6: a die marches a soldier, moves Gog or the Angel, founds a city or is passed."""
    if table.seat(table.active).out:
        return ()
    taken, sites = occupants(table), _sites(table)
    movers = [*table.soldiers(table.active), *[it for it in table.pieces if it.owner is None]]
    offered: list[Use] = []
    for die in distinct(table.dice):
        offered += [_moving(it, die) for it in movers if can_move(table, it, die, taken)]
        offered += [Found(die=die, slot=slot) for slot in sites]
        offered.append(Pass(die=die))
    return tuple(offered)


def _moving(piece: Piece, die: int) -> Move:
    if piece.owner is not None:
        return March(die=die, slot=piece.slot)
    return MoveGog(die=die) if piece.kind is PieceKind.GOG else MoveAngel(die=die)


def _sites(table: Table) -> list[Slot]:
    """GOG-H-8, GOG-H-3: a soldier that touches nobody's city may found one, up to the limit."""
    if len(table.cities(table.active)) >= limits.MOST_CITIES:
        return []
    sites = [soldier.slot for soldier in table.soldiers(table.active)]
    for city in table.pieces:
        if city.kind is PieceKind.CITY:
            sites = [slot for slot in sites if not touching(slot, city.slot)]
    return sites


def use(table: Table, task: tasks.SpendingDie, action: Use) -> None:
    """GOG-H-6: a die is spent. A move goes on to ask for its destination."""
    _spend(table, action.die)
    origin = None
    match action:
        case March():
            origin = action.slot
        case MoveGog():
            origin = slot_of(table, PieceKind.GOG)
        case MoveAngel():
            origin = slot_of(table, PieceKind.ANGEL)
        case Found():
            _found(table, action.slot)
    if origin is not None:
        table.queue(tasks.Moving(action.die, origin))


def forfeit(table: Table, task: tasks.SpendingDie) -> None:
    """GOG-H-14: a player who goes out in their own turn loses the die that is left."""
    if table.dice:
        _spend(table, table.dice[0])


def _spend(table: Table, die: int) -> None:
    if die in table.dice:
        table.dice = without(table.dice, die)
        table.tell(DieSpent, player=table.active, pips=die, rule="GOG-H-6")


def _found(table: Table, slot: Slot) -> None:
    """GOG-H-8: a level 1 city takes the soldier's place, whatever the die shows."""
    soldier = table.piece_at(slot)
    if soldier is not None:
        remove(table, soldier, "GOG-H-8")
        place(table, Piece(kind=PieceKind.CITY, slot=slot, owner=table.active), "GOG-H-8")


def explain_use(table: Table, task: tasks.SpendingDie, action: Action) -> Refusal | None:
    """Why a die cannot be spent that way."""
    if isinstance(action, GoTo):
        return refuse("nothing_moving", "GOG-H-6", "First choose a die and the piece to move.")
    if not isinstance(action, Use):
        return None
    if action.die not in table.dice:
        return refuse("no_such_die", "GOG-H-6", f"You have no unspent die that shows {action.die}.")
    rule = {March: "GOG-H-7", Found: "GOG-H-8"}.get(type(action), "GOG-H-16")
    if isinstance(action, March | Found) and (
        refusal := not_own(table, action.slot, PieceKind.SOLDIER, rule)
    ):
        return refusal
    if not isinstance(action, Found):
        return refuse("hemmed_in", rule, "That piece has nowhere to go with this die.")
    if len(table.cities(table.active)) >= limits.MOST_CITIES:
        return limits.TOO_MANY_CITIES
    return refuse("touches_city", rule, "A new city may not touch another city.")


def stops(table: Table, task: tasks.Moving) -> tuple[GoTo, ...]:
    """GOG-H-7: a move names its destination, and not the path."""
    piece = table.piece_at(task.origin)
    if piece is None:
        return ()
    return tuple([GoTo(slot=it) for it in destinations(table, piece, task.die, occupants(table))])


def move_so_far(table: Table, task: tasks.Moving) -> tuple[Move, ...]:
    """The action that began this move."""
    piece = table.piece_at(task.origin)
    return () if piece is None else (_moving(piece, task.die),)


def go_to(table: Table, task: tasks.Moving, action: GoTo) -> None:
    """GOG-H-7, GOG-H-9: a soldier moves, or attacks. GOG-H-17: the Angel removes its victim."""
    piece, there = table.piece_at(task.origin), table.piece_at(action.slot)
    if piece is None:
        return
    if piece.owner is None:
        if there is not None:
            remove(table, there, "GOG-H-17")
            table.queue(tasks.Eliminating())
        move(table, piece, action.slot, "GOG-H-16")
    elif there is None:
        move(table, piece, action.slot, "GOG-H-7")
        table.queue(tasks.Searching(action.slot))
    else:
        table.queue(tasks.Attacking(task.origin, action.slot))


def explain_stop(table: Table, task: tasks.Moving, action: Action) -> Refusal | None:
    """Why the move cannot end there."""
    piece = table.piece_at(task.origin)
    if isinstance(action, GoTo) and piece is not None:
        return why_not_there(table, piece, task.die, action.slot)
    if isinstance(action, Use):
        return refuse("move_unfinished", "GOG-H-7", "First say where the chosen piece goes.")
    return None
