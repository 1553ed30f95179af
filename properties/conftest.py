"""The Hypothesis profiles, and `reports/properties.json`."""

import json
import os
from pathlib import Path
from typing import Any

import pytest
from hypothesis import Phase, settings
from hypothesis.internal.conjecture import engine

_REPORT = Path("reports/properties.json")
_PROFILE = os.environ.get("HYPOTHESIS_PROFILE", "quick")

_QUICK = settings(
    max_examples=40,
    stateful_step_count=8,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate, Phase.shrink],
)
settings.register_profile("quick", _QUICK)
settings.register_profile("detect", _QUICK, phases=[Phase.generate])
settings.register_profile("deep", _QUICK, max_examples=800, derandomize=False, print_blob=True)
settings.load_profile(_PROFILE)
# A failure's history is then shortened further, action by action.
engine.MAX_SHRINKING_SECONDS = 300 if _PROFILE == "deep" else 20

_figures: dict[str, dict[str, Any]] = {}


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    """Gather what each test gave to `record_property`, with its result."""
    if report.when == "call" and report.nodeid.startswith("properties/machines/"):
        for name, figures in report.user_properties:
            assert isinstance(figures, dict)
            result = {"passed": report.passed, "profile": _PROFILE}
            _figures[name] = result | {"seconds": round(report.duration, 1)} | figures


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Write the report, in the process that has seen every result."""
    if _figures and not hasattr(session.config, "workerinput"):
        _REPORT.parent.mkdir(exist_ok=True)
        _REPORT.write_text(json.dumps(_figures, indent=2) + "\n", encoding="utf-8")
