"""Private: the checks behind `gowrules verify` and the property tests, for any game."""

__all__: list[str] = []
