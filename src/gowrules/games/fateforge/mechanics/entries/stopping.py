"""The ways to stop: ending a turn, skipping part of an action, and Exiting the scene."""

from gowrules.games.fateforge import actions, events
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.queries import (
    counting_in,
    figure_ids,
    figure_of,
    is_pinned,
    standing_heroes,
    zone_of,
)
from gowrules.games.fateforge.mechanics.questions import Entry
from gowrules.games.fateforge.mechanics.refusals import not_their_turn, unknown_figure
from gowrules.games.fateforge.pieces import Figure, Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse


class EndingTurn(Entry[actions.EndTurn]):
    """FF-R-2: the players say when a turn is over."""

    action, closes = actions.EndTurn, True

    def options(self, table: Table) -> list[actions.EndTurn]:
        return [actions.EndTurn()]

    def answer(self, table: Table, action: actions.EndTurn) -> None:
        """The rest of the round is already on the agenda."""


class Skipping(Entry[actions.Skip]):
    """FF-R-3, FF-HEN-2: steps and a henchman's attacks are entered, and may be forgone."""

    action, closes = actions.Skip, True

    def options(self, table: Table) -> list[actions.Skip]:
        return [actions.Skip()]

    def answer(self, table: Table, action: actions.Skip) -> None:
        """The rest of the band is already on the agenda."""


class Exiting(Entry[actions.Exit]):
    """FF-R-12: on its turn, a hero or a henchman leaves the scene by the exit in its zone."""

    action = actions.Exit

    def options(self, table: Table) -> list[actions.Exit]:
        return [actions.Exit(figure=figure) for figure in _leavers(table)]

    def answer(self, table: Table, action: actions.Exit) -> None:
        """FF-HEN-16: henchmen spend nothing to Exit, and go with the last hero from anywhere."""
        figure = figure_of(table, action.figure)
        _note_exit(table, figure)
        table.figures = tuple(it for it in table.figures if it.id != action.figure)
        if figure.role is Role.HERO and not standing_heroes(table):
            _note_henchmen_exit(table)
            table.figures = tuple(it for it in table.figures if it.role is not Role.HENCHMAN)

    def explain(self, table: Table, action: actions.Exit) -> Refusal | None:
        """FF-R-16: a pin bars Exiting."""
        if refusal := unknown_figure(table, action.figure):
            return refusal
        figure = figure_of(table, action.figure)
        if figure.id not in _leavers(table):
            return not_their_turn(figure)
        if is_pinned(table, action.figure):
            return refuse("pinned", "FF-R-16", f"{figure.id} is pinned, and cannot Exit.")
        if zone_of(table, figure.zone).exit is None:
            return refuse("no_exit", "FF-R-12", f"There is no exit in {figure.zone}.")
        return None


def _leavers(table: Table) -> list[str]:
    if table.phase is Phase.HENCHMEN:
        return figure_ids(table, Role.HENCHMAN)
    return [figure_of(table, table.turn).id]


def _note_exit(table: Table, figure: Figure) -> None:
    enemies, rule = counting_in(table, figure.zone), "FF-R-12"
    if figure.role is Role.HENCHMAN:
        enemies, rule = (), "FF-HEN-16"
    else:
        table.may_react = True
    table.tell(events.Exited, figure=figure.id, origin=figure.zone, enemies=enemies, rule=rule)
    figures.drop_from_spell(table, figure)


def _note_henchmen_exit(table: Table) -> None:
    for figure in table.figures:
        if figure.role is Role.HENCHMAN:
            _note_exit(table, figure)
