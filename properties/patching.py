"""Changing one part of a handler, to watch it or to plant a fault in it."""

from copy import copy
from typing import TypeVar

HandlerT = TypeVar("HandlerT")


def with_parts(handler: HandlerT, **parts: object) -> HandlerT:
    """A copy of a handler, with plain functions in the place of some methods."""
    changed = copy(handler)
    for name, part in parts.items():
        if not hasattr(handler, name):
            raise AttributeError(f"{type(handler).__name__} has no {name}")
        object.__setattr__(changed, name, part)
    return changed
