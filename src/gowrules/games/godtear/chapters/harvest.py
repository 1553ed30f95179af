"""The harvest: dice, rerolls and godtears."""

from typing import assert_never

from gowrules.games.godtear.actions import Keep, Reroll, Roll
from gowrules.games.godtear.entrants import Entrant, Step
from gowrules.games.godtear.events import DiePickedUp, DieRolled, Harvested
from gowrules.games.godtear.mechanics import due
from gowrules.games.godtear.mechanics.names import named_list
from gowrules.games.godtear.mechanics.players import entrant_named
from gowrules.games.godtear.mechanics.questions import PlayerChoice, Rolling
from gowrules.games.godtear.mechanics.refusals import out_of_step
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import RerollOrKeep, RollAgain, RollHarvest
from gowrules.kernel.copying import evolve
from gowrules.kernel.errors import Refusal
from gowrules.kernel.piles import without
from gowrules.kernel.refusals import refuse
from gowrules.kernel.saying import Said, amount, say


class _RollingForHarvest(Rolling[RollHarvest | RollAgain]):
    """A die that a harvest lacks, whether it has yet to be rolled or was picked up."""

    def urn(self, table: Table, task: RollHarvest | RollAgain) -> tuple[Roll, ...]:
        """GT-R-1: the faces of the campaign's die."""
        entrant = table.at(task.seat, Step.HARVEST)
        if entrant is None or not due.is_rolling(entrant):
            return ()
        return tuple(Roll(player=entrant.name, face=face) for face in table.content.options.die)

    def answer(self, table: Table, task: RollHarvest | RollAgain, roll: Roll) -> None:
        """Lay a die beside the player's others."""
        entrant = table.entrants[task.seat]
        table.put(task.seat, evolve(entrant, dice=(*entrant.dice, roll.face)))
        table.tell(DieRolled, player=entrant.name, face=roll.face, rule=_rule_of_roll(entrant))


def _rule_of_roll(entrant: Entrant) -> str:
    return "GT-TEAR-3" if entrant.rerolls_used else "GT-TEAR-1" if entrant.won else "GT-TEAR-2"


class RollingHarvest(_RollingForHarvest):
    """GT-TEAR-1, GT-TEAR-2: after a battle, each side rolls for godtears, a die at a time."""

    task, kind, rule = RollHarvest, "harvest_die", "GT-R-1"

    def prompt(self, table: Table, task: RollHarvest | RollAgain) -> Said:
        entrant = table.entrants[task.seat]
        return say(
            "What does {player}'s harvest die {die} show: {faces}?",
            player=entrant.name,
            die=len(entrant.dice) + 1,
            faces=self.faces(table),
        )


class RollingAgain(_RollingForHarvest):
    """GT-R-7: a die that was picked up is rolled before the player decides on another reroll."""

    task, kind, rule = RollAgain, "rerolled_die", "GT-R-7"

    def prompt(self, table: Table, task: RollHarvest | RollAgain) -> Said:
        name, faces = table.entrants[task.seat].name, self.faces(table)
        return say("What does {player}'s rerolled die show: {faces}?", player=name, faces=faces)


class Rerolling(PlayerChoice[RerollOrKeep, Keep | Reroll]):
    """GT-TEAR-3: a player may reroll one harvest die for each turn that they took."""

    task, kind, rule = RerollOrKeep, "reroll", "GT-TEAR-3"
    takes = (Keep, Reroll)

    def prompt(self, table: Table, task: RerollOrKeep) -> Said:
        entrant = table.entrants[task.seat]
        return say(
            "{player}: keep {dice}, or reroll a die? You have {rerolls} left.",
            player=entrant.name,
            dice=named_list(entrant.dice),
            rerolls=amount(entrant.rerolls_left, "reroll"),
        )

    def options(self, table: Table, task: RerollOrKeep) -> tuple[Keep | Reroll, ...]:
        """GT-R-7: keep, or reroll any one die, even one that was just rerolled."""
        entrant = table.at(task.seat, Step.HARVEST)
        if entrant is None or not entrant.results or due.is_rolling(entrant):
            return ()
        showing = table.content.faces if entrant.rerolls_left > 0 else ()
        faces = (face for face in showing if face in entrant.dice)
        return (Keep(player=entrant.name), *(Reroll(player=entrant.name, face=f) for f in faces))

    def answer(self, table: Table, task: RerollOrKeep, action: Keep | Reroll) -> None:
        """Take the harvest, or pick a die up, so that it is rolled again."""
        entrant = table.entrants[task.seat]
        match action:
            case Keep():
                _reap(table, task.seat, entrant)
            case Reroll():
                dice, used = without(entrant.dice, action.face), entrant.rerolls_used + 1
                table.put(task.seat, evolve(entrant, dice=dice, rerolls_used=used))
                table.tell(DiePickedUp, player=entrant.name, face=action.face, rule="GT-TEAR-3")
            case _:
                assert_never(action)

    def why_not(self, table: Table, action: Keep | Reroll) -> Refusal | None:
        entrant = entrant_named(table, action.player)
        rerolling = isinstance(action, Reroll)
        if rerolling and entrant.step is Step.SPENDING and entrant.rerolls_left == 0:
            said = say("{player} has no reroll left.", player=entrant.name)
            return refuse("no_rerolls", "GT-TEAR-3", said)
        if entrant.step is not Step.HARVEST:
            return out_of_step(entrant, "GT-R-7", action, "reroll" if rerolling else "keep dice")
        if due.is_rolling(entrant):
            said = say("{player} still has a die to roll.", player=entrant.name)
            return refuse("die_to_roll", "GT-R-7", said)
        if isinstance(action, Reroll) and action.face not in entrant.dice:
            said = say(
                "None of {player}'s dice shows {face}.", player=entrant.name, face=action.face
            )
            return refuse("no_such_die", "GT-R-7", said)
        return None


def _reap(table: Table, seat: int, entrant: Entrant) -> None:
    """GT-TEAR-4, GT-TEAR-5: the faces are added to whatever is left from earlier rounds."""
    godtears = sum(entrant.dice)
    stock = entrant.stock + godtears
    reaped = evolve(
        entrant,
        step=Step.SPENDING,
        dice=(),
        stock=stock,
        harvested=entrant.harvested + godtears,
        results=(*entrant.results[:-1], evolve(entrant.results[-1], harvest=godtears)),
    )
    table.put(seat, reaped)
    table.tell(Harvested, player=entrant.name, godtears=godtears, stock=stock, rule="GT-TEAR-4")


HANDLERS = (RollingHarvest(), RollingAgain(), Rerolling())
