"""A server for two players of the board game, on the public API alone."""
