"""Write the manual's verification page from the results in `reports/`."""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from gowrules.games import NAMES, game_named
from gowrules.kernel.words import listed

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/verification/index.md"
_TESTED = "only tested"

_INTRODUCTION = """\
# Verification

`nox -s verify` runs three layers of checks, and writes this page from their results. Each
invariant is one predicate in the shipped package, and every layer calls that same predicate.

| Layer | `nox -s` | A claim is then |
|---|---|---|
| [Induction](proofs.md) | `prove` | **Proved within bounds**: CrossHair confirmed every path |
| [Exhaustion](testing.md) | `explore` | Proved for one small scenario: every state was visited |
| [Properties](testing.md) | `properties` | **Only tested**: Hypothesis found no counterexample |

The harness is itself tested by [planted bugs](mutants.md). Times are CPU seconds on a two-core
x86-64 machine with Python 3.11.

A test holds every rule ID of the manual to a citation in its game's code and in one of that game's
tests; a worked example needs only the test. To find either, search the source for the ID.
"""


def _read(name: str) -> Any:
    path = ROOT / "reports" / f"{name}.json"
    if not path.exists():
        sys.exit(f"There is no reports/{name}.json. Run `nox -s verify`.")
    return json.loads(path.read_text(encoding="utf-8"))


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |\n|{'---|' * len(header)}"
    for row in rows:
        cells = (f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row)
        yield f"| {' | '.join(cells)} |"
    yield ""


def _invariants(proofs: Mapping[str, Any], searches: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    rows = []
    for claim in proofs["invariants"]:
        proved = claim["status"].startswith("proved")
        states = sum(one["states"] for one in searches if claim["rule"] in one["invariants"])
        figures = (claim["paths"], round(claim["cpu_seconds"])) if proved else ("", "")
        status = claim["status"] if proved else _TESTED
        rows.append((claim["rule"], claim["claim"], status, *figures, states or ""))
    yield from _table(("Invariant", "Claim", "Status", "Paths", "Time", "States searched"), rows)


def _searches(searches: Mapping[str, Any]) -> Iterator[str]:
    rows = []
    for name, found in searches.items():
        chance = Fraction(found["best_chance"])
        endings = listed(found["endings"])
        best = f"{chance} ({float(chance):.1%})"
        rows.append((f"`{name}`", found["states"], found["edges"], best, endings, found["seconds"]))
    header = ("Scenario searched", "States", "Steps", "Chance under best play", "Endings", "Time")
    yield from _table(header, rows)


def _game(name: str, explored: Mapping[str, Any], tested: Mapping[str, Any]) -> Iterator[str]:
    proofs = _read(f"proofs-{name}")
    searches = {key: found for key, found in explored.items() if found["game"] == name}
    if not (proofs["passed"] and tested["passed"]) or any(s["failure"] for s in searches.values()):
        sys.exit(f"A layer failed for {name}, so there is nothing to publish.")
    content = "our content and generated content" if tested["generated_content"] else "our content"
    yield f"## {game_named(name).title}\n"
    yield (
        f"Induction covers set-up and all {len(proofs['tasks'])} tasks, in {proofs['paths']:,} "
        f"paths and {proofs['cpu_seconds']:.0f} seconds. A claim's paths and time are those of the "
        f"proofs that check it. Hypothesis played {tested['examples']:,} games of "
        f"{tested['steps']:,} steps in all, on {content}.\n"
    )
    yield from _invariants(proofs, list(searches.values()))
    if searches:
        yield from _searches(searches)


def page() -> str:
    """The page. A failed layer ends the program."""
    explored, tested = _read("explore"), _read("properties")
    lines = [_INTRODUCTION]
    for name in NAMES:
        lines += _game(name, explored, tested[name])
    return "\n".join(lines)


def _statuses(text: str) -> list[str]:
    return re.findall(rf"^\|.*\| (?:proved[a-z ]*|{_TESTED}) \|", text, flags=re.MULTILINE)


def main() -> None:
    """Write the page, or check it."""
    parser = argparse.ArgumentParser(prog="python -m properties.page", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only compare what it calls proved")
    checking, text = parser.parse_args().check, page()
    if not checking:
        PAGE.write_text(text, encoding="utf-8")
    elif _statuses(text) != _statuses(PAGE.read_text(encoding="utf-8")):
        sys.exit("The verification page is out of date. Run `nox -s verify`.")
    print(f"The verification page gives the status of {len(_statuses(text))} claims.")


if __name__ == "__main__":
    main()
