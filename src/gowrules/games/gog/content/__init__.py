"""Tiles, cards and options: the data that no step changes."""
