"""A flat vector of numbers, written as named parts whose sizes depend on the content alone."""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

LARGEST = 999
"""No value is further from 0."""


class Features:
    """The vector being written.

    Attributes:
        layout: Where each part lies.
    """

    def __init__(self) -> None:
        self.layout: dict[str, slice] = {}
        self._size = 0
        self._values: dict[int, float] = {}

    def cells(self, name: str, size: int, values: Iterable[tuple[int, float]]) -> None:
        """A part that is 0 but for some values, by index. Values at one index add up."""
        assert name not in self.layout
        start, self._size = self._size, self._size + size
        self.layout[name] = slice(start, self._size)
        for index, value in values:
            assert 0 <= index < size
            self._values[start + index] = self._values.get(start + index, 0) + value

    def numbers(self, prefix: str, record: Any, *fields: str) -> None:
        """A part for each of a record's numbers or flags. What is missing is 0."""
        for field in fields:
            value = None if record is None else getattr(record, field)
            self.number(f"{prefix}.{field}" if prefix else field, value)

    def number(self, name: str, value: float | None) -> None:
        """One number or flag."""
        self.cells(name, 1, [(0, value or 0)])

    def amounts(
        self, name: str, values: Iterable[tuple[Hashable, float]], domain: Iterable[Hashable]
    ) -> None:
        """A number for each member of a domain. `None` is no member."""
        index = {member: at for at, member in enumerate(dict.fromkeys(domain))}
        self.cells(name, len(index), ((index[it], n) for it, n in values if it is not None))

    def counts(self, name: str, items: Iterable[Hashable], domain: Iterable[Hashable]) -> None:
        """How often each member of a domain is among some items."""
        self.amounts(name, ((item, 1) for item in items), domain)

    def which(self, name: str, item: Hashable, domain: Iterable[Hashable]) -> None:
        """1 for one member of a domain, or for none."""
        self.counts(name, [item], domain)

    def vector(self) -> NDArray[np.float32]:
        """All the parts, in the order written."""
        vector = np.zeros(self._size, np.float32)
        vector[list(self._values)] = list(self._values.values())
        return vector.clip(-LARGEST, LARGEST)
