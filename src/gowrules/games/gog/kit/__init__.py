"""What the tools know of Battle of Gog. `gowrules.kits` loads each part on demand."""
