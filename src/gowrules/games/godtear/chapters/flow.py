"""What is open at each moment of a campaign. Many decisions are, so that nobody waits."""

from gowrules.games.godtear.mechanics import due
from gowrules.games.godtear.mechanics.questions import StandingChoice
from gowrules.games.godtear.state import Table
from gowrules.games.godtear.tasks import (
    Attend,
    BranchSeed,
    ChangeActs,
    ChangeField,
    ChangeName,
    ChangeRoster,
    CloseRound,
    Draw,
    FieldWarband,
    OpenRound,
    Task,
)
from gowrules.kernel.handlers import Several


def open_tasks(table: Table, task: Attend) -> tuple[Task, ...]:
    """One task that needs nobody, if there is one; otherwise all that anyone may answer.

    Dice and deals come first and changes to a warband last, so that the first decision is always
    one that the campaign is waiting for.
    """
    draws, choices = [], []
    for awaited in due.awaited(table):
        if isinstance(awaited, OpenRound | CloseRound | FieldWarband):
            return (awaited,)
        if not isinstance(awaited, Draw):
            choices.append(awaited)
        elif table.rng is None:
            draws.append(awaited)
        else:
            return (BranchSeed(awaited),)
    seats = (seat for seat in range(len(table.entrants)) if due.may_change_roster(table, seat))
    return (*draws, *choices, *(ChangeRoster(seat) for seat in seats))


def standing_tasks(table: Table, task: Attend) -> tuple[Task, ...]:
    """What the organiser may do unasked."""
    return tuple(
        unasked
        for unasked in (ChangeField(), ChangeName(), ChangeActs())
        if isinstance(it := table.handlers[type(unasked)], StandingChoice) and it.stands(table)
    )


HANDLERS = (Several(Attend, open_tasks, standing_tasks),)
