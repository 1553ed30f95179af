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


def in_range(table: Table, enemy: Figure, reach: int) -> list[Figure]:
    """FF-HEN-7: the heroes within a reach, in player order, and then the henchmen."""
    henchmen = [figure for figure in table.figures if figure.role is Role.HENCHMAN]
    return [it for it in standing_heroes(table) + henchmen if in_reach(table, enemy, it, reach)]


def narrowing(
    table: Table, enemy: Figure, act: Activation, reach: int, *, nearest: bool
) -> Iterator[Narrowed]:
    """FF-R-15: those within a reach, narrowed rule by rule. The players choose among the last.

    With `nearest`, FF-RIDE-2 and FF-RIDE-3 apply. A preference that nobody fits drops nobody.
    """
    left = in_range(table, enemy, reach)
    yield Narrowed(left, "FF-HEN-7", "it attacks a hero or a henchman in its range")
    if nearest:
        left = _nearest(table, enemy, left)
        yield Narrowed(left, "FF-RIDE-2", "a stack goes for the nearest")
    if act.band.pinned_target:
        left = [it for it in left if it.pinned] or left
        yield Narrowed(left, "FF-PIN-6", "this attack goes to a pinned hero")
    if _aims_net(act):
        left = [it for it in left if can_net(table, enemy, it)] or left
        yield Narrowed(left, "FF-NET-3", "it aims at an unpinned hero in an adjacent zone")
    left = _not_behind_heroes(left)
    yield Narrowed(left, "FF-HEN-8", "a henchman is passed over for a hero in the same zone")
    left = _most_hurt_henchmen(left)
    yield Narrowed(left, "FF-HEN-9", "of the henchmen, it takes the one with most damage")
    if nearest:
        left = left[:1] if left and left[0].role is Role.HERO else left
        yield Narrowed(left, "FF-RIDE-3", "a stack takes the earliest in player order")


def goes_for_nearest(table: Table, enemy: Figure, act: Activation) -> bool:
    """FF-R-15: a stack's attack does, unless a pinned-target modifier or a net has the say.

    The modifier always has (FF-PIN-8), and a net only if it has someone to aim at (FF-NET-3).
    """
    netting = _aims_net(act) and any(can_net(table, enemy, it) for it in standing_heroes(table))
    return enemy.mount is not None and not act.band.pinned_target and not netting


def quarry(table: Table, stack: Figure, act: Activation) -> list[Figure]:
    """FF-RIDE-2: a stack rides at the nearest, however far. Its attack's preference breaks ties."""
    *_, last = narrowing(table, stack, act, len(table.zones), nearest=True)
    return last.targets


def _aims_net(act: Activation) -> bool:
    """FF-NET-3: only a ranged attack can follow the net into an adjacent zone."""
    return act.net and act.band.reach > 0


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
