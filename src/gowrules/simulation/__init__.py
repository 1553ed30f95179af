"""Playing many games, to measure a scenario or a bot."""

from gowrules.simulation.report import Report
from gowrules.simulation.results import Crash, Row
from gowrules.simulation.running import simulate

__all__ = ["Crash", "Report", "Row", "simulate"]
