"""The exact chance of winning a finite game of choices and chance, in which play may go round.

Values are worked back from the ends. Where positions lead to each other, each side's picks are
improved in turn until neither can do better, and each set of picks is valued by solving its linear
equations in fractions. Play that never ends is no win.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from attrs import frozen

_NEVER, _SURE = Fraction(0), Fraction(1)

Values: TypeAlias = dict[int, Fraction]
"""The chance of winning from each position, by its number."""


@frozen(kw_only=True)
class Node:
    """One position.

    Attributes:
        targets: The numbers of the positions that may come next: none at an end.
        chances: The probability of each target, if chance picks.
        hostile: Whether a rival picks.
        won: Whether it is an end, and a win.
    """

    targets: tuple[int, ...] = ()
    chances: tuple[Fraction, ...] = ()
    hostile: bool = False
    won: bool = False


def chance_of_winning(nodes: Sequence[Node]) -> Fraction:
    """The chance of a win from position 0, if both sides pick perfectly."""
    targets, values = [node.targets for node in nodes], Values()
    for group in groups(targets):
        if goes_round(group, targets):
            _value_loop({number: nodes[number] for number in group}, values)
        else:
            values[group[0]] = _value(nodes[group[0]], values)
    return values[0]


def groups(targets: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """The positions within reach of 0, in groups whose members all lead to each other.

    A group comes after every group that it leads to. This is the path-based search for strongly
    connected components, with no recursion, since a game may be long.
    """
    ungrouped, group_starts = [0], [0]
    # Each seen position's index in `ungrouped`, or `None` once it has its group.
    places: dict[int, int | None] = {0: 0}
    path = [(0, iter(targets[0]))]
    while path:
        number, onward = path[-1]
        for target in onward:
            if target not in places:
                places[target] = len(ungrouped)
                group_starts.append(len(ungrouped))
                ungrouped.append(target)
                path.append((target, iter(targets[target])))
                break
            while (place := places[target]) is not None and group_starts[-1] > place:
                group_starts.pop()
        else:
            path.pop()
            if group_starts[-1] == places[number]:
                first = group_starts.pop()
                group, ungrouped[first:] = ungrouped[first:], []
                places.update(dict.fromkeys(group))
                yield group


def goes_round(group: Sequence[int], targets: Sequence[Sequence[int]]) -> bool:
    """Whether play can come back to a position of this group."""
    return len(group) > 1 or group[0] in targets[group[0]]


def _value(node: Node, values: Values) -> Fraction:
    """The value of a position, from those of its targets."""
    if not node.targets:
        return _SURE if node.won else _NEVER
    onward = [values[target] for target in node.targets]
    if node.chances:
        return sum((it * value for it, value in zip(node.chances, onward, strict=True)), _NEVER)
    return min(onward) if node.hostile else max(onward)


def _value_loop(loop: Mapping[int, Node], values: Values) -> None:
    """Add the values of positions that lead to each other, given those of all their ways out."""
    picks = {number: node.targets[0] for number, node in loop.items() if not node.chances}
    ours = {number: loop[number] for number in picks if not loop[number].hostile}
    while True:
        # With the hopeless positions set to 0, no picks of the rivals keep play going for ever.
        values.update(dict.fromkeys(loop, _NEVER))
        hopeful = _hopeful(loop, picks, values)
        theirs = {number: node for number, node in hopeful.items() if node.hostile}
        _solve(hopeful, picks, values)
        while _improve(theirs, picks, values):
            _solve(hopeful, picks, values)
        if not _improve(ours, picks, values):
            return


def _improve(choices: Mapping[int, Node], picks: dict[int, int], values: Values) -> bool:
    """Change each pick that has a strictly better one, and say whether any had."""
    improved = False
    for number, node in choices.items():
        if (best := _value(node, values)) != values[picks[number]]:
            picks[number] = next(target for target in node.targets if values[target] == best)
            improved = True
    return improved


def _hopeful(loop: Mapping[int, Node], picks: Mapping[int, int], values: Values) -> dict[int, Node]:
    """The positions from which our picks may win, whatever the rivals do.

    On entry, only the ways out of the loop have values above 0.
    """
    sources, lacking = defaultdict[int, list[int]](list), dict[int, int]()
    for number, node in loop.items():
        targets = node.targets if node.hostile or node.chances else (picks[number],)
        lacking[number] = len(targets) if node.hostile else 1
        for target in targets:
            sources[target].append(number)
    found = [target for target in sources if values[target]]
    for target in found:
        for number in sources[target]:
            lacking[number] -= 1
            if lacking[number] == 0:
                found.append(number)
    return {number: loop[number] for number in found if number in loop}


def _solve(unknown: Mapping[int, Node], picks: Mapping[int, int], values: Values) -> None:
    """Set the values of some positions under fixed picks, by sparse Gaussian elimination."""
    # A row gives a position's value as a weighted sum of those of others.
    rows = {number: defaultdict[int, Fraction](Fraction) for number in unknown}
    used_by = defaultdict[int, set[int]](set)
    for number, node in unknown.items():
        targets = node.targets if node.chances else (picks[number],)
        for target, weight in zip(targets, node.chances or (_SURE,), strict=True):
            rows[number][target] += weight
            used_by[target].add(number)
    # Picks go first: such a row has one term, so putting it into others makes none longer.
    order, solved = sorted(unknown, key=lambda number: number not in picks), []
    for number in order:
        row = rows.pop(number)
        leaving = 1 - row.pop(number, _NEVER)
        terms = {target: weight / leaving for target, weight in row.items()}
        solved.append((number, terms))
        for user in filter(rows.__contains__, used_by.pop(number, ())):
            share = rows[user].pop(number)
            for target, weight in terms.items():
                rows[user][target] += share * weight
                used_by[target].add(user)
    for number, terms in reversed(solved):
        values[number] = sum((weight * values[it] for it, weight in terms.items()), _NEVER)
