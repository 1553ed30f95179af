"""What the tools know of the card game. `gowrules.kits` loads each part on demand."""
