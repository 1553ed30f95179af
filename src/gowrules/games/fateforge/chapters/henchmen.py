"""Henchmen: who controls them, their attacks and their abilities."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events
from gowrules.games.fateforge.content.records import Role, Timing
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Phase
from gowrules.games.fateforge.queries import (
    actor,
    card_of,
    figure_ids,
    figure_of,
    in_reach,
    top_of,
)
from gowrules.games.fateforge.refusals import bad_target, unknown_hero
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.refusals import refuse, unknown

_WHEN = {
    Timing.HENCHMEN: "in the henchmen's turn",
    Timing.REACTIONS: "in Enemy Reactions, after a hero's or a henchman's action",
    Timing.ENEMY_TURNS: "in Enemy Turns",
}


def _henchmen(table: Table) -> list[str]:
    return figure_ids(table, Role.HENCHMAN)


def _check_assign(table: Table, action: actions.AssignHenchman) -> Refusal | None:
    refusal = unknown("henchman", action.henchman, _henchmen(table), "FF-HEN-3")
    return refusal or (None if action.player is None else unknown_hero(table, action.player))


def _assign(table: Table, action: actions.AssignHenchman) -> None:
    """FF-HEN-3: the players share out control as they like."""
    effects.put(table, evolve(figure_of(table, action.henchman), controller=action.player))
    table.tell(
        events.HenchmanAssigned, henchman=action.henchman, player=action.player, rule="FF-HEN-3"
    )


def _check_ability(table: Table, action: actions.UseAbility) -> Refusal | None:
    """FF-HEN-6: abilities come on top of the action, each at its own time."""
    if refusal := unknown("henchman", action.figure, _henchmen(table), "FF-HEN-6"):
        return refusal
    card = card_of(table, figure_of(table, action.figure).card)
    times = {ability.name: ability.when for ability in card.abilities}
    if refusal := unknown("ability", action.ability, times, "FF-HEN-6"):
        return refusal
    when = times[action.ability]
    if _is_now(table, when):
        return None
    return refuse("wrong_moment", "FF-HEN-6", f"{action.ability} is used {_WHEN[when]}.")


def _is_now(table: Table, when: Timing) -> bool:
    if when is Timing.REACTIONS:
        return table.may_react
    return table.phase is (Phase.HENCHMEN if when is Timing.HENCHMEN else Phase.ENEMY_TURNS)


def _use_ability(table: Table, action: actions.UseAbility) -> None:
    table.tell(events.AbilityUsed, figure=action.figure, ability=action.ability, rule="FF-HEN-6")


def _targets(table: Table) -> list[str]:
    """FF-R-10: any enemy in range. Being fast is no help against a henchman."""
    henchman, act = actor(table), table.activation
    if henchman is None or act is None:
        return []
    enemies = (figure for figure in table.figures if figure.hostile)
    return [enemy.id for enemy in enemies if in_reach(table, henchman, enemy, act.band.reach)]


def has_target(table: Table) -> bool:
    """Whether the acting henchman has an enemy in range."""
    return bool(_targets(table))


def _check_hit(table: Table, action: actions.Hit) -> Refusal | None:
    if refusal := bad_target(table, action.target, action.toughness):
        return refusal
    if action.target not in _targets(table):
        return refuse("out_of_range", "FF-R-4", f"{action.target} is not an enemy in range.")
    return None


def _hit(table: Table, action: actions.Hit) -> None:
    act, target = table.activation, top_of(table, action.target).id
    if act is not None:
        ranged = act.band.reach > 0
        table.tell(
            events.Attacked, attacker=act.figure, target=target, ranged=ranged, rule="FF-HEN-2"
        )
        effects.wound(table, target, action.toughness, action.wounds)


ASSIGN = Entry(
    action=actions.AssignHenchman,
    candidates=lambda table: [
        actions.AssignHenchman(henchman=it.id, player=table.order[0])
        for it in table.figures
        if it.role is Role.HENCHMAN and it.controller is None
    ],
    check=_check_assign,
    apply=_assign,
    form=lambda table: form_for(
        actions.AssignHenchman,
        "Hand over a henchman",
        henchman=_henchmen(table),
        player=table.order,
    ),
)
USE_ABILITY = Entry(
    action=actions.UseAbility,
    candidates=lambda table: [
        actions.UseAbility(figure=henchman, ability=ability.name)
        for henchman in _henchmen(table)
        for ability in card_of(table, figure_of(table, henchman).card).abilities
    ],
    check=_check_ability,
    apply=_use_ability,
)
HIT = Entry(
    action=actions.Hit,
    candidates=lambda table: [
        actions.Hit(target=top_of(table, target).id, wounds=1) for target in _targets(table)
    ],
    check=_check_hit,
    apply=_hit,
    form=lambda table: form_for(actions.Hit, "Enter the attack's damage", target=_targets(table)),
    closes=True,
)
