"""Test the harness, with mutmut's mutants and with planted rule bugs. By default, with both."""

import argparse
import sys
from collections.abc import Sequence

from properties.mutants import generated, planted, report
from properties.mutants.layers import Result

_VERDICTS = report.REPORT.with_name("mutmut.jsonl")


def main(argv: Sequence[str] | None = None) -> int:
    """Gives 0 if enough mutants die and every bug is caught, and 1 if not."""
    parser = argparse.ArgumentParser(prog="python -m properties.mutants", description=__doc__)
    add = parser.add_argument
    add("--mutmut", nargs="*", metavar="GLOB", help="all mutants, or such as '*.chapters.boss.*'")
    add("--planted", nargs="*", metavar="NAME", help="all bugs, or those of these names or games")
    add("--resume", action="store_true", help="skip unchanged mutants that the last run killed")
    args = parser.parse_args(argv)
    if args.mutmut is None and args.planted is None:
        args.mutmut = args.planted = []
    names = {name for bug in planted.BUGS for name in (bug.name, bug.game)}
    if unknown := sorted(set(args.planted or ()) - names):
        parser.error(f"no bug or game is called {', '.join(unknown)}")
    _VERDICTS.parent.mkdir(exist_ok=True)
    passed = args.mutmut is None or _mutants_die(args.mutmut, args.resume)
    passed &= args.planted is None or _bugs_are_caught(args.planted or sorted(names))
    return 0 if passed else 1


def _mutants_die(patterns: Sequence[str], resume: bool) -> bool:
    results = _VERDICTS.with_stem("mutmut-some") if patterns else _VERDICTS
    known = list(filter(generated.is_dead, generated.read(results))) if resume else []
    verdicts = generated.run(results, patterns or ["*"], known)
    alive = [verdict for verdict in verdicts if not generated.is_dead(verdict)]
    for verdict in alive:
        print(f"{verdict['status']}: {verdict['name']}\n{verdict['diff']}")
    if not patterns:
        report.record_mutants(verdicts)
    dead, target = len(verdicts) - len(alive), generated.TARGET_PERCENT
    print(f"mutmut: {dead:,} of {len(verdicts):,} mutants died, and {target}% must")
    return generated.meets_target(verdicts)


def _bugs_are_caught(names: Sequence[str]) -> bool:
    bugs = [bug for bug in planted.BUGS if bug.name in names or bug.game in names]
    caught = 0
    for trial in planted.run(bugs):
        caught += planted.is_caught(trial)
        print(f"{'caught' if planted.is_caught(trial) else 'ESCAPED'}: {trial['name']}")
        for layer, result in trial["results"].items():
            if result != Result.NOT_TRIED:
                print(f"  {layer:10} {result}  {trial['reasons'].get(layer, '')}", flush=True)
        report.record_bugs([trial])
    print(f"planted: {caught} of {len(bugs)} bugs caught")
    return caught == len(bugs)


if __name__ == "__main__":
    sys.exit(main())
