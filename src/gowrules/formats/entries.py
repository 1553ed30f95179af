"""Reading a pack's data one entry at a time, so that a bad entry hides no fault in the others."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

import attrs

from gowrules.formats.layout import bounds_of, entry_shape, is_record, required_fields
from gowrules.formats.problems import Misread, Place, Problem, unknown
from gowrules.formats.reading import TYPED, check_bounds, missing, without_removed
from gowrules.formats.references import Known, dangling
from gowrules.kernel.content import Pack
from gowrules.kernel.shapes import Shape, field_shapes, members, unwrap

GAME, EXTENDS, REPLACES, SHEETS = "game", "extends", "replaces", "sheets"
HEADING = {
    GAME: "The game that the pack is for.",
    EXTENDS: 'The pack that this one changes: "builtin", or a path from this file\'s folder.',
    REPLACES: "The kinds of entry of which none is inherited from the extended pack.",
    SHEETS: "For each kind of entry, the CSV files that hold some: paths from this file's folder.",
}
"""The keys that say how to read a pack, and are no part of its content."""
BUILTIN, COPIES = "builtin", "copies"


class Entries:
    """What could be read of a pack, and the problems in the rest.

    Attributes:
        problems: What is wrong in the data.
        gaps: What the pack as a whole lacks, or has too much of.
    """

    def __init__(self, data: Mapping[str, Any], cls: Shape) -> None:
        self.problems: list[Problem] = []
        self.gaps = missing(required_fields(cls), data)
        self._cls = cls
        self._values: dict[str, Any] = {}
        self._sound: list[tuple[Place, Any, Shape]] = []
        self._unread_words: set[str] = set()
        shapes = field_shapes(cls)
        keys = [*shapes, *HEADING]
        data = without_removed(data, optional_values(cls))
        for key, value in data.items():
            if key not in shapes:
                self._fail([unknown("key", key, keys, (key,))], value)
            elif entry_shape(shapes[key]) and type(value) is dict:
                self._section(key, value, shapes[key])
            else:
                try:
                    self._values[key] = TYPED.read(value, shapes[key])
                    self._sound.append(((key,), self._values[key], shapes[key]))
                except Misread as error:
                    self._fail(error.under(key), value)
        self._unread_fields = data.keys() - self._values.keys()

    def _section(self, key: str, tables: dict[str, Any], shape: Shape) -> None:
        entries, inner = [], entry_shape(shape)
        kept, counted = dict(tables), COPIES in fields_of(inner)
        for name, table in tables.items():
            try:
                if counted and has_no_copies(table):
                    del kept[name]
                    # Read all the same, or a misspelt ID would quietly leave the card in.
                    TYPED.entry(name, table | {COPIES: 1}, inner)
                else:
                    entries.append(TYPED.entry(name, table, inner))
                    self._sound.append(((key, name), entries[-1], inner))
            except Misread as error:
                self._fail(error.under(key, name), [name, table])
        self._values[key] = tuple(entries)
        if bounds := bounds_of(shape):
            try:
                check_bounds(tuple(kept), bounds)
            except Misread as error:
                self.gaps += error.under(key)

    def _fail(self, problems: list[Problem], data: Any) -> None:
        self.problems += problems
        self._unread_words.update(_words(data))

    def pack(self) -> Any:
        """The pack. After a problem, it has only the entries and fields that did read."""
        absent = {*required_fields(self._cls), *self._unread_fields} - self._values.keys()
        return self._cls(**self._values, **dict.fromkeys(absent & field_shapes(self._cls).keys()))

    def dangling(self, pack: Pack) -> Iterator[Problem]:
        """The references that name nothing, not even something in the part that did not read."""

        def ids(kind: str) -> Collection[str] | None:
            try:
                return pack.ids(kind)
            except Exception:
                if self.problems or self.gaps:  # They are derived from a part that is absent.
                    return None
                raise

        known = Known(ids)
        for place, value, shape in self._sound:
            for problem in dangling(value, shape, known):
                if problem.given not in self._unread_words:
                    yield attrs.evolve(problem, place=place + problem.place)


def has_no_copies(table: object) -> bool:
    """Whether an entry's data says `copies = 0`, which leaves it out of the pack."""
    return type(table) is dict and type(table.get(COPIES)) is int and table[COPIES] == 0


def sections_of(cls: Shape) -> dict[str, Shape]:
    """The fields of a pack or an entry that hold entries by ID, with the type of those."""
    return {key: entry for key, it in fields_of(cls).items() if (entry := entry_shape(it))}


def fields_of(entry: Shape) -> dict[str, Shape]:
    """The fields of a record, or of all the records in a union."""
    kinds = [unwrap(kind)[0] for kind in members(unwrap(entry)[0]) if is_record(kind)]
    return {name: shape for kind in kinds for name, shape in field_shapes(kind).items()}


def optional_values(cls: Shape) -> list[str]:
    """The keys of a pack that have a default and hold no entries."""
    shapes, required = field_shapes(cls), required_fields(cls)
    return [key for key in shapes if key not in required and not entry_shape(shapes[key])]


def _words(data: Any) -> Iterator[str]:
    if type(data) is str:
        yield data
    elif type(data) in (dict, list):
        for item in [*data, *data.values()] if type(data) is dict else data:
            yield from _words(item)
