"""Nothing that a player is shown reads a secret: each is replaced by a seal that cannot be read."""
