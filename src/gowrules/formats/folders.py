"""Finding and reading the files of a pack, within limits."""

import os
from collections.abc import Iterator
from importlib import resources
from pathlib import Path, PureWindowsPath

from gowrules.formats.problems import Misread, Problem, shown
from gowrules.formats.scalars import typed_text
from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.escaping import harmless

MOST_PACK_BYTES = 8_000_000
MOST_PACK_FILES = 1_000
MOST_FOLDER_ITEMS = 20_000

TOML, SHEET = (".toml",), (".csv", ".tsv")

_OUTSIDE = (
    "leads outside the folder of the pack that is being loaded. If you trust the pack, allow "
    "that with --allow-outside, or allow_outside=True."
)


def builtin_files(game: str) -> dict[str, bytes]:
    """The files of a game's own pack, by name."""
    folder = resources.files("gowrules").joinpath("games", game, "content", "pack")
    found = [it for it in folder.iterdir() if is_named(it.name, TOML)] if folder.is_dir() else []
    if not found:
        raise PackError([Fault(cause=f"There is no built-in pack for {game}.")])
    return {file.name: file.read_bytes() for file in sorted(found, key=lambda file: file.name)}


class Shelf:
    """The files of one pack: a file, or those under a folder.

    Args:
        path: Where the pack is.
        name: What faults call it. By default a file goes by its path, and a folder is left out.
        fence: A real path, outside which none of these files may lie.

    Attributes:
        paths: The TOML files, by the names that faults give them.
        sheets: The CSV files that lie among them, likewise.
        faults: What could not be looked into.

    Raises:
        PackError: A folder has no TOML file, or is past a limit.
    """

    def __init__(self, path: Path, name: str = "", fence: Path | None = None) -> None:
        self.path, self._name, self._fence = path, name, fence
        self._bytes = self._files = 0
        self.faults: list[Fault] = []
        self.sheets: dict[str, Path] = {}
        self.paths = {harmless(name or str(path)): path}
        if os.path.isdir(path):
            self.paths = {harmless(name): file for name, file in sorted(self._walk())}
            if not self.paths and not self.faults:
                raise self._refusal("This folder has no .toml file.")

    def read(self, path: Path) -> bytes:
        """A file's bytes, which count towards this pack's limits.

        Raises:
            Misread: The file cannot be read.
            PackError: The pack is past a limit.
        """
        self._files += 1
        if self._files > MOST_PACK_FILES:
            raise self._refusal(f"It has more than the limit of {MOST_PACK_FILES:,} files.")
        try:
            raw = read_at_most(path, MOST_PACK_BYTES - self._bytes + 1)
        except OSError as error:
            raise Misread(Problem(unreadable(error))) from None
        self._bytes += len(raw)
        if self._bytes > MOST_PACK_BYTES:
            raise self._refusal(f"It is larger than the limit of {MOST_PACK_BYTES:,} bytes.")
        return raw

    def _walk(self) -> Iterator[tuple[str, Path]]:
        def report(error: OSError) -> None:
            self.faults.append(Fault(file=harmless(str(error.filename)), cause=unreadable(error)))

        items = 0
        visited: set[Path] = set()
        for folder, inner, names in os.walk(self.path, onerror=report, followlinks=True):
            if real(folder) in visited:
                inner.clear()
                continue
            visited.add(real(folder))
            shown_folders = sorted(name for name in inner if not name.startswith("."))
            inner[:] = [name for name in shown_folders if self._admits(Path(folder, name))]
            items += len(inner) + len(names)
            if items > MOST_FOLDER_ITEMS:
                raise self._refusal(f"It holds more than the limit of {MOST_FOLDER_ITEMS:,} items.")
            for name in sorted(name for name in names if not name.startswith(".")):
                file = Path(folder, name)
                if is_named(name, TOML):
                    if self._admits(file):
                        yield self._name_of(file), file
                elif is_named(name, SHEET):
                    self.sheets[harmless(self._name_of(file))] = file
                elif name.lower().endswith(".toml.txt"):
                    cause = "Its name ends in .txt, which some editors add."
                    self._fault(file, f"{cause} Rename it to end in .toml.")

    def _admits(self, path: Path) -> bool:
        if not (inside := _is_within(path, self._fence)):
            self._fault(path, f"This link {_OUTSIDE}")
        return inside

    def _name_of(self, path: Path) -> str:
        return Path(self._name, path.relative_to(self.path)).as_posix()

    def _fault(self, path: Path, cause: str) -> None:
        self.faults.append(Fault(file=harmless(self._name_of(path)), cause=cause))

    def _refusal(self, cause: str) -> PackError:
        return PackError([Fault(file=harmless(self._name or str(self.path)), cause=cause)])


def beside(name: str, file: Path, typed: object, fence: Path | None) -> tuple[str, Path]:
    """The name and the path of what a pack's file refers to. Whether that exists is not asked.

    Raises:
        Misread: It is no relative path, or leads outside the fence.
    """
    typed_text(typed)  # Only checked: a file's name must keep its accents as they are encoded.
    relative = str(typed).strip().replace("\\", "/")
    if not relative or PureWindowsPath(relative).anchor:
        raise Misread(Problem(f"Expected a path from this file's folder, not {shown(typed)}."))
    if not _is_within(path := file.parent / relative, fence):
        raise Misread(Problem(f"{shown(typed)} {_OUTSIDE}"))
    return harmless(Path(os.path.normpath(Path(name).parent / relative)).as_posix()), path


def real(path: str | Path) -> Path:
    """Where a path leads, through any symbolic links."""
    return Path(os.path.realpath(path))


def _is_within(path: Path, fence: Path | None) -> bool:
    if fence is None:
        return True
    try:  # Unless it is strict, `realpath` stops following links where a path grows too long.
        return Path(os.path.realpath(path, strict=os.path.exists(path))).is_relative_to(fence)
    except OSError:
        return False


def is_named(name: str, endings: tuple[str, ...]) -> bool:
    """Whether a file's name has one of some endings, and does not hide the file."""
    return name.lower().endswith(endings) and not name.startswith(".")


def read_at_most(path: Path, size: int) -> bytes:
    """The first bytes of an ordinary file. A pipe or a device, which may never end, is refused."""
    if not os.path.exists(path):
        raise FileNotFoundError("there is no such file or folder")
    if not path.is_file():
        raise OSError("it is not an ordinary file")
    with path.open("rb") as file:
        return file.read(size)


def unreadable(error: OSError) -> str:
    """Why a file could not be read, as a sentence."""
    return f"It cannot be read: {(error.strerror or str(error)).lower()}."
