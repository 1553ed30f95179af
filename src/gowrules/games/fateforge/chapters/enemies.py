"""An enemy's attack and its net."""

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events
from gowrules.games.fateforge.events import Because
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.pieces import Figure
from gowrules.games.fateforge.queries import actor, figure_of, find, standing_heroes
from gowrules.games.fateforge.refusals import bad_target
from gowrules.games.fateforge.state import Table
from gowrules.games.fateforge.targets import can_net, narrowing, targets_of
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.refusals import refuse
from gowrules.kernel.words import listed


def _targets(table: Table) -> list[Figure]:
    enemy, act = actor(table), table.activation
    return targets_of(table, enemy, act, act.band.reach) if enemy and act else []


def _check_hit(table: Table, action: actions.Hit) -> Refusal | None:
    """FF-R-15: a refusal names the first rule that drops the target."""
    enemy, act = actor(table), table.activation
    if (refusal := bad_target(table, action.target, action.toughness)) or not enemy or not act:
        return refusal
    for left in narrowing(table, enemy, act, act.band.reach):
        if all(target.id != action.target for target in left.targets):
            message = f"{enemy.id} does not attack {action.target}: {left.reason}."
            return refuse("wrong_target", left.rule, message)
    return None


def _strike(table: Table, target: str, toughness: int, wounds: int, rule: str) -> None:
    act = table.activation
    if act is not None:
        table.activation = evolve(act, aimed=target)
        ranged = act.band.reach > 0
        table.tell(events.Attacked, attacker=act.figure, target=target, ranged=ranged, rule=rule)
        effects.wound(table, target, toughness, wounds)


def _hit(table: Table, action: actions.Hit) -> None:
    rule = "FF-R-15"
    if table.activation is not None and table.activation.band.pinned_target:
        rule = "FF-PIN-6" if figure_of(table, action.target).pinned else "FF-PIN-8"
    _strike(table, action.target, action.toughness, action.wounds, rule)


def _sharers(table: Table) -> tuple[str, ...]:
    """FF-PIN-7: the pinned heroes in range of a pinned-target attack, if there are several."""
    pinned = tuple(target.id for target in _targets(table) if target.pinned)
    wanted = table.activation is not None and table.activation.band.pinned_target
    return pinned if wanted and len(pinned) > 1 else ()


def _check_allot(table: Table, action: actions.Allot) -> Refusal | None:
    sharers = _sharers(table)
    if not sharers:
        message = "Damage is shared only when the attack is left with several pinned heroes."
        return refuse("cannot_allot", "FF-PIN-7", message)
    if any(hero not in sharers or action.heroes.count(hero) > 1 for hero in action.heroes):
        return refuse("wrong_target", "FF-PIN-7", f"Share it among {listed(sharers)}, once each.")
    if len(action.wounds) != len(action.heroes):
        return refuse("bad_shares", "FF-PIN-7", "Give one number of wounds for each hero.")
    return None


def _allot(table: Table, action: actions.Allot) -> None:
    for hero, wounds in zip(action.heroes, action.wounds, strict=True):
        _strike(table, hero, 0, wounds, "FF-PIN-7")


def _nettable(table: Table) -> list[str]:
    """FF-NET-3, FF-R-16: the net follows the attack if it can, whatever damage that did."""
    enemy, act = actor(table), table.activation
    if enemy is None or act is None:
        return []
    aimed = find(table, act.aimed)
    if aimed is not None and can_net(table, enemy, aimed):
        return [aimed.id]
    heroes = [hero.id for hero in standing_heroes(table) if can_net(table, enemy, hero)]
    return heroes if enemy.mount is None else heroes[:1]


def _check_net(table: Table, action: actions.Net) -> Refusal | None:
    heroes = _nettable(table)
    if action.hero in heroes:
        return None
    message = f"A net pins an unpinned hero in an adjacent zone: {listed(heroes, 'or')}."
    return refuse("wrong_target", "FF-NET-1", message)


def skip_net(table: Table) -> None:
    """FF-NET-4: with no unpinned hero adjacent, the net is skipped."""
    if enemy := actor(table):
        effects.nothing(table, enemy, Because.NOBODY_TO_NET, "FF-NET-4")


HIT = Entry(
    action=actions.Hit,
    candidates=lambda table: [
        actions.Hit(target=target.id, wounds=wounds)
        for target in _targets(table)
        for wounds in (1, 2, 0)
    ],
    check=_check_hit,
    apply=_hit,
    form=lambda table: form_for(
        actions.Hit, "Enter the attack's damage", target=[it.id for it in _targets(table)]
    ),
    closes=True,
)
ALLOT = Entry(
    action=actions.Allot,
    candidates=lambda table: (
        [actions.Allot(heroes=heroes, wounds=(1,) * len(heroes))]
        if (heroes := _sharers(table))
        else []
    ),
    check=_check_allot,
    apply=_allot,
    form=lambda table: form_for(actions.Allot, "Share the damage", heroes=_sharers(table)),
    closes=True,
)
NET = Entry(
    action=actions.Net,
    candidates=lambda table: [actions.Net(hero=hero) for hero in _nettable(table)],
    check=_check_net,
    apply=lambda table, it: effects.pin(table, figure_of(table, it.hero), "FF-NET-1"),
    closes=True,
)
