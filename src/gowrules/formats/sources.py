"""One file of a pack: its data, and the line of any place in it."""

from functools import cached_property
from typing import Any, NamedTuple, Protocol

from attrs import evolve

from gowrules.formats import scalars
from gowrules.formats.lines import places
from gowrules.formats.problems import Place
from gowrules.formats.texts import toml_data, toml_text
from gowrules.kernel.errors import Fault


class File(Protocol):
    """A TOML text or a sheet."""

    data: dict[str, Any]

    def located(self, fault: Fault, place: Place) -> Fault:
        """The fault, saying where in this file a place is."""


class _Spot(NamedTuple):
    line: int
    inner: dict[str | int, "_Spot"]


class Source:
    """A TOML text. Its lines are looked for only once there is a fault to place.

    Raises:
        Misread: The text is not TOML.
    """

    def __init__(self, text: str) -> None:
        self._text = toml_text(text)
        self.data = toml_data(text)

    def located(self, fault: Fault, place: Place) -> Fault:
        """The fault, with the line of a place."""
        return evolve(fault, line=self.line_of(place))

    def line_of(self, place: Place) -> int:
        """The line of a place, or else of the nearest thing that would hold it.

        An item of a list goes by its index or by its ID.
        """
        spot = self._top
        for step in place:
            if (inner := spot.inner.get(composed(step) if type(step) is str else step)) is None:
                break
            spot = inner
        return spot.line

    @cached_property
    def _top(self) -> _Spot:
        top = _Spot(1, {})
        for place, line in places(self._text):
            spot = top
            data: Any = self.data
            for step in place:
                key, data = composed(step) if type(step) is str else step, data[step]
                if key not in spot.inner:
                    spot.inner[key] = _Spot(line, {})
                    if type(step) is int and type(data) is dict and type(data.get("id")) is str:
                        spot.inner.setdefault(composed(data["id"]), spot.inner[key])
                spot = spot.inner[key]
        return top


def composed(key: str) -> str:
    """A key with its accents composed, as IDs are read."""
    return scalars.composed(key) if len(key) <= scalars.LONGEST_TEXT else key
