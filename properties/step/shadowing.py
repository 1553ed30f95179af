"""Giving a module of the kernel another value for a name, while a check runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType


@contextmanager
def shadowed(module: ModuleType, **values: object) -> Iterator[None]:
    """Replace globals or hide built-ins. `mock.patch` would take most of a path's time."""
    names = vars(module)
    hidden = {name: names[name] for name in values if name in names}
    names.update(values)
    try:
        yield
    finally:
        for name in values:
            del names[name]
        names.update(hidden)
