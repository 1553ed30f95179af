"""Invariants of the two shared tracks."""

from gowrules.games.board_game import events
from gowrules.games.board_game.content.keywords import SPLIT_SPACE, SYNERGY_TOP
from gowrules.games.board_game.events import Track
from gowrules.games.board_game.state import Table
from gowrules.kernel.invariants import Happened


def menace_is_on_its_track(table: Table) -> bool:
    """BG-INV-1."""
    return 0 <= table.menace <= table.content.menace.final


def menace_never_falls(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-1."""
    return after.menace >= before.menace


def final_menace_loses(table: Table) -> bool:
    """BG-INV-1: this is what keeps Menace on its track."""
    return table.outcome is not None or table.menace < table.content.menace.final


def activations_are_two_or_three(table: Table) -> bool:
    """BG-INV-14: an Enemy Phase has 2 or 3 activations, besides an effect's extra one."""
    return 2 <= table.activations <= 3


def synergy_is_on_its_track(table: Table) -> bool:
    """BG-INV-2."""
    return 0 <= table.synergy <= SYNERGY_TOP


def synergy_never_falls(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-2."""
    return after.synergy >= before.synergy


def milestones_fire_once(before: Table, after: Table, happened: Happened) -> bool:
    """BG-INV-2: a milestone fires only as its track first comes to it, and tracks never fall."""
    passed = {Track.MENACE: before.menace, Track.SYNERGY: before.synergy}
    for event in happened():
        if isinstance(event, events.MilestoneReached):
            now = after.menace if event.track is Track.MENACE else after.synergy
            if not passed[event.track] < event.space <= now:
                return False
            if event.track is Track.SYNERGY and not _has_synergy_milestone(after, event.space):
                return False
            passed[event.track] = event.space
    return True


def _has_synergy_milestone(table: Table, space: int) -> bool:
    return space == SPLIT_SPACE or any(m.space == space for m in table.content.synergy.milestones)
