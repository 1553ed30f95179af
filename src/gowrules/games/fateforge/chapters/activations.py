"""How an enemy or a henchman goes through a band of its card."""

from typing import Any

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Band, Role
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.menus import Entry, everyone
from gowrules.games.fateforge.pieces import Activation, Figure, Phase
from gowrules.games.fateforge.queries import (
    active_enemies,
    actor,
    card_of,
    figure_of,
    find,
    standing_heroes,
)
from gowrules.games.fateforge.refusals import unknown_figure
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.targets import targets_of
from gowrules.kernel.errors import Refusal
from gowrules.kernel.refusals import refuse, unknown


def controller(table: Table) -> tuple[str, ...]:
    """FF-HEN-3: the acting figure's player, or else anyone."""
    figure = actor(table)
    return (figure.controller,) if figure and figure.controller else everyone(table)


def _ridden(table: Table, figure_id: str) -> Refusal | None:
    """FF-MNT-3: while the rider lives, the mount's card is not used."""
    if refusal := unknown_figure(table, figure_id):
        return refusal
    rider = figure_of(table, figure_id).rider
    if rider is not None:
        return refuse("ridden", "FF-MNT-3", f"{figure_id} follows the card of its rider, {rider}.")
    return None


def _whose_turn(table: Table) -> list[Figure]:
    if table.phase is Phase.HENCHMEN:
        return [figure for figure in table.figures if figure.role is Role.HENCHMAN]
    return active_enemies(table)


def _check_activate(table: Table, action: actions.Activate) -> Refusal | None:
    """FF-HEN-5, FF-R-11: one action a round. A mount whose rider has acted has had its chance."""
    if refusal := _ridden(table, action.figure):
        return refusal
    figure = figure_of(table, action.figure)
    if figure not in _whose_turn(table):
        return refuse("not_their_turn", "FF-R-2", f"It is not the turn of {figure.id}.")
    rule = "FF-R-2" if figure.hostile else "FF-HEN-5"
    if figure.acted:
        return refuse("already_acted", rule, f"{figure.id} has had its action this round.")
    names = [band.name for band in card_of(table, figure.card).actions]
    return unknown("action", action.action, names, rule)


def _activate(table: Table, action: actions.Activate) -> None:
    figure = figure_of(table, action.figure)
    card = card_of(table, figure.card)
    effects.put_stack(table, evolve(figure, acted=True, began=figure.zone))
    table.may_react = not figure.hostile
    _announce(table, figure, card.actions, action.action, card.net)


def as_deed(fact: Entry[Any]) -> Entry[Any]:
    """FF-R-2: in the Action Phase a fact may be what an action did, so enemies may react to it."""

    def apply(table: Table, action: object) -> None:
        fact.apply(table, action)
        table.may_react = True

    return evolve(fact, apply=apply)


def anyone_can_react(table: Table) -> bool:
    """Whether an enemy has a reaction on its card, and a hero is left to suffer it."""
    armed = any(card_of(table, enemy.card).reactions for enemy in active_enemies(table))
    return table.may_react and armed and bool(standing_heroes(table))


def _check_react(table: Table, action: actions.React) -> Refusal | None:
    """FF-R-2, FF-MNT-4: an enemy reacts by its own card, after a hero's or henchman's action."""
    if refusal := _ridden(table, action.figure):
        return refusal
    figure = figure_of(table, action.figure)
    if not figure.hostile:
        return refuse("not_an_enemy", "FF-R-2", "Only enemies react.")
    if not table.may_react:
        return refuse("nothing_to_react_to", "FF-R-2", "No hero or henchman has acted yet.")
    names = [band.name for band in card_of(table, figure.card).reactions]
    return unknown("reaction", action.reaction, names, "FF-R-2")


def _react(table: Table, action: actions.React) -> None:
    figure = figure_of(table, action.figure)
    _announce(table, figure, card_of(table, figure.card).reactions, action.reaction, net=False)


def _announce(table: Table, figure: Figure, bands: tuple[Band, ...], name: str, net: bool) -> None:
    rule = "FF-MNT-3" if figure.mount else "FF-R-2" if figure.hostile else "FF-HEN-5"
    table.tell(events.Activated, figure=figure.id, action=name, rule=rule)
    table.queue(tasks.Act(figure.id, next(band for band in bands if band.name == name), net))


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
    in_range = bool(targets_of(table, figure, activation, band.reach))
    if in_range:
        table.queue(*(tasks.EnemyStrike(),) * band.attacks)
    elif band.attacks:
        effects.nothing(table, figure, Because.NOBODY_IN_RANGE, "FF-R-13")
    if activation.net:
        table.queue(tasks.ThrowNet())
    if in_range:
        table.queue(*(tasks.RideOn(),) * band.onward, *(tasks.Wander(),) * band.random_onward)


def end_act(table: Table, task: tasks.EndAct) -> None:
    """FF-R-2: the figure is done."""
    if table.activation is not None:
        table.tell(events.ActivationEnded, figure=table.activation.figure, rule="FF-R-2")
    table.activation = None


ACTIVATE = Entry(
    action=actions.Activate,
    candidates=lambda table: [
        actions.Activate(figure=figure.id, action=band.name)
        for figure in _whose_turn(table)
        for band in card_of(table, figure.card).actions
    ],
    check=_check_activate,
    apply=_activate,
)
REACT = Entry(
    action=actions.React,
    candidates=lambda table: [
        actions.React(figure=enemy.id, reaction=band.name)
        for enemy in active_enemies(table)
        for band in card_of(table, enemy.card).reactions
    ],
    check=_check_react,
    apply=_react,
)
SKIP = Entry(action=actions.Skip, candidates=lambda table: [actions.Skip()], closes=True)
