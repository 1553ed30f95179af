"""The printed rules and our readings of them, one file a chapter of the rulebook."""
