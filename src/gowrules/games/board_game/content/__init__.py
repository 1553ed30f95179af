"""The board game's content: the classes that a pack is read into, and our own pack."""
