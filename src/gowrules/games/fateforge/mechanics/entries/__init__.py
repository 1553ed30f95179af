"""The entries that the menus of several chapters accept."""
