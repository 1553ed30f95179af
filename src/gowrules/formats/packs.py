"""Content packs: from TOML files to a game's validated `Pack`, or to every fault at once."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import attrs

from gowrules.formats.drafts import Draft
from gowrules.formats.folders import builtin_files, pack_files
from gowrules.formats.problems import Misread, Place, Problem, under, unknown
from gowrules.formats.reading import TYPED, check_bounds, entry_shape, missing, required_fields
from gowrules.formats.references import Known, dangling
from gowrules.formats.scalars import keyword
from gowrules.formats.texts import decoded, toml_data
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.shapes import Bounds, field_shapes, unwrap

PackT = TypeVar("PackT", bound=Pack)

GAME, EXTENDS, BUILTIN = "game", "extends", "builtin"


def builtin_pack(game_name: str, pack_class: type[PackT]) -> PackT:
    """A game's own pack, read once.

    Raises:
        PackError: It has faults.
    """
    return cast(PackT, _builtin_pack(game_name, pack_class))


@cache
def _builtin_pack(game: str, cls: type[Pack]) -> Pack:
    return _pack(_builtin_data(game), game, cls)


@cache
def _builtin_data(game: str) -> Mapping[str, dict[str, Any]]:
    return _parsed(builtin_files(game), [])


def pack_from_toml(text: str, pack_class: type[PackT]) -> PackT:
    """The pack that one TOML text holds. It may extend the built-in pack of its class's game.

    Raises:
        PackError: It has faults.
    """
    files = _parsed({"": text}, [])
    _, inside, module = pack_class.__module__.partition("gowrules.games.")
    game = module.partition(".")[0] if inside else str(files[""].get(GAME))
    return _pack(files, game, pack_class)


def read_pack(
    path: str | os.PathLike[str], games: Collection[str], class_for: Callable[[str], type[Pack]]
) -> Pack:
    """The pack in a file or folder, for the game that it names, or else the first of `games`.

    Raises:
        PackError: It cannot be read, or has faults.
    """
    if not isinstance(path, str | os.PathLike) or path == "":
        raise PackError([Fault(cause=f"Expected the path of a file or folder, not {path!r:.70}.")])
    files = _parsed(*pack_files(Path(path)))
    game = next(iter(games))
    for file, data in files.items():
        if GAME in data:
            heading = Draft((), files={(GAME,): file})
            try:
                game = keyword(data[GAME], games, GAME, forgiving=True)
            except Misread as error:
                heading.report(error.under(GAME))
                raise PackError(heading.faults) from None
            break
    return _pack(files, game, class_for(game))


def _parsed(files: Mapping[str, bytes | str], faults: list[Fault]) -> dict[str, dict[str, Any]]:
    """Each file's data. With a file unread the rest cannot be judged, so that ends the reading."""
    parsed = {}
    for name, raw in files.items():
        try:
            parsed[name] = toml_data(raw if isinstance(raw, str) else decoded(raw))
        except Misread as error:
            faults += (Fault(file=name, cause=problem.cause) for problem in error.problems)
    if faults:
        raise PackError(faults)
    return parsed


def _pack(files: Mapping[str, dict[str, Any]], game: str, cls: type[PackT]) -> PackT:
    draft = _draft(files, game, cls)
    reading = _Reading(draft.data, cls)
    draft.report(reading.problems)
    pack = reading.pack()
    draft.report(reading.dangling(pack))
    if not draft.faults:
        draft.faults += (_placed(fault, draft) for fault in pack.faults())
    if draft.faults:
        raise PackError(draft.faults)
    return cast(PackT, pack)


def _draft(files: Mapping[str, dict[str, Any]], game: str, cls: type[Pack]) -> Draft:
    draft = Draft([name for name, shape in field_shapes(cls).items() if entry_shape(shape)])
    headings = {GAME: (game,), EXTENDS: (BUILTIN,)}
    for file, data in files.items():
        draft.add(file, {key: value for key, value in data.items() if key not in headings})
        for key, valid in headings.items():
            if key in data:
                draft.files[key,] = file
                try:
                    keyword(data[key], valid, "game" if key == GAME else "pack", forgiving=True)
                except Misread as error:
                    draft.report(error.under(key))
    if (EXTENDS,) in draft.files:
        draft.extend(_draft(_builtin_data(game), game, cls))
    return draft


def _placed(fault: Fault, draft: Draft) -> Fault:
    place = tuple(fault.entry.partition("[")[0].split("."))
    return attrs.evolve(fault, file=fault.file or draft.file_of(place))


class _Reading:
    """A pack read one entry at a time, so that a bad entry does not hide faults in the others."""

    def __init__(self, data: Mapping[str, Any], cls: type[Pack]) -> None:
        self.problems: list[Problem] = []
        self._cls = cls
        self._values: dict[str, Any] = {}
        self._sound: list[tuple[Place, Any, Any]] = []
        self._unread_words: set[str] = set()
        shapes = field_shapes(cls)
        keys = [*shapes, GAME, EXTENDS]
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
        self.problems += missing(required_fields(cls), data)
        self._unread_fields = data.keys() - self._values.keys()

    def _section(self, key: str, tables: dict[str, Any], shape: Any) -> None:
        entries, inner = [], entry_shape(shape)
        for name, table in tables.items():
            try:
                entries.append(TYPED.entry(name, table, inner))
                self._sound.append(((key, name), entries[-1], inner))
            except Misread as error:
                self._fail(under(key, error.under(name)), [name, table])
        self._values[key] = tuple(entries)
        for bounds in (mark for mark in unwrap(shape)[1] if isinstance(mark, Bounds)):
            try:
                check_bounds(tuple(tables), bounds)
            except Misread as error:
                self.problems += error.under(key)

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
                if self.problems:  # They are derived from a part that is absent.
                    return None
                raise

        known = Known(ids)
        for place, value, shape in self._sound:
            for problem in dangling(value, shape, known):
                if problem.given not in self._unread_words:
                    yield attrs.evolve(problem, place=place + problem.place)


def _words(data: Any) -> Iterator[str]:
    if type(data) is str:
        yield data
    elif type(data) in (dict, list):
        for item in [*data, *data.values()] if type(data) is dict else data:
            yield from _words(item)
