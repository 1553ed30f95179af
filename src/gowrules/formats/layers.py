"""The packs that one path leads to: its own, and each that the one before extends."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from attrs import define, field

from gowrules.formats.entries import BUILTIN, EXTENDS, GAME, SHEETS
from gowrules.formats.folders import SHEET, TOML, Shelf, beside, is_named, real
from gowrules.formats.problems import (
    Misread,
    Place,
    Problem,
    expected,
    shown,
    spelt,
    summary,
    unknown,
)
from gowrules.formats.scalars import folded
from gowrules.formats.sheets import Sheet
from gowrules.formats.sources import Source
from gowrules.formats.texts import decoded
from gowrules.kernel.arguments import did_you_mean
from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.shapes import Shape

MOST_LAYERS = 8
"""The longest chain of packs, not counting the built-in one."""


@define
class Layer:
    """The files of one pack.

    Attributes:
        shelf: Where they lie, unless they were given as text.
        fence: The real path of the folder that they may refer into, if that is limited.
        sources: The TOML files, by name.
        unread: Why some files, or some that they name, could not be read.
        sheets_read: The real paths of the sheets that have been opened.
    """

    shelf: Shelf | None = None
    fence: Path | None = None
    sources: dict[str, Source] = field(factory=dict)
    unread: list[Fault] = field(factory=list)
    sheets_read: set[Path] = field(factory=set)

    def given(self, key: str) -> dict[str, object]:
        """The value of a top-level key in each file that has it."""
        return {file: it.data[key] for file, it in self.sources.items() if key in it.data}

    def fault(self, file: str, place: Place, cause: str) -> Fault:
        """A fault in a file's heading."""
        fault = Fault(file=file, entry=spelt(place[:1]), field=spelt(place[1:]), cause=cause)
        return self.sources[file].located(fault, place)

    def beside(self, file: str, typed: object) -> tuple[str, Path]:
        """The name and the path of something that one of the files refers to."""
        if self.shelf is None:
            raise Misread(Problem(f"A pack that is no file cannot refer to {shown(typed)}."))
        return beside(file, self.shelf.paths[file], typed, self.fence)

    def sheets(self, file: str, sections: Mapping[str, Shape]) -> Iterator[tuple[str, Sheet]]:
        """The sheets that a file names, by name. What cannot be read is added to `unread`."""
        named = self.sources[file].data.get(SHEETS, {})
        if type(named) is not dict:
            wanted = expected('a table, such as { cards = "cards.csv" }', named)
            self.unread.append(self.fault(file, (SHEETS,), summary(wanted.problems)))
            return
        for kind, paths in named.items():
            for typed in paths if type(paths) is list else [paths]:
                try:
                    if kind not in sections:
                        raise Misread(unknown("kind of entry", kind, sections))
                    name, raw = self._sheet_bytes(file, typed)
                except Misread as error:
                    self.unread.append(self.fault(file, (SHEETS, kind), summary(error.problems)))
                    continue
                try:
                    yield name, Sheet(decoded(raw), kind, sections[kind])
                except Misread as error:
                    self._unread(name, error)

    def _sheet_bytes(self, file: str, typed: object) -> tuple[str, bytes]:
        name, path = self.beside(file, typed)
        if not os.path.exists(path):
            raise Misread(Problem(f"There is no file {shown(typed)}."))
        if not is_named(real(path).name, SHEET):
            raise Misread(Problem(f"{shown(typed)} is no .csv file. Save the sheet as CSV UTF-8."))
        if real(path) in self.sheets_read:
            raise Misread(Problem(f"{shown(typed)} is named twice."))
        self.sheets_read.add(real(path))
        assert self.shelf is not None
        return name, self.shelf.read(path)

    def _unread(self, file: str, error: Misread) -> None:
        self.unread += (Fault(file=file, line=it.line, cause=it.cause) for it in error.problems)

    def parse(self, file: str, given: str | bytes | Path) -> None:
        """Take in a TOML file, or else note why not."""
        try:
            if isinstance(given, Path):
                assert self.shelf is not None
                given = self.shelf.read(given)
            self.sources[file] = Source(given if isinstance(given, str) else decoded(given))
        except Misread as error:
            self._unread(file, error)


def layer_of(texts: Mapping[str, str | bytes]) -> Layer:
    """A pack whose files are given by name. It can extend only the built-in pack.

    Raises:
        PackError: One is not TOML, or extends something else.
    """
    layer = Layer()
    for file, text in texts.items():
        layer.parse(file, text)
    if layer.unread:
        raise PackError(layer.unread)
    _links(layer)
    return layer


def layers_at(path: Path, *, allow_outside: bool) -> list[Layer]:
    """The pack at a path, then the one that it extends, and so on. The built-in pack is left out.

    Raises:
        PackError: The chain is broken, goes round, or is too long.
    """
    confined = os.path.exists(path) and not allow_outside
    fence = real(path if path.is_dir() else path.parent) if confined else None
    shelves = [Shelf(path)]
    layers = [_shelved(shelves[0], fence)]
    while links := _links(layers[-1]):
        file = _outermost(links, shelves[-1])
        name, target = links[file]
        if real(target) in (real(shelf.path) for shelf in shelves):
            cause = f"The packs extend each other in a circle: {name} is already among them."
            raise PackError([layers[-1].fault(file, (EXTENDS,), cause)])
        if len(layers) == MOST_LAYERS:
            cause = f"The chain is longer than the limit of {MOST_LAYERS} packs."
            raise PackError([layers[-1].fault(file, (EXTENDS,), cause)])
        shelves.append(Shelf(target, name, fence))
        layers.append(_shelved(shelves[-1], fence))
    # A pack may lie in the folder of one that extends it. Its files are then its own alone.
    lower: set[Path] = set()
    for layer, shelf in zip(reversed(layers), reversed(shelves), strict=True):
        for file in (file for file, at in shelf.paths.items() if lower and real(at) in lower):
            layer.sources.pop(file, None)
        lower.update(map(real, shelf.paths.values()) if layer.sources else ())
        _check_one_base(layer)
    return layers


def _shelved(shelf: Shelf, fence: Path | None) -> Layer:
    layer = Layer(shelf, fence, unread=[*shelf.faults])
    for file, path in shelf.paths.items():
        layer.parse(file, path)
    # If an unread file may say what the pack is for, the others cannot be judged.
    if layer.unread and not any(map(layer.given, (GAME, EXTENDS, "name"))):
        raise PackError(layer.unread)
    return layer


def _is_builtin(typed: object) -> bool:
    return type(typed) is str and folded(typed) == BUILTIN


def _links(layer: Layer) -> dict[str, tuple[str, Path]]:
    """The name and the path of what each file extends, unless that is the built-in pack."""
    links = {}
    for file, typed in layer.given(EXTENDS).items():
        try:
            if not _is_builtin(typed):
                links[file] = layer.beside(file, typed)
                _check_is_pack(links[file][1], str(typed))
        except Misread as error:
            fault = layer.fault(file, (EXTENDS,), summary(error.problems))
            raise PackError([*layer.unread, fault]) from None
    return links


def _check_is_pack(path: Path, typed: str) -> None:
    if not os.path.exists(path):
        hint = did_you_mean(typed, [BUILTIN]) or " There is no such file or folder."
        raise Misread(Problem(f"Unknown pack {shown(typed)}.{hint}"))
    if not (os.path.isdir(path) or is_named(real(path).name, TOML)):
        raise Misread(Problem(f"{shown(typed)} is neither a .toml file nor a folder."))


def _outermost(links: Mapping[str, tuple[str, Path]], shelf: Shelf) -> str:
    """Of the files in a folder that extend something, one that is not itself extended."""
    targets = {real(path) for _, path in links.values()}
    paths = {file: real(shelf.paths[file]) for file in links}
    return min(paths, key=lambda file: not targets.isdisjoint([paths[file], *paths[file].parents]))


def _check_one_base(layer: Layer) -> None:
    links, files = _links(layer), [*layer.given(EXTENDS)]
    bases = [real(links[file][1]) if file in links else BUILTIN for file in files]
    for file, base in zip(files, bases, strict=True):
        if base != bases[0]:
            cause = f"A pack extends only one other, and {files[0]} names a different one."
            raise PackError([layer.fault(file, (EXTENDS,), cause)])
