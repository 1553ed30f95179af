"""The printed rules and our readings of them, one file a chapter, each ending with its `HANDLERS`.

Our house rules are apart, in `house`. Chapters queue each other's tasks, and never import each
other.
"""
