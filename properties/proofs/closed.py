"""Running a game's closed induction, and measuring its reach."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from gowrules import load_pack
from gowrules.kernel.handlers import Several
from gowrules.kits import proofs_of
from gowrules.proofs.footprints import footprint
from gowrules.proofs.induction import ANYTHING, Result, obligations
from gowrules.proofs.model import Model
from gowrules.verify.reach import Reach, measure
from properties.proofs.jobs import in_parallel
from properties.proofs.solver import Status

_RARE = {"board_game": Path(__file__).parents[1] / "sealed/packs/board_game.toml"}
"""Packs that use what our own content seldom or never does."""


def run(
    game: str, only: Sequence[str], jobs: int, reports: Path, *, played: int, fail_fast: bool
) -> bool:
    """Prove everything, or `only` what is named. A whole run is measured over `played` games."""
    model = proofs_of(game, None)
    if model is None:
        return True
    due = [
        it for it in obligations(model) if not only or {it.name, it.name.split(":")[0]} & {*only}
    ]
    results = []
    for result in in_parallel([partial(it.prove, fail_fast=fail_fast) for it in due], jobs):
        results.append(result)
        status = Status.UNKNOWN if ANYTHING in result.failed else Status.REFUTED
        size = f"{result.paths:6} paths {result.seconds:6.1f} s"
        print(f"{status if result.failed else Status.CONFIRMED:9} {size}  closed {result.name}")
        for name, path in result.failed.items():
            print(f"  it may break {_in_words(model, name)}\n  {path}", flush=True)
        if result.failed and fail_fast:
            return False
    failures = [result.name for result in results if result.failed]
    if not only and not failures:
        reach = measure_all(model, played)
        failures = list(_shortfalls(model, results, reach))
        _report(model, results, reach, reports, passed=not failures)
    ending = f"NOT PROVED: {', '.join(failures)}" if failures else "all confirmed"
    seconds = sum(result.seconds for result in results)
    print(
        f"{game}: {len(results)} closed proofs in {seconds:.0f} CPU seconds, {ending}", flush=True
    )
    return not failures


def measure_all(model: Model, played: int) -> Reach:
    """The reach over our content, and over a fifth as many games of any rare content."""
    reach = measure(model, played)
    if path := _RARE.get(model.game.name):
        more = measure(model, max(1, played // 5), load_pack(path))
        reach.games += more.games
        for name in ("runs", "inside", "outside"):
            getattr(reach, name).update(getattr(more, name))
        for task, deeds in more.deeds.items():
            reach.deeds.setdefault(task, set()).update(deeds)
    return reach


def _in_words(model: Model, name: str) -> str:
    for invariant in map(model.invariant, model.claims):
        if invariant.holds.__name__ == name:
            return f"{invariant.rule}: {invariant.claim}"
    return name


def _shortfalls(model: Model, results: Sequence[Result], reach: Reach) -> Iterator[str]:
    """Every proved claim must reach all of real play, and the proofs must have met all of it."""
    for cause, count in reach.outside.items():
        yield f"{count:,} real runs start outside the proofs, as {cause}"
    met = {result.name: result.deeds for result in results}
    for cls, handler in model.game.handlers.items():
        if isinstance(handler, Several):
            # Its run is that of a task which it holds open, after which it queues itself again.
            opened = footprint(model.package, handler.open).classes & model.game.handlers.keys()
            met[cls.__name__] = {cls.__name__}.union(*(met[it.__name__] for it in opened))
    for task, deeds in reach.deeds.items():
        if unmet := sorted(deeds - met[task]):
            yield f"no path of {task} does what real games do: {', '.join(unmet)}"


def _report(
    model: Model, results: Sequence[Result], reach: Reach, folder: Path, *, passed: bool
) -> None:
    report = {
        "passed": passed,
        "assumes": model.assumes,
        "tasks": len(model.game.handlers),
        "paths": sum(result.paths for result in results),
        "cpu_seconds": round(sum(result.seconds for result in results), 1),
        "games": reach.games,
        "runs": reach.runs.total(),
        "tasks_run": len(reach.runs),
        "reach": {claim.__name__: reach.share(claim) for claim in model.claims},
    }
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"closed-{model.game.name}.json"
    path.write_text(f"{json.dumps(report, indent=2)}\n", encoding="utf-8")
