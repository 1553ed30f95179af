"""The records of the referee's hand: changes to a position that are no moves of the game."""

from collections.abc import Callable
from enum import Enum
from typing import Annotated, Any, Generic, cast

import attrs
from attrs import frozen
from typing_extensions import TypeVar

from gowrules.kernel.arguments import native
from gowrules.kernel.records import Tagged
from gowrules.kernel.shapes import Bounds

MOST_CHANGES = 1_000


class BaseChange(Tagged):
    """One way to mend a position by hand. `adjust` takes it, and `step` never does."""

    __slots__ = ()

    def _words(self) -> str:
        """What it does, as a clause with its fields in braces."""
        raise NotImplementedError  # pragma: no cover


C_co = TypeVar("C_co", bound=BaseChange, covariant=True, default=Any)


@frozen
class Adjustment(Tagged, Generic[C_co]):
    """An entry of a `History` that is no action: some changes that were made together.

    Attributes:
        changes: The changes, in order.
    """

    changes: Annotated[tuple[C_co, ...], Bounds(1, MOST_CHANGES)]


def plain_change(change: Any) -> BaseChange:
    """A change in Python's own values: an enum such as `Track.MENACE` becomes its word."""
    change = native(change)
    fields = attrs.asdict(change, recurse=False).items() if attrs.has(type(change)) else ()
    words = {name: it.value for name, it in fields if isinstance(it, Enum)}
    return cast(BaseChange, attrs.evolve(change, **words) if words else change)


def change_text(change: Any, name: Callable[[str], str]) -> str:
    """A change as a clause, given what each ID in it is called."""
    fields = attrs.asdict(change, recurse=False).items()
    words: str = change._words()
    return words.format_map({key: name(it) if isinstance(it, str) else it for key, it in fields})
