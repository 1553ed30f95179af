"""The ways to stop: ending a turn, skipping part of an action, and Exiting the scene."""

from gowrules.games.fateforge import actions, events
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.names import named, named_zone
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
from gowrules.kernel.saying import say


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
        leavers = (figure_of(table, it) for it in _leavers(table))
        return [actions.Exit(figure=it.id) for it in leavers if zone_of(table, it.zone).exit]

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
            return not_their_turn(table, figure)
        if is_pinned(table, action.figure):
            return _pinned(table, figure)
        if zone_of(table, figure.zone).exit is None:
            return _no_exit(table, figure)
        return None


def _pinned(table: Table, hero: Figure) -> Refusal:
    said = say("{hero} is pinned, and cannot Exit.", hero=named(table, hero.id), reason="exit")
    return refuse("pinned", "FF-R-16", said)


def _no_exit(table: Table, figure: Figure) -> Refusal:
    said = say("There is no exit in {zone}.", zone=named_zone(table, figure.zone))
    return refuse("no_exit", "FF-R-12", said)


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
