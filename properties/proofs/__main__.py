"""Prove the games' invariants by induction over their tables of tasks."""

import argparse
import importlib
import json
import pkgutil
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from gowrules.kits import proofs_of
from properties.proofs import closed
from properties.proofs.model import Model
from properties.proofs.report import report
from properties.proofs.run import Proved, prove, unproved
from properties.proofs.solver import Status
from properties.step import __main__ as step

_HERE = Path(__file__).parent
GAMES = tuple(module.name for module in pkgutil.iter_modules([str(_HERE)]) if module.ispkg)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m properties.proofs", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}: by default all")
    add(
        "--only",
        action="append",
        default=[],
        metavar="TASK",
        help="a task's class, TASK:CASE, a lemma or set-up, with the lemmas that it relies on",
    )
    add(
        "--invariant",
        action="append",
        default=[],
        metavar="ID",
        help="the bounded checks of one, such as BG-INV-13",
    )
    add("--jobs", type=int, default=1, metavar="N", help="how many processes to use")
    add("--played", type=int, default=400, metavar="N", help="how many games measure the reach")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--reports", type=Path, default=Path("reports"), help="where a whole run is reported")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Gives 0 if all that was asked for is confirmed, and 1 if not."""
    parser = _parser()
    args = parser.parse_args(argv)
    if min(args.jobs, args.played) < 1:
        parser.error("--jobs and --played must be at least 1")
    if unknown := sorted(set(args.games) - set(GAMES)):
        parser.error(f"no proofs for {', '.join(unknown)}: the games are {', '.join(GAMES)}")
    models: list[Model] = [
        importlib.import_module(f"properties.proofs.{game}").MODEL for game in args.games or GAMES
    ]
    if unknown := sorted({*args.only, *args.invariant}.difference(*map(_names, models))):
        parser.error(f"nothing that is proved is called {', '.join(unknown)}")
    games = [model.game.name for model in models if not args.invariant]
    stages: list[Callable[..., bool]] = [
        *([] if args.only or args.invariant else [_prove_the_kernel]),
        *(
            partial(closed.run, game, args.only, args.jobs, args.reports, played=args.played)
            for game in games
        ),
        *(partial(_check_within_bounds, model, args) for model in models),
    ]
    passed = True
    for stage in stages:
        if passed or not args.fail_fast:
            passed &= stage(fail_fast=args.fail_fast)
    return 0 if passed else 1


def _prove_the_kernel(*, fail_fast: bool) -> bool:
    return step.main([]) == 0


def _names(model: Model) -> set[str]:
    inductive = proofs_of(model.game.name, None)
    return {
        *(procedure.__name__ for procedure in (inductive.procedures if inductive else ())),
        "set-up",
        *(task.__name__ for task in model.game.handlers),
        *(f"{proof.task.__name__}:{proof.case}" for proof in model.proofs),
        *(lemma.name for lemma in model.lemmas),
        *(model.claim(predicate).rule for predicate in model.claims),
    }


def _check_within_bounds(model: Model, args: argparse.Namespace, *, fail_fast: bool) -> bool:
    claims = [model.claim(predicate) for predicate in model.claims]
    claims = [claim for claim in claims if not args.invariant or claim.rule in args.invariant]
    if not claims:
        return True
    failed = unproved(model)
    for name in failed:
        print(f"{Status.MISSING:9} {name} has no proof")
    if failed and fail_fast:
        return False
    proved: list[Proved] = []
    for obligation, result in prove(model, claims, args.only, args.jobs):
        proved.append((obligation, result))
        name = ":".join(filter(None, (obligation.name, obligation.case)))
        size = f"{result.paths:6} paths {result.seconds:6.1f} s"
        print(f"{result.status:9} {size}  {obligation.kind:6} {name}", flush=True)
        if result.status is not Status.CONFIRMED:
            print(f"  {result.message}", flush=True)
            failed.append(name)
            if fail_fast:
                return False
    if not args.only and not args.invariant:
        args.reports.mkdir(parents=True, exist_ok=True)
        text = json.dumps(report(model, proved), indent=2)
        (args.reports / f"proofs-{model.game.name}.json").write_text(f"{text}\n", encoding="utf-8")
    seconds = sum(result.seconds for _, result in proved)
    ending = f"FAILED: {', '.join(failed)}" if failed else "all confirmed"
    print(f"{model.game.name}: {len(proved)} bounded checks in {seconds:.0f} CPU seconds, {ending}")
    return not failed


if __name__ == "__main__":
    sys.exit(main())
