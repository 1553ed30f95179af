"""Files: reading a saved game, and writing so that a file is never left half written."""

import json
import os
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeAlias

from gowrules import FormatError, GameState, History, from_json, to_json
from gowrules.cli.locking import turn_in
from gowrules.cli.terminal import Failure
from gowrules.formats.folders import read_at_most, unreadable
from gowrules.formats.texts import LONGEST_JSON

AnyHistory: TypeAlias = History[Any, Any]

_DRAFT = ".gowrules-{}.tmp"


def path_of(typed: str) -> Path:
    """The path that a person typed, or dropped on the terminal."""
    typed = typed.strip()
    if len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "\"'":
        typed = typed[1:-1]
    if not typed or "\0" in typed:
        raise Failure("Give the name of a file.")
    return Path(os.path.expanduser(typed))


def read_game(path: Path) -> AnyHistory:
    """The history in a file. A saved state gives a history with no past."""
    return SaveFile.opened(path)[1]


def _history(raw: bytes) -> AnyHistory:
    if _kind(raw) == "state":
        return History(from_json(raw, GameState[Any, Any, Any]))
    return from_json(raw, History[Any, Any])


def _kind(raw: bytes) -> object:
    with suppress(ValueError, RecursionError, AttributeError):
        return json.loads(raw).get("kind") if len(raw) <= LONGEST_JSON else None
    return None


def write_file(
    path: Path, content: str, encoding: str = "utf-8", check: Callable[[], None] = lambda: None
) -> None:
    """Replace a file whole, or leave it as it was. A link is followed, and permissions kept.

    `check` may raise to stop it. No other gowrules writes between that and the replacement.
    """
    target = Path(os.path.realpath(path))
    try:
        with turn_in(target.parent) as alone:
            # With nobody else writing, a draft can only have been left by a process that died.
            for stale in target.parent.glob(_DRAFT.format("[0-9a-f]" * 12)) if alone else ():
                with suppress(OSError):
                    stale.unlink()
            check()
            _replace(target, content, encoding)
    except OSError as error:
        raise unwritable(path, error) from error


def _replace(target: Path, content: str, encoding: str) -> None:
    if target.exists():
        if not target.is_file():
            raise OSError("it is not an ordinary file")
        # Renaming over a file needs no leave to write to it, and root needs none at all.
        if not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise OSError("it is read-only")
    draft = target.parent / _DRAFT.format(secrets.token_hex(6))
    try:
        with draft.open("x", encoding=encoding, newline="") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def unwritable(path: Path, error: OSError) -> Failure:
    """The error for a file or folder that could not be written."""
    return Failure(f"{path}: It cannot be written: {(error.strerror or str(error)).lower()}.")


def keep_a_copy(history: AnyHistory, beside: Path, occasion: str) -> Path:
    """Save a game that is about to lose entries under a new name: `game-before-restart-1.json`.

    Raises:
        Failure: It could not be written.
    """
    copies = (beside.with_stem(f"{beside.stem}-before-{occasion}-{n}") for n in count(1))
    copy = next(one for one in copies if not one.exists())
    SaveFile(copy).keep(history)
    return copy


class SaveFile:
    """The file in which a game is kept up to date.

    It notices when another program has written to the file, and does not undo that work.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._holding: AnyHistory | None = None
        self._ours = [self._present()]  # What the file may hold, if nobody else has written.

    @classmethod
    def opened(cls, path: Path) -> tuple[Self, AnyHistory]:
        """A file that exists, and the history in it.

        Raises:
            Failure: It cannot be read, or is no save.
        """
        save = cls(path)
        try:
            raw = read_at_most(path, LONGEST_JSON + 1)
            history = _history(raw)
        except OSError as error:
            raise Failure(f"{path}: {unreadable(error)}") from error
        except FormatError as error:
            raise Failure(f"{path}: {error}") from error
        save._ours, save._holding = [raw], history
        return save, history

    def holds(self, history: AnyHistory) -> bool:
        """Whether this very history is what the file has."""
        return history is self._holding

    def is_at(self, path: Path) -> bool:
        """Whether a path leads to this file."""
        return os.path.realpath(path) == os.path.realpath(self.path)

    def keep(self, history: AnyHistory) -> None:
        """Write the history, unless it is there already.

        Raises:
            Failure: It could not be written. The file is as it was.
        """
        if self.holds(history):
            return
        content = to_json(history) + "\n"

        def check() -> None:
            present = self._present()
            if present is not None and present not in self._ours:
                raise Failure(f"{self.path}: Another program has changed it, so it was left alone.")
            # Ctrl-C may land on either side of the replacement.
            self._ours, self._holding = [present, content.encode()], None

        write_file(self.path, content, check=check)
        self._ours, self._holding = [content.encode()], history

    def _present(self) -> bytes | None:
        try:
            return read_at_most(self.path, LONGEST_JSON + 1)
        except OSError:
            return None
