"""Markers on figures and in Zones, and changes to the map."""

from operator import attrgetter

from gowrules.games.board_game import events, tasks
from gowrules.games.board_game.content.keywords import HEROES
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.mechanics import enemies
from gowrules.games.board_game.state import Table
from gowrules.kernel.handlers import Automatic


def change_markers(table: Table, task: tasks.ChangeMarkers) -> None:
    """BG-R-46: markers are laid while their kind has any left, and taken off while any is there."""
    laid = task.laid
    if task.amount < 0:
        amount = max(task.amount, -table.markers.count(laid))
    elif laid.figure is None or laid.figure in HEROES or enemies.find(table, laid.figure):
        out = sum([it.marker == laid.marker for it in table.markers])
        amount = min(task.amount, table.content.marker[laid.marker].copies - out)
    else:
        return
    _change(table, laid, amount, task.source.cause)


def clear_markers(table: Table, task: tasks.ClearMarkers) -> None:
    """BG-R-46: the markers of a Monster that has died, or of a downed Boss, go back to the box."""
    for laid in table.markers:
        if laid.figure == task.figure:
            _change(table, laid, -table.markers.count(laid), "")


def _change(table: Table, laid: Laid, amount: int, cause: str) -> None:
    if amount:
        others = [it for it in table.markers if it != laid]
        alike = [laid] * (table.markers.count(laid) + amount)
        table.markers = tuple(sorted(others + alike, key=attrgetter("order")))
        table.tell(
            events.MarkersChanged,
            marker=laid.marker,
            figure=laid.figure,
            zone=laid.zone,
            amount=amount,
            rule="BG-R-46",
            cause=cause,
        )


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
