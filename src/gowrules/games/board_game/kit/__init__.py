"""What the tools know of the board game. `gowrules.kits` loads each part on demand."""
