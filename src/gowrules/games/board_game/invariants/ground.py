"""Invariants of the markers, and of what effects do to the map."""

import re
from typing import Final

from gowrules.games.board_game import tasks
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.invariants import printed
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run

_ENEMY: Final = re.compile("boss|[ab][0-9]+")


def markers_are_within_their_copies(table: Table) -> bool:
    """BG-INV-22."""
    kinds = table.content.marker
    return all(kinds[kind].copies >= _out(table, kind) for kind in kinds)


def _out(table: Table, kind: str) -> int:
    return sum([laid.marker == kind for laid in table.markers])


def lies_somewhere(table: Table, laid: Laid) -> bool:
    """Whether a marker is in a Zone, or else on a figure that this game can have."""
    if laid.figure is None or laid.zone is not None:
        return laid.figure is None and laid.zone is not None
    return laid.figure in printed.players(table.content) or bool(_ENEMY.fullmatch(laid.figure))


def markers_lie_on_the_map(table: Table) -> bool:
    """BG-INV-22: each is in a Zone, on a standing figure, or on one that is yet to be cleared."""
    bearers = [None, *(it.id for it in table.heroes), *(it.id for it in table.monsters)]
    bearers += ["boss"] * (table.boss.stage == "active")
    bearers += [figure for task in table.agenda for figure in _cleared_by(task)]
    return all(
        lies_somewhere(table, laid) and (laid.figure in bearers or table.outcome is not None)
        for laid in table.markers
    )


def _cleared_by(task: tasks.Task) -> list[str | None]:
    match task:
        case tasks.ResolveFallen():
            return [fallen.enemy for fallen in task.fallen]
        case tasks.ClearMarkers():
            return [task.figure]
    return [task.laid.figure] if isinstance(task, tasks.ChangeMarkers) and task.amount < 0 else []


def the_map_is_changed_soundly(table: Table) -> bool:
    """BG-INV-22: only a border is altered, and a token that has moved is in one other Zone."""
    content, tokens = table.content, [token for token, _ in table.moved]
    unmoved = [(token.id, token.zone) for token in content.scenarios[0].tokens]
    return (
        all(a < b and printed.is_border(content, a, b) for a, b in table.altered)
        and len(tokens) == len({*tokens})
        and {*table.moved}.isdisjoint(unmoved)
    )


def only_its_effect_changes_the_map(run: Run[Table]) -> bool:
    """BG-INV-22: markers, hindrances and the places of tokens change by their own tasks alone.

    Only an effect queues those that change the map.
    """
    before, after, task = run.before, run.after, run.task
    return task is None or (
        (after.markers is before.markers or isinstance(task, tasks.ChangeMarkers))
        and (after.altered is before.altered or isinstance(task, tasks.SetHindrance))
        and (after.moved is before.moved or isinstance(task, tasks.PutToken))
        and (isinstance(task, tasks.Resolve) or not run.queues(tasks.SetHindrance, tasks.PickSpot))
        and (isinstance(task, tasks.PickSpot) or not run.queues(tasks.PutToken))
    )
