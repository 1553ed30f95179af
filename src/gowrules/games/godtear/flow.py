"""What is open at each moment of a campaign, and why anything else is not."""

from collections.abc import Iterator
from typing import assert_never

from gowrules.games.godtear import actions as act
from gowrules.games.godtear.chapters import (
    battle,
    dealing,
    harvest,
    roster,
    rounds,
    sign_up,
    upgrades,
)
from gowrules.games.godtear.content.in_play import LINE_UP
from gowrules.games.godtear.entrants import Step
from gowrules.games.godtear.state import Stage, Table, seat_of
from gowrules.games.godtear.tasks import (
    Attend,
    BranchSeed,
    ChangeRoster,
    ChooseLineUp,
    CloseRound,
    Die,
    Draw,
    FieldWarband,
    OpenRound,
    Spend,
    TakeResults,
    TakeSignUps,
    Task,
)
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed


def open_tasks(table: Table, task: Attend) -> tuple[Task, ...]:
    """One task that needs nobody, if there is one; otherwise all that anyone may answer.

    Dice and deals come first and changes to a warband last, so that the first decision is always
    one that the campaign is waiting for.
    """
    draws, choices = [], []
    for due in _due(table):
        if isinstance(due, OpenRound | CloseRound | FieldWarband):
            return (due,)
        if not isinstance(due, Draw):
            choices.append(due)
        elif table.rng is None:
            draws.append(due)
        else:
            return (BranchSeed(due),)
    seats = range(len(table.entrants))
    return (*draws, *choices, *(ChangeRoster(s) for s in seats if roster.is_open(table, s)))


def _due(table: Table) -> Iterator[Task]:
    if table.stage is Stage.SIGN_UP:
        yield TakeSignUps()
    elif table.stage is Stage.CARDS:
        yield from (OpenRound(),) if rounds.can_open(table) else dealing.open_tasks(table)
    elif table.stage is Stage.ROUND:
        yield from (CloseRound(),) if rounds.can_close(table) else _due_at_tables(table)


def _due_at_tables(table: Table) -> Iterator[Task]:
    """No table waits for another until the round closes."""
    for seat, entrant in enumerate(table.entrants):
        if entrant.step is Step.LINE_UP:
            yield ChooseLineUp(seat) if len(entrant.warband) > LINE_UP else FieldWarband(seat)
        elif entrant.step is Step.HARVEST:
            yield harvest.next_task(entrant, seat)
        elif entrant.step is Step.SPENDING:
            yield Spend(seat)
    if battle.in_battle(table):
        yield TakeResults()


def explain(table: Table, task: Task, action: act.Action) -> Refusal | None:
    """Why an action breaks a rule, whichever decision it was meant for.

    Anyone may be asking, so this reads only what is public, but for a player's own task.
    """
    refusal = _why_not(table, action)
    if refusal is None and isinstance(task, ChangeRoster):
        return roster.why_not_in_private(table, task, action)
    return refusal


def _why_not(table: Table, action: act.Action) -> Refusal | None:
    signing_up = table.stage is Stage.SIGN_UP
    if isinstance(action, act.SignUp | act.Withdraw | act.CloseSignUp) != signing_up:
        if signing_up:
            return refuse("sign_up_open", "GT-SET-5", "Sign-up has to be closed first.")
        return refuse("sign_up_closed", "GT-R-2", "Sign-up is closed: nobody joins or leaves now.")
    if isinstance(action, act.SignUp):
        return sign_up.why_not_sign_up(table, action)
    if isinstance(action, act.CloseSignUp):
        return sign_up.why_not_close(table)
    name = action.winner if isinstance(action, act.EnterResult) else action.player
    seat = seat_of(table.entrants, name)
    if seat is None:
        names = listed((entrant.name for entrant in table.entrants), empty="none yet")
        message = f"Nobody called {name!r} has signed up. The players are: {names}."
        return refuse("not_signed_up", "GT-R-2", message)
    entrant = table.entrants[seat]
    match action:
        case act.Withdraw():
            return None
        case act.Deal() | act.PickCard():
            return dealing.why_not_take(table, seat, action)
        case act.SubmitLineUp():
            return battle.why_not_line_up(table, entrant, action)
        case act.EnterResult():
            return battle.why_not_result(table, entrant, action)
        case act.Roll():
            return _why_not_roll(table, seat, action)
        case act.Keep() | act.Reroll():
            return harvest.why_not(entrant, action)
        case act.Buy() | act.TakeFree() | act.Finish():
            return upgrades.why_not(table, entrant, action)
        case act.Recruit() | act.Dismiss():
            return roster.why_not(table, entrant, action)
    assert_never(action)


def _why_not_roll(table: Table, seat: int, roll: act.Roll) -> Refusal | None:
    if table.rng is not None:
        return refuse("seeded_dice", "GT-R-1", "This campaign rolls its own dice, from a seed.")
    if not any(isinstance(due, Die) and due.seat == seat for due in _due(table)):
        return refuse("no_die_to_roll", "GT-R-7", f"{roll.player} has no die to roll now.")
    if roll.face not in table.content.faces:
        faces = listed(map(str, table.content.faces), "or")
        return refuse("no_such_face", "GT-R-1", f"The die shows {faces}, never {roll.face}.")
    return None
