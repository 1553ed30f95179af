"""Finding the records of one class within a piece of content."""

from collections.abc import Iterator
from typing import TypeVar

import attrs

Part = TypeVar("Part")


def within(whole: object, cls: type[Part], path: str = "") -> Iterator[tuple[str, Part]]:
    """Each such record at any depth, with the path of fields that leads to it."""
    if isinstance(whole, cls):
        yield path.lstrip("."), whole
    if isinstance(whole, tuple):
        for index, item in enumerate(whole):
            yield from within(item, cls, f"{path}[{index}]")
    elif attrs.has(record := type(whole)):
        for field in attrs.fields(record):
            yield from within(getattr(whole, field.name), cls, f"{path}.{field.name}")


def every(whole: object, cls: type[Part]) -> list[Part]:
    """Each such record at any depth."""
    return [part for _, part in within(whole, cls)]
