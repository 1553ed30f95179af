"""Sharing proofs among processes."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar, cast

ResultT = TypeVar("ResultT")

# Proofs hold closures, so workers inherit them by forking, and are sent only an index.
_inherited: list[Callable[[], object]] = []


def in_parallel(work: Sequence[Callable[[], ResultT]], jobs: int) -> Iterator[ResultT]:
    """The result of each piece of work, in order."""
    if jobs == 1:
        yield from (piece() for piece in work)
        return
    _inherited[:] = work
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        yield from cast(Iterator[ResultT], pool.imap(_do_inherited, range(len(work))))


def _do_inherited(index: int) -> object:
    return _inherited[index]()
