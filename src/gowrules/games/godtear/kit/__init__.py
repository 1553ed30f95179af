"""What the tools know of Godtear. `gowrules.kits` loads each part on demand."""
