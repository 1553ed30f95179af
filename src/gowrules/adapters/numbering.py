"""Actions as numbers. A number means the same action in every position with the same content."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, TypeAlias, TypeVar

import attrs

from gowrules.kernel.errors import GowrulesError
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction, tag_of

T = TypeVar("T")

Domains: TypeAlias = Mapping[type[BaseAction], Sequence[Iterable[Hashable]]]
"""For each class of action, the values that each of its fields can take, in the fields' order."""


class Numbering:
    """The numbers from 0, for every combination of each action's fields.

    Args:
        domains: The actions.
        spares: How many numbers follow, for actions that cannot be listed in advance. The legal
            ones take these in order.
    """

    def __init__(self, domains: Domains, spares: int = 0) -> None:
        self._keys = [
            (cls, *values)
            for cls, fields in domains.items()
            for values in product(*map(distinct, fields))
        ]
        self._numbers = {key: number for number, key in enumerate(self._keys)}
        self._spares = spares

    def __len__(self) -> int:
        return len(self._keys) + self._spares

    def numbered(
        self, actions: Iterable[BaseAction], standing_in: Callable[[BaseAction], BaseAction]
    ) -> dict[int, BaseAction]:
        """Some actions by their numbers, in their own order.

        Args:
            actions: The legal actions.
            standing_in: Gives the listed action that stands for one.
        """
        spares, found = iter(range(len(self._keys), len(self))), {}
        for action in actions:
            key = (type(action), *attrs.astuple(standing_in(action), recurse=False))  # type: ignore[arg-type]
            number = self._numbers[key] if key in self._numbers else next(spares, None)
            if number is None:
                raise GowrulesError(f"This is a bug in gowrules: {action!r} has no number.")
            found[number] = action
        return found

    def name(self, number: int) -> str:
        """What a number stands for, such as `move card=strike`."""
        if not 0 <= number < len(self._keys):
            return f"{'spare' if 0 <= number < len(self) else 'no action'} {number}"
        cls, *values = self._keys[number]
        fields = zip(attrs.fields_dict(cls), values, strict=True)  # type: ignore[arg-type]
        return " ".join([tag_of(cls), *(f"{name}={value}" for name, value in fields)])  # type: ignore[arg-type]


def every(cls: type[T], within: Any) -> Iterator[T]:
    """Each record of a class, at any depth of some content."""
    if isinstance(within, cls):
        yield within
    if attrs.has(type(within)):
        within = attrs.astuple(within, recurse=False)
    for part in within if isinstance(within, tuple) else ():
        yield from every(cls, part)
