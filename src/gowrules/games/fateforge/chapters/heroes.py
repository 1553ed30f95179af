"""A hero's turn: moving, pins, attacks on fast enemies, and Exiting."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events
from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Figure, Phase
from gowrules.games.fateforge.queries import (
    active_enemies,
    counting_in,
    figure_ids,
    figure_of,
    find,
    in_reach,
    is_down,
    is_fast,
    standing_heroes,
    top_of,
    zone_of,
)
from gowrules.games.fateforge.refusals import bad_step, bad_target, unknown_figure
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.refusals import refuse


def can_act(table: Table) -> bool:
    """Whether the hero whose turn it is still stands in the scene."""
    hero = find(table, table.turn)
    return hero is not None and not is_down(table, hero)


def _hero(table: Table) -> Figure:
    return figure_of(table, table.turn)


def _ways(table: Table) -> tuple[str, ...]:
    return zone_of(table, _hero(table).zone).links


def _check_step(table: Table, action: actions.Move | actions.Dash) -> Refusal | None:
    """FF-PIN-1: a pinned hero neither moves nor Dashes."""
    hero = _hero(table)
    if hero.pinned:
        return refuse("pinned", "FF-PIN-1", f"{hero.id} is pinned, and must clear that first.")
    return bad_step(table, hero, action.to)


def _move(table: Table, action: actions.Move | actions.Dash) -> None:
    """FF-R-12: a Dash reports the enemies that count. What they do about it is entered."""
    hero = _hero(table)
    if isinstance(action, actions.Dash):
        enemies = counting_in(table, hero.zone)
        table.tell(events.Dashed, hero=hero.id, origin=hero.zone, enemies=enemies, rule="FF-MNT-6")
    effects.move(table, hero, action.to, "FF-R-3")
    table.may_react = True


def _check_clear_pin(table: Table, action: actions.ClearPin) -> Refusal | None:
    """FF-PIN-5: a Dash does not pay for it."""
    if not _hero(table).pinned:
        return refuse("not_pinned", "FF-PIN-4", f"{table.turn} is not pinned.")
    if action.with_dash:
        return refuse("dash_cannot_pay", "FF-PIN-5", "Only a move action clears a pin, not a Dash.")
    return None


def _clear_pin(table: Table, action: actions.ClearPin) -> None:
    """FF-PIN-4, FF-R-1: a move action clears the pin, and moves nobody."""
    hero = _hero(table)
    effects.put(table, evolve(hero, pinned=False))
    table.tell(events.PinCleared, hero=hero.id, rule="FF-PIN-4")
    table.may_react = True


def _check_attack(table: Table, action: actions.Attack) -> Refusal | None:
    """FF-FAST-2, FF-FAST-3, FF-R-10: one melee attack a turn on fast enemies, in all."""
    if refusal := bad_target(table, action.target, action.toughness):
        return refusal
    enemy = top_of(table, action.target)
    if not enemy.hostile:
        return refuse("not_an_enemy", "FF-R-4", f"{enemy.id} is on the players' side.")
    if enemy.off_map and not action.reach:
        message = f"{enemy.id} is off the map, where only a ranged attack reaches."
        return refuse("off_map", "FF-RIDE-9", message)
    if not in_reach(table, _hero(table), enemy, action.reach):
        return refuse("out_of_range", "FF-R-4", f"{enemy.id} is out of that attack's range.")
    if table.struck_fast and not action.reach and is_fast(table, enemy):
        message = f"{enemy.id} is fast, and this turn's melee attack on a fast enemy is used."
        return refuse("too_fast", "FF-FAST-2", message)
    return None


def _attack(table: Table, action: actions.Attack) -> None:
    hero, enemy, ranged = _hero(table), top_of(table, action.target), action.reach > 0
    rule = "FF-RIDE-9" if enemy.off_map else "FF-R-4"
    if is_fast(table, enemy) and not enemy.off_map:
        rule = "FF-FAST-3" if ranged else "FF-FAST-2"
        table.struck_fast = table.struck_fast or not ranged
    table.tell(events.Attacked, attacker=hero.id, target=enemy.id, ranged=ranged, rule=rule)
    effects.wound(table, enemy.id, action.toughness, action.wounds)
    table.may_react = True


def _attacks(table: Table) -> list[actions.Attack]:
    """Examples: one wound on each enemy in the hero's zone, and on the first one adjacent."""
    hero, enemies = _hero(table), active_enemies(table)
    here = [enemy for enemy in enemies if enemy.zone == hero.zone]
    near = [enemy for enemy in enemies if enemy.zone in _ways(table) and not enemy.off_map]
    return [
        actions.Attack(
            target=enemy.id,
            reach=0 if in_reach(table, hero, enemy, 0) else 1,
            toughness=min(1, enemy.toughness),
            wounds=1,
        )
        for enemy in here + near[:1]
    ]


def _leavers(table: Table) -> list[str]:
    if table.phase is Phase.HENCHMEN:
        return figure_ids(table, Role.HENCHMAN)
    return [_hero(table).id]


def _check_exit(table: Table, action: actions.Exit) -> Refusal | None:
    """FF-R-16: a pin bars Exiting."""
    if refusal := unknown_figure(table, action.figure):
        return refusal
    figure = figure_of(table, action.figure)
    if figure.id not in _leavers(table):
        return refuse("not_their_turn", "FF-R-2", f"It is not the turn of {figure.id}.")
    if figure.pinned:
        return refuse("pinned", "FF-R-16", f"{figure.id} is pinned, and cannot Exit.")
    if zone_of(table, figure.zone).exit is None:
        return refuse("no_exit", "FF-R-12", f"There is no exit in {figure.zone}.")
    return None


def _exit(table: Table, action: actions.Exit) -> None:
    """FF-HEN-16: henchmen spend nothing to Exit, and go with the last hero from anywhere."""
    figure = figure_of(table, action.figure)
    _leave(table, figure)
    if figure.role is Role.HERO and not standing_heroes(table):
        for henchman in figure_ids(table, Role.HENCHMAN):
            _leave(table, figure_of(table, henchman))


def _leave(table: Table, figure: Figure) -> None:
    enemies, rule = counting_in(table, figure.zone), "FF-R-12"
    if figure.role is Role.HENCHMAN:
        enemies, rule = (), "FF-HEN-16"
    else:
        table.may_react = True
    table.tell(events.Exited, figure=figure.id, origin=figure.zone, enemies=enemies, rule=rule)
    effects.remove(table, figure)


MOVE = Entry[actions.Move](
    action=actions.Move,
    candidates=lambda table: [actions.Move(to=to) for to in _ways(table)],
    check=_check_step,
    apply=_move,
)
DASH = Entry[actions.Dash](
    action=actions.Dash,
    candidates=lambda table: [actions.Dash(to=to) for to in _ways(table)],
    check=_check_step,
    apply=_move,
)
CLEAR_PIN = Entry(
    action=actions.ClearPin,
    candidates=lambda table: [actions.ClearPin()],
    check=_check_clear_pin,
    apply=_clear_pin,
)
ATTACK = Entry(
    action=actions.Attack,
    candidates=_attacks,
    check=_check_attack,
    apply=_attack,
    form=lambda table: form_for(
        actions.Attack,
        "Attack (reach 0 is melee)",
        target=figure_ids(table, Role.ENEMY, Role.MOUNT),
    ),
)
EXIT = Entry(
    action=actions.Exit,
    candidates=lambda table: [actions.Exit(figure=figure) for figure in _leavers(table)],
    check=_check_exit,
    apply=_exit,
)
