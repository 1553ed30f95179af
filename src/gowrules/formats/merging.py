"""Laying one pack's plain data over another's."""

from collections.abc import Iterable
from typing import Any

from gowrules.formats.layout import REMOVE, TAG, is_removal
from gowrules.formats.problems import Place, Problem, shown


def entries_in(value: Any) -> Iterable[tuple[str, Any]] | None:
    """Entries with their IDs, from keyed tables or from a list of tables that each have an ID."""
    if type(value) is dict:
        return value.items()
    if type(value) is list and all(type(v) is dict and type(v.get("id")) is str for v in value):
        return [(entry["id"], entry) for entry in value]
    return None


def scenario_of(entry: Any) -> str | None:
    """The ID of the Scenario that an entry says it is part of, if any."""
    named = entry.get("scenario") if type(entry) is dict else None
    return named if type(named) is str else None


def entries_over(base: Any, changes: dict[str, Any], section: str, problems: list[Problem]) -> Any:
    """One section's entries: changed, added and removed."""
    if type(base) is not dict:  # That is a fault, which must not be hidden.
        return base
    entries = dict(base)
    for name, change in changes.items():
        place = (section, name, REMOVE)
        if type(change) is not dict or REMOVE not in change:
            entries[name] = over(base.get(name), change)
        elif change[REMOVE] is not True:
            cause = f"Expected true, not {shown(change[REMOVE])}. To keep the entry, leave it out."
            problems.append(Problem(cause, place))
        elif change.keys() - {REMOVE, "id"}:
            problems.append(Problem("An entry that is removed takes no other field.", place))
        elif name not in base:
            problems.append(Problem(f"There is no {shown(name)} to remove.", place, name, base))
        else:
            del entries[name]
    return entries


def over(base: Any, change: Any) -> Any:
    """Tables are merged key by key. A list, or a table that names its type, replaces the old."""
    if not _merges(change) or is_removal(base) or not (old := entries_in(base)):
        return change
    merged = dict(old)
    for key, value in change.items():
        if key in merged and is_removal(value):
            del merged[key]
        else:
            merged[key] = over(merged.get(key), value)
    return merged


def _merges(change: Any) -> bool:
    return type(change) is dict and TAG not in change and not is_removal(change)


def left_open(changes: Any, place: Place) -> Place:
    """The start of a place at which some changes leave the old data as it was, if they do."""
    for depth, step in enumerate(place):
        if not _merges(changes):
            break
        if step not in changes:
            return place[: depth + 1]
        changes = changes[step]
    return ()


def holds(data: Any, place: Place) -> bool:
    """Whether there is something at a place, whose steps are keys and IDs."""
    for step in place:
        table = data if type(data) is dict else dict(entries_in(data) or ())
        if step not in table:
            return False
        data = table[step]
    return True
