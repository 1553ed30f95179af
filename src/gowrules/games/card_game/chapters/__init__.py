"""The handlers, one file a chapter of the rules, each ending with its `HANDLERS`.

Chapters queue each other's tasks, and never import each other.
"""
