"""`python -m gowrules` is the `gowrules` command."""

from gowrules.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
