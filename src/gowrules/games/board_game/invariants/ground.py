"""Invariants of the markers, and of what effects do to the map."""

from gowrules.games.board_game import tasks
from gowrules.games.board_game.figures import Laid
from gowrules.games.board_game.invariants import printed
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Run


def markers_are_within_their_copies(table: Table) -> bool:
    """BG-INV-22."""
    kinds = table.content.marker
    return all(_out(table, kind) <= kinds[kind].copies for kind in kinds)


def _out(table: Table, kind: str) -> int:
    return sum([laid.marker == kind for laid in table.markers])


def lies_somewhere(table: Table, laid: Laid) -> bool:
    """Whether a marker is in a Zone, or else on a figure that this game can have."""
    if laid.figure is None or laid.zone is not None:
        return laid.figure is None and laid.zone is not None
    return laid.figure in (*printed.players(table.content), "boss") or laid.figure[1:].isdigit()


def markers_lie_on_the_map(table: Table) -> bool:
    """BG-INV-22: each is in a Zone or on a standing figure, once those that fell are cleared."""
    standing = [None, *(it.id for it in table.heroes), *(it.id for it in table.monsters)]
    standing += ["boss"] * (table.boss.stage == "active")
    return all(
        lies_somewhere(table, laid) and (laid.figure in standing or table.outcome is not None)
        for laid in table.markers
    )


def only_its_effect_changes_the_map(run: Run[Table]) -> bool:
    """BG-INV-22: markers, hindrances and the places of tokens change by their own tasks alone."""
    before, after, task = run.before, run.after, run.task
    return task is None or (
        (after.markers is before.markers or isinstance(task, tasks.ChangeMarkers))
        and (after.altered is before.altered or isinstance(task, tasks.SetHindrance))
        and (after.moved is before.moved or isinstance(task, tasks.PutToken))
    )
