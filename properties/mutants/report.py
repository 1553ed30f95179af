"""`reports/mutants.json`, and the tables in the manual's page."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from properties.mutants import generated, planted
from properties.mutants.copies import ROOT
from properties.mutants.generated import Verdict
from properties.mutants.layers import Result
from properties.mutants.planted import Trial

REPORT = ROOT / "reports/mutants.json"
PAGE = ROOT / "docs/verification/mutants.md"

_PARTS = {
    "gowrules.kernel.": "The kernel",
    "gowrules.games.board_game.chapters.": "The board game's chapters",
    "gowrules.games.board_game.invariants.": "Its invariants",
    "gowrules.games.board_game.": "Its other rule modules, and its content classes",
}


def _read() -> dict[str, Any]:
    return dict(json.loads(REPORT.read_text("utf-8"))) if REPORT.exists() else {}


def _write(section: str, content: dict[str, Any]) -> None:
    REPORT.parent.mkdir(exist_ok=True)
    REPORT.write_text(json.dumps(_read() | {section: content}, indent=2) + "\n", "utf-8")


def record_mutants(verdicts: Sequence[Verdict]) -> None:
    """Report a whole run of mutmut."""
    _write(
        "mutmut",
        {
            "passed": generated.meets_target(verdicts),
            "mutants": len(verdicts),
            "statuses": Counter(verdict["status"] for verdict in verdicts),
            "alive": [verdict for verdict in verdicts if not generated.is_dead(verdict)],
        },
    )
    parts: dict[str, list[Verdict]] = {part: [] for part in _PARTS.values()}
    for verdict in verdicts:
        parts[next(_PARTS[p] for p in _PARTS if verdict["name"].startswith(p))].append(verdict)
    rows = (_score(part, some) for part, some in [*parts.items(), ("All", verdicts)] if some)
    rewrite(PAGE, "mutmut", _table(("Code", "Mutants", "Killed", "Looped", "Alive", "Score"), rows))


def _score(part: str, verdicts: Sequence[Verdict]) -> list[str]:
    statuses = Counter(verdict["status"] for verdict in verdicts)
    total, dead = len(verdicts), sum(map(generated.is_dead, verdicts))
    counts = (total, statuses["killed"], statuses["timeout"], total - dead)
    return [part, *(f"{count:,}" for count in counts), f"{1000 * dead // total / 10}%"]


def record_bugs(trials: Sequence[Trial]) -> None:
    """Add trials to the last report's. The page is rewritten once every bug has one."""
    earlier = _read().get("planted", {}).get("bugs", [])
    by_name = {trial["name"]: trial for trial in (*earlier, *trials)}
    known = [by_name[bug.name] for bug in planted.BUGS if bug.name in by_name]
    whole = len(known) == len(planted.BUGS)
    _write("planted", {"passed": whole and all(map(planted.is_caught, known)), "bugs": known})
    if whole:
        rewrite(PAGE, "planted", "\n\n".join(_bug_tables(known)))


def _bug_tables(trials: Sequence[Trial]) -> Iterable[str]:
    layers = [layer.capitalize() for layer in planted.LAYERS]
    groups: dict[str, list[Trial]] = {}
    for trial in trials:
        title = f"`{trial['game']}`" + (f": {trial['claim']}" if trial["claim"] else "")
        groups.setdefault(title, []).append(trial)
    totals = (_totals(title, some) for title, some in [*groups.items(), ("All", trials)])
    yield _table(("Bugs in", "Caught", *layers), totals)
    for title, some in groups.items():
        yield f"### {title}"
        yield _table(("Bug", "Rule", *layers), map(_bug_row, some))


def _totals(title: str, trials: Sequence[Trial]) -> list[str]:
    cells = [title, f"{sum(map(planted.is_caught, trials))} of {len(trials)}"]
    for layer in planted.LAYERS:
        results = Counter(trial["results"][layer] for trial in trials)
        tried = len(trials) - results[Result.NOT_TRIED]
        cells.append(f"{results[Result.CAUGHT]} of {tried}" if tried else "-")
    return cells


def _bug_row(trial: Trial) -> list[str]:
    results = (trial["results"][layer] for layer in planted.LAYERS)
    return [trial["what"], trial["rule"], *("-" if r == Result.NOT_TRIED else r for r in results)]


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(head), *lines[1:]])


def rewrite(page: Path, section: str, text: str) -> None:
    """Replace what lies between a section's two markers."""
    begin, end = f"<!-- begin {section} -->", f"<!-- end {section} -->"
    between, old = re.compile(f"{begin}.*{end}", re.DOTALL), page.read_text("utf-8")
    if not between.search(old):
        raise ValueError(f"{page} lacks the markers {begin} and {end}.")
    page.write_text(between.sub(lambda _: f"{begin}\n\n{text}\n\n{end}", old), "utf-8")
