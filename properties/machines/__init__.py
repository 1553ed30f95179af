"""Properties, tested: `pytest properties/machines` plays every game under Hypothesis."""
