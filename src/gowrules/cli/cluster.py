"""A Dask cluster for a command's work. Dask's own executor waits in silence when it is stuck."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, InvalidStateError
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from threading import Event, Thread
from typing import Any

from gowrules.cli.terminal import Failure, Misuse
from gowrules.kernel.escaping import installing

_SECONDS_BETWEEN_LOOKS = 0.5


class SchedulerLost(BrokenExecutor):
    """No result will come back."""


@contextmanager
def cluster_at(address: str, say: Callable[[str], None]) -> Iterator[tuple[Executor, int]]:
    """An executor and its number of threads. It says whenever it is left with no worker."""
    with ExitStack() as leaving:
        # Dask logs a traceback for each call that a closed scheduler leaves unanswered.
        leaving.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        client, threads = _connected(address)
        leaving.enter_context(client)
        cluster, done = _Cluster(client, address, say), Event()
        leaving.callback(done.set)
        cluster.note(threads)
        Thread(target=cluster.watch, args=(threads, done), daemon=True).start()
        yield cluster, threads


def _connected(address: str) -> tuple[Any, int]:
    try:
        from distributed import Client
    except ImportError:
        raise Failure(f"--scheduler needs Dask: {installing('dask')}") from None
    if not address.strip():
        raise Misuse("--scheduler takes an address, such as tcp://127.0.0.1:8786.")
    connect: Any = Client
    try:
        client = connect(address, set_as_default=False)
        return client, sum(client.nthreads().values())
    except (OSError, ValueError) as error:
        raise Failure(f"No Dask scheduler answers at {address}: {error}") from error


class _Cluster(Executor):
    """Its futures are its own, so that it can fail those which Dask would never settle."""

    def __init__(self, client: Any, address: str, say: Callable[[str], None]) -> None:
        self._client, self._address, self._say = client, address, say
        self._executor: Executor = client.get_executor(pure=False)
        self._had_workers = True
        self._is_lost = False
        self._waiting: set[Future[Any]] = set()

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        ours = Future[Any]()
        self._waiting.add(ours)
        ours.add_done_callback(self._waiting.discard)
        if self._is_lost or self._client.status != "running":
            self._give_up()
        else:
            theirs = self._executor.submit(work, *arguments, **keywords)
            theirs.add_done_callback(partial(self._pass_on, ours))
        return ours

    def _pass_on(self, ours: Future[Any], theirs: Future[Any]) -> None:
        with suppress(InvalidStateError):
            if theirs.cancelled():
                self._give_up()
            elif (error := theirs.exception()) is not None:
                ours.set_exception(error)
            else:
                # A worker may come and go between two looks.
                self._had_workers = True
                ours.set_result(theirs.result())

    def _give_up(self) -> None:
        self._is_lost = True
        words = f"the Dask scheduler at {self._address} closed, or dropped the work"
        for future in [*self._waiting]:
            with suppress(InvalidStateError):
                future.set_exception(SchedulerLost(words))

    def note(self, threads: int) -> None:
        """Take in how many threads the workers now have."""
        if self._had_workers and not threads:
            self._say(
                f"The Dask cluster at {self._address} has no workers. "
                "Waiting for one to join: Ctrl-C stops."
            )
        self._had_workers = bool(threads)

    def watch(self, threads: int, done: Event) -> None:
        """Keep asking the scheduler for its workers, until it fails to answer."""
        now = threads
        with suppress(Exception):
            while not done.wait(_SECONDS_BETWEEN_LOOKS) and self._client.status == "running":
                # A cluster that is closing loses its workers first, so one look is not enough.
                before, now = now, sum(self._client.nthreads().values())
                self.note(now or before)
        self._give_up()
