"""`python -m properties.explore [NAME...]`: search, report, and fail if a check does."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from properties.explore.results import KEPT, searched
from properties.explore.scenarios import SCENARIOS

FIGURES = Path(__file__).parent / "figures.json"
_REPORTS = Path("reports")


def main(argv: Sequence[str] | None = None) -> int:
    """Search the named scenarios, write `reports/explore.json`, and give the exit status."""
    parser = argparse.ArgumentParser(prog="python -m properties.explore")
    parser.add_argument("names", metavar="NAME", nargs="*", help=", ".join(SCENARIOS))
    parser.add_argument("--fail-fast", action="store_true", help="stop at the first failure")
    parser.add_argument("--update", action="store_true", help="record the figures that are found")
    arguments = parser.parse_args(argv)
    for name in arguments.names:
        if name not in SCENARIOS:
            parser.error(f"There is no scenario {name!r}. Valid: {', '.join(SCENARIOS)}.")
    recorded = json.loads(FIGURES.read_text(encoding="utf-8"))
    results: dict[str, dict[str, Any]] = {}
    for name in arguments.names or SCENARIOS:
        expected = None if arguments.update else recorded[name]
        result = results[name] = searched(SCENARIOS[name], expected, _REPORTS / f"{name}.json")
        print(_line(name, result), flush=True)
        if result["failure"] is None:
            recorded[name] = {figure: result[figure] for figure in KEPT}
        elif arguments.fail_fast:
            break
    if arguments.update:
        lines = (f"  {json.dumps(name)}: {json.dumps(it)}" for name, it in recorded.items())
        FIGURES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    _REPORTS.mkdir(exist_ok=True)
    (_REPORTS / "explore.json").write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    return int(any(result["failure"] for result in results.values()))


def _line(name: str, result: dict[str, Any]) -> str:
    if result["failure"] is not None:
        replay = f" See: gowrules replay {result['replay']}" if "replay" in result else ""
        return f"{name}: FAILED. {result['failure']}{replay}"
    return (
        f"{name}: {result['states']:,} states, {result['edges']:,} edges, "
        f"best play wins {result['best_chance']} ({result['seconds']} s)"
    )


if __name__ == "__main__":
    sys.exit(main())
