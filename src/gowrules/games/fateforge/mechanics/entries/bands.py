"""Starting a band of an enemy's or a henchman's card, as an action or a reaction."""

from gowrules.games.fateforge import actions, events, tasks
from gowrules.games.fateforge.content.records import Band, Role
from gowrules.games.fateforge.mechanics import figures
from gowrules.games.fateforge.mechanics.names import named
from gowrules.games.fateforge.mechanics.queries import active_enemies, card_of, figure_of
from gowrules.games.fateforge.mechanics.questions import Entry
from gowrules.games.fateforge.mechanics.refusals import not_their_turn, unknown_figure
from gowrules.games.fateforge.pieces import Figure, Phase
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, unknown
from gowrules.kernel.saying import say


class Activating(Entry[actions.Activate]):
    """FF-HEN-5, FF-R-11: one action a round. A mount whose rider has acted has had its chance."""

    action = actions.Activate

    def options(self, table: Table) -> list[actions.Activate]:
        return [
            actions.Activate(figure=figure.id, action=band.name)
            for figure in _whose_turn(table)
            for band in card_of(table, figure.card).actions
        ]

    def answer(self, table: Table, action: actions.Activate) -> None:
        figure = figure_of(table, action.figure)
        card = card_of(table, figure.card)
        figures.change_stack(table, figure, acted=True)
        table.change_figure(figure, began=figure.zone)
        table.may_react = not figure.hostile
        _announce(table, figure, _named(card.actions, action.action), net=card.net)

    def explain(self, table: Table, action: actions.Activate) -> Refusal | None:
        if refusal := _ridden(table, action.figure):
            return refusal
        figure = figure_of(table, action.figure)
        if figure not in _whose_turn(table):
            return not_their_turn(table, figure)
        rule = "FF-R-2" if figure.hostile else "FF-HEN-5"
        if figure.acted:
            said = say("{figure} has had its action this round.", figure=named(table, figure.id))
            return refuse("already_acted", rule, said)
        names = [band.name for band in card_of(table, figure.card).actions]
        return unknown("action", action.action, names, rule)


def _whose_turn(table: Table) -> list[Figure]:
    if table.phase is Phase.HENCHMEN:
        return [figure for figure in table.figures if figure.role is Role.HENCHMAN]
    return active_enemies(table)


class Reacting(Entry[actions.React]):
    """FF-R-2, FF-MNT-4: an enemy reacts by its own card, after a hero's or henchman's action."""

    action = actions.React

    def options(self, table: Table) -> list[actions.React]:
        return [
            actions.React(figure=enemy.id, reaction=band.name)
            for enemy in active_enemies(table)
            for band in card_of(table, enemy.card).reactions
        ]

    def answer(self, table: Table, action: actions.React) -> None:
        figure = figure_of(table, action.figure)
        band = _named(card_of(table, figure.card).reactions, action.reaction)
        _announce(table, figure, band, net=False)

    def explain(self, table: Table, action: actions.React) -> Refusal | None:
        if refusal := _ridden(table, action.figure):
            return refusal
        figure = figure_of(table, action.figure)
        if not figure.hostile:
            return refuse("not_an_enemy", "FF-R-2", "Only enemies react.")
        if not table.may_react:
            return refuse("nothing_to_react_to", "FF-R-2", "No hero or henchman has acted yet.")
        names = [band.name for band in card_of(table, figure.card).reactions]
        return unknown("reaction", action.reaction, names, "FF-R-2")


def _ridden(table: Table, figure_id: str) -> Refusal | None:
    """FF-MNT-3: while the rider lives, the mount's card is not used."""
    if refusal := unknown_figure(table, figure_id):
        return refusal
    rider = figure_of(table, figure_id).rider
    if rider is not None:
        said = say(
            "{figure} follows the card of its rider, {rider}.",
            figure=named(table, figure_id),
            rider=named(table, rider),
        )
        return refuse("ridden", "FF-MNT-3", said)
    return None


def _named(bands: tuple[Band, ...], name: str) -> Band:
    return next(band for band in bands if band.name == name)


def _announce(table: Table, figure: Figure, band: Band, *, net: bool) -> None:
    rule = "FF-MNT-3" if figure.mount else "FF-R-2" if figure.hostile else "FF-HEN-5"
    table.tell(events.Activated, figure=figure.id, action=band.name, rule=rule, cause=figure.card)
    table.queue(tasks.Act(figure.id, band, net))
