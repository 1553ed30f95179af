"""The harvest: dice, rerolls and godtears."""

from attrs import evolve

from gowrules.games.godtear.actions import Keep, Reroll, Roll
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import DiePickedUp, DieRolled, Harvested
from gowrules.games.godtear.refusals import out_of_step
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import RerollOrKeep, RollAgain, RollHarvest
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import without
from gowrules.kernel.refusals import refuse


def dice_due(won: bool) -> int:
    """GT-TEAR-1, GT-TEAR-2: the winner rolls three dice, and the loser two."""
    return 3 if won else 2


def _is_rolling(entrant: Entrant) -> bool:
    return len(entrant.dice) < dice_due(entrant.won)


def next_task(entrant: Entrant, seat: int) -> RollHarvest | RollAgain | RerollOrKeep:
    """What a player's harvest needs next."""
    if not _is_rolling(entrant):
        return RerollOrKeep(seat)
    return RollAgain(seat) if entrant.rerolls_used else RollHarvest(seat)


def faces(table: Table, task: RollHarvest | RollAgain) -> tuple[Roll, ...]:
    """GT-R-1: the faces of the campaign's die."""
    entrant = table.at(task.seat, Step.HARVEST)
    if entrant is None or not _is_rolling(entrant):
        return ()
    return tuple(Roll(player=entrant.name, face=face) for face in table.content.options.die)


def rolled(table: Table, task: RollHarvest | RollAgain, roll: Roll) -> None:
    """Lay a die beside the player's others."""
    entrant = table.entrants[task.seat]
    table.update(task.seat, dice=(*entrant.dice, roll.face))
    rule = "GT-TEAR-3" if entrant.rerolls_used else "GT-TEAR-1" if entrant.won else "GT-TEAR-2"
    table.tell(DieRolled, player=entrant.name, face=roll.face, rule=rule)


def options(table: Table, task: RerollOrKeep) -> tuple[Keep | Reroll, ...]:
    """GT-TEAR-3, GT-R-7: keep, or reroll any one die, even one that was just rerolled."""
    entrant = table.at(task.seat, Step.HARVEST)
    if entrant is None or not entrant.results or _is_rolling(entrant):
        return ()
    showing = table.content.faces if entrant.rerolls_left > 0 else ()
    rerolls = (Reroll(player=entrant.name, face=face) for face in showing if face in entrant.dice)
    return (Keep(player=entrant.name), *rerolls)


def answer(table: Table, task: RerollOrKeep, action: Keep | Reroll) -> None:
    """Pick a die up, so that it is rolled again, or take the harvest."""
    entrant = table.entrants[task.seat]
    if isinstance(action, Keep):
        _reap(table, task.seat, entrant)
        return
    dice = without(entrant.dice, action.face)
    table.update(task.seat, dice=dice, rerolls_used=entrant.rerolls_used + 1)
    table.tell(DiePickedUp, player=entrant.name, face=action.face, rule="GT-TEAR-3")


def _reap(table: Table, seat: int, entrant: Entrant) -> None:
    """GT-TEAR-4, GT-TEAR-5: the faces are added to whatever is left from earlier rounds."""
    godtears = sum(entrant.dice)
    stock = entrant.stock + godtears
    table.update(
        seat,
        step=Step.SPENDING,
        dice=(),
        stock=stock,
        harvested=entrant.harvested + godtears,
        results=(*entrant.results[:-1], evolve(entrant.results[-1], harvest=godtears)),
    )
    table.tell(Harvested, player=entrant.name, godtears=godtears, stock=stock, rule="GT-TEAR-4")


def why_not(entrant: Entrant, action: Keep | Reroll) -> Refusal | None:
    """Why a player cannot keep their dice now, or reroll one."""
    rerolling = isinstance(action, Reroll)
    if rerolling and entrant.step is Step.SPENDING and entrant.rerolls_left == 0:
        return refuse("no_rerolls", "GT-TEAR-3", f"{entrant.name} has no reroll left.")
    if entrant.step is not Step.HARVEST:
        return out_of_step(entrant, "GT-R-7", "reroll" if rerolling else "keep dice")
    if _is_rolling(entrant):
        return refuse("die_to_roll", "GT-R-7", f"{entrant.name} still has a die to roll.")
    if isinstance(action, Reroll) and action.face not in entrant.dice:
        return refuse("no_such_die", "GT-R-7", f"No die of {entrant.name} shows {action.face}.")
    return None
