"""Searching one scenario, and judging what was found."""

import gc
import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gowrules import History, to_json
from gowrules.kernel.records import tag_of
from gowrules.verify.findings import Broken, require, trying
from properties.explore.checked import CheckedSearch, first_loop
from properties.explore.scenarios import Scenario

KEPT = ("states", "edges", "best_chance", "endings", "by_depth")
"""The figures that must not change unless a rule does."""

_MOST_STATES = 300_000


def searched(
    scenario: Scenario, expected: Mapping[str, Any] | None, replay: Path
) -> dict[str, Any]:
    """A scenario's figures. If a check fails, `failure` says which, and `replay` shows how."""
    began, result = time.process_time(), dict[str, Any](game=scenario.game, failure=None)
    graph, history = CheckedSearch(), None
    gc.disable()
    try:
        with trying():
            start = scenario.start()
        try:
            graph.fill(start, 2 * expected["states"] if expected else _MOST_STATES)
        except Broken as broken:
            if broken.check != "size":
                history = graph.history(len(graph.successors), broken.action)
            raise
        if (loop := first_loop(graph.successors)) is not None:
            number, trapped = loop
            history = graph.history(number)
            require(not trapped, "dead end", "From some position, no way leads to an end.")
            raise Broken("cycle", "Play can come back to a position, so a game need not end.")
        result |= _figures(graph)
        _check_reach(scenario, result)
        for name in KEPT if expected else ():
            same = expected is not None and result[name] == expected[name]
            require(same, "figures", f"Its {name} figure is not the recorded one.")
    except Broken as broken:
        result |= {"failure": str(broken), "check": broken.check, **_written(history, replay)}
    finally:
        gc.enable()
    return result | {"seconds": round(time.process_time() - began, 1)}


def _figures(graph: CheckedSearch) -> dict[str, Any]:
    endings = Counter(state.outcome.reason for state in graph.states if state.outcome)
    invariants = graph.states[0]._game.invariants
    return {
        "states": len(graph.states),
        "edges": sum(map(len, graph.successors)),
        "best_chance": str(graph.win_chance()),
        "endings": dict(sorted(endings.items())),
        "by_depth": graph.by_depth(),
        "invariants": list(dict.fromkeys(invariant.rule for invariant in invariants)),
        "events": sorted(map(tag_of, graph.happenings)),
    }


def _check_reach(scenario: Scenario, figures: Mapping[str, Any]) -> None:
    for reason in scenario.endings:
        require(reason in figures["endings"], "reach", f"No game ends by {reason}.")
    for event in map(tag_of, scenario.events):
        require(event in figures["events"], "reach", f"No step has the event {event}.")


def _written(history: History[Any, Any] | None, path: Path) -> dict[str, str]:
    if history is None:
        return {}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(to_json(history), encoding="utf-8")
    return {"replay": str(path)}
