"""Write the manual's verification page from the results in `reports/`."""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor
from pathlib import Path
from typing import Any

from gowrules.games import NAMES, game_named
from gowrules.kernel.words import listed
from gowrules.kits import Part, has

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/verification/index.md"
_PROVED, _BOUNDED, _TESTED = "proved", "bounded check", "tested"

# Each row of the opening table. Every claim under its IDs must be proved, or there is no page.
_HEADLINES = (
    ("Menace never falls, and its last space ends the game", ("BG-INV-1",)),
    ("A refill stops at the Hand Limit, and only named draws pass it", ("BG-INV-4", "BG-INV-5")),
    ("Only a complete Finishing Move defeats the Boss", ("BG-INV-9", "BG-INV-10", "BG-INV-19")),
    ("A game is won or lost only as its Scenario says", ("BG-INV-18",)),
    ("Each milestone gives what it prints, once", ("BG-INV-2", "BG-INV-21")),
)

_OPENING = """\
# Verification

These claims about the board game are proved on the code that ships, for any number of cards and
Monsters. The engine plays a game as a series of small tasks, such as a refill or an Enemy's attack,
and a proof covers them all. Its **reach** is the share of the tasks run, in whole games played by
bots, that start inside what it assumes.
"""

_KEY = """\
The tables below give each game's claims, by the ID of their invariant. A claim is one predicate in
the shipped package, and every check calls that same predicate. BG-INV-16 and BG-INV-17, which bound
a game's length, are not here: they are [conditions on a pack](../games/board_game/packs.md#loops).

- **[Proved](proofs.md):** set-up establishes it, and the solver confirmed that every path of every
  task keeps it. [A step is a chain of those tasks](step.md).
- **[Bounded check](bounded.md):** the same on tiny positions only, which real games leave at once.
  It finds bugs, and has no reach.
- **[Tested](testing.md):** it held in every game that Hypothesis played, and in every state of any
  small scenarios that were searched.

That nothing shown to a player depends on a secret is [tested](secrets.md). That a step always ends
and never crashes is [not proved](proofs.md#what-is-not-proved). The checks are themselves tested by
[planted bugs](mutants.md). A test fails if any rule ID of the manual is not cited both in its
game's code and in that game's tests.

`nox -s verify` runs them all and writes this page. Times are CPU seconds on a two-core x86-64
machine with Python 3.11.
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


def _closed(name: str) -> Mapping[str, Any]:
    """A game's closed induction, which may be none."""
    return _read(f"closed-{name}") if has(name, Part.PROOFS) else {"passed": True, "reach": {}}


def _percent(share: float) -> str:
    """Rounded down, so that only all of play is 100%."""
    return f"{floor(share * 1000) / 10:g}%"


def _headlines() -> Iterator[str]:
    closed, claims = _closed(NAMES[0]), _read(f"proofs-{NAMES[0]}")["invariants"]
    rows = []
    for words, rules in _HEADLINES:
        reach = [closed["reach"].get(it["predicate"]) for it in claims if it["rule"] in rules]
        if not reach or None in reach:
            sys.exit(f"This is not all proved, so it cannot be a headline: {words}.")
        rows.append((f"{words} ({', '.join(rules)})", closed["assumes"], _percent(min(reach))))
    yield from _table(("Claim", "What is assumed of a checked pack", "Reach"), rows)


def _invariants(bounded: Mapping[str, Any], reach: Mapping[str, float]) -> Iterator[str]:
    rows = []
    for claim in bounded["invariants"]:
        if (share := reach.get(claim["predicate"])) is not None:
            status = _PROVED, _percent(share)
        else:
            status = _BOUNDED if claim["status"] == _BOUNDED else _TESTED, ""
        rows.append((claim["rule"], claim["claim"], *status))
    yield from _table(("Invariant", "Claim", "Status", "Reach"), rows)


def _searches(searches: Mapping[str, Any]) -> Iterator[str]:
    rows = []
    for name, found in searches.items():
        chance = Fraction(found["best_chance"])
        endings = listed(found["endings"])
        best = f"{chance} ({float(chance):.1%})"
        rows.append((f"`{name}`", found["states"], found["edges"], best, endings, found["seconds"]))
    header = (
        "Scenario searched",
        "States",
        "Steps",
        "Chance under best play",
        "Endings",
        "Seconds",
    )
    yield from _table(header, rows)


def _game(name: str, explored: Mapping[str, Any], tested: Mapping[str, Any]) -> Iterator[str]:
    closed, bounded = _closed(name), _read(f"proofs-{name}")
    searches = {key: found for key, found in explored.items() if found["game"] == name}
    layers = (closed, bounded, tested)
    if not all(it["passed"] for it in layers) or any(s["failure"] for s in searches.values()):
        sys.exit(f"A layer failed for {name}, so there is nothing to publish.")
    content = "our content and generated content" if tested["generated_content"] else "our content"
    title = game_named(name).title
    yield f"## {title[0].upper()}{title[1:]}\n"
    if closed["reach"]:
        limit = " within the limit above" if closed["assumes"] else ""
        yield (
            f"The proofs cover set-up and all {closed['tasks']} tasks, in {closed['paths']:,} "
            f"paths and {closed['cpu_seconds']:.0f} seconds, and hold for any checked pack{limit}. "
            f"Reach is over {closed['games']} greedy and random games, in which "
            f"{closed['tasks_run']} of the tasks ran {closed['runs']:,} times in all.\n"
        )
    yield (
        f"The bounded checks take {bounded['paths']:,} paths and {bounded['cpu_seconds']:.0f} "
        f"seconds. Hypothesis played {tested['examples']:,} games of {tested['steps']:,} steps in "
        f"all, on {content}.\n"
    )
    yield from _invariants(bounded, closed["reach"])
    if searches:
        yield from _searches(searches)


def page() -> str:
    """The page. A failed layer ends the program."""
    explored, tested = _read("explore"), _read("properties")
    lines = [_OPENING, *_headlines(), _KEY]
    for name in NAMES:
        lines += _game(name, explored, tested[name])
    return "\n".join(lines)


def _statuses(text: str) -> list[str]:
    return re.findall(rf"^\|.*\| (?:{_PROVED}|{_BOUNDED}|{_TESTED}) \|.*", text, flags=re.MULTILINE)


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
