"""Whom an enemy goes for (FF-R-15). Nothing here changes the position."""

from collections.abc import Iterator
from typing import NamedTuple

from gowrules.games.fateforge.content.records import Role
from gowrules.games.fateforge.mechanics.queries import distance, in_reach, standing_heroes
from gowrules.games.fateforge.pieces import Activation, Figure
from gowrules.games.fateforge.state import Table


class Narrowed(NamedTuple):
    """The targets left after one rule, and what to say of one that it dropped."""

    targets: list[Figure]
    rule: str
    reason: str


def narrowing(table: Table, enemy: Figure, act: Activation, reach: int) -> Iterator[Narrowed]:
    """FF-HEN-7, FF-R-15: heroes and henchmen within a reach, narrowed rule by rule.

    FF-PIN-8: a preference that nobody fits drops nobody.
    """
    henchmen = [figure for figure in table.figures if figure.role is Role.HENCHMAN]
    left = [it for it in standing_heroes(table) + henchmen if in_reach(table, enemy, it, reach)]
    yield Narrowed(left, "FF-HEN-7", "it attacks a hero or a henchman in its range")
    if enemy.mount is not None:
        left = _nearest(table, enemy, left)
        yield Narrowed(left, "FF-RIDE-2", "a stack goes for the nearest")
    if act.band.pinned_target:
        left = [it for it in left if it.pinned] or left
        yield Narrowed(left, "FF-PIN-6", "this attack goes to a pinned hero")
    if act.net and act.band.reach:
        left = [it for it in left if can_net(table, enemy, it)] or left
        yield Narrowed(left, "FF-NET-3", "it aims at an unpinned hero in an adjacent zone")
    left = _not_behind_heroes(left)
    yield Narrowed(left, "FF-HEN-8", "a henchman is passed over for a hero in the same zone")
    left = _most_hurt_henchmen(left)
    yield Narrowed(left, "FF-HEN-9", "of the henchmen, it takes the one with most damage")
    if enemy.mount is not None:
        left = left[:1] if left and left[0].role is Role.HERO else left
        yield Narrowed(left, "FF-RIDE-3", "a stack takes the earliest in player order")


def targets_of(table: Table, enemy: Figure, act: Activation, reach: int) -> list[Figure]:
    """The targets that the rules leave. The players choose among several."""
    *_, last = narrowing(table, enemy, act, reach)
    return last.targets


def can_net(table: Table, enemy: Figure, target: Figure) -> bool:
    """FF-NET-1, FF-HEN-14, FF-R-16: a net is for an unpinned hero one zone away, no henchman."""
    return target.role is Role.HERO and not target.pinned and distance(table, enemy, target) == 1


def _nearest(table: Table, enemy: Figure, targets: list[Figure]) -> list[Figure]:
    steps = [distance(table, enemy, target) or 0 for target in targets]
    return [target for target, far in zip(targets, steps, strict=True) if far == min(steps)]


def _not_behind_heroes(targets: list[Figure]) -> list[Figure]:
    guarded = [it.zone for it in targets if it.role is Role.HERO]
    return [it for it in targets if it.role is Role.HERO or it.zone not in guarded]


def _most_hurt_henchmen(targets: list[Figure]) -> list[Figure]:
    most = max((it.cubes for it in targets if it.role is Role.HENCHMAN), default=0)
    return [it for it in targets if it.role is Role.HERO or it.cubes == most]
