"""Actions as numbers. A number means the same action in every position with the same content."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import product
from operator import attrgetter
from typing import Any, TypeAlias

import attrs
from attrs import frozen

from gowrules.kernel.content import every
from gowrules.kernel.errors import GowrulesError
from gowrules.kernel.piles import distinct
from gowrules.kernel.records import BaseAction, tag_of

Domains: TypeAlias = Mapping[type[BaseAction], Sequence[Iterable[Hashable]]]
"""For each class of action, the values that each of its fields can take, in the fields' order."""

Aliases: TypeAlias = Mapping[Any, Hashable]

# What reads the fields of a class's actions, and the number for what it gives. That spares the
# `__hash__` and `__eq__` of attrs, which are Python and take several times as long.
_Table: TypeAlias = tuple[Callable[[Any], Hashable], dict[Hashable, int]]
_UNLISTED: _Table = type, {}


@frozen
class Spare(BaseAction):
    """Keeps numbers for actions that cannot be listed. The legal ones take them in order."""

    index: int


class Numbering:
    """The numbers from 0, for every combination of each action's fields, in the order given.

    Args:
        blocks: The actions. A later block may give more values to a class of an earlier one.
        aliases: For IDs that cannot be listed, the value that stands for each in a state.
    """

    def __init__(self, *blocks: Domains, aliases: Callable[[Any], Aliases] = lambda _: {}) -> None:
        self._aliases = aliases
        self._listed: list[tuple[Any, tuple[Hashable, ...]]] = []
        self._tables: dict[type, _Table] = {}
        for cls, fields in (it for block in blocks for it in block.items()):
            names = list(attrs.fields_dict(cls))  # type: ignore[arg-type]
            _, numbers = self._tables.setdefault(cls, (attrgetter(*names) if names else type, {}))
            for values in product(*map(distinct, fields)):
                numbers[values if len(values) > 1 else (*values, cls)[0]] = len(self._listed)
                self._listed.append((cls, values))

    def __len__(self) -> int:
        return len(self._listed)

    def numbered(self, actions: Iterable[BaseAction], state: Any) -> dict[int, BaseAction]:
        """The legal actions of a state by their numbers, in their own order."""
        found, tables, aliases, spares = {}, self._tables, None, 0
        for action in actions:
            read, numbers = tables.get(type(action), _UNLISTED)
            number = numbers.get(key := read(action))
            if number is None:
                aliases = aliases or self._aliases(state)
                alias = (
                    tuple(map(aliases.get, key, key)) if type(key) is tuple else aliases.get(key)
                )
                if (number := numbers.get(alias)) is None:
                    number, spares = self._spare(spares, action), spares + 1
            found[number] = action
        return found

    def name(self, number: int) -> str:
        """What a number stands for, such as `move card=strike`."""
        if not 0 <= number < len(self):
            return f"no action {number}"
        cls, values = self._listed[number]
        if cls is Spare:
            return f"spare {number}"
        fields = zip(attrs.fields_dict(cls), values, strict=True)
        return " ".join([tag_of(cls), *(f"{name}={value}" for name, value in fields)])

    def _spare(self, index: int, action: BaseAction) -> int:
        _, numbers = self._tables.get(Spare, _UNLISTED)
        if index not in numbers:
            raise GowrulesError(f"This is a bug in gowrules: {action!r} has no number.")
        return numbers[index]


def every_id(within: Any) -> list[str]:
    """The ID of each entry, at any depth of some content."""
    return [entry.id for entry in every(object, within) if hasattr(entry, "id")]
