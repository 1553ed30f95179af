"""Fitting any number of plans into the buttons of a message."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from gowrules import Plan

MOST_BUTTONS = 25


class Group(NamedTuple):
    """Some plans behind one button. `shared` are the IDs that they all end with, the last first."""

    plans: Sequence[Plan[Any]]
    shared: tuple[str, ...] = ()


Entry: TypeAlias = Plan[Any] | Group


def entries(group: Group) -> list[Entry]:
    """What a group opens to: its plans, with those that share a target folded if they must be."""
    depth, by_target = len(group.shared), dict[tuple[str, ...], list[Plan[Any]]]()
    for plan in group.plans:
        by_target.setdefault(plan.involves[::-1][: depth + 1], []).append(plan)
    # The smallest groups are opened first, so that the most targets take one press.
    room, opened = MOST_BUTTONS - len(by_target), set[tuple[str, ...]]()
    for shared, plans in sorted(by_target.items(), key=lambda item: len(item[1])):
        if len(plans) - 1 <= max(room, 0) or shared == group.shared:
            room -= len(plans) - 1
            opened.add(shared)
    found: list[Entry] = []
    for shared, plans in by_target.items():
        found += plans if shared in opened else [Group(plans, shared)]
    if len(found) <= MOST_BUTTONS:
        return found
    first, rest = found[: MOST_BUTTONS - 1], found[MOST_BUTTONS - 1 :]
    more = [plan for it in rest for plan in (it.plans if isinstance(it, Group) else [it])]
    return [*first, Group(more, group.shared)]
