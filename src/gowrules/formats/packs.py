"""Content packs: from TOML files to a game's validated `Pack`, or to every fault at once."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

from gowrules.formats.drafts import Draft
from gowrules.formats.entries import BUILTIN, EXTENDS, GAME, Entries
from gowrules.formats.folders import builtin_files, pack_files
from gowrules.formats.layout import entry_shape
from gowrules.formats.problems import Misread, place_of, shown, summary
from gowrules.formats.scalars import folded, keyword
from gowrules.formats.sources import Source
from gowrules.formats.texts import decoded
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.shapes import field_shapes

PackT = TypeVar("PackT", bound=Pack)
Files: TypeAlias = Mapping[str, Source]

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
def _builtin_data(game: str) -> Files:
    unread: list[Fault] = []
    files = _parsed(builtin_files(game), unread)
    if unread:
        raise PackError(unread)
    return files


def pack_from_toml(text: str, pack_class: type[PackT]) -> PackT:
    """The pack that one TOML text holds. It may extend the built-in pack of its class's game.

    Raises:
        PackError: It has faults.
    """
    files = _parsed({"": text}, [])
    _, inside, module = pack_class.__module__.partition("gowrules.games.")
    game = module.partition(".")[0] if inside else folded(str(files[""].data.get(GAME, "")))
    return _pack(files, game, pack_class)


def read_pack(
    path: str | os.PathLike[str],
    games: Collection[str],
    class_for: Callable[[str], type[Pack]],
    *,
    strict: bool = False,
) -> Pack:
    """The pack in a file or folder, for the game that it names, or else the first of `games`.

    Raises:
        PackError: It cannot be read, or has faults. If `strict`, its warnings count as faults.
    """
    if not isinstance(path, str | os.PathLike) or path == "":
        raise PackError([Fault(cause=f"Expected the path of a file or folder, not {path!r:.70}.")])
    raw, unread = pack_files(Path(path))
    files = _parsed(raw, unread)
    game = _game(files, games, unread)
    return _pack(files, game, class_for(game), unread, strict)


def _parsed(files: Mapping[str, bytes | str], unread: list[Fault]) -> Files:
    """Each file, parsed. A file that is not TOML is added to `unread`."""
    parsed = {}
    for name, raw in files.items():
        try:
            parsed[name] = Source(raw if isinstance(raw, str) else decoded(raw))
        except Misread as error:
            unread += (Fault(file=name, line=it.line, cause=it.cause) for it in error.problems)
    # If an unread file may say what the pack is for, the others cannot be judged.
    if unread and not any(it.data.keys() & {GAME, EXTENDS, "name"} for it in parsed.values()):
        raise PackError(unread)
    return parsed


def _game(files: Files, games: Collection[str], unread: list[Fault]) -> str:
    for file, source in files.items():
        if GAME in source.data:
            try:
                return keyword(source.data[GAME], games, GAME, forgiving=True)
            except Misread as error:
                fault = _fault_at(GAME, file, source, summary(error.problems))
                raise PackError([*unread, fault]) from None
    return next(iter(games))


def _pack(
    files: Files, game: str, cls: type[PackT], unread: Sequence[Fault] = (), strict: bool = False
) -> PackT:
    draft = _draft(files, game, cls)
    entries = Entries(draft.data, cls)
    draft.report(draft.hinted(entries.problems))
    if unread:  # Whatever seems to be missing may be in an unread file.
        raise PackError([*unread, *draft.faults])
    pack = entries.pack()
    draft.report([*draft.hinted_gaps(entries.gaps), *entries.dangling(pack)])
    faults = draft.faults or [
        draft.placed(it, place_of(f"{it.entry}.{it.field}")) for it in _judged(pack, strict)
    ]
    if faults:
        raise PackError(faults)
    return cast(PackT, pack)


def _judged(pack: Pack, strict: bool) -> Iterable[Fault]:
    return [*pack.faults()] or (pack.warnings() if strict else ())


def _draft(files: Files, game: str, cls: Any) -> Draft:
    draft = Draft([name for name, shape in field_shapes(cls).items() if entry_shape(shape)])
    for file, source in files.items():
        data = source.data
        draft.add(file, source, but_for=(GAME, EXTENDS))
        if type(named := data.get(GAME, game)) is not str or folded(named) != game:
            cause = f"The pack is for {game}, not {shown(named)}."
            draft.faults.append(_fault_at(GAME, file, source, cause))
        if EXTENDS in data:
            try:
                keyword(data[EXTENDS], (BUILTIN,), "pack", forgiving=True)
            except Misread as error:
                draft.report(error.under(EXTENDS))
    if (EXTENDS,) in draft.files:
        draft.extend(_draft(_builtin_data(game), game, cls))
    return draft


def _fault_at(key: str, file: str, source: Source, cause: str) -> Fault:
    return Fault(file=file, line=source.line_of((key,)), entry=key, cause=cause)
