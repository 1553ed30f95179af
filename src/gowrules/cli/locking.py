"""Taking turns to write in a folder. The system frees the lock when its holder dies."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

_TRIES, _PAUSE = 500, 0.01


@contextmanager
def turn_in(folder: Path) -> Iterator[bool]:
    """Wait for other writers. Gives whether they are kept out: some file systems have no locks.

    Raises:
        TimeoutError: One of them does not finish.
    """
    for _ in range(_TRIES):
        with ExitStack() as held:
            try:
                _lock(folder, held)
                alone = True
            except (BlockingIOError, FileExistsError):
                time.sleep(_PAUSE)
                continue
            except OSError:
                alone = False
            yield alone
            return
    raise TimeoutError("another program keeps its folder locked")


if sys.platform == "win32":

    def _lock(folder: Path, held: ExitStack) -> None:
        flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
        held.callback(os.close, os.open(folder / ".gowrules.lock", flags))

else:
    import fcntl

    def _lock(folder: Path, held: ExitStack) -> None:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # A `kill`, or the closing of the terminal, takes effect when the turn is over.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM, signal.SIGHUP})
        held.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
