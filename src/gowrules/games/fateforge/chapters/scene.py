"""Base-game facts about the scene: damage, forced moves, pins, arrivals, doors and tokens."""

from typing import Any

from attrs import evolve

from gowrules.games.fateforge import actions, effects, events, tasks
from gowrules.games.fateforge.content.records import Band, Role, Zone
from gowrules.games.fateforge.menus import Entry
from gowrules.games.fateforge.queries import (
    active_enemies,
    card_of,
    figure_ids,
    figure_of,
    find,
    is_down,
    standing_heroes,
    top_of,
    zone_ids,
    zone_of,
)
from gowrules.games.fateforge.refusals import bad_target, short_of, unknown_figure, unknown_zone
from gowrules.games.fateforge.state import Table
from gowrules.kernel.errors import Refusal
from gowrules.kernel.forms import form_for
from gowrules.kernel.piles import distinct, without
from gowrules.kernel.refusals import refuse, unknown

MOST_FIGURES = 100

_NOT_HEROES = (Role.HENCHMAN, Role.ENEMY, Role.MOUNT)
_RANDOM_MOVE = Band(name="random move", random_moves=1)


def _is_hero(table: Table, figure: str, rule: str) -> Refusal | None:
    if refusal := unknown_figure(table, figure):
        return refusal
    if figure_of(table, figure).role is Role.HERO:
        return refuse("wrong_figure", rule, "That is for an enemy or a henchman, not a hero.")
    return None


def _off_map(table: Table, figure: str) -> Refusal | None:
    """FF-R-11, FF-R-13: a figure off the map stays there until Clean-Up."""
    if figure_of(table, figure).off_map:
        return refuse("off_map", "FF-R-13", f"{figure} is off the map until Clean-Up.")
    return None


def _heal(table: Table, action: actions.Heal) -> None:
    figure = top_of(table, action.figure)
    effects.put(table, evolve(figure, cubes=figure.cubes - action.cubes))
    table.tell(events.Restored, figure=figure.id, toughness=0, cubes=action.cubes, rule="FF-R-4")


def _check_shift(table: Table, action: actions.Shift) -> Refusal | None:
    """FF-PIN-2: no skill or item moves a pinned hero. A push or a pull is entered, and fails."""
    if refusal := unknown_figure(table, action.figure) or unknown_zone(table, action.to):
        return refusal
    figure = figure_of(table, action.figure)
    if figure.pinned and action.by is actions.Force.EFFECT:
        return refuse("pinned", "FF-PIN-2", f"{figure.id} is pinned: no skill or item moves them.")
    if figure.zone == action.to and not figure.off_map:
        return refuse("already_there", "FF-R-3", f"{figure.id} is already in {action.to}.")
    return _off_map(table, figure.id)


def _shift(table: Table, action: actions.Shift) -> None:
    """FF-HEN-14: what enemies do to heroes, such as a push, works on henchmen too."""
    figure = top_of(table, action.figure)
    effects.move(
        table, figure, action.to, "FF-HEN-14" if figure.role is Role.HENCHMAN else "FF-R-3"
    )


def _check_pin(table: Table, action: actions.Pin) -> Refusal | None:
    if refusal := bad_target(table, action.target):
        return refusal
    if figure_of(table, action.target).hostile:
        return refuse("wrong_figure", "FF-PIN-1", "Enemies are not pinned.")
    return None


def _cards(table: Table) -> list[str]:
    return [card.id for card in table.content.cards + (table.scene.cards if table.scene else ())]


def _enemy_cards(table: Table) -> list[str]:
    return [card for card in _cards(table) if card_of(table, card).role is not Role.HENCHMAN]


def _check_arrive(table: Table, action: actions.Arrive) -> Refusal | None:
    """FF-HEN-1: henchmen come only with the set-up."""
    if refusal := unknown("card", action.card, _cards(table), "FF-SET-1"):
        return refusal
    if card_of(table, action.card).role is Role.HENCHMAN:
        return refuse("not_in_set_up", "FF-HEN-1", "Henchmen appear only in a scene's set-up.")
    if len(table.figures) >= MOST_FIGURES:
        message = f"The scene already has the referee's limit of {MOST_FIGURES} figures."
        return refuse("too_many_figures", "FF-SET-1", message)
    return unknown_zone(table, action.zone)


def _check_withdraw(table: Table, action: actions.Withdraw) -> Refusal | None:
    if refusal := unknown_figure(table, action.figure):
        return refusal
    if not figure_of(table, action.figure).hostile:
        return refuse("wrong_figure", "FF-R-8", "Heroes and henchmen leave by Exiting.")
    return None


def _withdraw(table: Table, action: actions.Withdraw) -> None:
    figure = top_of(table, action.figure)
    effects.escape(table, figure, "FF-R-8")
    if mount := find(table, figure.mount):
        effects.escape(table, mount, "FF-R-8")


def _check_door(table: Table, action: actions.SetDoor) -> Refusal | None:
    if refusal := unknown_zone(table, action.zone) or unknown_zone(table, action.other):
        return refusal
    if action.zone == action.other:
        return refuse("same_zone", "FF-R-3", "A door joins two different zones.")
    if action.open == (action.other in zone_of(table, action.zone).links):
        message = f"That way is already {'open' if action.open else 'closed'}."
        return refuse("door_unchanged", "FF-R-3", message)
    return None


def _set_door(table: Table, action: actions.SetDoor) -> None:
    """FF-R-3: a door is a link that comes or goes."""
    for end, far in ((action.zone, action.other), (action.other, action.zone)):
        zone = zone_of(table, end)
        links = (at for at in zone_ids(table) if (action.open if at == far else at in zone.links))
        _put_zone(table, evolve(zone, links=tuple(links)))
    table.tell(
        events.DoorSet, zone=action.zone, other=action.other, open=action.open, rule="FF-R-3"
    )


def _put_zone(table: Table, zone: Zone) -> None:
    table.zones = tuple(zone if old.id == zone.id else old for old in table.zones)


def _doors(table: Table) -> list[actions.SetDoor]:
    first, last = table.zones[0], table.zones[-1]
    return [actions.SetDoor(zone=first.id, other=last.id, open=last.id not in first.links)]


def _check_token(table: Table, action: actions.UseToken) -> Refusal | None:
    """FF-HEN-12: henchmen cannot use map tokens."""
    if refusal := unknown_figure(table, action.figure):
        return refusal
    figure = figure_of(table, action.figure)
    if figure.role is not Role.HERO:
        return refuse("cannot_use_tokens", "FF-HEN-12", "Only heroes use map tokens.")
    if is_down(table, figure):
        return refuse("hero_down", "FF-R-4", f"{figure.id} is down.")
    return unknown("token", action.token, zone_of(table, figure.zone).tokens, "FF-R-3")


def _use_token(table: Table, action: actions.UseToken) -> None:
    zone = zone_of(table, figure_of(table, action.figure).zone)
    if not action.stays:
        _put_zone(table, evolve(zone, tokens=without(zone.tokens, action.token)))
    table.tell(
        events.TokenUsed,
        hero=action.figure,
        token=action.token,
        zone=zone.id,
        stays=action.stays,
        rule="FF-SET-1",
    )


def _tokens_at_hand(table: Table) -> list[actions.UseToken]:
    return [
        actions.UseToken(figure=hero.id, token=token)
        for hero in standing_heroes(table)
        for token in zone_of(table, hero.zone).tokens
    ]


def _move_at_random(table: Table, action: actions.MoveAtRandom) -> None:
    figure = top_of(table, action.figure).id
    table.tell(events.Activated, figure=figure, action=_RANDOM_MOVE.name, rule="FF-RND-1")
    table.queue(tasks.Act(figure, _RANDOM_MOVE, False))


DAMAGE = Entry(
    action=actions.Damage,
    candidates=lambda table: [actions.Damage(target=it.id, wounds=1) for it in table.figures[-1:]],
    check=lambda table, it: bad_target(table, it.target, it.toughness),
    apply=lambda table, it: effects.wound(table, it.target, it.toughness, it.wounds),
    form=lambda table: form_for(actions.Damage, "Deal other damage", target=figure_ids(table)),
)
HEAL = Entry(
    action=actions.Heal,
    candidates=lambda table: [
        actions.Heal(figure=it.id, cubes=1) for it in table.figures if it.cubes
    ][:1],
    check=lambda table, it: (
        _is_hero(table, it.figure, "FF-R-4")
        or short_of("cubes", it.cubes, top_of(table, it.figure).cubes, "FF-R-4")
    ),
    apply=_heal,
    form=lambda table: form_for(
        actions.Heal, "Take off damage cubes", figure=figure_ids(table, *_NOT_HEROES)
    ),
)
SHIFT = Entry(
    action=actions.Shift,
    candidates=lambda table: [
        actions.Shift(figure=it.id, to=to, by=actions.Force.PUSH)
        for it in table.figures[:1]
        for to in zone_of(table, it.zone).links[:1]
    ],
    check=_check_shift,
    apply=_shift,
    form=lambda table: form_for(
        actions.Shift, "Push, pull or place a figure", figure=figure_ids(table), to=zone_ids(table)
    ),
)
MOVE_AT_RANDOM = Entry(
    action=actions.MoveAtRandom,
    candidates=lambda table: [
        actions.MoveAtRandom(figure=it.id) for it in active_enemies(table)[:1]
    ],
    check=lambda table, it: _is_hero(table, it.figure, "FF-RND-1") or _off_map(table, it.figure),
    apply=_move_at_random,
    form=lambda table: form_for(
        actions.MoveAtRandom, "Move a figure at random", figure=figure_ids(table, *_NOT_HEROES)
    ),
)
PIN = Entry(
    action=actions.Pin,
    candidates=lambda table: [actions.Pin(target=it.id) for it in standing_heroes(table)[:1]],
    check=_check_pin,
    apply=lambda table, it: effects.pin(table, figure_of(table, it.target), "FF-PIN-1"),
    form=lambda table: form_for(
        actions.Pin, "Pin a hero", target=figure_ids(table, Role.HERO, Role.HENCHMAN)
    ),
)
ARRIVE = Entry(
    action=actions.Arrive,
    candidates=lambda table: [
        actions.Arrive(card=card, zone=table.zones[-1].id) for card in _enemy_cards(table)[:1]
    ],
    check=_check_arrive,
    apply=lambda table, it: effects.place(table, it.card, it.zone, "FF-R-8"),
    form=lambda table: form_for(
        actions.Arrive, "Add an enemy", card=_enemy_cards(table), zone=zone_ids(table)
    ),
)
WITHDRAW = Entry(
    action=actions.Withdraw,
    candidates=lambda table: [actions.Withdraw(figure=it.id) for it in active_enemies(table)[-1:]],
    check=_check_withdraw,
    apply=_withdraw,
    form=lambda table: form_for(
        actions.Withdraw,
        "Remove an enemy undefeated",
        figure=figure_ids(table, Role.ENEMY, Role.MOUNT),
    ),
)
SET_DOOR = Entry(
    action=actions.SetDoor,
    candidates=_doors,
    check=_check_door,
    apply=_set_door,
    form=lambda table: form_for(
        actions.SetDoor, "Open or close a door", zone=zone_ids(table), other=zone_ids(table)
    ),
)
USE_TOKEN = Entry(
    action=actions.UseToken,
    candidates=lambda table: _tokens_at_hand(table)[:1],
    check=_check_token,
    apply=_use_token,
    form=lambda table: form_for(
        actions.UseToken,
        "Use a map token",
        figure=distinct(it.figure for it in _tokens_at_hand(table)),
        token=distinct(it.token for it in _tokens_at_hand(table)),
    ),
)

FACTS: tuple[Entry[Any], ...] = (
    DAMAGE,
    HEAL,
    SHIFT,
    MOVE_AT_RANDOM,
    PIN,
    ARRIVE,
    WITHDRAW,
    SET_DOOR,
    USE_TOKEN,
)
