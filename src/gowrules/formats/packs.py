"""Content packs: from their files to a game's validated `Pack`, or to every fault at once."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from attrs import evolve

from gowrules.formats.drafts import Draft
from gowrules.formats.entries import EXTENDS, GAME, REPLACES, Entries, sections_of
from gowrules.formats.folders import builtin_files
from gowrules.formats.hints import hinted_entries, hinted_gaps, hinted_references
from gowrules.formats.layers import Layer, layer_of, layers_at
from gowrules.formats.problems import Misread, Problem, expected, shown, summary
from gowrules.formats.scalars import folded, keyword
from gowrules.kernel.content import Pack
from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.escaping import written
from gowrules.kernel.shapes import Shape

PackT = TypeVar("PackT", bound=Pack)

_BUILTIN: dict[tuple[str, type[Pack]], Pack] = {}


class Opened(NamedTuple):
    """A pack without faults, and how it was put together."""

    pack: Pack
    draft: Draft
    layers: Sequence[Layer]


def builtin_pack(game_name: str, pack_class: type[PackT]) -> PackT:
    """A game's own pack, read once.

    Raises:
        PackError: It has faults.
    """
    if (game_name, pack_class) not in _BUILTIN:
        _BUILTIN[game_name, pack_class] = open_builtin(game_name, pack_class).pack
    return cast(PackT, _BUILTIN[game_name, pack_class])


def open_builtin(game: str, pack_class: type[Pack]) -> Opened:
    """A game's own pack, with its data."""
    return _opened([_builtin_layer(game)], game, pack_class)


@cache
def _builtin_layer(game: str) -> Layer:
    return layer_of(builtin_files(game))


def pack_from_toml(text: str, pack_class: type[PackT]) -> PackT:
    """The pack that one TOML text holds. It may extend the built-in pack of its class's game.

    Raises:
        PackError: It has faults.
    """
    layer = layer_of({"": text})
    _, inside, module = pack_class.__module__.partition("gowrules.games.")
    game = module.partition(".")[0] if inside else folded(str(layer.given(GAME).get("", "")))
    return cast(PackT, _opened([layer], game, pack_class).pack)


def open_pack(
    path: str | os.PathLike[str],
    games: Collection[str],
    class_for: Callable[[str], type[Pack]],
    *,
    allow_outside: bool = False,
) -> Opened:
    """The pack in a file or folder, for the game that it names, or else the first of `games`.

    Raises:
        PackError: It cannot be read, or has faults.
    """
    if not isinstance(path, str | os.PathLike) or path == "":
        raise PackError(
            [Fault(cause=f"Expected the path of a file or folder, not {written(path)}.")]
        )
    layers = layers_at(Path(path), allow_outside=allow_outside)
    game = _game(layers, games)
    return _opened(layers, game, class_for(game))


def _game(layers: Sequence[Layer], games: Collection[str]) -> str:
    for layer in layers:
        for file, named in layer.given(GAME).items():
            try:
                return keyword(named, games, GAME, forgiving=True)
            except Misread as error:
                fault = layer.fault(file, (GAME,), summary(error.problems))
                raise PackError([*layer.unread, fault]) from None
    return next(iter(games))


def _opened(layers: Sequence[Layer], game: str, cls: type[Pack]) -> Opened:
    draft = _draft(layers, game, sections_of(cls))
    entries = Entries(draft.data, cls)
    draft.report(hinted_entries(draft, entries.problems))
    if unread := [fault for layer in layers for fault in layer.unread]:
        # Whatever seems to be missing may be in an unread file.
        raise PackError([*dict.fromkeys(unread), *draft.faults])
    pack = entries.pack()
    draft.report(hinted_gaps(draft, entries.gaps))
    draft.report(hinted_references(draft, entries.dangling(pack), pack))
    if faults := draft.faults or [*map(draft.blamed, pack.faults())]:
        raise PackError(faults)
    return Opened(pack, draft, layers)


def _draft(
    layers: Sequence[Layer], game: str, sections: Mapping[str, Shape], *, builtin: bool = False
) -> Draft:
    layer, *lower = layers
    draft = Draft(sections, builtin)
    for file, source in layer.sources.items():
        draft.add(file, source)
        draft.faults += _heading_faults(layer, file, game, draft)
        for name, sheet in layer.sheets(file, sections):
            draft.faults += (evolve(fault, file=name) for fault in sheet.faults)
            draft.misread |= sheet.misread
            draft.add(name, sheet)
    if lower:
        draft.extend(_draft(lower, game, sections))
    elif layer.given(EXTENDS):
        draft.extend(_draft([_builtin_layer(game)], game, sections, builtin=True))
    return draft


def _heading_faults(layer: Layer, file: str, game: str, draft: Draft) -> Iterator[Fault]:
    """What is wrong in a file's `game` and `replaces`. The sound part goes into the draft."""
    data = layer.sources[file].data
    if type(named := data.get(GAME, game)) is not str or folded(named) != game:
        yield layer.fault(file, (GAME,), f"The pack is for {game}, not {shown(named)}.")
    kinds = data.get(REPLACES, [])
    problems: list[Problem] = []
    if type(kinds) is not list:
        problems, kinds = [*expected('a list, such as ["cards"]', kinds).problems], []
    for kind in kinds:
        try:
            draft.replace(keyword(kind, draft.sections, "kind of entry", forgiving=True), file)
        except Misread as error:
            problems += error.problems
    if problems:
        yield layer.fault(file, (REPLACES,), summary(problems))
