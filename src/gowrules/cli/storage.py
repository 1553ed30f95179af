"""Files: reading a saved game, and writing so that a file is never left half written."""

import json
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from gowrules import FormatError, GameState, History, from_json, to_json
from gowrules.cli.terminal import Failure
from gowrules.formats.folders import read_at_most, unreadable
from gowrules.formats.texts import LONGEST_JSON

AnyHistory: TypeAlias = History[Any, Any]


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
    try:
        raw = read_at_most(path, LONGEST_JSON + 1)
    except OSError as error:
        raise Failure(f"{path}: {unreadable(error)}") from error
    try:
        if _kind(raw) == "state":
            return History(from_json(raw, GameState[Any, Any, Any]))
        return from_json(raw, History[Any, Any])
    except FormatError as error:
        raise Failure(f"{path}: {error}") from error


def _kind(raw: bytes) -> object:
    with suppress(ValueError, RecursionError, AttributeError):
        return json.loads(raw).get("kind") if len(raw) <= LONGEST_JSON else None
    return None


def write_file(path: Path, content: str, encoding: str = "utf-8") -> None:
    """Replace a file whole, or leave it as it was. A link is followed, and permissions kept."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".gowrules-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError("it is not an ordinary file")
        with draft.open("x", encoding=encoding, newline="") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def unwritable(path: Path, error: OSError) -> Failure:
    """The error for a file or folder that could not be written."""
    return Failure(f"{path}: It cannot be written: {(error.strerror or str(error)).lower()}.")


class SaveFile:
    """The file in which a game is kept up to date.

    It notices when another program has written to the file, and does not undo that work.
    """

    def __init__(self, path: Path, holding: AnyHistory | None = None) -> None:
        self.path = path
        self._holding = holding
        self._stamp = self._present_stamp()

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
        if self._stamp is not _UNKNOWN and self._present_stamp() not in (self._stamp, None):
            raise Failure(f"{self.path}: Another program has changed it, so it was left alone.")
        content, before = to_json(history) + "\n", self._stamp
        # If Ctrl-C lands after the write, the next one must not take it for another program's.
        self._stamp = _UNKNOWN
        try:
            write_file(self.path, content)
        except Failure:
            self._stamp = before
            raise
        self._stamp, self._holding = self._present_stamp(), history

    def _present_stamp(self) -> tuple[int, ...] | None:
        try:
            status = os.stat(self.path)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


_UNKNOWN = (-1,)
