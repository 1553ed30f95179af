"""The things in a view that a typed word may stand for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import attrs

from gowrules import SetupError, describe
from gowrules.cli.playing.menu import words_of
from gowrules.kernel.records import tag_of


class Thing(NamedTuple):
    """An ID.

    Attributes:
        words: Those of the ID and of its name.
        kinds: What the records and fields that hold it are called, such as `card` or `zone`.
        in_play: Whether it is on the table, and not only in the content.
    """

    id: str
    words: list[str]
    kinds: set[str]
    in_play: bool


def things_in(seen: Any) -> list[Thing]:
    """Every ID in a view."""
    places: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    for id, place in _ids(seen, ()):
        places[id].append(place)
    return [
        Thing(
            id,
            words_for(id, seen),
            {word.removesuffix("s") for place in held for word in words_of(" ".join(place[-2:]))},
            any("content" not in place for place in held),
        )
        for id, held in places.items()
    ]


def words_for(id: str, seen: Any) -> list[str]:
    """The words of an ID, and of the name that its description opens with."""
    name = ""
    with suppress(SetupError):
        # Brackets may hold more of the name, as in `A1 (Wolves)`, or a text, as in `Axe (melee 2)`.
        name = re.split(r":|\([a-z]", describe(id, seen))[0]
    return list(dict.fromkeys(words_of(f"{id} {name}")))


def _ids(value: Any, place: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    cls = type(value)
    if cls is str and re.fullmatch(r"[\w-]+", value) and value == value.lower():
        yield value, place
    elif isinstance(value, tuple | Mapping):
        for part in value:
            yield from _ids(part, place)
    elif attrs.has(cls):
        # Some lists, such as a map's Zones, are worked out from the fields.
        derived = [name for name, it in vars(cls).items() if isinstance(it, cached_property)]
        for name in (*attrs.fields_dict(cls), *derived):
            yield from _ids(getattr(value, name), (*place, tag_of(cls), name))
