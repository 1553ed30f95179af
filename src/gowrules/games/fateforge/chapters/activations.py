"""How an enemy or a henchman goes through a band of its card."""

from gowrules.games.fateforge import events, tasks
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.queries import actor, find
from gowrules.games.fateforge.mechanics.targets import in_range
from gowrules.games.fateforge.pieces import Activation
from gowrules.games.fateforge.state import Table
from gowrules.kernel.handlers import Automatic


def act(table: Table, task: tasks.Act) -> None:
    """FF-RIDE-1: the steps come first. A stack finds its own way, and others' are entered."""
    figure, band = find(table, task.figure), task.band
    if figure is not None:
        began = figure.began or figure.zone
        table.activation = Activation(
            figure=figure.id, band=band, net=task.net, began=began, steps=band.moves
        )
        table.queue(tasks.Walk() if figure.mount is None else tasks.Approach())
        table.queue(*(tasks.Wander(),) * band.random_moves, tasks.Engage(), tasks.EndAct())


def engage(table: Table, task: tasks.Engage) -> None:
    """FF-NET-2, FF-R-13, FF-R-16: attacks, then the net, then riding on if it got in range."""
    figure, activation = actor(table), table.activation
    if figure is None or activation is None:
        return
    band = activation.band
    if not figure.hostile:
        table.queue(*(tasks.HenchmanStrike(),) * band.attacks)
        return
    engaged = bool(in_range(table, figure, band.reach))
    if engaged:
        table.queue(*(tasks.EnemyStrike(),) * band.attacks)
    elif band.attacks:
        figures.nothing(table, figure.id, Because.NOBODY_IN_RANGE, "FF-R-13")
    if activation.net:
        table.queue(tasks.ThrowNet())
    if engaged:
        table.queue(*(tasks.RideOn(),) * band.onward, *(tasks.Swerve(),) * band.random_onward)


def end_act(table: Table, task: tasks.EndAct) -> None:
    """FF-R-2: the figure is done."""
    if table.activation is not None:
        table.tell(events.ActivationEnded, figure=table.activation.figure, rule="FF-R-2")
    table.activation = None


HANDLERS = (
    Automatic(tasks.Act, act),
    Automatic(tasks.Engage, engage),
    Automatic(tasks.EndAct, end_act),
)
