"""Markers on figures and in Zones, and changes to the map."""

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.source import Source
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Automatic
from gowrules.kernel.piles import without


def change_markers(table: Table, task: tasks.ChangeMarkers) -> None:
    """BG-R-46: markers are laid while their kind has any left, and taken off while any is there."""
    laid, is_laying = task.laid, task.amount > 0
    if is_laying and _is_left(table, laid.marker) and enemies.has_a_bearer(table, laid):
        table.markers += (laid,)
    elif task.amount < 0 and laid in table.markers:
        table.markers = without(table.markers, laid)
    else:
        return
    table.tell(
        events.MarkerChanged,
        marker=laid.marker,
        figure=laid.figure,
        zone=laid.zone,
        present=is_laying,
        rule="BG-R-46",
        cause=task.source.cause,
    )
    if rest := task.amount - 1 if is_laying else task.amount + 1:
        table.queue(tasks.ChangeMarkers(laid, rest, task.source))


def _is_left(table: Table, marker: str) -> bool:
    return sum([it.marker == marker for it in table.markers]) < table.content.marker[marker].copies


def clear_markers(table: Table, task: tasks.ClearMarkers) -> None:
    """BG-R-46: the markers of a Monster that has died, or of a downed Boss, go back to the box."""
    _lift_from(table, task.figure)


def _lift_from(table: Table, figure: str) -> None:
    for laid in table.markers:
        if laid.figure == figure:
            table.queue(tasks.ChangeMarkers(laid, -1, Source("BG-R-46")))


def put_token(table: Table, task: tasks.PutToken) -> None:
    """BG-R-46: a token comes to a Zone, from wherever it is."""
    token, content = task.token, table.content
    if token in table.tokens and table.ground.token[token].zone == task.zone:
        return
    table.tokens = tuple([it for it in content.token if it == token or it in table.tokens])
    moved = [it for it in table.moved if it[0] != token]
    if task.zone != content.token[token].zone:
        moved.append((token, task.zone))
    table.moved = tuple(sorted(moved))
    table.tell(
        events.TokenPlaced, token=token, zone=task.zone, rule="BG-R-46", cause=task.source.cause
    )


def set_hindrance(table: Table, task: tasks.SetHindrance) -> None:
    """BG-R-46: a border has one hindrance or none."""
    a, b = border = min(task.between), max(task.between)
    board = table.ground.map
    if b in board.neighbours(a) and (b in board.exits(a)) == task.present:
        table.altered = tuple(sorted({border}.symmetric_difference(table.altered)))
        cause = task.source.cause
        table.tell(
            events.HindranceChanged,
            between=border,
            present=task.present,
            rule="BG-R-46",
            cause=cause,
        )


HANDLERS = (
    Automatic(tasks.ChangeMarkers, change_markers),
    Automatic(tasks.ClearMarkers, clear_markers),
    Automatic(tasks.PutToken, put_token),
    Automatic(tasks.SetHindrance, set_hindrance),
)
