"""The parts of `gowrules play`."""
