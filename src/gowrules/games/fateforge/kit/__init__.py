"""What the tools know of Fateforge. `gowrules.kits` loads each part on demand."""
