"""Tests of the harness itself: put a bug in a copy of the engine, and see what notices."""
