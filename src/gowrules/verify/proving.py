"""Running a game's closed induction against the clock. It needs the `verify` extra."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, wait
from math import inf
from time import monotonic
from typing import NamedTuple

from gowrules.kernel.api import table_of
from gowrules.kernel.content import Pack
from gowrules.kits import meta_of
from gowrules.proofs.induction import Result, obligations
from gowrules.proofs.model import Model
from gowrules.verify.reach import uncovered
from gowrules.verify.winning import openings

_LONGEST_SILENCE = 30.0


class Progress(NamedTuple):
    """How far an induction has come.

    Attributes:
        result: The obligation that has just ended: `None` if none has for a while.
        left: The names of those that have not ended, with the ones under way first.
        total: How many there are in all.
    """

    result: Result | None
    left: tuple[str, ...]
    total: int


def outside(model: Model, pack: Pack) -> str | None:
    """Why the proofs do not cover a pack, if they do not, and in which of its set-ups."""
    game, seen = model.game.name, set[object]()
    for setup, state in openings(game, pack):
        if (content := table_of(state).content) not in seen:
            seen.add(content)
            if cause := uncovered(model, content):
                return f"{cause} ({meta_of(game).label(setup)})"
    return None


def proving(new_model: Callable[[], Model], pool: Executor, seconds: float) -> Iterator[Progress]:
    """Run every obligation, and report on the way. If time runs out, the last has some `left`.

    A model cannot be pickled, so each worker calls `new_model`, which can. Obligations are begun
    from the last, so that the quick ones that open the list fill the gaps at the end.
    """
    deadline = monotonic() + seconds
    names = [one.name for one in obligations(new_model())]
    left = {pool.submit(_prove, new_model, at): names[at] for at in reversed(range(len(names)))}
    while left:
        spare = deadline - monotonic()
        done, _ = wait(left, min(spare, _LONGEST_SILENCE), FIRST_COMPLETED)
        for future in done:
            del left[future]
            yield Progress(future.result(), tuple(left.values()), len(names))
        if not done:
            yield Progress(None, tuple(left.values()), len(names))
        if monotonic() >= deadline:
            return


def _prove(new_model: Callable[[], Model], at: int) -> Result:
    """It has no limit of its own: whoever owns the pool stops it."""
    return list(obligations(new_model()))[at].prove(inf, fail_fast=True)
