"""Local processes for a command's work, which do not outlive it."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from gowrules.cli.terminal import FAILED

WINDOWS_JOBS = 61
"""The most processes that Windows allows in a pool."""


@contextmanager
def local_pool(jobs: int) -> Iterator[Executor]:
    """A pool of processes. Whatever they are doing when the block ends is abandoned."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        try:
            yield pool
        finally:
            # A game or a proof that is under way could hold the command up for minutes.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()


def _follow_parent() -> None:
    """In a worker: leave Ctrl-C to the command, and end if the command is killed."""

    def watch() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(FAILED)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
