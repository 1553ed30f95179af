"""Prove that a step is a sequence of task runs on a faithful copy of the state."""

import argparse
import sys
from collections.abc import Sequence
from time import process_time

from properties.proofs.solver import Status
from properties.step import obligations, prove


def main(argv: Sequence[str] | None = None) -> int:
    """Gives 0 if all that was asked for is confirmed, and 1 if not."""
    parser = argparse.ArgumentParser(prog="python -m properties.step", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CHECK", help="such as loop: by default all")
    names = parser.parse_args(argv).names
    if unknown := sorted(set(names) - {obligation.name for obligation in obligations()}):
        parser.error(f"no check is called {', '.join(unknown)}")
    failed = []
    for obligation in obligations():
        if names and obligation.name not in names:
            continue
        began, verdict = process_time(), prove(obligation)
        size = f"{verdict.paths:6} paths {process_time() - began:6.1f} s"
        bound = f" (bounded: {obligation.bound})" if obligation.bound else ""
        print(f"{verdict.status:9} {size}  {obligation.name}{bound}", flush=True)
        if verdict.status is not Status.CONFIRMED:
            print(f"  {verdict.message}", flush=True)
            failed.append(obligation.name)
    print(f"step: NOT PROVED: {', '.join(failed)}" if failed else "step: all confirmed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
