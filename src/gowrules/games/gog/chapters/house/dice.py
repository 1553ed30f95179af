"""House rules: phase 4, in which two dice move pieces and found cities."""

from typing import assert_never

from gowrules.games.gog import tasks
from gowrules.games.gog.actions import Found, GoTo, March, MoveAngel, MoveGog, Pass, Roll
from gowrules.games.gog.components import Piece, PieceKind
from gowrules.games.gog.content.geometry import touching
from gowrules.games.gog.events import DieRolled, DieSpent
from gowrules.games.gog.grid import Slot
from gowrules.games.gog.mechanics.board import place, remove, slot_of
from gowrules.games.gog.mechanics.house import limits
from gowrules.games.gog.mechanics.house.moves import Use, move_of
from gowrules.games.gog.mechanics.house.reach import can_move, occupants
from gowrules.games.gog.mechanics.questions import InPhase, PhaseChoice
from gowrules.games.gog.mechanics.refusals import not_own
from gowrules.games.gog.state import Table
from gowrules.games.gog.text.names import addressed
from gowrules.kernel.errors import Refusal
from gowrules.kernel.handlers import Automatic, Chance
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.records import BaseAction
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Phrase, Said, say
from gowrules.kernel.words import listed

FACES = (1, 2, 3, 4, 5, 6)

_TWO_DICE = (tasks.Rolling(), tasks.Rolling(), tasks.SpendingDie(), tasks.SpendingDie())


def take_dice(table: Table, task: tasks.TakingDice) -> None:
    """GOG-H-6: two six-sided dice are rolled, then spent in either order."""
    table.queue(*_TWO_DICE)


class DieRoll(InPhase[tasks.Rolling], Chance[Table, tasks.Rolling, int]):
    """GOG-H-6: one of the two dice is rolled, and waits with the other to be spent."""

    task, kind, rule = tasks.Rolling, "roll", "GOG-H-6"

    def prompt(self, table: Table, task: tasks.Rolling) -> Said:
        return say("What does {player}'s next die show?", player=table.active)

    def urn(self, table: Table, task: tasks.Rolling) -> tuple[int, ...]:
        return FACES

    def outcome(self, task: tasks.Rolling, pips: int) -> Roll:
        return Roll(pips=pips)

    def answer(self, table: Table, task: tasks.Rolling, pips: int) -> None:
        table.dice = tuple(sorted((*table.dice, pips)))
        table.tell(DieRolled, player=table.active, pips=pips, rule="GOG-H-6")

    def explain_in_phase(
        self, table: Table, task: tasks.Rolling, action: BaseAction
    ) -> Refusal | None:
        """GOG-H-6: both dice are rolled before either is spent."""
        if isinstance(action, Use | GoTo):
            message = "Both dice are rolled before either is spent."
            return refuse("dice_not_rolled", "GOG-H-6", message)
        return None


class DieChoice(PhaseChoice[tasks.SpendingDie, Use]):
    """GOG-H-6: a die marches a soldier, moves Gog or the Angel, founds a city or is passed."""

    task, kind, rule = tasks.SpendingDie, "die", "GOG-H-6"

    def prompt(self, table: Table, task: tasks.SpendingDie) -> Said:
        dice = Phrase(table.dice, listed(map(str, table.dice), "or"))
        return say("{player}: spend a die ({dice}).", player=addressed(table.active), dice=dice)

    def options(self, table: Table, task: tasks.SpendingDie) -> tuple[Use, ...]:
        if table.seat(table.active).out:
            return ()
        taken, sites = occupants(table), _sites(table)
        movers = [*table.soldiers(table.active), *[it for it in table.pieces if it.owner is None]]
        offered: list[Use] = []
        for die in distinct(table.dice):
            offered += [move_of(it, die) for it in movers if can_move(table, it, die, taken)]
            offered += [Found(die=die, slot=slot) for slot in sites]
            offered.append(Pass(die=die))
        return tuple(offered)

    def answer(self, table: Table, task: tasks.SpendingDie, action: Use) -> None:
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
            case Pass():
                pass
            case _:
                assert_never(action)
        if origin is not None:
            table.queue(tasks.Moving(action.die, origin))

    def otherwise(self, table: Table, task: tasks.SpendingDie) -> None:
        """GOG-H-14: a player who goes out in their own turn loses the die that is left."""
        if table.dice:
            _spend(table, table.dice[0])

    def explain_in_phase(
        self, table: Table, task: tasks.SpendingDie, action: BaseAction
    ) -> Refusal | None:
        if isinstance(action, GoTo):
            return refuse("nothing_moving", "GOG-H-6", "First choose a die and the piece to move.")
        if not isinstance(action, Use):
            return None
        if action.die not in table.dice:
            said = say("You have no unspent die that shows {die}.", die=action.die)
            return refuse("no_such_die", "GOG-H-6", said)
        soldier = PieceKind.SOLDIER
        match action:
            case March():
                return not_own(table, action.slot, soldier, "GOG-H-7") or _hemmed_in("GOG-H-7")
            case MoveGog() | MoveAngel():
                return _hemmed_in("GOG-H-16")
            case Found():
                return not_own(table, action.slot, soldier, "GOG-H-8") or _no_site(table)
            case Pass():
                return None
        assert_never(action)


def _sites(table: Table) -> list[Slot]:
    """GOG-H-8, GOG-H-3: a soldier that touches nobody's city may found one, up to the limit."""
    if len(table.cities(table.active)) >= limits.MOST_CITIES:
        return []
    sites = [soldier.slot for soldier in table.soldiers(table.active)]
    for city in table.pieces:
        if city.kind is PieceKind.CITY:
            sites = [slot for slot in sites if not touching(slot, city.slot)]
    return sites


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


def _hemmed_in(rule: str) -> Refusal:
    return refuse("hemmed_in", rule, "That piece has nowhere to go with this die.")


def _no_site(table: Table) -> Refusal:
    if len(table.cities(table.active)) >= limits.MOST_CITIES:
        return limits.TOO_MANY_CITIES
    return refuse("touches_city", "GOG-H-8", "A new city may not touch another city.")


HANDLERS = (Automatic(tasks.TakingDice, take_dice), DieRoll(), DieChoice())
