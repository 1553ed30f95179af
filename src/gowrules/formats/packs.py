"""Content packs: from TOML files to a game's validated `Pack`, or to every fault at once."""

import os
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import attrs

from gowrules.formats.drafts import Draft
from gowrules.formats.entries import BUILTIN, EXTENDS, GAME, Entries
from gowrules.formats.folders import builtin_files, pack_files
from gowrules.formats.layout import entry_shape
from gowrules.formats.problems import Misread
from gowrules.formats.scalars import keyword
from gowrules.formats.texts import decoded, toml_data
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.shapes import field_shapes

PackT = TypeVar("PackT", bound=Pack)

_BUILTIN: dict[tuple[str, type[Pack]], Pack] = {}


def builtin_pack(game_name: str, pack_class: type[PackT]) -> PackT:
    """A game's own pack, read once.

    Raises:
        PackError: It has faults.
    """
    if (game_name, pack_class) not in _BUILTIN:
        _BUILTIN[game_name, pack_class] = _pack(_builtin_data(game_name), game_name, pack_class)
    return cast(PackT, _BUILTIN[game_name, pack_class])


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
    reading = Entries(draft.data, cls)
    draft.report(reading.problems)
    pack = reading.pack()
    draft.report(reading.dangling(pack))
    if not draft.faults:
        draft.faults += (_placed(fault, draft) for fault in pack.faults())
    if draft.faults:
        raise PackError(draft.faults)
    return cast(PackT, pack)


def _draft(files: Mapping[str, dict[str, Any]], game: str, cls: Any) -> Draft:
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
