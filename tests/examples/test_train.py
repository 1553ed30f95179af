"""The example that trains an agent."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "examples" / "train.py"


def test_the_trained_agent_beats_random_bot():
    pytest.importorskip("pettingzoo")
    # Every seed is fixed. In a process of its own, measuring coverage does not slow it.
    printed = subprocess.check_output([sys.executable, SCRIPT], text=True)
    agent, random_bot = map(int, re.findall(r"wins (\d+)", printed))
    assert "of 50 new games" in printed
    assert agent >= 40 and random_bot <= 10
