"""Opening the pickle of a record that has gained fields since."""

from typing import TypeVar

import attrs

Record = TypeVar("Record", bound=type)


def growing(cls: Record) -> Record:
    """Let an attrs class with slots take the default for each field that a pickle lacks."""
    cls.__setstate__ = _fill  # type: ignore[attr-defined]
    return cls


def _fill(record: attrs.AttrsInstance, pickled: dict[str, object]) -> None:
    for it in attrs.fields(type(record)):
        object.__setattr__(record, it.name, pickled.get(it.name, it.default))
