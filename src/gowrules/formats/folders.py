"""Finding and reading the files of a pack, within limits."""

import os
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from gowrules.kernel.errors import Fault, PackError
from gowrules.kernel.escaping import harmless

MOST_PACK_BYTES = 8_000_000
MOST_PACK_FILES = 1_000
MOST_FOLDER_ITEMS = 20_000


def builtin_files(game: str) -> dict[str, bytes]:
    """The files of a game's own pack, by name."""
    folder = resources.files("gowrules").joinpath("games", game, "content", "pack")
    found = [file for file in folder.iterdir() if _is_toml(file.name)] if folder.is_dir() else []
    if not found:
        raise PackError([Fault(cause=f"There is no built-in pack for {game}.")])
    return {file.name: file.read_bytes() for file in sorted(found, key=lambda file: file.name)}


def pack_files(path: Path) -> tuple[dict[str, bytes], list[Fault]]:
    """The file at a path, or the TOML files under a folder, by name; and those not readable."""
    faults: list[Fault] = []
    if not os.path.isdir(path):
        paths = {str(path): path}
    else:
        paths = dict(sorted(_toml_paths(path, faults)))
        if len(paths) > MOST_PACK_FILES:
            raise _refusal(path, f"It has more than the limit of {MOST_PACK_FILES:,} files.")
        if not paths and not faults:
            raise _refusal(path, "This folder has no .toml file.")
    files: dict[str, bytes] = {}
    room = MOST_PACK_BYTES
    for name, file in paths.items():
        try:
            files[harmless(name)] = raw = read_at_most(file, room + 1)
        except OSError as error:
            faults.append(Fault(file=harmless(name), cause=unreadable(error)))
            continue
        room -= len(raw)
        if room < 0:
            raise _refusal(path, f"It is larger than the limit of {MOST_PACK_BYTES:,} bytes.")
    return files, faults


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


def _toml_paths(root: Path, faults: list[Fault]) -> Iterator[tuple[str, Path]]:
    def report(error: OSError) -> None:
        faults.append(Fault(file=harmless(str(error.filename)), cause=unreadable(error)))

    items = 0
    visited: set[str] = set()
    for folder, inner, names in os.walk(root, onerror=report, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            inner.clear()
            continue
        visited.add(real)
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        items += len(inner) + len(names)
        if items > MOST_FOLDER_ITEMS:
            raise _refusal(root, f"It holds more than the limit of {MOST_FOLDER_ITEMS:,} items.")
        for name in sorted(names):
            file = Path(folder, name)
            if _is_toml(name):
                yield file.relative_to(root).as_posix(), file
            elif _is_toml(name.lower().removesuffix(".txt")):
                cause = "Its name ends in .txt, which some editors add. Rename it to end in .toml."
                faults.append(Fault(file=harmless(file.relative_to(root).as_posix()), cause=cause))


def _is_toml(name: str) -> bool:
    return name.lower().endswith(".toml") and not name.startswith(".")


def _refusal(path: Path, cause: str) -> PackError:
    return PackError([Fault(file=harmless(str(path)), cause=cause)])
