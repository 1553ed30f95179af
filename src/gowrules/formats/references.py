"""Finding the strings marked `Ref` that name nothing, in any typed value."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import Any, TypeAlias, get_args

from gowrules.formats.layout import class_of, entry_shape, is_record
from gowrules.formats.problems import MOST_PROBLEMS, Problem, shown, under
from gowrules.kernel.shapes import Ref, Shape, field_shapes, members, unwrap


class Known(dict[str, Collection[str] | None]):
    """The valid IDs of each kind, asked for once. `None` means that they cannot be known."""

    def __init__(self, ids: Callable[[str], Collection[str] | None]) -> None:
        self._ids = ids

    def __missing__(self, kind: str) -> Collection[str] | None:
        ids = self._ids(kind)
        self[kind] = valid = None if ids is None else dict.fromkeys(ids)
        return valid


Walk: TypeAlias = Callable[[Any, Known], Sequence[Problem]]


def dangling(value: Any, shape: Shape, known: Known) -> Sequence[Problem]:
    """A problem for each reference in the value that is not among the known IDs."""
    return _walk(shape)(value, known) if may_refer(shape) else ()


def _inner(shape: Shape) -> Iterator[Shape]:
    bare, _ = unwrap(shape)
    if is_record(bare):
        yield from field_shapes(bare).values()
    elif class_of(bare) is tuple or len(members(bare)) > 1:
        yield from (inner for inner in get_args(bare) if inner is not ...)


@cache
def may_refer(shape: Shape) -> bool:
    """False if the type is sure to hold no reference. A record is looked into only when met."""
    if is_record(shape) or any(isinstance(mark, Ref) for mark in unwrap(shape)[1]):
        return True
    return any(map(may_refer, _inner(shape)))


@cache
def _walk(shape: Shape) -> Walk:
    bare, marks = unwrap(shape)
    for mark in marks:
        if isinstance(mark, Ref):
            return _reference(mark.kind)
    if len(members(bare)) > 1:
        return _union(bare)
    if is_record(bare):
        return _record(bare)
    return _tuple(bare) if class_of(bare) is tuple else lambda value, known: ()


def _reference(kind: str) -> Walk:
    def walk(value: Any, known: Known) -> Sequence[Problem]:
        valid = known[kind]
        if value is None or valid is None or value in valid:
            return ()
        return [Problem(f"There is no {shown(value)} among the {kind}.", (), value, valid)]

    return walk


def _union(shape: Shape) -> Walk:
    by_class = {class_of(member): member for member in members(shape) if may_refer(member)}

    def walk(value: Any, known: Known) -> Sequence[Problem]:
        member = by_class.get(type(value))
        return () if member is None else _walk(member)(value, known)

    return walk


def _tuple(shape: Shape) -> Walk:
    walks, keyed = [_walk(inner) for inner in _inner(shape)], entry_shape(shape) is not None

    def walk(value: Any, known: Known) -> Sequence[Problem]:
        problems: list[Problem] = []
        for index, item in enumerate(value):
            if found := walks[index % len(walks)](item, known):
                problems += under(item.id if keyed else index, found)
                if len(problems) >= MOST_PROBLEMS:
                    break
        return problems

    return walk


def _record(shape: Shape) -> Walk:
    @cache
    def plan() -> list[tuple[str, Walk]]:
        fields = field_shapes(shape).items()
        return [(name, _walk(inner)) for name, inner in fields if may_refer(inner)]

    def walk(value: Any, known: Known) -> Sequence[Problem]:
        problems: list[Problem] = []
        for name, inner in plan():
            if found := inner(getattr(value, name), known):
                problems += under(name, found)
        return problems

    return walk
