"""Windows: the moments at which any hero may step in."""

from gowrules.games.card_game.actions import Pass, PassStep
from gowrules.games.card_game.powers import Use, first_responder, use, uses, window
from gowrules.games.card_game.state import Table
from gowrules.games.card_game.tasks import Respond, Window

_PASSES = (Pass(), PassStep())


def find_responder(table: Table, task: Window) -> None:
    """CG-R-8: the window closes when all have passed in succession."""
    found = first_responder(table, task.moment, task.seat, task.left)
    if found is not None:
        table.queue(Respond(task.moment, *found))


def responses(table: Table, task: Respond) -> tuple[Use | Pass | PassStep, ...]:
    """CG-R-8: play or pass."""
    return (*_PASSES, *uses(table, task.seat, task.moment))


def respond(table: Table, task: Respond, action: Use | Pass | PassStep) -> None:
    """CG-R-8: after a play everyone has another chance. CG-H-5: one may pass for a whole step."""
    players, left = len(table.heroes), task.left
    if isinstance(action, PassStep):
        table.passing += (task.seat,)
    elif not isinstance(action, Pass):
        use(table, task.seat, action)
        left = players
    if left:
        table.queue(window(task.moment, (task.seat + 1) % players, left))
