"""The answers to a decision, as a numbered list that can be searched."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import count, groupby
from math import ceil
from typing import Any, NamedTuple
from unicodedata import category

import attrs
from rich.table import Table
from rich.text import Text

from gowrules import BaseAction, Decision, Form, Plan, describe
from gowrules.cli.terminal import Terminal, text
from gowrules.kernel.records import tag_of
from gowrules.kernel.words import bare

_LONGEST_UNGROUPED = 8
_LONGEST_SHOWN_WHOLE = 40
_SHOWN_OF_A_LONG_GROUP = 12
_GAP = 3


class Item(NamedTuple):
    """One line of a menu: what is typed to pick it, what it says, and what it is."""

    number: int
    label: str
    group: str
    answer: BaseAction | Form | Plan[Any]


def menu_for(asked: Decision[Any], seen: Any) -> list[Item]:
    """A decision's answers. A form stands for the examples of it that the decision lists."""
    by_form = {form.action for form in asked.forms}
    actions = [action for action in asked.actions if tag_of(type(action)) not in by_form]
    items = menu_of(actions, seen)
    if asked.probabilities and (faces := _faces(actions)):
        return [item._replace(number=faces[item.answer]) for item in items]
    return items + [
        Item(number, f"{form.label.rstrip('.')}...", "enter", form)
        for number, form in enumerate(asked.forms, start=len(items) + 1)
    ]


def pin(items: Sequence[Item], actions: Sequence[type[BaseAction]]) -> list[Item]:
    """A menu in which the first numbers always mean these actions, or else are left out.

    It must offer each of them once at most.
    """
    if not actions:
        return list(items)
    places, later = {tag_of(it): n for n, it in enumerate(actions, 1)}, count(len(actions) + 1)
    placed = (it._replace(number=places.get(_tag(it)) or next(later)) for it in items)
    return sorted(placed, key=lambda item: item.number)


def _tag(item: Item) -> str:
    return item.answer.action if isinstance(item.answer, Form) else tag_of(type(item.answer))


def menu_of(actions: Iterable[BaseAction], seen: Any) -> list[Item]:
    """Actions numbered from 1, with those of one verb together."""
    kinds: dict[str, list[BaseAction]] = {}
    for action in actions:
        kinds.setdefault(tag_of(type(action)).partition("_")[0], []).append(action)
    ordered = ((kind, action) for kind, group in kinds.items() for action in group)
    return [
        Item(number, describe(action, seen).rstrip("."), kind, action)
        for number, (kind, action) in enumerate(ordered, start=1)
    ]


def _faces(actions: Sequence[Any]) -> dict[object, int]:
    """Where outcomes differ in one number alone, that number: typing 2 must mean a rolled 2."""
    if len({type(action) for action in actions}) != 1:
        return {}
    fields = zip(*(attrs.astuple(action, recurse=False) for action in actions), strict=True)
    varying = [values for values in fields if len(set(values)) > 1]
    if len(varying) == 1 and all(type(value) is int and value >= 0 for value in varying[0]):
        return dict(zip(actions, varying[0], strict=True))
    return {}


def words_of(line: str) -> list[str]:
    """The words, numbers and emoji of a line, without letter case, accents or punctuation."""
    spaced = (
        sign if category(sign)[0] in "LMN" else f" {sign} " if category(sign) == "So" else " "
        for sign in bare(line)
    )
    return "".join(spaced).split()


def closeness(typed: Sequence[str], line: str) -> int:
    """How well words fit a line: 3 as its name, 2 as a phrase in it, 1 scattered, or else 0."""
    words = words_of(line)
    if not typed:
        return 0
    if list(typed) in (words, words_of(re.split("[:(]", line)[0])):
        return 3
    if f" {' '.join(typed)} " in f" {' '.join(words)} ":
        return 2
    return int(all(any(opens(word, start) for word in words) for start in typed))


def opens(word: str, start: str) -> bool:
    """Whether something typed stands for a word: it begins it, or is the same number."""
    return word == start if start.isdigit() else word.startswith(start)


def left_over(typed: Iterable[str], words: Iterable[str]) -> list[str]:
    """What is left of some typed words, once each of `words` has accounted for one at most."""
    left = sorted(typed, key=len, reverse=True)
    for word in words:
        if start := next((one for one in left if opens(word, one)), None):
            left.remove(start)
    return left


def matching(items: Sequence[Item], line: str) -> list[Item]:
    """The items that fit some typed words best."""
    typed = words_of(line)
    scores = [
        closeness(typed, item.label) or min(1, closeness(typed, f"{item.group} {item.label}"))
        for item in items
    ]
    best = max(scores, default=0)
    return [item for item, score in zip(items, scores, strict=True) if score == best > 0]


def show_menu(
    terminal: Terminal,
    items: Sequence[Item],
    paint: Callable[[str], Text] = text,
    *,
    whole: bool = False,
) -> None:
    """Print items in columns, under their kinds. A long list is cut short unless `whole`."""
    if not items:
        return
    groups = [(name, list(group)) for name, group in groupby(items, lambda item: item.group)]
    headed = len(items) > _LONGEST_UNGROUPED and any(1 < len(g) < len(items) for _, g in groups)
    margin = max(len(name) for name, _ in groups) + 1 if headed else 0
    digits = max(len(str(item.number)) for item in items)
    hidden = 0
    for name, group in groups if headed else [("", list(items))]:
        cut = not whole and len(items) > _LONGEST_SHOWN_WHOLE
        shown = group[:_SHOWN_OF_A_LONG_GROUP] if cut else group
        hidden += len(group) - len(shown)
        row = Table.grid(padding=(0, 1))
        row.add_column(width=margin or 1, style="dim", no_wrap=True)
        room = terminal.width - margin - 2 if len(items) > _LONGEST_UNGROUPED else 0
        row.add_row(text(name.capitalize()), _columns(shown, paint, digits, room))
        if len(shown) < len(group):
            row.add_row("", text(f"{'':>{digits}} and {len(group) - len(shown)} more", "dim"))
        terminal.show(row)
    if hidden:
        terminal.say("Type words to find the rest, or `list` to see them all.", "dim")


def _columns(items: Sequence[Item], paint: Callable[[str], Text], digits: int, room: int) -> Table:
    labels = [paint(item.label) for item in items]
    widest = max((label.cell_len for label in labels), default=0) + digits + 1 + _GAP
    across = max(1, min(len(items), (room + _GAP) // widest))
    down = ceil(len(items) / across)
    grid = Table.grid()
    for column in range(ceil(len(items) / down)):
        grid.add_column(justify="right", width=digits + _GAP * bool(column), style="bold cyan")
        grid.add_column(width=1)
        grid.add_column(overflow="fold")
    cells = [(str(item.number), "", label) for item, label in zip(items, labels, strict=True)]
    for row in range(down):
        grid.add_row(*(part for cell in cells[row::down] for part in cell))
    return grid
