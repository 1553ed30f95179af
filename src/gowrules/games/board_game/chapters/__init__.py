"""The handlers, one file a chapter of the rules. They queue each other's tasks, and never import
each other."""
