"""One module a command. `gowrules.cli.COMMANDS` lists them."""
