"""The proofs of `gowrules verify --prove`, and the verdict on each invariant. It needs z3."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from time import monotonic
from typing import NamedTuple, cast

from gowrules.cli.terminal import FAILED, UNPROVED, Terminal
from gowrules.cli.workers import local_pool
from gowrules.games import game_named
from gowrules.kernel.content import Pack
from gowrules.kernel.escaping import harmless, quoted
from gowrules.kernel.words import counted, listed
from gowrules.kits import Part, meta_of, proofs_of
from gowrules.proofs.induction import Result
from gowrules.proofs.model import Model
from gowrules.verify.proving import outside, proving
from gowrules.verify.verdicts import Standing, verdicts

_STYLES = {Standing.PROVED: "green", Standing.UNPROVED: "red"}


class _Setback(NamedTuple):
    """Why nothing is proved: in a few words, in full, and as an exit status."""

    kind: str
    cause: str
    status: int


def prove(game: str, pack: Pack, terminal: Terminal, *, seconds: int, jobs: int) -> int:
    """Run a game's proofs for a pack, say how each invariant stands, and give the exit status."""
    model, setback = proofs_of(game, pack), None
    if model is None:
        terminal.warn(f"There are no proofs to run. {meta_of(game).lacks[Part.PROOFS]}")
    elif cause := outside(model, pack):
        cause = f"The pack is outside what the proofs assume: {harmless(cause)}. {model.assumes}"
        setback = _Setback("outside the assumptions", cause.strip(), UNPROVED)
    else:
        setback = _induction(model, pack, terminal, seconds=seconds, jobs=jobs)
    terminal.say()
    provable, tally = model.claims if model else (), Counter[Standing]()
    for verdict in verdicts(game_named(game).invariants, provable, proved=setback is None):
        tally[verdict.standing] += 1
        why = f" ({setback.kind})" if setback and verdict.standing is Standing.UNPROVED else ""
        terminal.say(f"{verdict.rule}: {verdict.standing}{why}", _STYLES.get(verdict.standing, ""))
        for claim, standing in verdict.claims:
            label = f"{standing}: " if standing is not verdict.standing else ""
            terminal.say(f"  {label}{claim}")
    totals = listed(f"{tally[standing]} {standing}" for standing in Standing if tally[standing])
    terminal.say(f"\nThe invariants of {quoted(pack.name)}: {totals}.", "bold")
    if setback is None:
        terminal.say("That every step ends, and none crashes, is only tested.")
        return 0
    terminal.complain(f"Nothing is proved. {setback.cause}")
    return setback.status


def _induction(
    model: Model, pack: Pack, terminal: Terminal, *, seconds: int, jobs: int
) -> _Setback | None:
    """Report each obligation as it ends. The first to fail settles the matter."""
    allowed, began = counted(seconds, "second"), monotonic()
    assumed = f" Assumed: {model.assumes}" if model.assumes else ""
    terminal.say(f"Proving, for at most {allowed}.{assumed}", "bold")
    new_model = cast(Callable[[], Model], partial(proofs_of, model.game.name, pack))
    try:
        with local_pool(jobs) as pool:
            for result, left, total in proving(new_model, pool, seconds):
                if result is None:
                    terminal.say(f"At {monotonic() - began:.0f} s: still on {listed(left[:jobs])}.")
                elif result.failed:
                    return _failure(model, result)
                else:
                    paths = counted(result.paths, "path")
                    terminal.say(f"{total - len(left)}/{total} {result.name}: holds on {paths}")
    except BrokenExecutor:
        return _Setback("stopped", "A worker was killed, perhaps for want of memory.", FAILED)
    if left:
        cause = (
            f"Time ran out after {allowed}, on {listed(left[:jobs])}, with {len(left)} of "
            f"{counted(total, 'obligation')} left. Allow more with --seconds."
        )
        return _Setback("out of time", cause, UNPROVED)
    terminal.say(f"Every obligation holds. That took {monotonic() - began:.0f} s.", "green")
    return None


def _failure(model: Model, result: Result) -> _Setback:
    words = {it.holds.__name__: f"{it.rule} ({it.claim})" for it in model.game.invariants}
    doubts = (
        f"{result.name} may break {words.get(name, name)}.\n  {path}"
        for name, path in result.failed.items()
    )
    return _Setback("a proof failed", "\n".join(doubts), FAILED)
